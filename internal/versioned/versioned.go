// Package versioned stores private JSON files that name the version of their format.
package versioned

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/tidwall/gjson"
)

// Read decodes the file at path into value, unless its "version" is later than the given one.
func Read(path string, version int64, value any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if stated := gjson.GetBytes(data, "version").Int(); stated > version {
		return fmt.Errorf("%s has format %d, and this release reads %d; upgrade minimax-bridge", path, stated, version)
	}
	if err := json.Unmarshal(data, value); err != nil {
		return fmt.Errorf("%s is damaged: %w", path, err)
	}
	return nil
}

// Write replaces the file at path in one step, readable only by the user.
// It does not wait for the disk, which would double the time that the server adds to a call.
func Write(path string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".new-")
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err = errors.Join(err, temp.Close()); err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
	}
	return err
}
