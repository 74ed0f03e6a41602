package paperclip

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/versioned"
)

// A workbench is the coding agent's, opened in the run's workspace. All of an agent's runs on one issue are
// one task, so that one undo takes out all of its work.
type workbench struct {
	*task.Workbench
	link     taskLink
	linkFile string
}

// A taskLink is the file that leads from an issue to its task.
type taskLink struct {
	Version  int    `json:"version"`
	TaskID   string `json:"taskId"`
	Reported string `json:"reported,omitempty"` // the digest of the changes that the board was last told of
}

// directory returns the folder that the run works in. The agent's own setting serves an issue that has none.
func (h *heartbeat) directory() string {
	given := h.Context.Workspace
	if given.Source == "agent_home" || given.Cwd == "" {
		return cmp.Or(h.cfg.WorkspaceDir, given.Cwd)
	}
	return given.Cwd
}

// mayChangeFiles reports whether the board, the issue's mode and the agent's part in it all allow that.
func (h *heartbeat) mayChangeFiles() bool {
	onlyWords := h.issue.WorkMode == api.PlanningMode || h.issue.WorkMode == api.AskMode
	return h.cfg.Access == config.FullAccess && !onlyWords && (h.checkedOut || h.reviewing)
}

func (h *heartbeat) tasks() task.Store {
	return task.Store{Dir: filepath.Join(h.cfg.StateDir, "tasks"), SaveLimit: h.cfg.Tasks.SaveBytes}
}

// openWorkbench sets h.bench if the board has given the agent access to files.
func (h *heartbeat) openWorkbench() error {
	switch {
	case h.cfg.Access == config.NoAccess:
		return nil
	case h.Remote:
		return errors.New("it is in a remote environment, and this adapter works only on Paperclip's own machine")
	case h.directory() == "":
		return errors.New("this run has none; give the issue's project a folder, or the agent a working directory")
	}
	dir, _ := filepath.Abs(h.directory()) // a failure shows next
	if _, err := os.Stat(dir); err != nil {
		return fmt.Errorf("%s: %w; create it, or correct the agent's working directory", dir, workspace.Cause(err))
	}
	files, err := workspace.Open(dir, ".", h.cfg.Lifted)
	if err != nil {
		return err
	}
	b := &workbench{linkFile: h.stateFile(h.issue.ID + ".task.json")}
	if err := versioned.Read(b.linkFile, formatVersion, &b.link); err != nil && !errors.Is(err, fs.ErrNotExist) {
		h.log.warn("this run's changes are undone apart from earlier ones: " + err.Error())
	}
	place := task.Place{
		Files:          files,
		Sandbox:        sandbox.New(files.Dir(), h.cfg.Sandbox),
		Record:         recordFor(h.tasks(), b.link.TaskID, files),
		Secret:         h.cfg.API.Key,
		ReadOnly:       !h.mayChangeFiles(),
		MaxCommandTime: h.cfg.Agent.Timeout,
	}
	if b.Workbench, err = task.OpenWorkbench(place, h.issue.Identifier+" "+h.issue.Title); err != nil {
		closePlace(place)
		return err
	}
	if b.link.TaskID != place.Record.ID {
		b.link = taskLink{Version: formatVersion, TaskID: place.Record.ID}
		h.warnUnsaved(b.saveLink())
	}
	if len(h.past.messages) == 0 {
		b.Compacted() // a new conversation has read no file
	}
	h.bench = b
	h.log.printf("Workspace: %s", b.describe())
	return nil
}

// recordFor goes on with an earlier task, unless that has expired, was undone or worked in another folder.
func recordFor(tasks task.Store, id string, files *workspace.Workspace) *task.Record {
	record, err := tasks.Open(id)
	if err != nil {
		return tasks.New()
	}
	if record.Dir == files.Dir() {
		if journal, err := record.Journal(files); err == nil && !journal.Undone() {
			return record
		}
	}
	record.Close()
	return tasks.New()
}

func (b *workbench) describe() string {
	if b.ReadOnly {
		return b.Files.Dir() + ", read-only."
	}
	text := fmt.Sprintf("%s, as task %s; sandbox: %s.", b.Files.Dir(), b.Record.ID, b.Sandbox.Level())
	if lacks := b.Sandbox.Level().Lacks(); len(lacks) > 0 {
		text += " At that level, " + strings.Join(lacks, "; ") + "."
	}
	return text
}

func (b *workbench) saveLink() error {
	if err := os.MkdirAll(filepath.Dir(b.linkFile), 0o700); err != nil {
		return err
	}
	return versioned.Write(b.linkFile, b.link)
}

func (h *heartbeat) closeWorkbench(outcome Outcome) {
	if h.bench == nil {
		return
	}
	if _, err := h.bench.Finish(string(outcome.Ending), outcome.Cost); err != nil {
		h.log.warn("the task's record could not be saved, so it cannot be fully undone: " + err.Error())
	}
	closePlace(h.bench.Place)
	h.tasks().PruneDaily(task.Retention{Age: h.cfg.Tasks.Lifetime, Bytes: h.cfg.Tasks.StoreBytes})
}

func closePlace(place task.Place) {
	place.Sandbox.Close()
	place.Record.Close()
	_ = place.Files.Close()
}
