package task

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/clip"
)

const commandTimeout = 120 * time.Second

// viewers are the programs whose output is content, so that its start matters and not its failures.
var viewers = []string{"cat", "head", "tail", "grep", "git", "ls", "find", "diff"}

// A Verification is the outcome of the last run of a task's verifyCommand.
type Verification struct {
	Command  string `json:"command"`
	Passed   bool   `json:"passed"`
	ExitCode int    `json:"exitCode"`
	Attempts int    `json:"attempts"`
	Output   string `json:"output,omitempty"` // of a failure
}

func (s *session) runBash() agent.Tool {
	type arguments struct {
		Command string
		Timeout json.Number `json:"timeout_ms"`
	}
	return agent.NewTool("run_bash",
		"Run one test, build, format or read-only command in the project. "+
			"There is no shell and no network: no &&, pipes, redirects, cd or variables. Default timeout 120000 ms.",
		`{"type": "object", "properties": {
			"command": {"type": "string"},
			"timeout_ms": {"type": "number"}
		}, "required": ["command"]}`,
		func(ctx context.Context, in arguments) (string, error) {
			command, err := s.Sandbox.Parse(in.Command)
			if err != nil {
				return "", err
			}
			limit := commandTimeout
			if asked, _ := in.Timeout.Float64(); asked > 0 {
				limit = time.Duration(min(asked, float64(s.Limits.Timeout.Milliseconds()))) * time.Millisecond
			}
			ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("it timed out after %s", limit))
			defer cancel()
			_, report, err := s.execute(ctx, command)
			return report, err
		})
}

// runVerification returns an error for the model unless the verifyCommand passes.
func (s *session) runVerification(ctx context.Context) error {
	if s.result.Verification == nil {
		s.result.Verification = &Verification{Command: s.Record.Verify}
	}
	v := s.result.Verification
	s.Progress(s.progress + "verifying with " + v.Command)
	v.Attempts++
	result, report, err := s.execute(ctx, s.verify)
	if err != nil {
		result, report = &sandbox.Result{ExitCode: -1}, err.Error()
	}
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

// execute runs a command, records what it changes, and returns the report for the model.
func (s *session) execute(ctx context.Context, command *sandbox.Command) (*sandbox.Result, string, error) {
	var result *sandbox.Result
	var err error
	run := func(observer observe.Observer) { result, err = s.Sandbox.Run(ctx, command, observer) }
	var unrecorded error
	if s.Sandbox.SeesWrites() {
		unrecorded = s.journal.Observe(run)
	} else {
		unrecorded = s.journal.Around(ctx, s.Sandbox.Level() != sandbox.Off, func() { run(observe.Nobody{}) })
	}
	err = cmp.Or(err, unrecorded)
	if err != nil {
		return nil, "", err
	}
	lines := []string{fmt.Sprint("Exit code ", result.ExitCode)}
	if result.Stopped {
		lines[0] = fmt.Sprintf("Killed, with its children: %v.", context.Cause(ctx))
	}
	if output := s.present(command, result); output != "" {
		lines = append(lines, output)
	}
	for _, refusal := range result.Refusals {
		lines = append(lines, refusal.Error())
		s.noteProblem(refusal)
	}
	return result, strings.Join(lines, "\n"), nil
}

// present returns the part of a command's output that the model needs, and keeps the whole if that is less.
func (s *session) present(command *sandbox.Command, result *sandbox.Result) string {
	// Relative paths are shorter, and the same from one checkout to another.
	output := strings.ReplaceAll(workspace.Shown(result.Output), s.Files.Dir()+string(os.PathSeparator), "")
	output = strings.TrimRight(output, "\n")
	shown := keepFailures(output, result.ExitCode != 0)
	if slices.Contains(viewers, command.Args[0]) {
		shown = keepStart(output)
	}
	if shown == output {
		return output
	}
	s.Record.Outputs++
	if err := os.WriteFile(s.Record.outputFile(s.Record.Outputs), []byte(output), 0o600); err != nil {
		return shown
	}
	name := outputPrefix + strconv.Itoa(s.Record.Outputs)
	return shown + "\n[read_file with path " + name + " and a line range has the rest]"
}
