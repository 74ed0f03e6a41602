package jail

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// A call is one system call of the command's, which waits for its result.
// An argument that cannot be read comes back as "", on which every operation fails.
type call struct {
	*broker
	notification
	held []int // descriptors to close afterwards
}

func (c *call) release() {
	for _, fd := range c.held {
		closeFD(fd)
	}
}

func (c *call) number(arg int) int { return int(int32(c.args[arg])) }

// memory copies up to size bytes from where an argument points.
func (c *call) memory(arg, size int) []byte {
	data := make([]byte, size)
	local := unix.Iovec{Base: &data[0]}
	local.SetLen(size)
	n, err := unix.ProcessVMReadv(int(c.pid), []unix.Iovec{local}, []unix.RemoteIovec{{Base: uintptr(c.args[arg]), Len: size}}, 0)
	if err != nil {
		return nil
	}
	return data[:n]
}

func (c *call) text(arg int) string {
	for _, size := range []int{256, unix.PathMax} {
		if text, _, ended := bytes.Cut(c.memory(arg, size), []byte{0}); ended {
			return string(text)
		}
	}
	return ""
}

func (c *call) proc() string { return "/proc/" + strconv.Itoa(int(c.pid)) }

// descriptor returns a path to the open file that an argument names.
func (c *call) descriptor(arg int) string {
	if c.number(arg) == unix.AT_FDCWD {
		return c.proc() + "/cwd"
	}
	return c.proc() + "/fd/" + strconv.Itoa(c.number(arg))
}

// inCwd returns the path in an argument as this process must spell it.
func (c *call) inCwd(arg int) string { return c.spell(c.proc()+"/cwd", c.text(arg)) }

// at is inCwd for a folder's descriptor and the path in the argument after it.
func (c *call) at(arg int) string { return c.spell(c.descriptor(arg), c.text(arg+1)) }

// atOrSelf is at for the calls in which an empty path can mean the descriptor itself.
func (c *call) atOrSelf(arg, flags int) string {
	if path := c.at(arg); path != "" || flags&unix.AT_EMPTY_PATH == 0 {
		return path
	}
	return c.descriptor(arg)
}

// ownPaths mean something else to each process.
var ownPaths = [][2]string{
	{"/proc/self", ""}, {"/proc/thread-self", ""}, {"/dev/fd", "/fd"},
	{"/dev/stdin", "/fd/0"}, {"/dev/stdout", "/fd/1"}, {"/dev/stderr", "/fd/2"},
}

func (c *call) spell(dir, path string) string {
	if path != "" && path[0] != '/' {
		return dir + "/" + path
	}
	for _, own := range ownPaths {
		if rest, ok := strings.CutPrefix(path, own[0]); ok && (rest == "" || rest[0] == '/') {
			return c.proc() + own[1] + rest
		}
	}
	return path
}

// masked applies the command's umask to the permission bits of mode.
func (c *call) masked(mode int) uint32 {
	status, _ := os.ReadFile(c.proc() + "/status")
	_, rest, _ := strings.Cut(string(status), "\nUmask:\t")
	umask, err := strconv.ParseUint(rest[:min(4, len(rest))], 8, 32)
	if err != nil {
		umask = 0o077
	}
	return permissions(mode) &^ uint32(umask)
}

// permissions drops the set-user-ID and set-group-ID bits, which would outlast the sandbox.
func permissions(mode int) uint32 { return uint32(mode) & 0o1777 }

// A file is held open, so it stays the one that was checked whatever happens to its name.
type file struct {
	fd   int
	path string // the real one; not absolute for a pipe or a socket
}

// handle is a path that leads to f itself.
func (f file) handle() string { return "/proc/self/fd/" + strconv.Itoa(f.fd) }

func (c *call) hold(path string, flags int) (file, error) {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC|flags, 0)
	if err != nil {
		return file{}, err
	}
	c.held = append(c.held, fd)
	f := file{fd: fd}
	f.path, err = os.Readlink(f.handle())
	f.path = strings.TrimSuffix(f.path, " (deleted)")
	return f, err
}

// An entry is a name in a folder that is held open.
type entry struct {
	dir  file
	name string
}

func (e entry) path() string { return filepath.Join(e.dir.path, e.name) }

func (c *call) holdParent(path string) (entry, error) {
	dir, name := filepath.Split(strings.TrimRight(path, "/"))
	if path != "" && name == "" {
		dir, name = "/", "."
	}
	parent, err := c.hold(dir, unix.O_DIRECTORY)
	return entry{parent, name}, err
}

// exists reports whether there is anything under the name, even a dangling link.
func (e entry) exists() bool {
	var stat unix.Stat_t
	return unix.Fstatat(e.dir.fd, e.name, &stat, unix.AT_SYMLINK_NOFOLLOW) == nil
}
