package jail

import (
	"os"
	"slices"
	"sync"
)

// claims let a command without a view use /tmp and /dev/shm by name. It cannot be given folders
// of its own there, so it may make new entries in the machine's, and reach those alone.
type claims struct {
	mu      sync.Mutex
	entries map[string]bool // false until the call that makes it has succeeded
}

func (c Claims) resume() *claims {
	resumed := &claims{entries: map[string]bool{}}
	for _, path := range c.held() {
		resumed.entries[path] = true
	}
	return resumed
}

func (c *claims) any() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.entries) > 0
}

// cover reports whether path is, or lies in, a claimed entry.
func (c *claims) cover(path string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, folder := range temporaryFolders {
		if top, ok := topEntry(folder, path); ok {
			_, claimed := c.entries[top]
			return claimed
		}
	}
	return false
}

// claim takes e for the command if it is a free name in a shared folder, and reports whether e is the command's. A
// new claim is provisional until [claims.settle].
func (c *call) claim(e entry) bool {
	if c.Namespaces || !slices.Contains(temporaryFolders, e.dir.path) {
		return false
	}
	c.claims.mu.Lock()
	defer c.claims.mu.Unlock()
	if _, claimed := c.claims.entries[e.path()]; !claimed {
		if e.lookUp() == nil {
			return false
		}
		c.claims.entries[e.path()] = false
	}
	c.touched = append(c.touched, e.path())
	return true
}

// settle drops the claims to entries that a call has removed, or has failed to make.
func (c *claims) settle(touched []string, succeeded bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, path := range touched {
		if _, err := os.Lstat(path); err == nil && (succeeded || c.entries[path]) {
			c.entries[path] = true
		} else {
			delete(c.entries, path)
		}
	}
}

func (c *claims) list() Claims {
	c.mu.Lock()
	defer c.mu.Unlock()
	listed := Claims{}
	for path := range c.entries {
		if info, err := os.Lstat(path); err == nil {
			listed[path] = info.ModTime()
		}
	}
	return listed
}
