package testenv

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/internal/loopback"
)

const offlineVariable = "RETAKE_TEST_OFFLINE"

// Offline runs the calling top-level test again in a network namespace that has only
// loopback. It returns true in that run, and false in this one once that has passed.
// Install what the test needs first, then: if !testenv.Offline(t) { return }.
func Offline(t *testing.T) bool {
	t.Helper()
	if os.Getenv(offlineVariable) != "" {
		require.NoError(t, loopback.Up())
		return true
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+regexp.QuoteMeta(t.Name())+"$")
	cmd.Env = append(os.Environ(), offlineVariable+"=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{Cloneflags: unix.CLONE_NEWNET, Pdeathsig: unix.SIGKILL}
	if uid, gid := os.Getuid(), os.Getgid(); uid != 0 {
		cmd.SysProcAttr.Cloneflags |= unix.CLONE_NEWUSER
		cmd.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{ContainerID: uid, HostID: uid, Size: 1}}
		cmd.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{ContainerID: gid, HostID: gid, Size: 1}}
		cmd.SysProcAttr.AmbientCaps = []uintptr{unix.CAP_NET_ADMIN}
	}
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Skipf("needs a network namespace: %v", err)
	}
	t.Logf("without a network:\n%s", output)
	require.NoError(t, err)
	if strings.Contains(string(output), "--- SKIP: "+t.Name()+" ") {
		t.SkipNow()
	}
	return false
}
