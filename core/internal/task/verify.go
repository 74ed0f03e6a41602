package task

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

// A Verification is the outcome of the last run of a task's verifyCommand.
type Verification struct {
	Command  string `json:"command"`
	Passed   bool   `json:"passed"`
	ExitCode int    `json:"exitCode"`
	Attempts int    `json:"attempts"`
	Output   string `json:"output,omitempty"` // of a failure
}

// runVerification returns an error for the model unless the verifyCommand passes within limit, or within the
// task's time if that is zero.
func (s *session) runVerification(ctx context.Context, limit time.Duration) error {
	if s.result.Verification == nil {
		s.result.Verification = &Verification{Command: s.Record.Verify}
	}
	v := s.result.Verification
	s.opts.Progress(s.progress + "verifying with " + v.Command)
	v.Attempts++
	if limit == 0 {
		limit = math.MaxInt64
	}
	result, report, err := s.execute(ctx, s.verify, limit)
	if err != nil {
		result, report = &sandbox.Result{ExitCode: -1}, err.Error()
	}
	s.verified = !result.Stopped
	v.ExitCode = result.ExitCode
	v.Passed = result.ExitCode == 0 && !result.Stopped
	v.Output = ""
	if v.Passed {
		return nil
	}
	v.Output = clip.Middle(report, 2000)
	const format = "the task is not done, because %s failed. Fix that, then call task_complete again.\n%s"
	return fmt.Errorf(format, v.Command, report)
}

// trialTime is how long a verifyCommand is tried for. One that is still running then has started.
const trialTime = 10 * time.Second

// tryVerification runs the verifyCommand before anything is paid. It returns an error if the command cannot get as
// far as the work that it checks. The model is told nothing of it, or a task's first request would depend on how
// busy the machine is, and could not be replayed.
func (s *session) tryVerification(ctx context.Context) error {
	s.opts.Progress("task " + s.Record.ID + ": trying " + s.Record.Verify)
	result, report, err := s.execute(ctx, s.verify, trialTime)
	// What has happened so far is not the model's doing.
	s.problems = nil
	changes, _ := s.journal.Changes(".", 0) // only a narrower path can be wrong
	s.trialChanged = Summarize(changes).Files
	if missing, ok := errors.AsType[*sandbox.NotFoundError](err); ok && s.willMake(missing.Program) {
		return nil
	}
	switch {
	case err != nil:
		return fmt.Errorf("verifyCommand cannot start: %w", err)
	case result.Stopped || result.ExitCode == 0:
		return nil
	}
	if cause := s.obstacle(result); cause != "" {
		const format = "verifyCommand cannot start, since %s. Fix that, or choose another. It gave:\n%s"
		return fmt.Errorf(format, cause, clip.Middle(report, 2000))
	}
	s.failedTrial = true
	return nil
}

// willMake reports whether a missing file is one of the project's that the task speaks of, and so may make.
func (s *session) willMake(name string) bool {
	return strings.Contains(name, "/") && !path.IsAbs(name) && s.mentions(path.Base(name))
}

func (s *session) mentions(word string) bool {
	return strings.Contains(strings.ToLower(s.opts.Prompt), strings.ToLower(word))
}

// The toolchains' words for what no edit to the code can mend.
var (
	missingProgram = lazyregexp.New(`(?m)(?:^|: )(?:line \d+: |\d+: )([^\s:]+): (?:command not found|not found|` +
		`No such file or directory|cannot execute|Permission denied)|^make(?:\[\d+\])?: ([^\s:]+): No such file|` +
		`^(?:/usr/bin/)?env: ['‘]?([^\s:'’]+)['’]?: No such file|Command "([^"]+)" not found|` +
		`(?:can't|cannot) open (?:file )?'?([^\s:']+)'?: (?:\[Errno 2\] )?No such file`)
	missingRunner = lazyregexp.New(`(?m)python[\d.]*: No module named ([\w.]+)$`)
	missingTarget = lazyregexp.New(`(?i)Missing script:|ERR_PNPM_NO_SCRIPT|No rule to make target '[^']*'\.  Stop|` +
		`no makefile found|Could not read package\.json|ERR_PNPM_NO_IMPORTER_MANIFEST_FOUND|go\.mod file not found|` +
		`does not contain main module|could not find .Cargo\.toml. in|there is no POM in this directory`)
	needsDownload = lazyregexp.New(`disabled by GOPROXY=off|toolchain not available|ENOTCACHED|` +
		`Network access disabled by the environment|ERR_PNPM_NO_OFFLINE|you're using offline mode|` +
		`but --offline was specified|in offline mode and the artifact|available for offline mode|` +
		`(?i:network (connectivity is|was) disabled)`)
	manifests = []string{"package.json", "script", "Makefile", "target", "go.mod", "Cargo.toml", "pom.xml"}
)

// obstacle says what kept a failed command from starting on its work, or "" if the failure may be the task's to mend.
func (s *session) obstacle(result *sandbox.Result) string {
	for _, refusal := range result.Refusals {
		file, _, _ := strings.Cut(refusal.Reason, " ")
		if refusal.Rule == rules.ReadOutside && strings.Contains(s.Record.Verify, path.Base(file)) {
			return "it needs a file that commands may not read"
		}
	}
	// A suite that has run prints more than this, and may quote any error in the world.
	const complaintBytes = 4000
	output := result.Output
	if len(output) > complaintBytes {
		return ""
	}
	if match := missingProgram().FindStringSubmatch(output); match != nil {
		name := strings.Join(match[1:], "")
		named := strings.Contains(s.Record.Verify, path.Base(name))
		cannotRun := result.ExitCode == 126 || result.ExitCode == 127 || strings.Contains(output, "Error 127")
		if (named || cannotRun) && !s.mentionsFile(name) {
			return name + " is missing"
		}
	}
	if match := missingRunner().FindStringSubmatch(output); match != nil && !s.mayBeOwnModule(match[1]) {
		return "Python has no module " + match[1]
	}
	switch {
	case needsDownload().MatchString(output):
		return "it needs a download, and commands have no network"
	case missingTarget().MatchString(output) && !slices.ContainsFunc(manifests, s.mentions):
		return "the working directory has no such script, target or project"
	}
	return ""
}

// mentionsFile reports whether a missing name is that of a file, rather than of a tool, and the task speaks of it.
func (s *session) mentionsFile(name string) bool {
	return strings.ContainsAny(name, "./") && s.mentions(path.Base(name))
}

// mayBeOwnModule reports whether the task may be to write the module that python -m did not find.
func (s *session) mayBeOwnModule(name string) bool {
	runners := []string{"pytest", "mypy", "ruff", "black", "flake8", "pylint", "pyright", "coverage", "tox", "nose2"}
	return !slices.Contains(runners, name) && s.mentions(name[strings.LastIndexByte(name, '.')+1:])
}
