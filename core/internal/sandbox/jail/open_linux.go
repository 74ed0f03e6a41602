package jail

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
)

const (
	terminalFolder = "/dev/pts"
	terminalMaster = "/dev/ptmx"
)

func readsOnly(flags int) bool { return flags&(unix.O_ACCMODE|unix.O_TRUNC) == unix.O_RDONLY }

// servesReads reports whether the broker must open what the command reads, because Landlock would
// answer wrongly: it cannot hide a name in the working directory, or learn of files made outside it.
func (b *broker) servesReads() bool {
	return b.secretInDir() || len(b.terminals) > 0 || b.claims.any()
}

// open serves every form of open. It reads the path only when it must, since most calls are answered without it.
func (c *call) open(readPath func(arg int) string, flags, mode int) error {
	if flags&unix.O_PATH != 0 {
		return errProceed // such a descriptor reads and writes nothing
	}
	if readsOnly(flags) && flags&unix.O_CREAT == 0 && !c.servesReads() {
		return errProceed
	}
	path := readPath(0)
	if flags&(unix.O_CREAT|unix.O_DIRECTORY) == unix.O_CREAT|unix.O_DIRECTORY {
		return unix.EINVAL
	}
	for range maxLinks {
		if flags&unix.O_CREAT != 0 && (flags&unix.O_EXCL != 0 || strings.HasSuffix(path, "/")) {
			return c.create(path, flags, mode)
		}
		f, err := c.hold(path, flags&(unix.O_NOFOLLOW|unix.O_DIRECTORY))
		if err == nil {
			return c.reopen(f, flags, mode)
		}
		if flags&unix.O_CREAT == 0 {
			return err
		}
		// The name may be a dangling link, in which case the file is made where that points.
		target, linkErr := os.Readlink(path)
		if linkErr == nil {
			dir, _ := filepath.Split(path)
			path = c.translate(dir, target)
			continue
		}
		err = c.create(path, flags, mode)
		if !errors.Is(err, unix.EEXIST) { // if someone has just made the file, the next round opens it
			return err
		}
	}
	return unix.ELOOP
}

// create makes a new file and hands it over. It adds O_EXCL, so it never opens a file or follows a link that was
// not checked.
func (c *call) create(path string, flags, mode int) error {
	if strings.HasSuffix(path, "/") {
		// The kernel has several reasons to refuse this, and makes nothing.
		e, err := c.holdParent(path)
		if err == nil {
			_, err = unix.Openat(e.dir.fd, e.spelled, flags|unix.O_CLOEXEC, 0)
		}
		return err
	}
	e, err := c.newEntry(path)
	if err != nil {
		return err
	}
	c.adoptUmask()
	fd, err := unix.Openat(e.dir.fd, e.name, flags|unix.O_EXCL|unix.O_CLOEXEC, permissions(mode))
	if err != nil {
		return err
	}
	return c.handOver(fd, flags)
}

// reopen opens a held file for real, if the rules allow it.
func (c *call) reopen(f *file, flags, mode int) (err error) {
	secret, isSecret := c.secretAt(f.path)
	switch {
	case f.is(unix.S_IFLNK):
		return unix.ELOOP
	case f.is(unix.S_IFDIR) && flags&unix.O_CREAT != 0:
		return unix.EISDIR
	case f.path == "/dev/tty" && (flags&unix.O_ACCMODE == unix.O_WRONLY || flags&unix.O_ACCMODE == unix.O_RDWR):
		return errProceed // it names the caller's own terminal, and Landlock lets it write nothing else
	case f.path == "/dev/tty":
		return unix.ENXIO
	case f.path == terminalMaster || f.path == terminalFolder+"/ptmx":
		return c.openTerminal(f, flags)
	case f.nameless() || slices.Contains(devices, f.path) || c.ownsTerminal(f):
	case !readsOnly(flags) && (!f.is(unix.S_IFREG) || rules.IsWithin("/proc", f.path)):
		err = c.mayOpenSpecial(f)
	case !readsOnly(flags):
		f, err = c.toChange(f, ofContent)
	case isSecret:
		return c.handOverStandIn(secret, flags)
	default:
		err = c.mayRead(f)
	}
	if err != nil {
		return err
	}
	if flags&unix.O_TMPFILE == unix.O_TMPFILE {
		c.adoptUmask()
	}
	finish := func(c *call) error {
		fd, err := f.open(flags, mode)
		if err != nil {
			return err
		}
		if readsOnly(flags) && !f.is(unix.S_IFIFO) {
			return c.handOverAtOnce(fd, flags)
		}
		return c.handOver(fd, flags)
	}
	if f.is(unix.S_IFIFO) {
		return c.inBackground(finish) // it waits for its other end
	}
	return finish(c)
}

// mayOpenSpecial checks writing to what has no content of its own to lose, such as a pipe.
func (c *call) mayOpenSpecial(f *file) error {
	if rules.IsWithin("/proc", f.path) {
		return unix.EACCES // runtimes try to tune themselves there, and do without
	}
	return c.mayWrite(f.path)
}

// open opens the held file through its link in /proc, which has to be followed.
func (f *file) open(flags, mode int) (int, error) {
	flags &^= unix.O_CREAT | unix.O_NOFOLLOW
	return unix.Open(f.handle(), flags|unix.O_NOCTTY|unix.O_CLOEXEC, permissions(mode))
}

// openTerminal makes a pseudo-terminal, whose other end the command may then open. The user's own stay closed to
// it.
func (c *call) openTerminal(master *file, flags int) error {
	fd, err := master.open(flags, 0)
	if err != nil {
		return err
	}
	if number, err := unix.IoctlGetUint32(fd, unix.TIOCGPTN); err == nil {
		path := filepath.Join(terminalFolder, strconv.Itoa(int(number)))
		if earlier, known := c.terminals[path]; known {
			closeFD(earlier)
		}
		c.terminals[path], _ = unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	}
	return c.handOver(fd, flags)
}

// ownsTerminal tells the command's terminal from a later one with its number by the link count, which closing ends.
func (b *broker) ownsTerminal(f *file) bool {
	var stat unix.Stat_t
	held, known := b.terminals[f.path]
	return known && unix.Fstat(held, &stat) == nil && stat.Nlink > 0
}

// handOverStandIn answers the opening of a secret file with an in-memory file that holds its stand-in.
func (c *call) handOverStandIn(secret Secret, flags int) error {
	refusal := c.withheld(secret.Path)
	if secret.IsDir {
		return refusal
	}
	fd, err := unix.MemfdCreate("stand-in", unix.MFD_CLOEXEC)
	if err != nil {
		return refusal
	}
	c.note(refusal)
	_, _ = unix.Pwrite(fd, secret.StandIn, 0)
	return c.handOver(fd, flags)
}
