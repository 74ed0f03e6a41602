package jail

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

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
	for i, secret := range secrets {
		standIn := filepath.Join(folder, strconv.Itoa(i))
		err := makeStandIn(standIn, secret)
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
func makeStandIn(path string, secret Secret) (err error) {
	if secret.IsDir {
		err = os.Mkdir(path, 0o555)
	} else {
		err = os.WriteFile(path, secret.StandIn, 0o444)
	}
	if err != nil {
		return err
	}
	neverRead := []unix.Timespec{{}, {Nsec: unix.UTIME_OMIT}}
	return unix.UtimesNano(path, neverRead)
}

// opened returns the secrets whose stand-ins have been read.
func (v *view) opened() []string {
	return slices.DeleteFunc(v.standIns, func(path string) bool {
		stat := lstat(path)
		return stat == nil || stat.Atim.Sec == 0
	})
}
