package workspace

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
)

// These serve a journal, which deals in paths that the workspace has returned, or a sandbox has checked.

const tempPrefix = ".minimax-"

// TempBeside returns a name for a temporary file in target's folder.
func TempBeside(target string) string {
	return path.Join(path.Dir(target), tempPrefix+rand.Text()+".tmp")
}

// IsTemp reports whether target came from [TempBeside].
func IsTemp(target string) bool { return strings.HasPrefix(path.Base(target), tempPrefix) }

// Root gives access to the directory that no link can lead out of.
func (w *Workspace) Root() *os.Root { return w.root }

// IsSecret reports whether the rules keep target from being read.
func (w *Workspace) IsSecret(target string) bool { return w.guard.CheckPath(target, false) != nil }

// OpenFile opens a file for reading, without waiting if it has become a pipe.
func (w *Workspace) OpenFile(target string) (*os.File, error) {
	return w.root.OpenFile(target, os.O_RDONLY|noWait, 0)
}

// IsEmpty reports whether a folder holds nothing.
func (w *Workspace) IsEmpty(target string) bool {
	dir, err := w.root.Open(target)
	if err != nil {
		return false
	}
	defer dir.Close()
	_, err = dir.Readdirnames(1)
	return errors.Is(err, io.EOF)
}

// RenameNew renames a file to a name that must be free.
func (w *Workspace) RenameNew(from, to string) error {
	if _, err := w.root.Lstat(to); err == nil {
		return fs.ErrExist
	}
	return w.root.Rename(from, to)
}

// Swap puts new content at target in one step, by way of temp, and keeps the file's owner. A zero
// mode means the default, and a link's content is where it leads. At the last moment, proceed may refuse.
func (w *Workspace) Swap(target, temp string, content io.Reader, mode fs.FileMode, proceed func() error) error {
	err := w.writeNew(temp, target, content, mode)
	if err == nil {
		err = proceed()
	}
	if err == nil {
		err = w.root.Rename(temp, target)
	}
	if err != nil {
		_ = w.root.Remove(temp)
		return fmt.Errorf("write %s: %w", target, Cause(err))
	}
	return nil
}

func (w *Workspace) writeNew(name, like string, content io.Reader, mode fs.FileMode) error {
	if mode&fs.ModeSymlink != 0 {
		destination, err := io.ReadAll(content)
		return errors.Join(err, w.root.Symlink(string(destination), name))
	}
	file, err := w.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old, statErr := w.root.Lstat(like); statErr == nil {
		copyOwner(file, old)
	}
	if mode != 0 {
		err = file.Chmod(mode)
	}
	if err == nil {
		_, err = io.Copy(file, content)
	}
	syncErr := file.Sync()
	closeErr := file.Close()
	return errors.Join(err, syncErr, closeErr)
}
