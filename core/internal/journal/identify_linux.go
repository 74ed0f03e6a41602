package journal

import (
	"io/fs"
	"syscall"
	"time"
)

// identify returns a file's inode number, and its ctime, which a program cannot set back.
func identify(info fs.FileInfo) (inode uint64, changed time.Time) {
	stat := info.Sys().(*syscall.Stat_t)
	return stat.Ino, time.Unix(stat.Ctim.Unix())
}
