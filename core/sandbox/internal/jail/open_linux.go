package jail

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
)

func (c *call) open(path string, flags, mode int) error {
	if flags&unix.O_PATH != 0 {
		return errProceed // such a descriptor reads and writes nothing
	}
	if flags&(unix.O_CREAT|unix.O_EXCL) == unix.O_CREAT|unix.O_EXCL {
		return c.create(path, flags, mode)
	}
	const maxLinks = 40
	for range maxLinks {
		f, err := c.hold(path, flags&(unix.O_NOFOLLOW|unix.O_DIRECTORY))
		if err == nil {
			return c.reopen(f, flags, mode)
		}
		if flags&unix.O_CREAT == 0 || !errors.Is(err, unix.ENOENT) {
			return err
		}
		// The name may be a dangling link, in which case the file is made where that points.
		target, err := os.Readlink(path)
		if err != nil {
			if err := c.create(path, flags, mode); !errors.Is(err, unix.EEXIST) {
				return err
			}
			continue
		}
		dir, _ := filepath.Split(path)
		path = c.spell(dir, target)
	}
	return unix.ELOOP
}

func (c *call) create(path string, flags, mode int) error {
	if strings.HasSuffix(path, "/") {
		return unix.EISDIR
	}
	e, err := c.newEntry(path)
	if err != nil {
		return err
	}
	fd, err := unix.Openat(e.dir.fd, e.name, flags|unix.O_EXCL|unix.O_CLOEXEC, c.masked(mode))
	if err != nil {
		return err
	}
	return c.handOver(fd, flags)
}

// reopen opens a held file for real.
func (c *call) reopen(f file, flags, mode int) error {
	var stat unix.Stat_t
	err := unix.Fstat(f.fd, &stat)
	switch kind := stat.Mode & unix.S_IFMT; {
	case err != nil:
	case kind == unix.S_IFLNK:
		err = unix.ELOOP
	case f.path == "/dev/tty":
		err = unix.ENXIO
	case flags&(unix.O_ACCMODE|unix.O_TRUNC) != unix.O_RDONLY && !shared(f.path):
		err = c.mayChange(f.path)
	default:
		if err = c.mayRead(f.path, &stat); err != nil && kind == unix.S_IFREG && strings.HasPrefix(filepath.Base(f.path), ".env") {
			return c.handOverBlank(stat.Size, flags, err)
		}
	}
	if err != nil {
		return err
	}
	var created uint32
	if flags&unix.O_TMPFILE == unix.O_TMPFILE {
		created = c.masked(mode)
	}
	finish := func() error {
		fd, err := unix.Open(f.handle(), flags&^(unix.O_CREAT|unix.O_NOFOLLOW)|unix.O_NOCTTY|unix.O_CLOEXEC, created)
		if err != nil {
			return err
		}
		return c.handOver(fd, flags)
	}
	if stat.Mode&unix.S_IFMT != unix.S_IFIFO {
		return finish()
	}
	// Opening a FIFO waits for its other end, which this broker has yet to open.
	waiting := *c
	c.held = nil
	go func() {
		becomeBroker()
		waiting.respond(finish())
		waiting.release()
	}()
	return errAnswered
}

// handOverBlank gives the command blank lines in place of a .env file that it may not read.
// Test runners load that file unasked, and crash if it is there but cannot be opened.
func (c *call) handOverBlank(size int64, flags int, refusal error) error {
	const maxBytes = 1 << 20
	fd, err := unix.MemfdCreate("blank", unix.MFD_CLOEXEC)
	if err != nil {
		return refusal
	}
	c.note(refusal)
	_, _ = unix.Pwrite(fd, bytes.Repeat([]byte{'\n'}, int(min(size, maxBytes))), 0) // git maps as much as the real file holds
	return c.handOver(fd, flags)
}
