// Package regression turns one of our own tasks into a scenario for retake, with its cassette.
//
// The scenario holds the project as the task found it, and checks what the task's record says came of it. The model's
// replies are written into it as scripted ones. retake, run as a program, then replays those and moves them into a
// cassette with the requests that they answer. So the cassette's format stays the harness's own, and a scenario that
// is handed over has passed.
package regression

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/internal/workspace"
)

// Options say which task to export, and where to.
type Options struct {
	Tasks task.Store
	ID    string
	Dir   string // for the scenario

	// A task's record does not hold these, so they are taken to be as they are now.
	Lifted      rules.Lifted
	MaxSearches int
	Home        string
	Key         string
	Environ     []string // searched for secrets, and passed on to retake
}

// An Export is what has been written.
type Export struct {
	Scenario string
	Cassette string   // where it lies depends on the suite
	Suite    string   // the retake.yaml, if there was none
	Limits   []string // what the scenario does not hold of this task
}

// A draft is a scenario with all that goes into it.
type draft struct {
	Options
	project string // the task's working directory
	runs    []run
	result  *task.Result // of the last run; nil if that cannot be replayed to its end
	files   *projectFiles
	masker  *masker
	suite   suite
	limits  []string
}

func (d *draft) name() string { return "task-" + d.ID }

func (d *draft) limit(format string, args ...any) {
	d.limits = append(d.limits, fmt.Sprintf(format, args...))
}

// Write exports a task that is not running. That runs its commands again, on a copy of its files.
// A scenario that does not pass is kept under another name, and is an error.
func Write(ctx context.Context, opts Options) (*Export, error) {
	d := &draft{Options: opts}
	if err := d.load(ctx); err != nil {
		return nil, err
	}
	programs, err := findPrograms()
	if err != nil {
		return nil, err
	}
	export := &Export{Scenario: filepath.Join(opts.Dir, d.name()+".txtar")}
	if _, err := os.Lstat(export.Scenario); err == nil {
		return nil, fmt.Errorf("%s exists; remove it, or choose another folder with --output", export.Scenario)
	}
	if d.suite, err = ensureSuite(opts.Dir, programs.bridge); err != nil {
		return nil, err
	}
	if d.suite.written {
		export.Suite = d.suite.file
	}
	export.Cassette, err = d.record(ctx, programs, export.Scenario)
	export.Limits = d.limits
	return export, err
}

func (d *draft) load(ctx context.Context) error {
	record, err := d.Tasks.Open(d.ID)
	if err != nil {
		return err
	}
	defer record.Close()
	d.ID, d.project = record.ID, record.Dir
	if err := d.loadRuns(record); err != nil {
		return fmt.Errorf("task %s cannot be exported as a scenario: %w; Markdown can still show it", d.ID, err)
	}
	// Secret files stay out even if the user has let tasks read them.
	files, err := workspace.Open(record.Dir, ".", nil)
	if err != nil {
		return fmt.Errorf("a scenario needs the task's folder for the files that it did not change: %w", err)
	}
	defer files.Close()
	if err := d.loadFiles(ctx, record, files); err != nil {
		return err
	}
	d.learnSecrets()
	return nil
}

func (d *draft) loadRuns(record *task.Record) error {
	if slices.ContainsFunc(record.History, func(m transcript.Message) bool { return m.Facts.Shortened }) {
		return errors.New("its history was compacted, which cut the model's earlier replies")
	}
	for i, past := range record.PastRuns() {
		if past.Began.IsZero() {
			return errors.New("it ran under an earlier release, which kept neither its arguments nor its usage")
		}
		r := newRun(past)
		if r.cutShort {
			const format = "Run %d ended in %s, which a replay cannot bring about. It stops after the same %s instead."
			d.limit(format, i+1, r.recordedEnding(), countOf(r.replies(), "reply", "replies"))
		}
		if r.replies() > 0 || !r.cutShort {
			d.runs = append(d.runs, r)
		}
		d.result = nil
		if saved, _ := d.Tasks.Result(record.ID); !r.cutShort {
			_ = json.Unmarshal(saved, &d.result) // without it, there are fewer checks
		}
	}
	if len(d.runs) == 0 {
		return errors.New("the model never replied")
	}
	return nil
}

func countOf(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
