//go:build !linux

package sandbox

import (
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"sync"

	"github.com/retake-harness/retake/core/sandbox/internal/jail"
)

const sandboxExec = "/usr/bin/sandbox-exec"

// Seatbelt fails within another sandbox, so it is tried once.
var seatbeltWorks = sync.OnceValue(func() error {
	profile := jail.SeatbeltProfile(jail.Spec{Dir: "/private/var/empty", Read: systemFolders})
	if output, err := exec.Command(sandboxExec, "-p", profile, "/usr/bin/true").CombinedOutput(); err != nil {
		return fmt.Errorf("sandbox-exec: %w: %s", err, output)
	}
	return nil
})

func detect(string) (Level, error) {
	if runtime.GOOS != "darwin" {
		return None, fmt.Errorf("there is no sandbox for %s", runtime.GOOS)
	}
	if err := seatbeltWorks(); err != nil {
		return None, err
	}
	return Seatbelt, nil
}

func confine(ctx context.Context, cmd *exec.Cmd, spec jail.Spec, _ func(string) bool) (jail.Outcome, error) {
	cmd.Args = append([]string{sandboxExec, "-p", jail.SeatbeltProfile(spec), cmd.Path}, cmd.Args[1:]...)
	cmd.Path = sandboxExec
	return runInGroup(ctx, cmd)
}
