//go:build !linux

package finder

import (
	"io/fs"
	"os"
)

type entry struct{ fs.DirEntry }

func (e entry) name() string      { return e.Name() }
func (e entry) kind() fs.FileMode { return e.Type() }

func stampOf(path string) stamp {
	info, err := os.Lstat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{Changed: info.ModTime().UnixNano(), Mode: info.Mode().Perm()}
}

func keepsTimes(string) bool { return false } // a program can set the time in these stamps
func programStamp() stamp    { return stamp{} }

// list calls visit for each entry of a folder, and returns its stamp from before that.
func list(path string, visit func(entry)) (stamp, error) {
	before := stampOf(path)
	entries, err := os.ReadDir(path)
	for _, e := range entries {
		visit(entry{e})
	}
	return before, err
}
