package task

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/redact"
)

// A Place is where an agent works, and where its changes are kept.
type Place struct {
	Files   *workspace.Workspace
	Sandbox *sandbox.Sandbox
	Record  *Record // new, or of the work to go on with
	Secret  string  // masked in what the model reads

	ReadOnly       bool          // there are no tools that write or run commands
	MaxCommandTime time.Duration // the most that the model may ask for; zero means no limit
}

// A Workbench is the coding agent's tools for one run, under the sandbox's rules and with the journal behind them.
// A loop that uses the tools must call Called, TurnEnded and Compacted from its hooks of those names.
type Workbench struct {
	Place
	journal  *journal.Journal
	secrets  func() []string // Secret, and the credentials in the project's secret files
	actions  []action
	commands []CommandRun
	failed   bool    // a command has, in this turn
	problems []error // the first few refusals and failed edits

	mu          sync.Mutex             // guards what read-only tools change
	lastRead    map[string]string      // each file as the model last read it whole, in this run
	pendingSeen map[string]seenContent // what this turn's results will show it; moves to Record.Seen at its end
}

// OpenWorkbench begins a run in the record, which is listed under title if it is new.
// After an error, nothing has been changed. Otherwise the caller must call [Workbench.Finish].
func OpenWorkbench(place Place, title string) (*Workbench, error) {
	if !place.ReadOnly {
		if err := place.Sandbox.CheckMode(); err != nil {
			return nil, err
		}
	}
	j, err := place.Record.begin(place.Files, redact.Literals(title, place.Secret))
	if err != nil {
		const format = "the task's record, which undo needs, cannot be written: %w; fix that or set MINIMAX_STATE_DIR"
		return nil, fmt.Errorf(format, err)
	}
	w := &Workbench{Place: place, journal: j, lastRead: map[string]string{}, pendingSeen: map[string]seenContent{}}
	w.secrets = sync.OnceValue(func() []string { return append(place.Sandbox.Credentials(), place.Secret) })
	place.Files.MaskWith(w.masked)
	go w.secrets() // the search runs while the model is asked
	return w, nil
}

// Tools returns the tools for files and commands. Their definitions are sent with every request, so they are terse.
func (w *Workbench) Tools() []agent.Tool {
	tools := []agent.Tool{agent.ReadOnly(w.readFile()), agent.ReadOnly(w.listFiles()), agent.ReadOnly(w.searchContent())}
	if w.ReadOnly {
		return tools
	}
	return append(tools, w.writeFile(), w.editFile(), w.editFileBatch(), w.deleteFile(), w.moveFile(), w.runBash())
}

// synonyms are the names that models know the arguments by from other agents.
func synonyms(tool agent.Tool, more map[string]string) agent.Tool {
	tool.Synonyms = map[string]string{
		"file_path": "path", "filePath": "path", "filename": "path", "file": "path",
		"description": "", "explanation": "", "reason": "",
	}
	maps.Copy(tool.Synonyms, more)
	return tool
}

// editingTools are those whose success counts as progress.
var editingTools = map[string]bool{
	"write_file": true, "edit_file": true, "edit_file_batch": true, "delete_file": true, "move_file": true,
}

// Called notes how a tool call went.
func (w *Workbench) Called(step agent.Step) {
	edits := editingTools[step.Call.Function.Name]
	_, refused := errors.AsType[*rules.Refusal](step.Err)
	switch {
	case step.Err == nil:
		w.actions = append(w.actions, action{describe(step.Call), edits})
	case refused || edits:
		w.noteProblem(step.Err)
	}
}

// noteProblem keeps the first few of what went wrong within the run, for the caller and for telemetry.
func (w *Workbench) noteProblem(err error) {
	const kept = 10
	if len(w.problems) < kept {
		w.problems = append(w.problems, err)
	}
}

// TurnEnded stores the record. Each save holds everything, so one that succeeds makes up for one that failed.
func (w *Workbench) TurnEnded() error {
	maps.Copy(w.Record.Seen, w.pendingSeen)
	clear(w.pendingSeen)
	w.failed = false
	return w.Record.save()
}

// CheckDone refuses a claim that the work is done, if it was written before a command of the same turn failed.
func (w *Workbench) CheckDone() error {
	if w.failed {
		return errors.New("a command of this turn failed; read its result, then call again if the work is done")
	}
	return nil
}

// Compacted notes that the model no longer has what it read.
func (w *Workbench) Compacted() {
	clear(w.lastRead)
	clear(w.Record.Seen)
}

// Finish ends the run in the given state, at the given cost, which is nil if unknown. It returns what has been
// done, even with an error, which says that the record could not be saved.
func (w *Workbench) Finish(state string, cost *pricing.USD) (Work, error) {
	changes, err := w.Record.end(state, cost)
	return w.workDone(changes), err
}

// describe names a call and its main argument, on one line.
func describe(call transcript.ToolCall) string {
	for _, name := range []string{"command", "pattern", "query", "path", "from"} {
		if value := gjson.Get(call.Function.Arguments, name).Str; value != "" {
			return call.Function.Name + " → " + clip.Head(strings.Join(strings.Fields(value), " "), 80)
		}
	}
	return call.Function.Name
}
