package jail

import (
	"bytes"
	"errors"
	"os"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/internal/process"
)

// await waits for one child to end, and meanwhile reaps the orphans that do.
func await(pid int) (status syscall.WaitStatus, err error) {
	for {
		ended, err := syscall.Wait4(-1, &status, 0, nil)
		if ended == pid || err != nil && !errors.Is(err, unix.EINTR) {
			return status, err
		}
	}
}

// orphanGrace lets helpers end by themselves: Python's resource tracker, for one, leaves once its parent has.
const orphanGrace = time.Second

// endOrphans ends all that descends from a command that has exited, and reports whether anything had to be killed.
// Closing hurry cuts the grace period short.
func endOrphans(command int, hurry <-chan struct{}) (killed bool) {
	if !reap() {
		return false
	}
	patience := time.After(orphanGrace)
	for reap() {
		select {
		case <-patience:
			killed = true
		case <-hurry:
			killed = true
		default:
		}
		if killed {
			signalCommand(command, unix.SIGKILL)
		}
		time.Sleep(2 * time.Millisecond)
	}
	return killed
}

// reap collects the children that have ended, and reports whether any is left.
func reap() bool { return process.Reap(func(int, syscall.WaitStatus) {}) }

// signalCommand signals the command and all that descends from it.
func signalCommand(pid int, signal unix.Signal) {
	if os.Getpid() == 1 {
		_ = unix.Kill(-1, signal) // everything else in this PID namespace
		return
	}
	// The group goes first and in one step, which no fork can outrun.
	if group, err := unix.Getsid(pid); err == nil && group == os.Getpid() {
		_ = unix.Kill(-pid, signal)
	}
	for _, p := range descendants() {
		_ = unix.Kill(p.pid, signal)
	}
}

type descendant struct {
	pid int
	process.Stat
}

// descendants lists the processes below this one, which as a subreaper loses none of them.
func descendants() []descendant {
	children := map[int][]descendant{}
	for _, pid := range process.All() {
		if stat, ok := process.ReadStat(pid); ok {
			children[stat.Parent] = append(children[stat.Parent], descendant{pid, stat})
		}
	}
	found := children[os.Getpid()]
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i].pid]...)
	}
	return found
}

// procField returns the first word after "name:" in a file such as /proc/PID/status, as a number in the given base.
func procField(file, name string, base int) (int64, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return 0, err
	}
	_, rest, _ := bytes.Cut(content, []byte("\n"+name+":"))
	line, _, _ := bytes.Cut(rest, []byte("\n"))
	word, _, _ := bytes.Cut(bytes.TrimSpace(line), []byte(" "))
	return strconv.ParseInt(string(word), base, 64)
}
