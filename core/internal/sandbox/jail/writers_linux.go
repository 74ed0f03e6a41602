package jail

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
)

// writers follows the files that the command has open for writing, so that the observer hears
// the moment one is closed. Whatever happens to it after that is someone else's doing.
// The broker's lock guards it.
type writers struct {
	// inotify is -1 until it is needed, or if there is none to be had.
	// Without it, files count as open until the command ends.
	inotify int
	tried   bool // to get an inotify descriptor
	byWatch map[int32]*writer
	byInode map[inode]*writer
}

type writer struct {
	file
	opens int  // how many of the command's opens are not yet known to be closed
	mixed bool // someone else has closed it after writing, while the command had it open
}

func newWriters() *writers {
	return &writers{inotify: -1, byWatch: map[int32]*writer{}, byInode: map[inode]*writer{}}
}

// follow notes that the command is getting fd, which is open for writing.
func (b *broker) follow(fd int) {
	w := b.writers
	if !w.tried {
		w.tried = true
		w.inotify, _ = unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC)
		if w.inotify >= 0 {
			go b.awaitCloses(w.inotify)
		}
	}
	opened := file{fd: fd}
	if unix.Fstat(fd, &opened.stat) != nil || !opened.is(unix.S_IFREG) {
		return
	}
	if known := w.byInode[opened.inode()]; known != nil {
		known.opens++
		return
	}
	held, err := unix.Open(opened.handle(), unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return
	}
	followed := &writer{file: file{fd: held, stat: opened.stat}, opens: 1}
	w.byInode[followed.inode()] = followed
	if watch, err := unix.InotifyAddWatch(w.inotify, followed.handle(), unix.IN_CLOSE_WRITE); err == nil {
		w.byWatch[int32(watch)] = followed
	}
}

// isWriting reports whether the command may still have the file at a path open for writing.
func (b *broker) isWriting(path string) bool {
	if len(b.writers.byInode) == 0 {
		return false
	}
	stat := lstat(path)
	return stat != nil && b.writers.byInode[inodeOf(stat)] != nil
}

func (b *broker) awaitCloses(inotify int) {
	becomeBroker()
	for {
		_, _ = unix.Poll([]unix.PollFd{{Fd: int32(inotify), Events: unix.POLLIN}}, -1)
		b.serving.Lock()
		b.readCloses()
		b.serving.Unlock()
	}
}

// readCloses deals with the closes so far. It also precedes each call, so that none is taken for a later one.
func (b *broker) readCloses() {
	w := b.writers
	var events [64 * unix.SizeofInotifyEvent]byte
	for w.inotify >= 0 {
		n, _ := unix.Read(w.inotify, events[:])
		if n <= 0 {
			return
		}
		// An event about a watched file carries no name, so all have one size. The watch is the first field.
		for record := range slices.Chunk(events[:n], unix.SizeofInotifyEvent) {
			if watch := int32(binary.NativeEndian.Uint32(record)); w.byWatch[watch] != nil {
				b.closed(watch)
			}
		}
	}
}

// closed handles one close after writing. Inotify does not say who closed the file, so a close that the command's
// own opens cannot account for is someone else's.
func (b *broker) closed(watch int32) {
	w := b.writers
	f := w.byWatch[watch]
	if f.hasWriter() && f.openInCommand() {
		if f.opens > 1 {
			f.opens--
		} else {
			f.mixed = true
		}
		return
	}
	b.reportClosed(f)
	_, _ = unix.InotifyRmWatch(w.inotify, uint32(watch))
	delete(w.byWatch, watch)
	delete(w.byInode, f.inode())
	closeFD(f.fd)
}

// endWriters reports the files that were still open when the command ended. It keeps the broker's lock, so no more
// calls get through.
func (b *broker) endWriters() {
	b.serving.Lock()
	for _, f := range b.writers.byInode {
		b.reportClosed(f)
	}
}

// reportClosed tells the observer that a file is done with, under each of its names.
func (b *broker) reportClosed(f *writer) {
	path, _ := os.Readlink(f.handle())
	var paths []string
	for _, name := range append([]string{path}, b.ownLinks[f.inode()]...) {
		if inside, ok := rules.Within(b.Dir, name); ok {
			paths = append(paths, inside)
		}
	}
	b.changes.observer.After(paths, f.mixed)
}

// hasWriter is a quick test that errs towards yes. The kernel gives no read lease on a file that is open for writing.
func (f *writer) hasWriter() bool {
	fd, err := unix.Open(f.handle(), unix.O_RDONLY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return true
	}
	defer closeFD(fd)
	_, err = unix.FcntlInt(uintptr(fd), unix.F_SETLEASE, unix.F_RDLCK)
	return err != nil
}

// openInCommand reports whether a process of the command's has the file open for writing. The mode of a link in
// /proc/PID/fd shows how its file was opened.
func (f *writer) openInCommand() bool {
	for _, p := range descendants() {
		descriptors, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", p.pid))
		for _, descriptor := range descriptors {
			var link, target unix.Stat_t
			writes := unix.Lstat(descriptor, &link) == nil && link.Mode&unix.S_IWUSR != 0
			if writes && unix.Stat(descriptor, &target) == nil && inodeOf(&target) == f.inode() {
				return true
			}
		}
	}
	return false
}
