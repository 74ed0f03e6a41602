package jail

import (
	"io/fs"
	"os"
	"path/filepath"
)

// RemoveAll deletes what a command has left at path, read-only folders too, as far as it can.
func RemoveAll(path string) {
	if os.RemoveAll(path) == nil {
		return
	}
	_ = filepath.WalkDir(path, func(below string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(below, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(path)
}
