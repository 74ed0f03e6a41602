package jail

import (
	"golang.org/x/sys/unix"
)

// An inode identifies a file, whatever its names.
type inode struct{ device, number uint64 }

func inodeOf(stat *unix.Stat_t) inode { return inode{stat.Dev, stat.Ino} }

// isAt reports whether path is a name of the file. A link to it is not.
func (i inode) isAt(path string) bool {
	stat := lstat(path)
	return stat != nil && inodeOf(stat) == i
}

func isRegular(stat *unix.Stat_t) bool { return stat != nil && stat.Mode&unix.S_IFMT == unix.S_IFREG }

func isDir(stat *unix.Stat_t) bool { return stat != nil && stat.Mode&unix.S_IFMT == unix.S_IFDIR }

// lstat returns nil if there is nothing at path, or it cannot be reached.
func lstat(path string) *unix.Stat_t {
	var stat unix.Stat_t
	if unix.Lstat(path, &stat) != nil {
		return nil
	}
	return &stat
}
