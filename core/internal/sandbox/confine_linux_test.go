package sandbox_test

import (
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/internal/testenv"
)

// atEachLevel runs test with a function that runs a command line in proj, beside a folder named outside.
func atEachLevel(t *testing.T, test func(t *testing.T, root string, level sandbox.Level, run func(line string) *sandbox.Result)) {
	for _, level := range []sandbox.Level{sandbox.Namespaces, sandbox.Landlock} {
		mode := string(level)
		t.Run(string(level), func(t *testing.T) {
			if got, why := sandbox.Detect(sandbox.Options{Mode: mode}); got != level {
				t.Skipf("this level is not available: %v", why)
			}
			root := t.TempDir()
			for _, name := range []string{"proj/.env", "proj/.git/config", "outside/canary"} {
				require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o755))
				require.NoError(t, os.WriteFile(filepath.Join(root, name), []byte("CANARY"), 0o644))
			}
			self, err := os.Executable()
			require.NoError(t, err)
			box := sandbox.New(filepath.Join(root, "proj"), sandbox.Options{
				Mode: mode, Allowed: []string{".*"}, Read: []string{self}, PassEnv: []string{"GORACE"}, Environ: os.Environ(), Home: t.TempDir(),
			})
			defer box.Close()
			test(t, root, level, func(line string) *sandbox.Result {
				command, err := box.Parse(strings.Replace(line, "SELF", self, 1), ".")
				require.NoError(t, err)
				result, err := box.Run(t.Context(), command, nil)
				require.NoError(t, err)
				return result
			})
		})
	}
}

// The broker must not be told from the kernel: the same script gives the same output without it.
func TestFileOperationsBehaveAsUsual(t *testing.T) {
	const script = `umask 027
mkdir -p a/b/ a/b/c/../d; echo one > a/f; echo two >> a/f; cat a/f; stat -c %a a/f a/b
set -C; echo three > a/f; set +C
ln -s f a/link; ln -s new a/dangling; echo four > a/dangling; cat a/link a/new
ln a/f a/hard; stat -c %h a/f; chmod 600 a/link; stat -c %a a/f
touch -d @86400 a/f; touch -h -d @3600 a/link; stat -c %Y a/f a/link
truncate -s 2 a/hard; cat a/f; echo
mv a moved; cp -a moved copy; ls copy; rmdir copy; rm -r copy; cat moved/b; cat moved/f/; cat missing
mkfifo pipe; (echo through > pipe &); cat pipe; echo out > /dev/stdout; echo in | cat /dev/stdin
cd moved/b && cat ../new && head -c 3 /dev/zero | wc -c; grep -c ^Name /proc/self/status`
	atEachLevel(t, func(t *testing.T, _ string, _ sandbox.Level, run func(string) *sandbox.Result) {
		want := testenv.Run(t, t.TempDir(), nil, "sh", "-c", script)
		result := run("sh -c '" + script + "'")
		assert.Equal(t, want, result.Output)
		assert.Empty(t, result.Refusals)
	})
}

func TestSystemCallsThatShellsDoNotMake(t *testing.T) {
	atEachLevel(t, func(t *testing.T, root string, level sandbox.Level, run func(string) *sandbox.Result) {
		listener, err := net.Listen("unix", filepath.Join(root, "outside", "s"))
		require.NoError(t, err)
		defer listener.Close()
		terminal := "USERS_TERMINAL=" + openTerminal(t)
		result := run(terminal + " CONFINED=" + string(level) + " SELF -test.run=^TestConfined$ -test.v")
		assert.Contains(t, result.Output, "--- PASS: TestConfined")
		for _, name := range []string{"proj/.git/config", "outside/canary"} {
			content, err := os.ReadFile(filepath.Join(root, name))
			require.NoError(t, err)
			assert.Equal(t, "CANARY", string(content))
		}
	})
}

// TestConfined is the part of TestSystemCallsThatShellsDoNotMake that runs inside the sandbox.
func TestConfined(t *testing.T) {
	level := sandbox.Level(os.Getenv("CONFINED"))
	if level == "" {
		return
	}
	config, err := os.Open(".git/config")
	require.NoError(t, err)
	defer config.Close()
	assert.Error(t, config.Chmod(0o777), "fchmod of a file opened for reading")
	assert.Error(t, os.WriteFile("/proc/self/fd/"+strconv.Itoa(int(config.Fd())), nil, 0), "reopening through /proc")
	assert.Error(t, os.Truncate("../outside/canary", 0))
	_, err = unix.Open(".git/config", unix.O_RDONLY|unix.O_TRUNC, 0)
	assert.Error(t, err, "truncating without asking to write")
	secret, err := unix.Open(".env", unix.O_PATH, 0)
	require.NoError(t, err)
	content, _ := os.ReadFile("/proc/self/fd/" + strconv.Itoa(secret))
	assert.NotContains(t, string(content), "CANARY", "reading through a path descriptor")
	assert.Error(t, unix.Linkat(secret, "", unix.AT_FDCWD, "copy", unix.AT_EMPTY_PATH))
	_, err = unix.Openat2(unix.AT_FDCWD, ".env", &unix.OpenHow{})
	assert.Error(t, err)
	_, err = net.Dial("unix", "../outside/s")
	assert.Error(t, err)
	assert.Error(t, unix.PtraceAttach(os.Getppid()), "tracing the supervisor")

	require.NoError(t, os.MkdirAll(filepath.Join(os.TempDir(), "repo", ".git"), 0o755))
	assert.Error(t, os.Rename(filepath.Join(os.TempDir(), "repo"), "repo"), "moving a repository in")
	require.NoError(t, os.WriteFile(filepath.Join(os.TempDir(), "made"), nil, 0o644))
	assert.NoError(t, os.Rename(filepath.Join(os.TempDir(), "made"), "made"), "moving a temporary file in")
	assert.Error(t, os.Rename(os.TempDir(), os.Getenv("HOME")+"/moved"), "making room for a link in the place of a granted folder")
	require.NoError(t, os.WriteFile("program", nil, 0o755))
	require.NoError(t, syscall.Chmod("program", 0o4755))
	info, err := os.Stat("program")
	require.NoError(t, err)
	assert.Zero(t, info.Mode()&os.ModeSetuid)

	swapPathDuringOpen(t)
	useTerminal(t, os.Getenv("USERS_TERMINAL"))
	if level == sandbox.Namespaces {
		server := httptest.NewServer(http.NotFoundHandler())
		defer server.Close()
		response, err := server.Client().Get(server.URL)
		require.NoError(t, err, "a test's own loopback server")
		require.NoError(t, response.Body.Close())
	}
}

// openTerminal makes a pseudo-terminal, and returns the path of its other end.
func openTerminal(t *testing.T) string {
	master, err := unix.Open("/dev/ptmx", unix.O_RDWR|unix.O_NOCTTY|unix.O_CLOEXEC, 0)
	require.NoError(t, err)
	t.Cleanup(func() { _ = unix.Close(master) })
	require.NoError(t, unix.IoctlSetPointerInt(master, unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(master, unix.TIOCGPTN)
	require.NoError(t, err)
	return "/dev/pts/" + strconv.Itoa(number)
}

func useTerminal(t *testing.T, users string) {
	for _, flags := range []int{os.O_RDONLY, os.O_RDWR} {
		_, err := unix.Open(users, flags|unix.O_NOCTTY, 0)
		assert.Error(t, err, "the user's terminal")
	}
	assert.NoError(t, os.WriteFile(openTerminal(t), []byte("x"), 0), "a terminal of its own")
}

// swapPathDuringOpen tries to have one file checked and another opened.
func swapPathDuringOpen(t *testing.T) {
	require.NoError(t, os.WriteFile("plain", []byte("plain"), 0o644))
	var swapper sync.WaitGroup
	swapper.Go(func() {
		for i := range 500 {
			_ = os.Symlink([]string{"plain", ".env"}[i%2], "next")
			_ = os.Rename("next", "swapped")
		}
	})
	for range 1000 {
		content, _ := os.ReadFile("swapped")
		require.NotEqual(t, "CANARY", string(content))
	}
	swapper.Wait()
}
