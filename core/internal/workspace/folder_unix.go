//go:build unix

package workspace

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// noWait keeps the opening of a FIFO from blocking.
const noWait = unix.O_NONBLOCK

// A folder is a directory that a walk holds open. A walk starts from the workspace's [os.Root]
// and takes one name at a time without following links, as the root would, but without the
// stat that the root adds for each entry, which would double the time of a search.
type folder struct {
	file *os.File
	fd   int
}

func (w *Workspace) openFolder(target string) (*folder, error) {
	start, err := w.root.OpenFile(target, os.O_RDONLY|unix.O_DIRECTORY, 0)
	if err != nil {
		return nil, err
	}
	defer start.Close()
	return (&folder{fd: int(start.Fd())}).child(".")
}

func (f *folder) open(name string, flags int) (int, error) {
	for {
		fd, err := unix.Openat(f.fd, name, unix.O_RDONLY|unix.O_NOFOLLOW|unix.O_CLOEXEC|flags, 0)
		if !errors.Is(err, unix.EINTR) {
			return fd, err
		}
	}
}

func (f *folder) child(name string) (*folder, error) {
	fd, err := f.open(name, unix.O_DIRECTORY)
	if err != nil {
		return nil, err
	}
	return &folder{os.NewFile(uintptr(fd), name), fd}, nil
}

func (f *folder) entries() ([]fs.DirEntry, error) { return f.file.ReadDir(-1) }

func (f *folder) close() { _ = f.file.Close() }

func (f *folder) openFile(name string) (io.ReadCloser, error) {
	fd, err := f.open(name, noWait)
	return rawFile(fd), err
}

// A rawFile spares each file of a search the runtime's poller.
type rawFile int

func (fd rawFile) Read(p []byte) (int, error) {
	n, err := unix.Read(int(fd), p)
	if n == 0 && err == nil {
		err = io.EOF
	}
	return max(n, 0), err
}

func (fd rawFile) Close() error { return unix.Close(int(fd)) }
