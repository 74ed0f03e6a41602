package jail

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/internal/rmtree"
	"github.com/retake-harness/retake/internal/testenv"
)

var (
	sequences = flag.Int("sequences", 100, "how many random sequences of file operations to compare")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first sequence")
)

const sequenceLength = 40

// roles are what the test binary does when a test starts it as a command.
var roles = map[string]func(args []string){
	"operate": operate, "sockets": trySockets, "dial": dial, "misuse": misuse, "exchange": swapNames,
	"docker": asInDocker, "signals": trySignals, "stop": stopAChild,
}

const roleVariable = "JAIL_TEST_ROLE"

func TestMain(m *testing.M) {
	if role := roles[os.Getenv(roleVariable)]; role != nil {
		role(os.Args[1:])
		return
	}
	os.Exit(m.Run())
}

// A setting is one way of confining a command.
type setting struct {
	name                string
	namespaces, overlay bool
	secret              bool     // without namespaces, this puts reads through the broker
	abi                 abi      // if set, Landlock is used as far as this version
	temp                string   // what a view shows as /tmp
	read                []string // beside the system's folders
	guarded             Guarded
	observer            observe.Observer
}

var levels = []setting{
	{name: "namespaces", namespaces: true},
	{name: "landlock"},
	{name: "landlock with a secret", secret: true},
	{name: "mounts", namespaces: true, overlay: true},
}

// tempDir returns a folder by a path without links, which is removed even if a command has locked it.
func tempDir(t testing.TB) string {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	t.Cleanup(func() { rmtree.Force(dir) })
	return dir
}

func selfAs(t *testing.T, role string, args ...string) *exec.Cmd {
	self, err := os.Executable()
	require.NoError(t, err)
	return &exec.Cmd{Path: self, Args: append([]string{self}, args...), Env: []string{roleVariable + "=" + role, testenv.QuickExit}}
}

// run returns the output of a command that must succeed in dir. It skips the test if the setting is not available.
func (s setting) run(t *testing.T, dir string, cmd *exec.Cmd) (string, Refusals) {
	t.Helper()
	if s.abi > landlockABI() {
		t.Skipf("the kernel's Landlock is older than version %d", s.abi)
	}
	var output bytes.Buffer
	cmd.Stdout, cmd.Stderr = &output, &output
	spec := Spec{Dir: dir, Read: []string{"/usr", "/bin", "/lib", "/lib64", "/etc", "/sys", cmd.Path}, Namespaces: s.namespaces, Probe: true}
	if s.overlay {
		spec.Overlay = tempDir(t)
	}
	if s.temp != "" {
		spec.Temp, spec.Write = s.temp, []string{s.temp}
	}
	spec.Read = append(spec.Read, s.read...)
	guarded := s.guarded
	if s.secret {
		guarded.Secrets = append(guarded.Secrets, Secret{Path: filepath.Join(dir, ".env")})
	}
	outcome, err := runWith(t.Context(), cmd, spec, Hooks{Guarded: func() Guarded { return guarded }, Observer: s.observer}, cmp.Or(s.abi, landlockABI()))
	if errors.Is(err, ErrUnavailable) && !strings.Contains(err.Error(), "fails under the broker") {
		t.Skipf("this level is not available: %v", err)
	}
	require.NoError(t, err)
	require.Zero(t, outcome.ExitCode, output.String())
	return output.String(), outcome.Refusals
}

// operate runs one sequence in each of the folders that its arguments name by their seeds.
func operate(args []string) {
	unix.Umask(0o027)
	onOverlay, seeds := args[0] == "true", args[1:]
	for _, name := range seeds {
		seed, _ := strconv.ParseUint(name, 10, 64)
		dir, _ := unix.Open(name, unix.O_PATH, 0)
		for _, o := range randomOperations(seed, sequenceLength) {
			// An overlay cannot rename a folder that was there before.
			if onOverlay && o.Kind == "rename" && strings.Contains(o.Path+o.Other, "dir") {
				continue
			}
			result := o.apply(dir)
			if onOverlay && o.Kind == "rename" && result == unix.ESTALE.Error() {
				result = "<nil>" // its answer to two names of one file, where there is nothing to do
			}
			fmt.Printf("seed %d: %s: %s\n", seed, strings.ReplaceAll(fmt.Sprintf("%+v", o), longName, "LONG"), result)
		}
		closeFD(dir)
	}
}

// What stands in for the kernel must not be told from it, by any result or by the tree that is left.
func TestRandomOperationsGoAsTheyDoUnconfined(t *testing.T) {
	for _, level := range levels {
		t.Run(level.name, func(t *testing.T) {
			confined, plain := tempDir(t), tempDir(t)
			args := []string{strconv.FormatBool(level.overlay)}
			for i := range uint64(*sequences) {
				name := strconv.FormatUint(*firstSeed+i, 10)
				args = append(args, name)
				plantTree(t, filepath.Join(confined, name))
				plantTree(t, filepath.Join(plain, name))
			}
			unconfined := selfAs(t, "operate", args...)
			unconfined.Dir = plain
			want, err := unconfined.Output()
			require.NoError(t, err)
			require.Greater(t, bytes.Count(want, []byte(": <nil>\n")), *sequences, "operations that succeed")

			got, refusals := level.run(t, confined, selfAs(t, "operate", args...))
			requireSameLines(t, strings.Split(string(want), "\n"), strings.Split(got, "\n"))
			requireSameLines(t, describeTree(t, plain), describeTree(t, confined))
			require.Empty(t, refusals)
		})
	}
}

func requireSameLines(t testing.TB, want, got []string) {
	t.Helper()
	for i := range min(len(want), len(got)) {
		require.Equal(t, want[i], got[i])
	}
	require.Len(t, got, len(want))
}
