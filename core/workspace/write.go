package workspace

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
)

// CheckWritable returns the path in the workspace that a write to name would replace,
// or the reason why it would fail. Call it before paying for the content.
func (w *Workspace) CheckWritable(name string) (string, error) {
	target, err := w.resolve(name, true)
	if err != nil {
		return "", err
	}
	info, err := w.root.Stat(target)
	switch {
	case strings.HasSuffix(name, "/") || err == nil && !info.Mode().IsRegular():
		return "", fmt.Errorf("invalid path %s: it is a folder or a special file", name)
	case err == nil && info.Mode()&0o200 == 0:
		return "", fmt.Errorf("%s is marked read-only; make it writable first", name)
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("invalid path %s: %w", name, cause(err))
	}
	folder := path.Dir(target)
	for ; folder != "."; folder = path.Dir(folder) {
		if _, err := w.root.Stat(folder); err == nil {
			break
		}
	}
	if err := canWriteIn(w.Abs(folder)); err != nil {
		return "", fmt.Errorf("write %s: %w", name, err)
	}
	return target, nil
}

// Write creates or replaces a file, and its parents, and returns its path in the workspace.
func (w *Workspace) Write(name string, data []byte) (string, error) {
	target, err := w.CheckWritable(name)
	if err != nil {
		return "", err
	}
	return target, w.replace(target, data)
}

// WriteText is [Workspace.Write] for text. A file that is replaced keeps its line endings and byte order mark.
func (w *Workspace) WriteText(name, text string) (string, error) {
	target, err := w.CheckWritable(name)
	if err != nil {
		return "", err
	}
	if old, err := w.readAll(target); err == nil {
		if !IsBinary(old) && mixesEncodings(string(old), text) {
			return "", errLossy
		}
		if usesCRLF(old) {
			text = toCRLF(text)
		}
		if bytes.HasPrefix(old, []byte(byteOrderMark)) && !strings.HasPrefix(text, byteOrderMark) {
			text = byteOrderMark + text
		}
	}
	return target, w.replace(target, []byte(text))
}

const (
	byteOrderMark = "\xef\xbb\xbf"
	// sampleBytes is how much of a file tells whether it is text.
	sampleBytes = 8 << 10
)

// usesCRLF reports whether most lines of text end in CRLF.
func usesCRLF(text []byte) bool {
	return 2*bytes.Count(text, []byte("\r\n")) > bytes.Count(text, []byte("\n"))
}

func toCRLF(text string) string {
	return strings.ReplaceAll(toLF(text), "\n", "\r\n")
}

// replace writes a file, keeping its mode, and records that in the journal.
func (w *Workspace) replace(target string, data []byte) error {
	if w.journal != nil {
		w.journal.preserve(target)
		w.journal.Entries[target].Ignored = false
	}
	var mode fs.FileMode
	if old, err := w.root.Stat(target); err == nil {
		mode = old.Mode()
	}
	return w.swap(target, data, mode)
}

// swap puts in the new content in one step, keeping the file's owner. A zero mode means the default.
func (w *Workspace) swap(target string, data []byte, mode fs.FileMode) error {
	if err := w.root.MkdirAll(path.Dir(target), 0o777); err != nil {
		return fmt.Errorf("write %s: %w", target, cause(err))
	}
	temp := path.Join(path.Dir(target), ".minimax-"+rand.Text()+".tmp")
	file, err := w.root.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return fmt.Errorf("write %s: %w", target, cause(err))
	}
	if old, statErr := w.root.Stat(target); statErr == nil {
		copyOwner(file, old)
	}
	if mode != 0 {
		err = file.Chmod(mode)
	}
	if err == nil {
		_, err = file.Write(data)
	}
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = w.root.Rename(temp, target)
	}
	if err != nil {
		_ = w.root.Remove(temp)
		return fmt.Errorf("write %s: %w", target, cause(err))
	}
	return nil
}
