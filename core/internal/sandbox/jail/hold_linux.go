package jail

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
)

// maxLinks is how many links the kernel follows in one path.
const maxLinks = 40

// A file is held open, so it stays the one that was checked whatever happens to its name.
type file struct {
	fd       int
	path     string // the real one; not absolute for a pipe or a socket
	stat     unix.Stat_t
	unlinked bool // path is the name that it had
}

func (f *file) inode() inode { return inodeOf(&f.stat) }

func (f *file) is(kind uint32) bool { return f.stat.Mode&unix.S_IFMT == kind }

// handle is a path that leads to f itself.
func (f *file) handle() string { return "/proc/self/fd/" + strconv.Itoa(f.fd) }

// nameless reports whether f lies in no folder, as a pipe does.
func (f *file) nameless() bool {
	return !filepath.IsAbs(f.path) || f.unlinked && strings.HasPrefix(f.path, "/memfd:")
}

// hold opens path until the call is finished, and finds out where it really leads. With O_PATH the open has no
// effect on the file, and does not wait on a pipe.
func (c *call) hold(path string, flags int) (*file, error) {
	if c.fault != nil {
		return nil, c.fault
	}
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC|flags, 0)
	if err != nil {
		return nil, err
	}
	c.held = append(c.held, fd)
	f := &file{fd: fd}
	if f.path, err = os.Readlink(f.handle()); err != nil {
		return nil, err
	}
	if err := unix.Fstat(fd, &f.stat); err != nil {
		return nil, err
	}
	// The kernel marks a name that is gone with an ending that a real name can have too.
	if name, marked := strings.CutSuffix(f.path, " (deleted)"); marked {
		if !f.inode().isAt(f.path) {
			f.path, f.unlinked = name, true
		}
	}
	return f, c.stillWaiting()
}

// An entry is a name in a folder that is held open.
type entry struct {
	dir     *file
	name    string
	spelled string // name, with the final slashes that tell the kernel to expect a folder
}

func (e entry) path() string { return filepath.Join(e.dir.path, e.name) }

// spelledPath is path, with the final slashes kept.
func (e entry) spelledPath() string { return e.dir.path + "/" + e.spelled }

// special reports whether the name is one that the kernel never makes, moves or removes.
func (e entry) special() bool { return e.name == "." || e.name == ".." }

// holdParent holds the folder of path. The name in it need not exist, and is not followed if it is a link.
func (c *call) holdParent(path string) (entry, error) {
	dir, name := filepath.Split(strings.TrimRight(path, "/"))
	spelled := path[len(dir):]
	if path != "" && name == "" {
		dir, name, spelled = "/", ".", "/"
	}
	parent, err := c.hold(dir, unix.O_DIRECTORY)
	return entry{parent, name, spelled}, err
}

// lookUp returns nil if there is anything under the name, even a dangling link.
func (e entry) lookUp() error {
	var stat unix.Stat_t
	return unix.Fstatat(e.dir.fd, e.name, &stat, unix.AT_SYMLINK_NOFOLLOW)
}

func (e entry) isDir() bool {
	var stat unix.Stat_t
	err := unix.Fstatat(e.dir.fd, e.name, &stat, unix.AT_SYMLINK_NOFOLLOW)
	return err == nil && isDir(&stat)
}

// explainMissing turns the failure to find a new file's folder into a refusal, if the view has left that folder out.
func (c *call) explainMissing(path string, failure error) error {
	if !c.Namespaces || !errors.Is(failure, unix.ENOENT) {
		return failure
	}
	for above := strings.TrimRight(path, "/"); strings.Contains(above, "/"); {
		above = above[:strings.LastIndexByte(above, '/')]
		if nearest, err := c.hold(above+"/", unix.O_DIRECTORY); err == nil {
			if c.granted(nearest.path) || rules.IsWithin("/proc", nearest.path) {
				break
			}
			return WriteOutside(filepath.Join(nearest.path, path[len(above):]))
		}
	}
	return failure
}
