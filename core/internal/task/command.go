package task

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/redact"
)

const commandTimeout = 120 * time.Second

// viewers are the programs whose output is content, so that its start matters and not its failures.
var viewers = []string{
	"cat", "head", "tail", "grep", "rg", "git", "ls", "find", "diff", "sed", "jq", "sort", "nl", "wc", "cd", "echo",
}

// A CommandRun is a command that the model has run.
type CommandRun struct {
	Command  string `json:"command"` // the start of a long one
	Cwd      string `json:"cwd,omitempty"`
	ExitCode int    `json:"exitCode"`
}

func (w *Workbench) runBash() agent.Tool {
	type arguments struct {
		Command, Cwd string
		Timeout      float64     `json:"timeout_ms"`
		Habitual     json.Number `json:"timeout"` // not in the schema
	}
	var description string
	if w.Sandbox != nil { // otherwise only the name is wanted
		description = w.Sandbox.Describe() + " cwd is a folder of the project. Default timeout 120000 ms."
	}
	return synonyms(agent.NewTool("run_bash", description,
		`{"type": "object", "properties": {
			"command": {"type": "string"},
			"cwd": {"type": "string"},
			"timeout_ms": {"type": "number"}
		}, "required": ["command"]}`,
		func(ctx context.Context, in arguments) (string, error) {
			cwd, err := w.Files.Folder(in.Cwd)
			if err != nil {
				return "", err
			}
			command, err := w.Sandbox.Parse(in.Command, cwd)
			if err != nil {
				return "", err
			}
			habitual, _ := in.Habitual.Float64()
			if habitual < 1000 { // some agents count it in seconds
				habitual *= 1000
			}
			result, report, err := w.execute(ctx, command, w.commandTime(cmp.Or(in.Timeout, habitual)))
			if err == nil {
				w.noteCommand(in.Command, cwd, result.ExitCode)
			}
			return report, err
		}), map[string]string{"cmd": "command", "workdir": "cwd", "directory": "cwd", "timeout": "timeout"})
}

// commandTime returns how long a command may run, for which the model has asked so many milliseconds, or zero.
func (w *Workbench) commandTime(asked float64) time.Duration {
	if asked <= 0 {
		return commandTimeout
	}
	most := cmp.Or(w.MaxCommandTime, math.MaxInt64)
	return time.Duration(min(asked, float64(most.Milliseconds()))) * time.Millisecond
}

func (w *Workbench) noteCommand(line, cwd string, exitCode int) {
	const maxBytes = 200
	line = redact.Tokens(clip.Head(line, 10*maxBytes), w.Secret) // before the last cut, which could disguise a key
	run := CommandRun{Command: clip.Head(line, maxBytes), ExitCode: exitCode}
	if cwd != "." {
		run.Cwd = cwd
	}
	w.commands = append(w.commands, run)
	w.failed = w.failed || exitCode != 0
}

// execute runs a command for at most limit, records what it changes, and returns the report for the model.
func (w *Workbench) execute(
	ctx context.Context, command *sandbox.Command, limit time.Duration,
) (*sandbox.Result, string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("it timed out after %s", limit))
	defer cancel()
	var result *sandbox.Result
	var err error
	run := func(observer observe.Observer) { result, err = w.Sandbox.Run(ctx, command, observer) }
	var unrecorded error
	if w.Sandbox.SeesWrites() {
		unrecorded = w.journal.Observe(run)
	} else {
		unrecorded = w.journal.Around(ctx, w.Sandbox.Level() != sandbox.Off, func() { run(observe.Nobody{}) })
	}
	err = cmp.Or(err, unrecorded)
	if err != nil {
		return nil, "", err
	}
	lines := []string{fmt.Sprint("Exit code ", result.ExitCode)}
	if result.Stopped {
		lines[0] = fmt.Sprintf("Killed, with its children: %v.", context.Cause(ctx))
	}
	if output := w.present(command, result); output != "" {
		lines = append(lines, output)
	}
	for _, refusal := range result.Refusals {
		lines = append(lines, refusal.Error())
		w.noteProblem(refusal)
	}
	return result, strings.Join(lines, "\n"), nil
}

// present returns the part of a command's output that the model needs, and keeps the whole if that is less.
func (w *Workbench) present(command *sandbox.Command, result *sandbox.Result) string {
	// Relative paths are shorter, and the same from one checkout to another.
	output := strings.ReplaceAll(workspace.Shown(result.Output), w.Files.Dir()+string(os.PathSeparator), "")
	output = strings.TrimRight(output, "\n")
	works := func(program string) bool { return !slices.Contains(viewers, path.Base(program)) }
	shown := keepStart(output)
	if slices.ContainsFunc(command.Programs(), works) {
		shown = keepFailures(output, result.ExitCode != 0)
	}
	if shown == output {
		return output
	}
	w.Record.Outputs++
	if err := os.WriteFile(w.Record.outputFile(w.Record.Outputs), []byte(output), 0o600); err != nil {
		return shown
	}
	name := outputPrefix + strconv.Itoa(w.Record.Outputs)
	return shown + "\n[read_file with path " + name + " and a line range has the rest]"
}
