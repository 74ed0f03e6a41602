package jail

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// guard finishes the view. It hides the secrets, and where no broker will refuse changes, makes the protected names
// read-only.
func (s *supervisor) guard() error {
	guarded := s.guarded()
	if s.Overlay != "" {
		for _, path := range guarded.ReadOnly {
			if err := cover(path, path, unix.MOUNT_ATTR_RDONLY); err != nil && !errors.Is(err, unix.ENOENT) {
				return fmt.Errorf("make %s read-only: %w", path, err)
			}
		}
	}
	return s.view.hide(guarded.Secrets)
}

// hide mounts a stand-in over each secret.
func (v *view) hide(secrets []Secret) error {
	// Older kernels copy only mounts that are attached, so the stand-ins are made over a folder that every view has.
	const folder = terminalFolder
	if err := unix.Mount("tmpfs", folder, "tmpfs", unix.MS_NODEV|unix.MS_STRICTATIME, ""); err != nil {
		return fmt.Errorf("mount %s: %w", folder, err)
	}
	v.standInTime = time.Now().Add(-time.Second) // a write in this very tick must show
	for i, secret := range secrets {
		standIn := filepath.Join(folder, strconv.Itoa(i))
		err := v.makeStandIn(standIn, secret)
		if err == nil {
			// A read-only mount would not record that the stand-in was read.
			err = cover(standIn, secret.Path, 0)
		}
		if err == nil {
			v.standIns = append(v.standIns, secret.Path)
		} else if !errors.Is(err, unix.ENOENT) {
			return fmt.Errorf("hide %s: %w", secret.Path, err)
		}
	}
	return unix.Unmount(folder, unix.MNT_DETACH)
}

// makeStandIn makes what is mounted over a secret. Its access time is zero, and under MS_STRICTATIME any read moves
// it.
func (v *view) makeStandIn(path string, secret Secret) (err error) {
	if secret.IsDir {
		err = os.Mkdir(path, 0o555)
	} else {
		err = os.WriteFile(path, secret.StandIn, 0o444)
	}
	if err != nil {
		return err
	}
	return os.Chtimes(path, time.Unix(0, 0), v.standInTime)
}

// used returns the secrets whose stand-ins have been read, and those that have been written to.
func (v *view) used() (read, written []string) {
	for _, path := range v.standIns {
		switch stat := lstat(path); {
		case stat == nil:
		case !v.standInTime.Equal(time.Unix(stat.Mtim.Unix())):
			written = append(written, path)
		case stat.Atim.Sec != 0:
			read = append(read, path)
		}
	}
	return read, written
}
