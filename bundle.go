// Package retake holds this repository's scenarios and cassettes, so that an installed
// retake can run them against an installed minimax-bridge. The Go APIs are in the
// packages harness and core/mcode.
package retake

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

//go:embed scenarios cassettes
var bundle embed.FS

// Unpack writes the suite into dir, without its build step, and returns the folder of its scenarios.
func Unpack(dir string) (string, error) {
	if err := os.CopyFS(dir, bundle); err != nil {
		return "", err
	}
	return filepath.Join(dir, "scenarios"), fs.WalkDir(bundle, "scenarios", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != "retake.yaml" {
			return err
		}
		settings, err := bundle.ReadFile(path)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, path), regexp.MustCompile(`(?m)^build:.*\n`).ReplaceAll(settings, nil), 0o644)
	})
}
