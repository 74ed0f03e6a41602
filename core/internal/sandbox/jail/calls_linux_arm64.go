package jail

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_AARCH64

var (
	openFlagsArgument = map[uint32]int{unix.SYS_OPENAT: 2}
	olderAnswered     map[uint32]unix.Errno
	olderBrokered     = map[uint32]handler{
		unix.SYS_RENAMEAT: func(c *call) error { return c.rename(c.at(0), c.at(2), 0) },
	}
)
