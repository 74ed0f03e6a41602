package jail

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_X86_64

// openFlagsArgument says which argument of each call that opens a file holds its flags.
var openFlagsArgument = map[uint32]int{unix.SYS_OPENAT: 2, unix.SYS_OPEN: 1}

// Besides the calls that take a folder's descriptor, amd64 has their older forms.
var (
	olderAnswered = map[uint32]unix.Errno{
		unix.SYS_CHOWN: 0, unix.SYS_LCHOWN: 0,
		unix.SYS_UTIME: unix.ENOSYS, unix.SYS_UTIMES: unix.ENOSYS, unix.SYS_FUTIMESAT: unix.ENOSYS,
		unix.SYS_USELIB: unix.ENOSYS,
	}
	olderBrokered = map[uint32]handler{
		unix.SYS_OPEN: func(c *call) error { return c.open(c.inCwd, c.number(1), c.number(2)) },
		unix.SYS_CREAT: func(c *call) error {
			return c.open(c.inCwd, unix.O_CREAT|unix.O_WRONLY|unix.O_TRUNC, c.number(1))
		},
		unix.SYS_MKDIR:    func(c *call) error { return c.mkdir(c.inCwd(0), c.number(1)) },
		unix.SYS_MKNOD:    func(c *call) error { return c.mknod(c.inCwd(0), c.number(1)) },
		unix.SYS_RMDIR:    func(c *call) error { return c.unlink(c.inCwd(0), unix.AT_REMOVEDIR) },
		unix.SYS_UNLINK:   func(c *call) error { return c.unlink(c.inCwd(0), 0) },
		unix.SYS_RENAME:   func(c *call) error { return c.rename(c.inCwd(0), c.inCwd(1), 0) },
		unix.SYS_RENAMEAT: func(c *call) error { return c.rename(c.at(0), c.at(2), 0) },
		unix.SYS_LINK:     func(c *call) error { return c.link(c.inCwd(0), c.inCwd(1), 0) },
		unix.SYS_SYMLINK:  func(c *call) error { return c.symlink(c.text(0), c.inCwd(1)) },
		unix.SYS_CHMOD:    func(c *call) error { return c.chmod(c.inCwd(0), c.number(1), 0) },
	}
)
