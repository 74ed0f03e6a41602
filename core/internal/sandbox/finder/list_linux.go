package finder

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Every command waits for the walk. [os.ReadDir] takes twice as long as this reader, which allocates no name.

// An entry is valid only during the call that it is passed to.
type entry struct {
	dir      int
	text     []byte
	typeCode byte
}

func (e entry) name() string { return unsafe.String(&e.text[0], len(e.text)) }

func (e entry) kind() fs.FileMode {
	kind := e.typeCode
	if kind == unix.DT_UNKNOWN { // some file systems do not say
		var stat unix.Stat_t
		_ = unix.Fstatat(e.dir, e.name(), &stat, unix.AT_SYMLINK_NOFOLLOW) // zero if it is gone
		kind = byte(stat.Mode >> 12)                                       // a DT_ code is the S_IFMT bits of the mode
	}
	switch kind {
	case unix.DT_REG:
		return 0
	case unix.DT_DIR:
		return fs.ModeDir
	case unix.DT_LNK:
		return fs.ModeSymlink
	case unix.DT_FIFO:
		return fs.ModeNamedPipe
	}
	return fs.ModeIrregular
}

func stampOf(path string) stamp {
	var stat unix.Stat_t
	_ = unix.Lstat(path, &stat) // zero if it is gone
	return newStamp(&stat)
}

func newStamp(stat *unix.Stat_t) stamp {
	device := uint64(stat.Dev) //nolint:unconvert // the type differs between architectures
	return stamp{device, stat.Ino, stat.Ctim.Nano(), fs.FileMode(stat.Mode).Perm()}
}

// keepsTimes reports whether path lies on a file system that is sure to stamp each change to a folder. Shared and
// foreign ones, and FUSE, are not.
func keepsTimes(path string) bool {
	local := []uint32{
		unix.EXT4_SUPER_MAGIC, unix.XFS_SUPER_MAGIC, unix.BTRFS_SUPER_MAGIC, unix.F2FS_SUPER_MAGIC, unix.TMPFS_MAGIC,
	}
	var system unix.Statfs_t
	return unix.Statfs(path, &system) == nil && slices.Contains(local, uint32(system.Type))
}

// programStamp tells this build from others, even once its file has been replaced.
func programStamp() stamp {
	var stat unix.Stat_t
	_ = unix.Stat("/proc/self/exe", &stat) // no command is confined without /proc
	return newStamp(&stat)
}

var buffers = sync.Pool{New: func() any { return new([32 << 10]byte) }}

// list calls visit for each entry of a folder, and returns its stamp from before that.
func list(path string, visit func(entry)) (stamp, error) {
	// These are offsets in the kernel's linux_dirent64.
	const lengthAt, typeAt, nameAt = 16, 18, 19
	dir, err := retry(func() (int, error) {
		return unix.Open(path, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0)
	})
	if err != nil {
		return stamp{}, err
	}
	defer func() { _ = unix.Close(dir) }()
	var stat unix.Stat_t
	if err := unix.Fstat(dir, &stat); err != nil {
		return stamp{}, err
	}
	buffer := buffers.Get().(*[32 << 10]byte)
	defer buffers.Put(buffer)
	for {
		n, err := retry(func() (int, error) { return unix.Getdents(dir, buffer[:]) })
		if n <= 0 {
			return newStamp(&stat), err
		}
		for records := buffer[:n]; len(records) > 0; {
			length := binary.NativeEndian.Uint16(records[lengthAt:])
			name := records[nameAt:]
			name = name[:bytes.IndexByte(name, 0)]
			if string(name) != "." && string(name) != ".." {
				visit(entry{dir, name, records[typeAt]})
			}
			records = records[length:]
		}
	}
}

// retry repeats a call that a signal has interrupted, as happens on network file systems.
func retry(call func() (int, error)) (int, error) {
	for {
		if n, err := call(); !errors.Is(err, unix.EINTR) {
			return n, err
		}
	}
}
