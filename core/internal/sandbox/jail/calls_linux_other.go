//go:build linux && !amd64 && !arm64

package jail

import "golang.org/x/sys/unix"

const auditArch = 0

var (
	openFlagsArgument map[uint32]int
	olderAnswered     map[uint32]unix.Errno
	olderBrokered     map[uint32]handler
)
