package task

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/redact"
)

// MaxListed is how many changed files a result names.
const MaxListed = 200

const maxIgnoredListed = 30

// A Result is what a run did, as observed.
type Result struct {
	Success      bool          `json:"success"`
	Reason       agent.Reason  `json:"reason"`
	Summary      string        `json:"summary"`
	TaskID       string        `json:"taskId"`
	Iterations   int           `json:"iterations"`
	Verification *Verification `json:"verification,omitempty"`
	Diagnostics  *Diagnostics  `json:"diagnostics,omitempty"`
	Warning      string        `json:"warning,omitempty"`
	Work

	Err error `json:"-"` // why it did not succeed, for telemetry
}

// Work is what has been done at a workbench: the changes of all its runs, and the commands of this one.
type Work struct {
	Sandbox      sandbox.Level `json:"sandbox"`
	SandboxLacks []string      `json:"sandboxLacks,omitempty"` // what that level cannot do
	Refusals     []string      `json:"refusals,omitempty"`     // the first few
	Changed
	TestsChanged    []string     `json:"testsChanged"` // the changed files that are tests, or configure them
	Commands        []CommandRun `json:"commands"`     // the last few
	EarlierCommands int          `json:"earlierCommands,omitempty"`
	Diff

	StepErrors []error `json:"-"` // the first few refusals and failed edits
}

// These keep a result small, since the caller's own model reads it.
const (
	maxResultDiffBytes = 8000
	maxResultCommands  = 20
)

func (w *Workbench) workDone(changes journal.Changes) Work {
	level := w.Sandbox.Level()
	earlier := max(0, len(w.commands)-maxResultCommands)
	work := Work{
		Sandbox:         level,
		SandboxLacks:    level.Lacks(),
		Changed:         Summarize(changes),
		TestsChanged:    testsAmong(changes.Files, w.checkScripts()),
		Commands:        append([]CommandRun{}, w.commands[earlier:]...),
		EarlierCommands: earlier,
		Diff:            DiffWithin(changes, maxResultDiffBytes).Masked(w.secrets()),
		StepErrors:      w.problems,
	}
	for _, err := range w.problems {
		if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
			reason := redact.Tokens(refusal.Reason, w.Secret)
			work.Refusals = append(work.Refusals, "["+refusal.Rule.ID+"] "+clip.Head(reason, 120))
		}
	}
	return work
}

// Changed says which files a task has changed, in all its runs.
type Changed struct {
	Files    []string                `json:"filesChanged"`
	Diffstat Diffstat                `json:"diffstat"`
	Ignored  []journal.IgnoredFolder `json:"ignored,omitempty"`
}

// A Diffstat counts changed files and lines. Its totals include any files that are not listed.
type Diffstat struct {
	Files   int              `json:"files"`
	Added   int              `json:"added"`
	Removed int              `json:"removed"`
	ByFile  []journal.Change `json:"byFile"`
}

// Summarize totals a task's changes.
func Summarize(changes journal.Changes) Changed {
	files := changes.Files
	changed := Changed{
		Files:    []string{},
		Ignored:  changes.Ignored[:min(len(changes.Ignored), maxIgnoredListed)],
		Diffstat: Diffstat{Files: len(files), ByFile: files[:min(len(files), MaxListed)]},
	}
	for _, change := range files {
		changed.Diffstat.Added += change.Added
		changed.Diffstat.Removed += change.Removed
	}
	var ignored []string // listed after the others
	for _, change := range changed.Diffstat.ByFile {
		list := &changed.Files
		if change.Ignored {
			list = &ignored
		}
		*list = append(*list, change.Path)
		if change.From != "" {
			*list = append(*list, change.From)
		}
	}
	slices.Sort(changed.Files)
	changed.Files = append(slices.Compact(changed.Files), ignored...)
	return changed
}

// String lays the result out for reading.
func (r *Result) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\n", r.Summary)
	for _, change := range r.Diffstat.ByFile {
		fmt.Fprintf(&text, "  %-8s %s +%d -%d\n", change.Status, change.Path, change.Added, change.Removed)
	}
	for _, folder := range r.Ignored {
		fmt.Fprintf(&text, "  ignored  %s: %d added, %d modified, %d deleted\n",
			folder.Path, folder.Added, folder.Modified, folder.Deleted)
	}
	for _, refusal := range r.Refusals {
		fmt.Fprintf(&text, "  refused  %s\n", refusal)
	}
	for _, command := range r.Commands {
		line := strings.Join(strings.Fields(command.Command), " ")
		fmt.Fprintf(&text, "  ran      %s: exit code %d\n", line, command.ExitCode)
	}
	if len(r.TestsChanged) > 0 {
		fmt.Fprintf(&text, "  changed tests or their configuration: %s\n", strings.Join(r.TestsChanged, ", "))
	}
	if v := r.Verification; v != nil {
		fmt.Fprintf(&text, "  verified with %s: exit code %d\n", v.Command, v.ExitCode)
	}
	fmt.Fprintf(&text, "Task %s: %s after %s; %s changed; sandbox: %s\n",
		r.TaskID, r.Reason, usage.Count(r.Iterations, "iteration"), usage.Count(r.Diffstat.Files, "file"), r.Sandbox)
	for _, lack := range r.SandboxLacks {
		fmt.Fprintf(&text, "At that level, %s.\n", lack)
	}
	if r.Diagnostics != nil {
		fmt.Fprintf(&text, "To go on: minimax-bridge agent --resume %s\n", r.TaskID)
	}
	return text.String() + r.Warning
}
