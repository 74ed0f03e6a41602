package network

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// services returns those of the paths that lead to a covered socket, as [worker.Pool.Covered] has them.
func (n *Network) services(paths []string) (sockets []string) {
	for _, path := range paths {
		if socket, _ := filepath.EvalSymlinks(path); slices.Contains(n.workers.Covered, socket) {
			sockets = append(sockets, socket)
		}
	}
	return sockets
}

var absolutePath = regexp.MustCompile(`(/[\w.@+-]+)+`)

// Hints says how to allow each covered socket that a failed scenario's output names.
func (l *Link) Hints(output string) (hints []string) {
	for _, path := range absolutePath.FindAllString(output, -1) {
		path = strings.TrimRight(path, ".") // it may end a sentence
		sockets := l.network.services([]string{path})
		hint := fmt.Sprintf("%s is a service outside the scenario\n  to let it through:        allow: ['%[1]s']", path)
		if len(sockets) > 0 && !slices.Contains(l.uncovered, sockets[0]) && !slices.Contains(hints, hint) {
			hints = append(hints, hint)
		}
	}
	return hints
}
