package worker

import (
	"bufio"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

// shell starts a script, and returns it with the first line that it prints.
func shell(t *testing.T, w Worker, script string, args ...string) (*Cmd, string) {
	output, input, err := os.Pipe()
	require.NoError(t, err)
	defer output.Close()
	cmd := &Cmd{
		Path: "/bin/sh", Args: append([]string{"sh", "-c", script}, args...), Env: os.Environ(),
		Stdin: os.Stdin, Stdout: input, Stderr: input,
	}
	require.NoError(t, w.Start(cmd))
	require.NoError(t, input.Close())
	line, _ := bufio.NewReader(output).ReadString('\n')
	return cmd, strings.TrimSpace(line)
}

func awaitGone(t *testing.T, pid string) {
	assert.Eventually(t, func() bool {
		command, _ := os.ReadFile("/proc/" + pid + "/cmdline")
		return len(command) == 0
	}, time.Minute, 5*time.Millisecond)
}

func TestEachKindOfWorker(t *testing.T) {
	testenv.Need(t, "setsid")
	for name, newWorker := range map[string]func() (Worker, error){
		"direct":     newDirect,
		"supervised": func() (Worker, error) { return startSupervised(nil) },
	} {
		t.Run(name, func(t *testing.T) {
			w, err := newWorker()
			require.NoError(t, err)
			defer w.Close()

			// The argument is no UTF-8, and more than a socket's buffer holds.
			long := strings.Repeat("\xff", 100_000)
			failing, line := shell(t, w, `echo "$0$1$2"; exit 3`, long, long, long)
			<-failing.Done
			assert.Equal(t, strings.Repeat(long, 3), line)
			assert.Equal(t, "exit status 3", failing.ProcessState.String())

			missing := &Cmd{
				Path: "/no/such", Args: []string{"x"},
				Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
			}
			require.EqualError(t, w.Start(missing), "fork/exec /no/such: no such file or directory")

			running, orphan := shell(t, w, `setsid sh -c 'echo $$; sleep 600; :' & sleep 600`)
			require.NoError(t, w.KillAll())
			assert.True(t, running.Exited())
			assert.Equal(t, "signal: killed", running.ProcessState.String())
			awaitGone(t, orphan)
		})
	}
}

func TestASupervisorIsKilled(t *testing.T) {
	w, err := startSupervised(nil)
	require.NoError(t, err)
	defer w.Close()
	cmd, line := shell(t, w, `sleep 600 & echo $PPID $!; wait`)
	supervisor, child, _ := strings.Cut(line, " ")
	pid, err := strconv.Atoi(supervisor)
	require.NoError(t, err)
	require.NoError(t, syscall.Kill(pid, syscall.SIGKILL))
	<-cmd.Done
	assert.False(t, cmd.ProcessState.Success())
	awaitGone(t, child)
	for range 2 {
		require.ErrorIs(t, w.KillAll(), errSupervisorGone)
	}
}
