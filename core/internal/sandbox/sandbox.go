// Package sandbox decides which commands an agent may run, and has the operating
// system confine them to a working directory. docs/sandbox.md lists its rules.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox/gocache"
	"github.com/retake-harness/retake/core/internal/sandbox/jail"
	"github.com/retake-harness/retake/internal/process"
	"github.com/retake-harness/retake/internal/rmtree"
)

// Limits bound what one command takes. A zero field means a generous default.
type Limits = jail.Limits

// Options configure a [Sandbox].
type Options struct {
	Mode     string // auto, or the one level to use
	Commands CommandMode
	Allowed  []string // listed in addition to the built-in commands
	Read     []string // folders that commands may also read
	Write    []string // folders that commands may also write
	PassEnv  []string // variables that commands also get
	Environ  []string // the environment from which a command's is chosen
	Lifted   rules.Lifted
	Limits   Limits
	Secret   string // masked in output, as are those that the sandbox finds
	Home     string // the user's, where toolchains keep their downloads
	CacheDir string // holds a build cache for each working directory
}

// A Sandbox runs commands in one working directory, one at a time.
type Sandbox struct {
	choice     // empty until a command has run, or the level is asked for
	opts       Options
	dir        string
	repository func() surroundings
	goSettings func() map[string]string
	secrets    *secrets

	temp      string // private; made for the first command, as is what follows
	cache     cache
	cacheLock *flock.Flock
	goCache   *gocache.Server
	spec      jail.Spec
	env       []string
}

// New returns a sandbox for dir, an absolute path without links.
func New(dir string, opts Options) *Sandbox {
	s := &Sandbox{opts: opts, dir: dir}
	s.repository = sync.OnceValue(s.findSurroundings)
	s.goSettings = sync.OnceValue(s.readGoSettings)
	return s
}

func (s *Sandbox) home() string { return filepath.Join(s.temp, "home") }
func (s *Sandbox) tmp() string  { return filepath.Join(s.temp, "tmp") }

// folder returns the absolute form of a command's cwd.
func (s *Sandbox) folder(cwd string) string {
	if filepath.IsAbs(cwd) { // after a cd
		return filepath.Clean(cwd)
	}
	return filepath.Join(s.dir, cwd)
}

// inDir reports whether path lies in the working directory, where commands can replace it.
func (s *Sandbox) inDir(path string) bool { return rules.IsWithin(s.dir, path) }

// Close removes the temporary files of the commands. No command may be running.
func (s *Sandbox) Close() {
	if s.goCache != nil {
		s.goCache.Close()
	}
	if s.secrets != nil {
		s.secrets.finder.Save(s.secrets.memory)
	}
	if s.cacheLock != nil {
		_ = s.cacheLock.Close()
	}
	s.spec.Claims.Release()
	if s.temp != "" {
		rmtree.Force(s.temp)
	}
}

// A Result is how a command ended.
type Result struct {
	// Output is stdout and stderr as they came, without secrets or colours.
	// Past maxOutputBytes, the middle is left out.
	Output   string
	ExitCode int  // 128 plus the signal, if one ended it
	Stopped  bool // the context ended first
	Refusals []*rules.Refusal
}

// Run runs a command with no input, and returns once it and all its children are gone.
// The observer, which may be nil, hears of its changes if [Sandbox.SeesWrites].
func (s *Sandbox) Run(ctx context.Context, command *Command, observer observe.Observer) (*Result, error) {
	if err := s.prepare(); err != nil {
		return nil, err
	}
	args, program, err := s.expand(command)
	if err != nil {
		return nil, err
	}
	gitEnv, err := s.secretsAsBinary(command)
	if err != nil {
		return nil, err
	}
	var output capture
	env := slices.Concat(s.env, s.environmentIn(command.cwd), command.env, gitEnv)
	cmd := &exec.Cmd{Path: s.standInFor(program), Args: args, Dir: s.folder(command.cwd), Env: env}
	if !command.quietOut {
		cmd.Stdout = &output
	}
	if !command.quietErr {
		cmd.Stderr = &output
	}
	spec := s.spec
	named, installed := s.installations(command)
	spec.Read = slices.Concat(spec.Read, s.installation(program), installed, []string{s.gitAttributes(), s.ownPrograms()})
	spec.Links = slices.Concat(s.runtimes(), named, []string{program})
	outcome, err := s.start(ctx, cmd, spec, jail.Hooks{Guarded: s.secrets.find, Observer: observer})
	if err != nil {
		return nil, fmt.Errorf("run %s: %w", args[0], err)
	}
	if s.level == None {
		return nil, s.refuseUnconfined()
	}
	s.spec.Claims = outcome.Claims
	result := &Result{ExitCode: outcome.ExitCode, Stopped: outcome.Stopped}
	result.Output = s.secrets.mask(command, stripEscapes(output.String()), &outcome.Refusals)
	result.Refusals = s.explain(outcome, spec, command, result.Output)
	return result, nil
}

// start runs cmd at the sandbox's level. If that is not known yet, each level's
// probe runs in the very confinement that the command then gets, which saves making two.
func (s *Sandbox) start(ctx context.Context, cmd *exec.Cmd, spec jail.Spec, hooks jail.Hooks) (jail.Outcome, error) {
	var outcome jail.Outcome
	try := func(level Level) (err error) {
		switch level {
		case None:
		case Off:
			outcome, err = runInGroup(ctx, cmd)
		default:
			outcome, err = confine(ctx, level, cmd, spec, string(s.cache), hooks)
		}
		return err
	}
	if s.level != "" {
		err := try(s.level)
		return outcome, err
	}
	spec.Probe = true
	chosen, err := choose(s.opts.Mode, try)
	s.choice = chosen
	return outcome, err
}

// prepare makes the private folders, and works out what commands get, once.
func (s *Sandbox) prepare() error {
	if s.secrets != nil {
		return nil
	}
	if err := s.makeFolders(); err != nil {
		return fmt.Errorf("make the command's temporary folder: %w", err)
	}
	// A command could put a link in the place of a folder that lies in its own.
	granted := slices.DeleteFunc(slices.Clone(s.opts.Read), s.inDir)
	writable := slices.DeleteFunc(slices.Clone(s.opts.Write), s.inDir)
	toolchains := s.toolchains()
	s.spec = jail.Spec{
		Dir: s.dir, Temp: s.tmp(), Lifted: s.opts.Lifted, Limits: withDefaults(s.opts.Limits),
		Read:  slices.Concat(systemFolders, s.repository().parts, toolchains, granted),
		Write: append(writable, s.home(), s.tmp(), s.cache.tools()),
	}
	if root := s.repository().root; root != s.dir {
		s.spec.List = root
	}
	s.env = s.environment()
	s.shareGoCache()
	s.shareGitSettings()
	if err := s.installStagingGit(); err != nil {
		return err
	}
	s.secrets = newSecrets(s.dir, s.folderMemory(), s.opts, granted, toolchains)
	return nil
}

func (s *Sandbox) makeFolders() error {
	temp, err := os.MkdirTemp("", "minimax-")
	if err != nil {
		return err
	}
	if s.temp, err = filepath.EvalSymlinks(temp); err != nil {
		return err
	}
	if err := errors.Join(os.Mkdir(s.home(), 0o700), os.Mkdir(s.tmp(), 0o700)); err != nil {
		return err
	}
	s.cache, err = s.openCache()
	return err
}

// shareGoCache lets the go command use the user's cached results. Failing that, go builds in its private cache, as
// versions before 1.24 do.
func (s *Sandbox) shareGoCache() {
	socket := filepath.Join(s.home(), ".go-cache.sock")
	self, err := os.Executable()
	if err != nil || !exists(self) || s.lookPath("go", ".") == "" || !exists(s.goBuildCache()) {
		return
	}
	if s.goCache, err = gocache.Serve(socket, s.cache.goResults(), s.goBuildCache()); err != nil {
		return
	}
	s.env = append(s.env, "GOCACHEPROG="+gocache.Program(self, socket))
	s.spec.Read = append(s.spec.Read, self, s.cache.goResults())
}

// runInGroup runs cmd in a process group, with no confinement of its own, and then ends whatever it has started.
func runInGroup(ctx context.Context, cmd *exec.Cmd) (jail.Outcome, error) {
	cmd.WaitDelay = time.Second
	tree, err := process.Start(cmd, process.Unguarded)
	if err != nil {
		return jail.Outcome{}, err
	}
	var stopped bool
	select {
	case <-tree.Exited():
	case <-ctx.Done():
		stopped = true
	}
	tree.Kill()
	status := cmd.ProcessState.Sys().(syscall.WaitStatus)
	return jail.Outcome{ExitCode: jail.ExitCode(status), Stopped: stopped}, nil
}
