package sandbox

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/sandbox/jail"
	"github.com/retake-harness/retake/internal/rmtree"
)

var platformLevels = []Level{Namespaces, Landlock, Mounts}

func lacks(level Level) (clauses []string) {
	switch level {
	case Landlock:
		clauses = []string{
			"commands have no loopback network",
			"they share the names in /tmp with other programs, and cannot run a program from there",
		}
	case Mounts:
		clauses = []string{
			"a command's changes are checked and made only when it ends",
			"renaming an existing folder fails as if across disks",
		}
		if !jail.HasLandlock() {
			clauses = append(clauses, "in one package of a repository, commands cannot list the other packages")
		}
	}
	return clauses
}

// confine runs cmd at a level. An overlay's layer is made in scratch.
func confine(
	ctx context.Context, level Level, cmd *exec.Cmd, spec jail.Spec, scratch string, hooks jail.Hooks,
) (jail.Outcome, error) {
	spec.Namespaces = level != Landlock
	if level == Mounts {
		layer, err := os.MkdirTemp(scratch, layerPrefix)
		if err != nil {
			return jail.Outcome{}, err
		}
		defer rmtree.Force(layer)
		spec.Overlay = layer
	}
	if !jail.HasLandlock() {
		spec.List = "" // nothing would keep its files from being read
	}
	return jail.Run(ctx, cmd, spec, hooks)
}

// probe makes a confinement with no command in it. It fails with [jail.ErrUnavailable] if the level cannot work
// here.
func probe(ctx context.Context, level Level, opts Options) (err error) {
	spec := jail.Spec{Read: systemFolders, Probe: true}
	var scratch string
	if level == Mounts {
		// The layer goes where a command's would, since not every file system can hold one.
		parent := opts.CacheDir
		if os.MkdirAll(parent, 0o700) != nil {
			parent = ""
		}
		if scratch, err = os.MkdirTemp(parent, "minimax-probe-"); err != nil {
			return err
		}
		defer rmtree.Force(scratch)
		if spec.Dir, err = os.MkdirTemp(scratch, ""); err != nil {
			return err
		}
		spec.Dir, _ = filepath.EvalSymlinks(spec.Dir)
	}
	hooks := jail.Hooks{Guarded: func() jail.Guarded { return jail.Guarded{} }}
	_, err = confine(ctx, level, &exec.Cmd{Env: []string{}}, spec, scratch, hooks)
	return err
}

// withDefaults fills in limits that no ordinary build comes near.
func withDefaults(limits Limits) Limits {
	var system unix.Sysinfo_t
	_ = unix.Sysinfo(&system) // fails only for a bad address
	memory := int64(system.Totalram) * int64(system.Unit)
	return Limits{
		Memory:    cmp.Or(limits.Memory, max(memory/2, min(4<<30, memory*9/10))),
		Disk:      cmp.Or(limits.Disk, 20<<30),
		Processes: cmp.Or(limits.Processes, max(4096, 256*runtime.NumCPU())),
	}
}
