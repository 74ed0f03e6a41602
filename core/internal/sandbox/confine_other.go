//go:build !linux

package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"

	"github.com/retake-harness/retake/core/internal/sandbox/jail"
)

const sandboxExec = "/usr/bin/sandbox-exec"

var platformLevels = []Level{Seatbelt}

func lacks(level Level) []string {
	if level != Seatbelt {
		return nil
	}
	return []string{"every loopback port is open to commands", "a process that leaves its group survives",
		"memory, disk and processes are not limited", "a file with a hard link outside is changed there too"}
}

func confine(
	ctx context.Context, level Level, cmd *exec.Cmd, spec jail.Spec, _ string, hooks jail.Hooks,
) (jail.Outcome, error) {
	if spec.Probe {
		if err := probe(ctx, level, Options{}); err != nil {
			return jail.Outcome{}, err
		}
	}
	profile := jail.SeatbeltProfile(spec, hooks.Guarded().Secrets, xcrunFolder())
	confined := &exec.Cmd{
		Path: sandboxExec, Args: append([]string{sandboxExec, "-p", profile, cmd.Path}, cmd.Args[1:]...),
		Dir: cmd.Dir, Env: cmd.Env, Stdout: cmd.Stdout, Stderr: cmd.Stderr,
	}
	return runInGroup(ctx, confined)
}

// xcrunFolder is the user's temporary folder, where xcrun keeps its cache whatever TMPDIR says.
var xcrunFolder = sync.OnceValue(func() string {
	folder, err := exec.Command("/usr/bin/getconf", "DARWIN_USER_TEMP_DIR").Output()
	if err != nil {
		return os.TempDir()
	}
	return strings.TrimSpace(string(folder))
})

// probe runs git, which like python3, make and clang goes through xcrun. Without the
// developer tools it would offer to install them, so the shell serves instead.
func probe(ctx context.Context, _ Level, _ Options) error {
	if runtime.GOOS != "darwin" {
		return jail.Unavailable(fmt.Errorf("there is no sandbox for %s", runtime.GOOS))
	}
	spec := jail.Spec{Dir: "/private/var/empty", Read: systemFolders}
	program := []string{"/bin/sh", "-c", "echo > /dev/null"}
	if tools, err := exec.CommandContext(ctx, "/usr/bin/xcode-select", "-p").Output(); err == nil {
		program = []string{"/usr/bin/git", "--version"}
		installation := strings.TrimSuffix(strings.TrimSpace(string(tools)), "/Developer")
		spec.Read = append([]string{installation}, systemFolders...)
	}
	profile := jail.SeatbeltProfile(spec, nil, xcrunFolder())
	cmd := exec.CommandContext(ctx, sandboxExec, append([]string{"-p", profile}, program...)...)
	cmd.Dir = spec.Dir
	cmd.Env = []string{"HOME=" + spec.Dir}
	if output, err := cmd.CombinedOutput(); err != nil {
		return jail.Unavailable(fmt.Errorf("sandbox-exec %s: %w: %s", program[0], err, output))
	}
	return nil
}

func withDefaults(limits Limits) Limits { return limits }
