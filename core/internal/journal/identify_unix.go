//go:build linux || darwin

package journal

import (
	"io/fs"
	"os"
	"syscall"
)

var self = owner{os.Geteuid(), os.Getegid()}

// otherOwner returns nil for a file of our own.
func otherOwner(info fs.FileInfo) *owner {
	stat := info.Sys().(*syscall.Stat_t)
	if found := (owner{int(stat.Uid), int(stat.Gid)}); found != self {
		return &found
	}
	return nil
}

func linkCount(info fs.FileInfo) int { return int(info.Sys().(*syscall.Stat_t).Nlink) }
