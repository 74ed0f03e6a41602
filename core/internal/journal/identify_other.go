//go:build !linux && !darwin

package journal

import (
	"io/fs"
	"time"
)

func identify(info fs.FileInfo) (inode uint64, changed time.Time) { return 0, info.ModTime() }

func otherOwner(fs.FileInfo) *owner { return nil }

// linkCount is not known here. A shared content then goes at the next pruning, and each task keeps its own link.
func linkCount(fs.FileInfo) int { return 1 }
