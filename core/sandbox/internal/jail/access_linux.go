package jail

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/rules"
)

func inAny(folders []string, path string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		_, inside := rules.Within(folder, path)
		return inside
	})
}

// shared reports whether path is a harmless device, or something without a name such as a pipe.
func shared(path string) bool {
	return !filepath.IsAbs(path) || strings.HasPrefix(path, "/memfd:") || slices.Contains(devices, path)
}

func (b *broker) mayRead(path string, stat *unix.Stat_t) error {
	if inside, ok := rules.Within(b.Dir, path); ok {
		return b.guard.CheckPath(inside, false)
	}
	switch {
	case shared(path) || inAny(b.Write, path):
		return nil
	case stat.Mode&unix.S_IFMT == unix.S_IFDIR && inAny([]string{b.List}, path):
	case !inAny(b.Read, path):
		return rules.ReadOutside.Refuse("%s is outside the working directory, the system folders and the toolchains", path)
	case strings.HasPrefix(path, "/etc/") && stat.Mode&unix.S_IROTH == 0 && b.Lifted.Enforces(rules.SecretRead):
		return rules.SecretRead.Refuse("%s is private to the administrator", path)
	}
	return b.Lifted.CheckPath(path, false)
}

// mayChange checks a change to path, and has the server save what is there first.
func (b *broker) mayChange(path string) error {
	inside, ok := rules.Within(b.Dir, path)
	if !ok {
		if inAny(b.Write, path) {
			return nil
		}
		return rules.WriteOutside.Refuse("%s is outside the working directory", path)
	}
	if err := b.guard.CheckPath(inside, true); err != nil {
		return err
	}
	_, err := b.wanted(inside)
	return err
}

// wanted announces a path and its parents, each once, and reports whether the server follows it.
func (b *broker) wanted(inside string) (bool, error) {
	if wanted, known := b.announced[inside]; known || inside == "." {
		return wanted || inside == ".", nil
	}
	wanted, err := b.wanted(path.Dir(inside))
	if wanted {
		if wanted, err = b.announce(inside); err == nil {
			b.announced[inside] = wanted
		}
	}
	return wanted, err
}

// mayMoveContent checks all that a rename of a folder takes along, at its old and its new place.
func (b *broker) mayMoveContent(from, to string) error {
	_, fromInside := rules.Within(b.Dir, from)
	if _, toInside := rules.Within(b.Dir, to); !fromInside && !toInside {
		return nil
	}
	return filepath.WalkDir(from, func(path string, _ fs.DirEntry, err error) error {
		if err == nil {
			err = b.mayChange(path)
		}
		if err == nil {
			err = b.mayChange(to + path[len(from):])
		}
		return err
	})
}
