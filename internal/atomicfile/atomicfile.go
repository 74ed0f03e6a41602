// Package atomicfile replaces files in one step, so that a reader or a crash finds the old content or the new.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path, and waits for the disk. A new file gets perm, and an old one keeps its own.
func Write(path string, data []byte, perm fs.FileMode) error {
	draft, err := NewDraft(filepath.Dir(path), perm)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if old, err := os.Lstat(path); err == nil && old.Mode().IsRegular() {
		if err := draft.Chmod(old.Mode().Perm()); err != nil {
			return err
		}
	}
	if _, err := draft.Write(data); err != nil {
		return err
	}
	if err := draft.Sync(); err != nil {
		return err
	}
	return draft.Commit(path)
}

// WriteThrough is [Write] for a file of the user's, which may be a link: the file that it leads to is replaced.
func WriteThrough(path string, data []byte, perm fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return Write(path, data, perm)
}

// Copy replaces the private file at path with content, and makes its folder if need be. It does not wait for the disk.
func Copy(path string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := NewDraft(filepath.Dir(path), 0o600)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if _, err := io.Copy(draft.File, content); err != nil {
		return err
	}
	return draft.Commit(path)
}

// A Draft is a hidden file that is filled, and then given its real name.
// It does not wait for the disk, unless the caller calls Sync.
type Draft struct {
	*os.File
	committed bool
}

// NewDraft makes a draft in dir, which must be on the file system of its final place.
// The caller defers [Draft.Discard].
func NewDraft(dir string, perm fs.FileMode) (*Draft, error) {
	file, err := os.OpenFile(filepath.Join(dir, ".draft-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return nil, err
	}
	return &Draft{File: file}, nil
}

// Commit closes the draft and puts it at path, in place of any file or link there.
func (d *Draft) Commit(path string) error {
	if err := d.Close(); err != nil {
		return err
	}
	err := os.Rename(d.Name(), path)
	d.committed = err == nil
	return err
}

// Discard removes a draft that has not been committed.
func (d *Draft) Discard() {
	if !d.committed {
		_ = errors.Join(d.Close(), os.Remove(d.Name())) // the failure that led here is the one to report
	}
}
