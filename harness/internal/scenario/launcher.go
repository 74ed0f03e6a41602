package scenario

import (
	"context"
	"fmt"
	"maps"
	"net"
	"os"
	"slices"
	"strings"
	"syscall"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"

	"github.com/retake-harness/retake/harness/internal/network"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/worker"
)

// A launcher starts a scenario's processes, in its current folder and with its variables.
type launcher struct {
	shell       *script.Shell
	deadline    *deadline
	credentials *credentials
	dir         string // holds the scenario's work, home and temporary folders, and files of our own
	link        *network.Link

	serverLogs []worker.Output // each server's stderr
}

// A child is a process that a scenario started.
type child struct {
	*worker.Cmd
	stderr worker.Output
}

// start runs a program. The caller closes stdin and stdout afterwards.
func (l *launcher) start(args []string, stdin, stdout *os.File) (*child, error) {
	l.credentials.noteVariables()
	dir := l.shell.Path(".")
	environ, err := l.environ(dir)
	if err != nil {
		return nil, err
	}
	path, err := interp.LookPathDir(dir, expand.ListEnviron(environ...), args[0])
	if err != nil {
		const hint = "programs are found in $BIN and on PATH, and the suite's files under $SUITE"
		return nil, fmt.Errorf("start %s: %w; %s", args[0], err, hint)
	}
	stderr, err := worker.NewOutput(l.dir)
	if err != nil {
		return nil, err
	}
	defer stderr.Close()
	cmd := &worker.Cmd{
		Path: path, Args: args, Dir: dir, Env: environ,
		Stdin: stdin, Stdout: stdout, Stderr: stderr.File,
	}
	return &child{cmd, stderr}, l.link.Start(cmd)
}

// environ lists the environment of a process that starts in dir, sorted.
func (l *launcher) environ(dir string) ([]string, error) {
	variables := map[string]string{"PWD": dir}
	maps.Copy(variables, l.shell.Variables())
	if err := l.link.Amend(variables, dir); err != nil {
		return nil, err
	}
	environ := make([]string, 0, len(variables))
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		environ = append(environ, name+"="+variables[name])
	}
	return environ, nil
}

// serverStderr returns what the scenario's servers wrote there.
func (l *launcher) serverStderr() string {
	var all strings.Builder
	for _, log := range l.serverLogs {
		all.WriteString(log.String())
	}
	return all.String()
}

// dial connects to HOST:PORT as the scenario's processes would, for as long as the scenario lasts.
func (l *launcher) dial(ctx context.Context, _, address string) (net.Conn, error) {
	if err := l.deadline.ctx.Err(); err != nil {
		return nil, err // the network may be another scenario's by now
	}
	return l.link.Proxy.Dial(ctx, address)
}

var signals = map[string]syscall.Signal{
	"INT": syscall.SIGINT, "TERM": syscall.SIGTERM, "KILL": syscall.SIGKILL, "HUP": syscall.SIGHUP,
}

func parseSignal(name string) (syscall.Signal, error) {
	if signal, ok := signals[strings.TrimPrefix(strings.ToUpper(name), "SIG")]; ok {
		return signal, nil
	}
	return 0, fmt.Errorf("unknown signal %q; use INT, TERM, HUP or KILL", name)
}
