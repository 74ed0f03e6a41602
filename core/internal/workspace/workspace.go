// Package workspace reads, changes and searches the files of one working directory,
// and no others.
package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/internal/redact"
)

// A Workspace is an open working directory. All access goes through an [os.Root],
// so a link that changes after a path was checked still cannot lead outside.
type Workspace struct {
	root   *os.Root
	base   *os.Root // only for the ignore files above root
	dir    string   // absolute, without links
	inBase string   // dir relative to the base directory, with slashes
	guard  rules.Guard
	lifted rules.Lifted

	recorder Recorder // nil unless writes are recorded
	mask     Mask
}

// A Mask takes the secrets out of some of a file's text. It must be safe for concurrent use.
type Mask func(path, text string) string

// MaskWith has m applied to the lines that a search or a failed edit quotes, before they are cut.
func (w *Workspace) MaskWith(m Mask) { w.mask = m }

// Open opens dir, which must be base or lie below it, and not in a protected folder. A relative dir starts at base.
func Open(base, dir string, lifted rules.Lifted) (*Workspace, error) {
	realBase, err := filepath.EvalSymlinks(base)
	if err != nil {
		return nil, fmt.Errorf("the base directory, MINIMAX_WORKING_DIR, cannot be opened: %w", err)
	}
	inBase, err := locate(realBase, dir)
	if err != nil {
		return nil, err
	}
	if err := lifted.Guard(realBase).CheckPath(inBase, true); err != nil {
		return nil, err
	}
	baseRoot, err := os.OpenRoot(realBase)
	if err != nil {
		return nil, err
	}
	root, err := baseRoot.OpenRoot(inBase)
	if err != nil {
		_ = baseRoot.Close()
		return nil, fmt.Errorf("working directory %s: %w", dir, Cause(err))
	}
	dir = filepath.Join(realBase, inBase)
	return &Workspace{
		root: root, base: baseRoot, dir: dir, inBase: inBase, guard: lifted.Guard(dir), lifted: lifted,
		mask: func(_, text string) string { return redact.Lines(text) },
	}, nil
}

// OpenOther is [Open] for another folder of the same base directory.
func (w *Workspace) OpenOther(dir string) (*Workspace, error) {
	return Open(w.base.Name(), dir, w.lifted)
}

// Folder returns the path in the workspace of the folder that name leads to. An empty name means the top.
func (w *Workspace) Folder(name string) (string, error) {
	target, err := w.resolve(name, false)
	if err == nil && !w.isFolder(target) {
		err = fmt.Errorf("%s is not a folder; paths begin at the top of the project", name)
	}
	return target, err
}

// Close releases the directory.
func (w *Workspace) Close() error { return errors.Join(w.root.Close(), w.base.Close()) }

// Dir returns the directory's absolute path.
func (w *Workspace) Dir() string { return w.dir }

// Abs returns the absolute form of a path that the workspace returned.
func (w *Workspace) Abs(name string) string { return filepath.Join(w.dir, name) }

// ReadOnly reports whether a rule keeps a path that the workspace returned from being written.
func (w *Workspace) ReadOnly(name string) bool { return w.guard.CheckPath(name, true) != nil }

// resolve returns the slash-separated path in the workspace that name leads to, if the rules allow the access.
func (w *Workspace) resolve(name string, write bool) (string, error) {
	target, err := locate(w.dir, name)
	if err != nil {
		return "", err
	}
	// A protected name may itself be a link, as when .env points to another file.
	if spelled, ok := rules.Within(w.dir, from(w.dir, name)); ok {
		if err := w.guard.CheckPath(spelled, write); err != nil {
			return "", err
		}
	}
	return target, w.guard.CheckPath(target, write)
}

// from makes name absolute, starting at dir.
func from(dir, name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(dir, name)
}

// locate follows name's links, dangling ones too, and returns where it ends relative to dir.
func locate(dir, name string) (string, error) {
	if strings.ContainsRune(name, 0) {
		return "", fmt.Errorf("invalid path %q", name)
	}
	target, err := follow(from(dir, name), 0)
	if err != nil {
		return "", fmt.Errorf("invalid path %s: %w", name, Cause(err))
	}
	relative, ok := rules.Within(dir, target)
	if !ok {
		return "", rules.PathOutside.Refuse("path escapes working directory: %s", name)
	}
	return relative, nil
}

// follow is [filepath.EvalSymlinks] for a path whose end need not exist.
func follow(name string, links int) (string, error) {
	const maxLinks = 40
	resolved, err := filepath.EvalSymlinks(name)
	if !errors.Is(err, fs.ErrNotExist) || name == filepath.Dir(name) {
		return resolved, err
	}
	parent, err := follow(filepath.Dir(name), links)
	if err != nil {
		return "", err
	}
	name = filepath.Join(parent, filepath.Base(name))
	destination, isLink := readLink(name)
	switch {
	case !isLink:
		return name, nil
	case links == maxLinks:
		return "", syscall.ELOOP
	}
	return follow(from(parent, destination), links+1)
}

func readLink(name string) (string, bool) {
	destination, err := os.Readlink(name)
	return destination, err == nil
}

// Cause strips the system call and the absolute path from an error.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
