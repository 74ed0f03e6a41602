package workspace

import (
	"io/fs"
	"os"
)

// A new file on Windows inherits its folder's permissions.
func copyOwner(*os.File, fs.FileInfo) {}

func canWrite(string) error { return nil }
