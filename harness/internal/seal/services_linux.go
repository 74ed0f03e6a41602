package seal

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// runPatterns find the sockets that a container was given, which the kernel lists under another network.
var runPatterns = []string{"/run/*", "/run/*/*", "/run/user/*/*", "/run/user/*/*/*", "/var/run/*"}

// systemService matches the sockets through which the C library looks up users and writes logs.
var systemService = regexp.MustCompile(`/(systemd/(userdb|journal)|sss/pipes|nslcd|winbindd)/|^/dev/log$`)

// Services lists the Unix sockets of the machine's services, such as Docker's or a database's, by their
// paths without links. A network namespace does not keep a process from these, so they must be covered.
func Services() (sockets []string) {
	var paths []string
	for _, pattern := range runPatterns {
		matches, _ := filepath.Glob(pattern)
		paths = append(paths, matches...)
	}
	table, _ := os.ReadFile("/proc/net/unix")
	for line := range strings.Lines(string(table)) {
		if _, path, ok := strings.Cut(strings.TrimSpace(line), " /"); ok {
			paths = append(paths, "/"+path)
		}
	}
	for _, path := range distinct(paths) {
		if info, err := os.Stat(path); err != nil || info.Mode().Type() != fs.ModeSocket {
			continue
		}
		if socket, err := filepath.EvalSymlinks(path); err == nil && !systemService.MatchString(socket) {
			sockets = append(sockets, socket)
		}
	}
	return distinct(sockets)
}

func distinct(paths []string) []string {
	slices.Sort(paths)
	return slices.Compact(paths)
}

// Uncover takes away what [SetUp] has put over the sockets, in the namespaces of the calling process.
func Uncover(sockets []string) error {
	for _, socket := range sockets {
		// A service that has restarted has a new socket, with nothing over it.
		if info, err := os.Stat(socket); err != nil || info.Mode().Type() == fs.ModeSocket {
			continue
		}
		if err := unix.Unmount(socket, unix.MNT_DETACH); err != nil {
			return fmt.Errorf("uncover %s: %w", socket, err)
		}
	}
	return nil
}
