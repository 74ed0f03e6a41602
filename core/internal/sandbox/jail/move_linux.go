package jail

import (
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
)

// A move is a rename or a link between two of a view's mounts. The kernel refuses those even on
// one disk, where they work unconfined, so the server makes them once the broker has checked them.
type move struct {
	From, To string // without links
	Link     bool
	Flags    uint
}

func (c *call) moveAcrossMounts(m move) error {
	var fromFound, toFound bool
	m.From, fromFound = c.outsideView(m.From)
	m.To, toFound = c.outsideView(m.To)
	if !c.Namespaces || !fromFound || !toFound {
		return unix.EXDEV
	}
	answer, err := c.ask(event{Move: &m})
	if answer.Errno != 0 {
		return answer.Errno
	}
	return err
}

// outsideView returns a writable path as the server knows it.
func (b *broker) outsideView(path string) (string, bool) {
	if rules.IsWithin(b.Dir, path) || rules.WithinAny(b.Write, path) {
		return path, true
	}
	inside, ok := rules.Within("/tmp", path)
	return b.Temp + "/" + inside, ok && b.Temp != "" && b.writable(path)
}

func (m *move) apply() error {
	fromDir, fromName, err := openParent(m.From)
	if err != nil {
		return err
	}
	defer closeFD(fromDir)
	toDir, toName, err := openParent(m.To)
	if err != nil {
		return err
	}
	defer closeFD(toDir)
	if m.Link {
		return unix.Linkat(fromDir, fromName, toDir, toName, 0)
	}
	return unix.Renameat2(fromDir, fromName, toDir, toName, m.Flags)
}

// openParent follows no link, so another task's command cannot redirect the path after its check.
func openParent(path string) (dir int, name string, err error) {
	parent, _ := filepath.Split(strings.TrimRight(path, "/"))
	how := &unix.OpenHow{Flags: unix.O_PATH | unix.O_DIRECTORY | unix.O_CLOEXEC, Resolve: unix.RESOLVE_NO_SYMLINKS}
	dir, err = unix.Openat2(unix.AT_FDCWD, parent, how)
	return dir, path[len(parent):], err
}
