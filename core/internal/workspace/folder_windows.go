package workspace

import (
	"io"
	"io/fs"
	"os"
)

const noWait = 0

// A folder is a directory that a walk holds open.
type folder struct{ root *os.Root }

func (w *Workspace) openFolder(target string) (*folder, error) {
	return (&folder{w.root}).child(target)
}

func (f *folder) child(name string) (*folder, error) {
	root, err := f.root.OpenRoot(name)
	return &folder{root}, err
}

func (f *folder) entries() ([]fs.DirEntry, error) { return fs.ReadDir(f.root.FS(), ".") }

func (f *folder) close() { _ = f.root.Close() }

func (f *folder) openFile(name string) (io.ReadCloser, error) { return f.root.Open(name) }
