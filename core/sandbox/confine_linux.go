package sandbox

import (
	"context"
	"fmt"
	"os/exec"
	"sync"

	"github.com/retake-harness/retake/core/sandbox/internal/jail"
)

// The kernel is asked once, by doing the real thing: its version says little about what a container allows.
var (
	namespacesWork = sync.OnceValue(func() error { return jail.Probe(true) })
	landlockWorks  = sync.OnceValue(func() error { return jail.Probe(false) })
)

func detect(mode string) (Level, error) {
	var missing error
	if mode != string(Landlock) {
		err := namespacesWork()
		if err == nil {
			return Namespaces, nil
		}
		missing = fmt.Errorf("no user namespaces: %w", err)
	}
	if err := landlockWorks(); err != nil {
		return None, fmt.Errorf("it takes Linux 5.19 or later, with Landlock and seccomp: %w", err)
	}
	return Landlock, missing
}

func confine(ctx context.Context, cmd *exec.Cmd, spec jail.Spec, beforeWrite func(string) bool) (jail.Outcome, error) {
	return jail.Run(ctx, cmd, spec, beforeWrite)
}
