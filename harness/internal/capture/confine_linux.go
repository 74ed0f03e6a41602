package capture

import (
	"errors"
	"fmt"
	"os/exec"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/internal/userns"
)

// prepareConfinement gives cmd the namespaces and the capability that [confine] needs.
func prepareConfinement(cmd *exec.Cmd) (err error) {
	cmd.SysProcAttr, err = userns.Attr()
	cmd.SysProcAttr.Cloneflags |= unix.CLONE_NEWNS
	cmd.SysProcAttr.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN}
	return err
}

// confine makes all files read-only but those in dir. It keeps a server from repeating its work by accident,
// and is no sandbox for a hostile one.
func confine(dir string) error {
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return fmt.Errorf("make the mounts private: %w", err)
	}
	writable := &unix.MountAttr{Attr_clr: unix.MOUNT_ATTR_RDONLY}
	err := errors.Join(
		unix.Mount(dir, dir, "", unix.MS_BIND, ""),
		unix.MountSetattr(unix.AT_FDCWD, "/", unix.AT_RECURSIVE, &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY}),
		unix.MountSetattr(unix.AT_FDCWD, dir, 0, writable),
		unix.MountSetattr(unix.AT_FDCWD, "/proc", 0, writable), // the seal writes its id maps there
	)
	if err != nil {
		return fmt.Errorf("make the files read-only, which needs Linux 5.12: %w", err)
	}
	if !suite.Within("/dev/shm", dir) {
		_ = unix.Mount("tmpfs", "/dev/shm", "tmpfs", 0, "") // for semaphores; without it, that stays read-only
	}
	return nil
}
