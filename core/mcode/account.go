package mcode

import (
	"io/fs"
	"os"
	"path/filepath"
)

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
			signedIn := state.Status == "authenticated" || state.Status == "refreshing"
			account = Account{SignedIn: signedIn, Status: state.Status, Region: state.Region}
		}
	}
	for _, identity := range identities {
		stateless := len(states) == 0 // 0.1 keeps no state beside the identity
		current := account.SignedIn && identity.Region == account.Region
		if identity.Status == "verified" && (stateless || current) {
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
