package task

import (
	"fmt"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/journal"
)

// MaxListed is how many changed files a result names.
const MaxListed = 200

const maxIgnoredListed = 30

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

// Diagnostics help the caller of a task that hit a limit to decide what to do.
type Diagnostics struct {
	LastActions      []string `json:"lastActions"`
	FilesModified    []string `json:"filesModified"`
	StillProgressing bool     `json:"stillProgressing"`
	Suggestion       string   `json:"suggestion"`
}

// An action is a tool call that succeeded.
type action struct {
	description string
	edits       bool
}

// diagnose returns nil unless the run ended at a limit that the caller can raise.
func (s *session) diagnose() *Diagnostics {
	var more string
	switch s.result.Reason {
	case agent.IterationLimit:
		more = fmt.Sprintf("maxIterations=%d", (3*s.Limits.Iterations+1)/2)
	case agent.TokenLimit:
		more = "a higher maxInputTokens"
	case agent.CostLimit:
		more = "a higher maxCostUsd"
	case agent.Timeout:
		more = "a higher MINIMAX_TIMEOUT_MS"
	case SearchLimit:
		more = "a higher MINIMAX_MAX_WEB_SEARCHES"
	default:
		return nil
	}
	last := s.actions[max(0, len(s.actions)-3):]
	d := &Diagnostics{LastActions: []string{}, FilesModified: s.result.Files}
	for _, a := range last {
		d.StillProgressing = d.StillProgressing || a.edits
		d.LastActions = append(d.LastActions, a.description)
	}
	advice := "Its last steps edited nothing. Split the task, or go on with resumeTaskId=" + s.Record.ID + " and a hint"
	if d.StillProgressing {
		advice = "It was still editing. Go on with resumeTaskId=" + s.Record.ID
	}
	d.Suggestion = advice + "; a new run would need " + more + "."
	return d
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
	if v := r.Verification; v != nil {
		fmt.Fprintf(&text, "  verified with %s: exit code %d\n", v.Command, v.ExitCode)
	}
	fmt.Fprintf(&text, "Task %s: %s after %d iterations; %d files changed; sandbox: %s\n",
		r.TaskID, r.Reason, r.Iterations, r.Diffstat.Files, r.Sandbox)
	for _, lack := range r.SandboxLacks {
		fmt.Fprintf(&text, "At that level, %s.\n", lack)
	}
	if r.Diagnostics != nil {
		fmt.Fprintf(&text, "To go on: minimax-bridge agent --resume %s\n", r.TaskID)
	}
	return text.String() + r.Warning
}
