package mcode

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"gopkg.in/yaml.v3"

	"github.com/retake-harness/retake/internal/textfile"
)

const configFile = "config.yaml"

// Config returns mcode's config.yaml with every key and password masked.
// It is empty if mcode has not written one.
func (c Client) Config() (map[string]any, error) {
	settings, err := c.ownConfig()
	for name, value := range settings {
		settings[name] = mask(name, value)
	}
	return settings, err
}

func (c Client) ownConfig() (map[string]any, error) {
	settings, err := readConfig(filepath.Join(c.Dir(), configFile))
	if errors.Is(err, fs.ErrNotExist) {
		return map[string]any{}, nil
	}
	return settings, err
}

func readConfig(path string) (map[string]any, error) {
	data, err := textfile.Read(path)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrConfig, err)
	}
	var document any // decoding into a map would quote a stray value, key or not, in its error
	if err := yaml.Unmarshal(data, &document); err != nil {
		return nil, fmt.Errorf("%w: read %s: %w", ErrConfig, path, err)
	}
	if document == nil {
		return map[string]any{}, nil
	}
	settings, ok := document.(map[string]any)
	if !ok {
		return nil, fmt.Errorf("%w: %s is not a YAML mapping of names to values", ErrConfig, path)
	}
	return settings, nil
}

// An Account is the MiniMax sign-in, which a custom provider does not need.
type Account struct {
	SignedIn bool   `json:"signedIn"`
	Status   string `json:"status"` // such as "anonymous", "authenticated" or "expired"
	Region   string `json:"region,omitempty"`
	UserID   string `json:"realUserID,omitempty"`
	Name     string `json:"userName,omitempty"`
	Email    string `json:"userEmail,omitempty"`
}

// Account returns the sign-in as mcode last recorded it. It opens no file that holds a token.
func (c Client) Account() (Account, error) {
	dir := c.Dir()
	account := Account{Status: "anonymous"}
	states, err := readAccounts(dir, "auth/prod/*/*/auth-state.json")
	if err != nil {
		return account, err
	}
	identities, err := readAccounts(dir, "cli-auth/prod/*/account-identity.json")
	if err != nil {
		return account, err
	}
	for _, state := range states {
		if !account.SignedIn && state.Status != "anonymous" {
			account = Account{SignedIn: state.Status == "authenticated" || state.Status == "refreshing", Status: state.Status, Region: state.Region}
		}
	}
	for _, identity := range identities {
		// 0.1 keeps no state beside the identity.
		if identity.Status == "verified" && (len(states) == 0 || account.SignedIn && identity.Region == account.Region) {
			identity.SignedIn, identity.Status = true, "authenticated"
			return identity, nil
		}
	}
	return account, nil
}

func readAccounts(dir, pattern string) ([]Account, error) {
	names, _ := fs.Glob(os.DirFS(dir), pattern)
	accounts := make([]Account, len(names))
	for i, name := range names {
		if err := readJSON(filepath.Join(dir, name), &accounts[i]); err != nil {
			return nil, err
		}
	}
	return accounts, nil
}

func readJSON(path string, into any) error {
	data, err := textfile.Read(path)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrConfig, err)
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%w: read %s as JSON: %w", ErrConfig, path, err)
	}
	return nil
}
