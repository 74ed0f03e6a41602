package jail

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// runOnOverlay runs a command whose changes to the working directory collect in a layer, and then merges them.
func runOnOverlay(ctx context.Context, cmd *exec.Cmd, req request, hooks Hooks) (Outcome, error) {
	upper := filepath.Join(req.Overlay, "upper")
	work := filepath.Join(req.Overlay, "work")
	var dir unix.Stat_t
	err := errors.Join(unix.Stat(req.Dir, &dir), os.Mkdir(upper, 0o700), os.Mkdir(work, 0o700))
	if err != nil {
		return Outcome{}, err
	}
	if err := unix.Setxattr(req.Overlay, "user.probe", nil, 0); err != nil {
		scratch := filepath.Dir(req.Overlay)
		return Outcome{}, Unavailable(fmt.Errorf("an overlay needs extended attributes in %s: %w", scratch, err))
	}
	_ = unix.Chmod(upper, permissions(int(dir.Mode))) // the command sees this as the working directory's
	trail, err := openTrail(hooks.Observer.Trail())
	if err != nil {
		return Outcome{}, err
	}
	defer closeTrail(trail)
	m := &merge{
		upper:   upper,
		dir:     req.Dir,
		changes: newChanges(req.Spec, hooks.Observer, trail),
		began:   time.Now().UnixNano(),
	}
	outcome, err := req.run(ctx, cmd, hooks)
	if err != nil {
		return outcome, err
	}
	for _, secret := range outcome.Overwritten {
		m.refusals.Add(req.irreplaceable(secret))
	}
	err = m.run()
	for _, refusal := range m.refusals {
		outcome.Refusals.Add(refusal.Rule.Refuse("%s, so none of the command's changes were made", refusal.Reason))
		outcome.ExitCode = max(outcome.ExitCode, 1)
	}
	return outcome, err
}

// mountOverlay covers dir with an overlay of itself.
func mountOverlay(dir, layer string) error {
	options := []string{"userxattr"}
	folders := map[string]string{"lowerdir": dir, "upperdir": layer + "/upper", "workdir": layer + "/work"}
	for name, folder := range folders {
		// A descriptor spares us the escaping of commas and colons, which differs between kernels.
		fd, err := unix.Open(folder, unix.O_PATH|unix.O_CLOEXEC, 0)
		if err != nil {
			return err
		}
		defer closeFD(fd)
		options = append(options, fmt.Sprintf("%s=/proc/self/fd/%d", name, fd))
	}
	if err := unix.Mount("overlay", dir, "overlay", 0, strings.Join(options, ",")); err != nil {
		return fmt.Errorf("mount an overlay on %s: %w", dir, err)
	}
	return nil
}
