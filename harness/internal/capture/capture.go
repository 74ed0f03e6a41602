// Package capture turns one session of a real client with a stdio server into a scenario.
//
//	client ◀─ stdio ─▶ [Run] ◀─ stdio ─▶ server ◀─ HTTP ─▶ tap ◀─▶ real hosts
//	                     └─ feed ─▶ finisher ─▶ rehearsals ─▶ retake.yaml, scenario, cassette
//
// Run only copies bytes, and hands each piece to the finisher before it passes it on. The finisher is a detached
// process, so no kill of the client's loses anything. It keeps the session in memory, since a secret may become
// known only from what follows it. Once the session has ended it replaces the secrets, finds out by rehearsals,
// which are sealed replays, what varies and what the server needs, and writes the suite.
package capture

import (
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/retake-harness/retake/harness/internal/network"
	"github.com/retake-harness/retake/harness/internal/tap"
	"github.com/retake-harness/retake/internal/janitor"
	"github.com/retake-harness/retake/internal/process"
)

// Options say which server to stand in for, and where its scenario goes.
type Options struct {
	Command  []string
	Dir      string // a suite's folder, or one within it
	Name     string // of the scenario; empty means that of the first tool called
	Unsealed bool   // rehearse even where that cannot be kept from real hosts and files
}

// Run runs the server on this process's stdin, stdout and stderr, passes it the signals, and returns how it ended.
// It fails only if the server cannot start. Whatever else goes wrong costs the scenario, and not the session.
func Run(opts Options, signals []os.Signal) (*os.ProcessState, error) {
	if dir, err := filepath.Abs(opts.Dir); err == nil {
		opts.Dir = dir
	}
	server := exec.Command(opts.Command[0], opts.Command[1:]...)
	server.Stderr = os.Stderr
	theirInput, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	output, theirOutput, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	server.Stdin, server.Stdout = theirInput, theirOutput

	received := make(chan os.Signal, 8)
	signal.Notify(received, signals...)
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a client that has left is the server's to notice
	feed := startFeed(opts)
	defer feed.close()
	variables, removeFiles := startTap(feed, server.Path)
	defer removeFiles()
	server.Env = append(os.Environ(), variables...)
	guard := &groupGuard{release: func() {}}
	tree, err := process.Start(server, guard.guard)
	if err != nil {
		feed.send(event{Trouble: "the server did not start: " + err.Error()})
		return nil, err
	}
	defer func() { guard.release() }()
	_, _ = theirInput.Close(), theirOutput.Close()

	newPump(input, os.Stdin, func(data []byte) { feed.send(event{FromClient: data}) }, input)
	lookBehind := isFetcher(opts.Command[0])
	replies := newPump(os.Stdout, output, func(data []byte) {
		if lookBehind { // the server has spoken, so it is running
			lookBehind = false
			feed.send(event{Fetched: fetchedCommand(server.Process.Pid)})
		}
		feed.send(event{FromServer: data})
	}, output)
	for {
		select {
		case sig := <-received:
			tree.Signal(sig.(syscall.Signal))
		case <-tree.Exited():
			replies.drain(received)
			return server.ProcessState, nil
		}
	}
}

// startTap returns the variables that lead the server through a tap, or none if there can be no tap.
func startTap(to *feed, program string) (variables []string, removeFiles func()) {
	removeFiles = func() {}
	if trustsOnlyTheSystem(program) {
		to.send(event{Trouble: "on " + runtime.GOOS + " a Go program trusts only the system's certificates, " +
			"so its calls cannot be watched; capture it on Linux"})
		return nil, removeFiles
	}
	dir, err := os.MkdirTemp("", "retake-capture-")
	if err == nil {
		release := janitor.GuardDir(dir)
		removeFiles = func() {
			_ = os.RemoveAll(dir)
			release()
		}
		variables, err = network.Tap(dir, func(e tap.Event) { to.send(event{Traffic: &e}) })
	}
	if err != nil {
		to.send(event{Trouble: fmt.Sprintf("the server's HTTP could not be watched: %v", err)})
	}
	return variables, removeFiles
}

// trustsOnlyTheSystem reports whether a program is known to refuse the tap's certificates.
func trustsOnlyTheSystem(program string) bool {
	if runtime.GOOS != "darwin" && runtime.GOOS != "windows" {
		return false
	}
	_, err := buildinfo.ReadFile(program)
	return err == nil
}

// A groupGuard has the server's process group killed if this process is, as the client meant it to be.
// What the server has detached, or leaves behind when it exits, is its own affair.
type groupGuard struct{ release func() }

func (g *groupGuard) guard(remains process.Remains) (release func()) {
	if remains.Group == 0 {
		return func() {}
	}
	g.release = janitor.GuardProcesses(remains)
	return g.release
}
