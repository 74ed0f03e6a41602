package jail

import (
	"bytes"
	"encoding/binary"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// A call is one system call of the command's, which waits for its result.
type call struct {
	*broker
	notification
	result    int64    // of a call that returns a count
	fault     error    // why an argument could not be read; nothing can be held after that
	held      []int    // descriptors to close afterwards
	announced []string // the paths that the observer has been told of
	moved     bool     // it has been told of a rename
	touched   []string // entries of the shared temporary folders that it may make or remove
}

// number returns an argument of C's type int. The upper half of its register may hold anything.
func (c *call) number(arg int) int { return int(int32(c.args[arg])) }

// memory copies up to size bytes from an address of the command's.
func (c *call) memory(address uint64, size int) []byte {
	if size <= 0 {
		return nil
	}
	data := make([]byte, size)
	local := unix.Iovec{Base: &data[0]}
	local.SetLen(size)
	remote := unix.RemoteIovec{Base: uintptr(address), Len: size}
	n, err := unix.ProcessVMReadv(int(c.pid), []unix.Iovec{local}, []unix.RemoteIovec{remote}, 0)
	if err != nil {
		return nil
	}
	return data[:n]
}

// decode fills a structure of the kernel's from an address of the command's.
func (c *call) decode(address uint64, into any) error {
	if _, err := binary.Decode(c.memory(address, binary.Size(into)), binary.NativeEndian, into); err != nil {
		return unix.EFAULT
	}
	return nil
}

// text returns the string that an argument points to. If it cannot be read, text sets c.fault and returns "".
func (c *call) text(arg int) string {
	var data []byte
	for _, size := range []int{256, unix.PathMax} {
		data = c.memory(c.args[arg], size)
		if text, _, ended := bytes.Cut(data, []byte{0}); ended {
			return string(text)
		}
	}
	c.fault = unix.EFAULT
	if len(data) == unix.PathMax {
		c.fault = unix.ENAMETOOLONG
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

// inCwd returns the path in an argument, translated for this process.
func (c *call) inCwd(arg int) string { return c.translate(c.proc()+"/cwd", c.text(arg)) }

// at is inCwd for a folder's descriptor and the path in the argument after it.
func (c *call) at(arg int) string { return c.translate(c.descriptor(arg), c.text(arg+1)) }

// atOrSelf is at for the calls in which an empty path can mean the descriptor itself.
func (c *call) atOrSelf(arg, flags int) string {
	if path := c.at(arg); path != "" || flags&unix.AT_EMPTY_PATH == 0 {
		return path
	}
	return c.descriptor(arg)
}

// ownPaths mean something else to each process.
var ownPaths = []struct{ prefix, inProc string }{
	{"/proc/self", ""}, {"/proc/thread-self", ""}, {"/dev/fd", "/fd"},
	{"/dev/stdin", "/fd/0"}, {"/dev/stdout", "/fd/1"}, {"/dev/stderr", "/fd/2"},
}

// translate returns a path that leads this process where path leads the caller from dir. It goes through the
// caller's folder in /proc, whose links the kernel follows to the open files themselves.
func (c *call) translate(dir, path string) string {
	if path != "" && path[0] != '/' {
		return dir + "/" + path
	}
	for _, own := range ownPaths {
		if rest, ok := strings.CutPrefix(path, own.prefix); ok && (rest == "" || rest[0] == '/') {
			return c.proc() + own.inProc + rest
		}
	}
	return path
}

// adoptUmask makes the next file get the mode that the command's own call would give it.
func (c *call) adoptUmask() {
	umask, err := procField(c.proc()+"/status", "Umask", 8)
	if err != nil {
		umask = 0o077
	}
	unix.Umask(int(umask))
}

// permissions drops the set-user-ID and set-group-ID bits, which would outlast the sandbox.
func permissions(mode int) uint32 { return uint32(mode) & 0o1777 }
