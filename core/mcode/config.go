package mcode

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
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
