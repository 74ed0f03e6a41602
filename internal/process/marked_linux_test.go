package process

import (
	"crypto/rand"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestAProcessIsFoundWhileItExecs(t *testing.T) {
	const again = `exec sh -c "$0" "$0"`
	for range 20 {
		mark := "MARK=" + rand.Text()
		cmd := exec.CommandContext(t.Context(), "sh", "-c", "echo; "+again, again)
		cmd.Env = append(os.Environ(), mark)
		output, err := cmd.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, cmd.Start())
		_, err = io.ReadFull(output, make([]byte, 1))
		require.NoError(t, err)

		killMarked(mark, cmd.Process.Pid)
		giveUp := time.AfterFunc(10*time.Second, func() { _ = cmd.Process.Signal(os.Interrupt) })
		require.EqualError(t, cmd.Wait(), "signal: killed")
		giveUp.Stop()
	}
}
