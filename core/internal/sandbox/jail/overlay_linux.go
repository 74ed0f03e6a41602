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
func runOnOverlay(ctx context.Context, cmd *exec.Cmd, job order, hooks Hooks) (Outcome, error) {
	upper := filepath.Join(job.Overlay, "upper")
	var dir unix.Stat_t
	err := errors.Join(unix.Stat(job.Dir, &dir), os.Mkdir(upper, 0o700), os.Mkdir(filepath.Join(job.Overlay, "work"), 0o700))
	if err != nil {
		return Outcome{}, err
	}
	if err := unix.Setxattr(job.Overlay, "user.probe", nil, 0); err != nil {
		return Outcome{}, Unavailable(fmt.Errorf("an overlay needs extended attributes in %s: %w", filepath.Dir(job.Overlay), err))
	}
	_ = unix.Chmod(upper, permissions(int(dir.Mode))) // the command sees this as the working directory's
	trail, err := openTrail(hooks.Observer.Trail())
	if err != nil {
		return Outcome{}, err
	}
	defer closeTrail(trail)
	m := &merge{upper: upper, dir: job.Dir, changes: newChanges(job.Spec, hooks.Observer, trail), began: time.Now().UnixNano()}
	outcome, err := job.run(ctx, cmd, hooks)
	if err != nil {
		return outcome, err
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
	for name, folder := range map[string]string{"lowerdir": dir, "upperdir": layer + "/upper", "workdir": layer + "/work"} {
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
