// Package versioned holds the one rule for stored files that name the version of their format:
// a release reads its own and every earlier one, and leaves a later one alone, with an error that says so.
package versioned

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/atomicfile"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// Check refuses a file whose stated version is later than the newest that the caller knows.
func Check(file string, stated, newest int) error {
	if stated <= newest {
		return nil
	}
	return fmt.Errorf("%s has format version %d, from a later release, and this one reads up to %d; upgrade",
		file, stated, newest)
}

// CheckJSON is [Check] for a JSON object with a "version". It comes before decoding, which a later format may fail.
func CheckJSON(file string, object []byte, newest int) error {
	return Check(file, int(gjson.GetBytes(object, "version").Int()), newest)
}

// Read decodes the JSON file at path into value.
func Read(path string, newest int, value any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := CheckJSON(path, data, newest); err != nil {
		return err
	}
	if err := json.Unmarshal(data, value); err != nil {
		return fmt.Errorf("%s is damaged: %w", path, err)
	}
	return nil
}

// Write replaces the JSON file at path in one step, readable only by the user.
// It does not wait for the disk, which would double the time that the server adds to a call.
func Write(path string, value any) error {
	data, err := jsonenc.Marshal(value)
	if err != nil {
		return err
	}
	return atomicfile.Copy(path, bytes.NewReader(data))
}
