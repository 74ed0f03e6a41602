// Package rmtree removes what other programs have left behind.
package rmtree

import (
	"io/fs"
	"os"
	"path/filepath"
)

// Force is [os.RemoveAll] that also removes read-only folders, such as those of Go's module cache. It does what it can.
func Force(dir string) {
	if os.RemoveAll(dir) == nil {
		return
	}
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(dir)
}
