package jail

import (
	"os"
	"time"

	"github.com/retake-harness/retake/internal/rmtree"
)

// Claims are the entries that commands without a view have made in the machine's /tmp and /dev/shm,
// each with its modification time. An entry that someone else has changed since is theirs.
type Claims map[string]time.Time

// held lists the entries that are still ours.
func (c Claims) held() (paths []string) {
	for path, modified := range c {
		if info, err := os.Lstat(path); err == nil && info.ModTime().Equal(modified) {
			paths = append(paths, path)
		}
	}
	return paths
}

// Release deletes the entries that nobody else has changed.
func (c Claims) Release() {
	for _, path := range c.held() {
		rmtree.Force(path)
	}
}
