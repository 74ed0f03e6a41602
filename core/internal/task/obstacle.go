package task

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

// The toolchains' words for a check that has not got as far as the code.
var (
	missingProgram = lazyregexp.New(`(?m)(?:^|: )(?:line \d+: |\d+: )([^\s:]+): (?:command not found|not found|` +
		`No such file or directory|cannot execute|Permission denied)|^make(?:\[\d+\])?: ([^\s:]+): No such file|` +
		`^(?:/usr/bin/)?env: ['‘]?([^\s:'’]+)['’]?: No such file|Command "([^"]+)" not found|` +
		`(?:can't|cannot) open (?:file )?'?([^\s:']+)'?: (?:\[Errno 2\] )?No such file`)
	missingRunner = lazyregexp.New(`(?m)python[\d.]*: No module named ([\w.]+)$`)
	missingPlugin = lazyregexp.New(`pytest.*: error: unrecognized arguments: (\S+)`)
	missingTests  = lazyregexp.New(`(?m)^ERROR: file or directory not found: ([^\s:]+)`)
	missingTarget = lazyregexp.New(`Missing script: "?([\w:.-]+)|No rule to make target '([^']*)'\.  Stop`)
	missingRoot   = lazyregexp.New(`no makefile found|Could not read package\.json|ERR_PNPM_NO_IMPORTER_MANIFEST|` +
		`go\.mod file not found|does not contain main module|could not find .Cargo\.toml. in|there is no POM in this`)
	needsDownload = lazyregexp.New(`disabled by GOPROXY=off|toolchain not available|ENOTCACHED|` +
		`Network access disabled by the environment|ERR_PNPM_NO_OFFLINE|you're using offline mode|` +
		`but --offline was specified|in offline mode and the artifact|available for offline mode|` +
		`(?i:network (connectivity is|was) disabled)`)
)

// A task's words for making what is missing.
var (
	makesTests   = lazyregexp.New(`(?is)\b(add|write|create)\b.*\btest`)
	makesProject = lazyregexp.New(`(?i)package\.json|makefile|go\.mod|cargo\.toml|pom\.xml|\b(script|target|init)|` +
		`\b(create|scaffold|set up|start|new)\b.{0,40}\b(project|module|package|library|crate|app|program|tool)`)
)

const nameIt = " (if the task is to make that, name it in the task)"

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
	output, prompt := result.Output, s.opts.Prompt
	if len(output) > complaintBytes {
		return ""
	}
	if name := named(missingProgram(), output); name != "" {
		cannotRun := result.ExitCode == 126 || result.ExitCode == 127 || strings.Contains(output, "Error 127")
		isFile := strings.ContainsAny(name, "./")
		switch needed := cannotRun || strings.Contains(s.Record.Verify, path.Base(name)); {
		case needed && !isFile:
			return name + " is missing"
		case needed && !s.mentions(path.Base(name)):
			return name + " is missing" + nameIt
		}
	}
	if name := named(missingRunner(), output); name != "" && !s.mayBeOwnModule(name) {
		return "Python has no module " + name
	}
	if option := named(missingPlugin(), output); option != "" && !s.mentions(option) {
		return "pytest has no plugin for " + option
	}
	name := named(missingTests(), output)
	if name != "" && !s.mentions(path.Base(name)) && !makesTests().MatchString(prompt) {
		return name + " is missing" + nameIt
	}
	target := named(missingTarget(), output)
	// Nearly every task speaks of tests, so that word shows nothing.
	targetUnplanned := target != "" && (target == "test" || !s.mentions(target))
	switch {
	case needsDownload().MatchString(output):
		return "it needs a download, and commands have no network"
	case (targetUnplanned || missingRoot().MatchString(output)) && !makesProject().MatchString(prompt):
		return "the working directory has no such script, target or manifest" + nameIt
	}
	return ""
}

// named returns the one group of a pattern that matches in text, or "".
func named(pattern *regexp.Regexp, text string) string {
	match := pattern.FindStringSubmatch(text)
	return strings.Join(match[min(1, len(match)):], "")
}

func (s *session) mentions(word string) bool {
	return strings.Contains(strings.ToLower(s.opts.Prompt), strings.ToLower(word))
}

// mayBeOwnModule reports whether the task may be to write the module that python -m did not find.
func (s *session) mayBeOwnModule(name string) bool {
	runners := []string{"pytest", "mypy", "ruff", "black", "flake8", "pylint", "pyright", "coverage", "tox", "nose2"}
	return !slices.Contains(runners, name) && s.mentions(name[strings.LastIndexByte(name, '.')+1:])
}
