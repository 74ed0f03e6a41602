// Package sandbox decides which commands an agent may run, and has the operating
// system confine them to a working directory. docs/sandbox.md lists its rules.
package sandbox

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/retake-harness/retake/core/rules"
	"github.com/retake-harness/retake/core/sandbox/internal/jail"
	"github.com/retake-harness/retake/internal/procgroup"
)

// A Level is how commands are confined.
type Level string

// The levels.
const (
	Namespaces Level = "namespaces" // Linux: Landlock and the file broker, in namespaces of their own
	Landlock   Level = "landlock"   // Linux: the same without namespaces, and so without any IP network
	Seatbelt   Level = "seatbelt"   // macOS
	Off        Level = "off"        // the user chose no confinement
	None       Level = "none"       // none is available, so commands are refused
)

// Options configure a [Sandbox].
type Options struct {
	Mode     string   // auto, landlock or off
	Commands []string // allowed in addition to the built-in ones
	Read     []string // folders that commands may also read
	Write    []string // folders that commands may also write
	PassEnv  []string // variables that commands also get
	Environ  []string // the environment from which a command's is chosen
	Lifted   rules.Lifted
	Home     string // the user's, where toolchains keep their downloads
	CacheDir string // holds a build cache for each working directory
}

// A Sandbox runs commands in one working directory.
type Sandbox struct {
	opts  Options
	dir   string
	level Level
	why   error // why the level is None

	temp  string // private; made for the first command, as is what follows
	cache string
	read  []string
	list  string
	env   []string
}

// New returns a sandbox for dir, an absolute path without links.
func New(dir string, opts Options) *Sandbox {
	level, why := Detect(opts.Mode)
	return &Sandbox{opts: opts, dir: dir, level: level, why: why}
}

// Detect returns the level that the given mode gets on this machine.
// If that is not the best of its platform, the error says what is missing.
func Detect(mode string) (Level, error) {
	if mode == string(Off) {
		return Off, nil
	}
	return detect(mode)
}

// Level returns the level in force.
func (s *Sandbox) Level() Level { return s.level }

// SeesWrites reports whether [Sandbox.Run] announces each path before a command changes it.
func (s *Sandbox) SeesWrites() bool { return s.level == Namespaces || s.level == Landlock }

// Close removes the private temporary folder.
func (s *Sandbox) Close() {
	if s.temp != "" {
		_ = os.RemoveAll(s.temp) // a read-only folder is left for the system's clean-up
	}
}

// A Result is how a command ended.
type Result struct {
	Output   string // stdout and stderr as they came, with the middle left out past MaxOutputBytes
	ExitCode int    // 128 plus the signal, if one ended it
	Stopped  bool   // the context ended first
	Refusals []*rules.Refusal
}

// Run runs a command with no input, and returns once it and all its children are gone.
// beforeWrite, which may be nil, is called as [Sandbox.SeesWrites] says, with paths relative to
// the working directory. If it returns false, it is not called for anything below that path.
func (s *Sandbox) Run(ctx context.Context, command *Command, beforeWrite func(path string) bool) (*Result, error) {
	if err := s.prepare(); err != nil {
		return nil, err
	}
	args, program, err := s.expand(command)
	if err != nil {
		return nil, err
	}
	var output capture
	cmd := &exec.Cmd{Path: program, Args: args, Dir: s.dir, Env: append(slices.Clip(s.env), command.env...), WaitDelay: time.Second}
	if !command.quietOut {
		cmd.Stdout = &output
	}
	if !command.quietErr {
		cmd.Stderr = &output
	}
	spec := jail.Spec{
		Dir: s.dir, List: s.list, Lifted: s.opts.Lifted, Namespaces: s.level == Namespaces,
		Read:  append(s.installation(program), s.read...),
		Write: append([]string{s.temp, s.cache}, s.opts.Write...),
	}
	var outcome jail.Outcome
	if s.level == Off {
		outcome, err = runInGroup(ctx, cmd)
	} else {
		outcome, err = confine(ctx, cmd, spec, beforeWrite)
	}
	if err != nil {
		return nil, fmt.Errorf("run %s: %w", args[0], err)
	}
	if outcome.ExitCode == 0 {
		// Toolchains look for optional files and try sockets as a matter of course, so those refusals matter only after a failure.
		outcome.Refusals = slices.DeleteFunc(outcome.Refusals, func(r *rules.Refusal) bool {
			return r.Rule == rules.ReadOutside || r.Rule == rules.Network && s.level == Landlock
		})
	}
	return &Result{Output: output.String(), ExitCode: outcome.ExitCode, Stopped: outcome.Stopped, Refusals: outcome.Refusals}, nil
}

// prepare makes the private folders and works out the environment, once.
func (s *Sandbox) prepare() error {
	if s.temp != "" {
		return nil
	}
	temp, err := os.MkdirTemp("", "minimax-")
	if err == nil {
		temp, err = filepath.EvalSymlinks(temp)
	}
	if err == nil {
		err = os.Mkdir(filepath.Join(temp, "home"), 0o700)
	}
	if err != nil {
		return fmt.Errorf("make the command's temporary folder: %w", err)
	}
	// A cache shared with the user's own builds, or another project's, could poison them.
	digest := sha256.Sum256([]byte(s.dir))
	s.temp, s.cache = temp, filepath.Join(s.opts.CacheDir, "sandbox", fmt.Sprintf("%s-%x", filepath.Base(s.dir), digest[:6]))
	if s.opts.CacheDir == "" || os.MkdirAll(s.cache, 0o700) != nil {
		s.cache = temp
	}
	s.read, s.list = s.repositoryParts()
	s.read, s.env = append(s.read, s.readable()...), s.environment()
	return nil
}

// runInGroup runs cmd and ends its process group with it.
func runInGroup(ctx context.Context, cmd *exec.Cmd) (jail.Outcome, error) {
	procgroup.Lead(cmd)
	if err := cmd.Start(); err != nil {
		return jail.Outcome{}, err
	}
	kill := func() { _ = procgroup.Signal(cmd.Process, syscall.SIGKILL) }
	stopWatching := context.AfterFunc(ctx, kill)
	err := cmd.Wait()
	stopped := !stopWatching()
	kill()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited && !errors.Is(err, exec.ErrWaitDelay) {
		return jail.Outcome{}, err
	}
	return jail.Outcome{ExitCode: jail.ExitCode(cmd.ProcessState.Sys().(syscall.WaitStatus)), Stopped: stopped}, nil
}
