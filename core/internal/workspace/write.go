package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/retake-harness/retake/core/internal/observe"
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
	case strings.HasPrefix(name, "~/") && err != nil:
		return "", fmt.Errorf("invalid path %s: a ~ is not expanded; begin at the working directory", name)
	case strings.HasSuffix(name, "/") || err == nil && !info.Mode().IsRegular():
		return "", fmt.Errorf("invalid path %s: it is a folder or a special file", name)
	case err == nil && info.Mode()&0o200 == 0:
		return "", fmt.Errorf("%s is marked read-only; make it writable first", name)
	case err == nil && errors.Is(canWrite(w.Abs(target)), fs.ErrPermission):
		return "", fmt.Errorf("%s belongs to another user, who has not made it writable for this one", name)
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("invalid path %s: %w", name, Cause(err))
	}
	folder := path.Dir(target)
	for ; folder != "."; folder = path.Dir(folder) {
		if _, err := w.root.Stat(folder); err == nil {
			break
		}
	}
	if err := canWrite(w.Abs(folder)); err != nil {
		return "", fmt.Errorf("write %s: %w", name, err)
	}
	return target, nil
}

// A Change returns a file's new content. It may read the file, and is called again if that changes meanwhile.
type Change func() ([]byte, error)

// A Recorder makes a workspace's writes, so that they can be undone.
type Recorder interface {
	// Replace creates or replaces a file, and its parents, as its one writer.
	Replace(target string, change Change) error
	// Observe records the changes that run announces.
	Observe(run func(observe.Observer)) error
}

// RecordWith has every later write made by r, or directly if that is nil.
func (w *Workspace) RecordWith(r Recorder) { w.recorder = r }

// update applies a change to the file that name leads to, and returns its path in the workspace.
func (w *Workspace) update(name string, change func(target string) ([]byte, error)) (string, error) {
	target, err := w.CheckWritable(name)
	if err != nil {
		return "", err
	}
	if w.recorder != nil {
		return target, w.recorder.Replace(target, func() ([]byte, error) { return change(target) })
	}
	content, err := change(target)
	if err != nil {
		return "", err
	}
	var mode fs.FileMode
	if old, err := w.root.Stat(target); err == nil {
		mode = old.Mode()
	}
	if err := w.root.MkdirAll(path.Dir(target), 0o777); err != nil {
		return "", fmt.Errorf("write %s: %w", target, Cause(err))
	}
	return target, w.Swap(target, TempBeside(target), bytes.NewReader(content), mode, func() error { return nil })
}

// Write creates or replaces a file, and its parents, and returns its path in the workspace.
func (w *Workspace) Write(name string, data []byte) (string, error) {
	return w.update(name, func(string) ([]byte, error) { return data, nil })
}

// A Review sees a file's content before and after a write, and may refuse that. A new file had nil.
type Review func(target string, before, after []byte) error

// WriteText is [Workspace.Write] for text. A file that is replaced keeps its line endings, byte order mark and UTF-16.
// Without a review, a file that cannot be read is replaced too.
func (w *Workspace) WriteText(name, text string, review Review) (string, error) {
	return w.update(name, func(target string) ([]byte, error) {
		old, err := w.readAll(target)
		if err != nil && review != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%s was not replaced: %w", name, Cause(err))
		}
		if !IsBinary(old) && mixesEncodings(string(old), text) {
			return nil, errLossy
		}
		content, err := inStyleOf(old, text)
		if err != nil || review == nil {
			return content, err
		}
		return content, review(target, old, content)
	})
}
