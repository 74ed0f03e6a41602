package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/retake-harness/retake/internal/textfile"
)

// MaxFileBytes is the size of the largest file that is read, edited or searched.
const MaxFileBytes = 64 << 20

// ReadBytes returns any file's bytes and its path in the workspace.
func (w *Workspace) ReadBytes(name string) (data []byte, target string, err error) {
	if target, err = w.resolve(name, false); err != nil {
		return nil, "", err
	}
	if data, err = w.readAll(target); err != nil {
		return nil, "", fmt.Errorf("read %s: %w", name, Cause(err))
	}
	return data, target, nil
}

// Stat describes the file that name leads to.
func (w *Workspace) Stat(name string) (fs.FileInfo, error) {
	target, err := w.resolve(name, false)
	if err != nil {
		return nil, err
	}
	return w.root.Stat(target)
}

// Read is [Workspace.ReadBytes] for a text file.
func (w *Workspace) Read(name string) (data []byte, target string, err error) {
	if data, target, err = w.ReadBytes(name); err != nil {
		return nil, "", err
	}
	if IsBinary(data) {
		const format = "%s is a binary file of %d bytes, or is in UTF-16; it cannot be read or edited as text"
		return nil, "", fmt.Errorf(format, name, len(data))
	}
	return data, target, nil
}

// ReadDocument returns a file that a user has written by hand, as [textfile.Decode] and [Shown] leave it.
func (w *Workspace) ReadDocument(name string) (string, error) {
	target, err := w.resolve(name, false)
	if err != nil {
		return "", err
	}
	data, err := w.readAll(target)
	if err == nil {
		data, err = textfile.Decode(data)
	}
	return Shown(string(data)), err
}

// Spellings lists the names at the top of the workspace that differ from name at most in letter case.
func (w *Workspace) Spellings(name string) (names []string) {
	entries, _ := fs.ReadDir(w.root.FS(), ".")
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			names = append(names, entry.Name())
		}
	}
	return names
}

func (w *Workspace) readAll(target string) ([]byte, error) {
	file, err := w.OpenFile(target)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNotFile
	case info.Size() > MaxFileBytes:
		return nil, errTooLarge
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, MaxFileBytes))
	return data.Bytes(), err
}

var (
	errNotFile  = errors.New("it is a folder or a special file; list_files shows what a folder holds")
	errTooLarge = fmt.Errorf("it is larger than the limit of %d MiB; head, tail and grep can show parts of it",
		MaxFileBytes>>20)
)
