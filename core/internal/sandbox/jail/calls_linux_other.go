//go:build linux && !amd64 && !arm64

package jail

import "golang.org/x/sys/unix"

// auditArch is zero where there is no table of system calls, and so no filter.
const auditArch = 0

var (
	openFlagsArgument map[uint32]int
	olderAnswered     map[uint32]unix.Errno
	olderBrokered     map[uint32]handler
)
