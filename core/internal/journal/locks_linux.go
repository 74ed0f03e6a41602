package journal

import (
	"errors"
	"hash/fnv"
	"os"

	"golang.org/x/sys/unix"
)

// locks stand for each path by one byte of an empty file, at its hash. The kernel frees them when their holder
// dies. They belong to the open file and not the process, so two journals in one server exclude each other too.
type locks struct{ file *os.File }

func openLocks(path string) (*locks, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	return &locks{file}, err
}

func (l *locks) set(kind int16, path string) error {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(path))
	offset := int64(hash.Sum64() >> 2) // the range must end within an int64
	return unix.FcntlFlock(l.file.Fd(), unix.F_OFD_SETLK, &unix.Flock_t{Type: kind, Start: offset, Len: 1})
}

// try reports false only if another holds the lock. A file system without locks keeps no one out.
func (l *locks) try(path string) bool {
	err := l.set(unix.F_WRLCK, path)
	return !errors.Is(err, unix.EAGAIN) && !errors.Is(err, unix.EACCES)
}

func (l *locks) release(path string) { _ = l.set(unix.F_UNLCK, path) }

func (l *locks) releaseAll() {
	_ = unix.FcntlFlock(l.file.Fd(), unix.F_OFD_SETLK, &unix.Flock_t{Type: unix.F_UNLCK})
}

func (l *locks) close() {
	l.releaseAll() // a child that is being started shares the file for a moment
	_ = l.file.Close()
}
