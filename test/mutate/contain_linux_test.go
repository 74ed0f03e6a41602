package mutate_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/internal/loopback"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/internal/userns"
)

// writableVariable lists the folders that a contained command may change.
const writableVariable = "RETAKE_CONTAINED_WRITABLE"

// contained returns a command that sees no other process and no network, and can change only temporary files and
// Go's build cache. One flipped operator is enough to make the sandbox kill or delete what is not its own.
func contained(t *testing.T, words ...string) *exec.Cmd {
	buildCache, err := exec.CommandContext(t.Context(), "go", "env", "GOCACHE").Output()
	require.NoError(t, err)
	writable := []string{"/tmp", "/dev/shm", os.TempDir(), strings.TrimSpace(string(buildCache))}

	cmd := exec.CommandContext(t.Context(), os.Args[0], words...)
	cmd.Env = append(os.Environ(), writableVariable+"="+strings.Join(writable, ":"))
	cmd.SysProcAttr, err = userns.Attr()
	require.NoError(t, err)
	cmd.SysProcAttr.Cloneflags |= unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET
	cmd.SysProcAttr.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_NET_ADMIN}
	cmd.SysProcAttr.Setsid = true // a signal to its group must not reach ours
	return cmd
}

func init() {
	if writable := os.Getenv(writableVariable); writable != "" {
		fmt.Fprintln(os.Stderr, "contain the command:", runContained(filepath.SplitList(writable), os.Args[1:]))
		os.Exit(1)
	}
}

// runContained returns only if it fails.
func runContained(writable, command []string) error {
	readOnly := &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY, Propagation: unix.MS_PRIVATE}
	err := errors.Join(
		unix.MountSetattr(unix.AT_FDCWD, "/", unix.AT_RECURSIVE, readOnly),
		unix.Mount("proc", "/proc", "proc", 0, ""),
		loopback.Up(),
	)
	for _, dir := range writable {
		err = errors.Join(err,
			unix.Mount(dir, dir, "", unix.MS_BIND|unix.MS_REC, ""),
			unix.MountSetattr(unix.AT_FDCWD, dir, 0, &unix.MountAttr{Attr_clr: unix.MOUNT_ATTR_RDONLY}),
		)
	}
	err = errors.Join(err, unix.Prctl(unix.PR_CAP_AMBIENT, unix.PR_CAP_AMBIENT_CLEAR_ALL, 0, 0, 0), os.Unsetenv(writableVariable))
	if err != nil {
		return err
	}
	// The shell stays, as the first process of the namespace, to reap the orphans.
	return unix.Exec("/bin/sh", append([]string{"sh", "-c", `"$@"; exit`, "sh"}, command...), os.Environ())
}

func TestAContainedCommandIsAlone(t *testing.T) {
	testenv.Contained(t, "mount --bind /dev/null /dev/null") // skips where there are no namespaces
	const script = `touch "$0/made"; test -w /usr || test -w /var/tmp || echo read-only; echo $PPID`
	dir := t.TempDir()
	output, err := contained(t, "sh", "-c", script, dir).CombinedOutput()
	if strings.Contains(string(output), "contain the command:") {
		t.Skipf("%s", output)
	}
	require.NoError(t, err, "%s", output)
	assert.Equal(t, "read-only\n1\n", string(output))
	assert.FileExists(t, filepath.Join(dir, "made"))
}
