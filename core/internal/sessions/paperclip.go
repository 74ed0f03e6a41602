package sessions

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/jsonl"
	"github.com/retake-harness/retake/internal/pricing"
)

const (
	warnHistory    = "paperclip_history_unreadable"
	historyVersion = 1
)

// A historyLine is one line of an agent's history of an issue. Earlier releases wrote only the first five fields.
type historyLine struct {
	Version  int
	Time     time.Time
	RunID    string
	Restart  bool
	Messages []transcript.Message

	Agent, Issue, Title, Directory string

	Ending agent.Reason // with Cost, only on a run's last line
	Cost   *pricing.USD
}

// A paperclipRun is the sum of its lines: the latest of their fields, and the messages that they added.
type paperclipRun struct {
	historyLine
	began   time.Time
	skipped int
}

func (l Library) addPaperclip(x *index) {
	files, err := historyFiles(l.Paperclip)
	if err != nil {
		x.warn(warnHistory)
	}
	var last lastHistory
	var damaged atomic.Bool
	entries := make([][]entry, len(files))
	inParallel(len(files), func(n int) {
		file := files[n]
		runs, skipped, err := readHistory(file)
		if err != nil || skipped > 0 {
			damaged.Store(true)
		}
		for i, run := range runs {
			// The file is read again, so that the messages of all runs are never held at once.
			read := func(_ context.Context, query trajectory.Query) (*trajectory.Trajectory, error) {
				runs, err := last.read(file)
				if err != nil || i >= len(runs) {
					return nil, errors.Join(fmt.Errorf("%s has changed; try again", file), err)
				}
				return l.Mcode.Assemble(runs[i].recording(), query)
			}
			entries[n] = append(entries[n], entry{Session: run.session(), project: run.Directory, file: file, read: read})
		}
	})
	if damaged.Load() {
		x.warn(warnHistory)
	}
	x.entries = append(x.entries, slices.Concat(entries...)...)
}

// A lastHistory keeps the file that was read last, so that it is decoded once for all its runs.
type lastHistory struct {
	mu   sync.Mutex
	file string
	runs func() ([]*paperclipRun, error)
}

func (h *lastHistory) read(file string) ([]*paperclipRun, error) {
	h.mu.Lock()
	if h.file != file {
		h.file = file
		h.runs = sync.OnceValues(func() ([]*paperclipRun, error) {
			runs, _, err := readHistory(file)
			return runs, err
		})
	}
	runs := h.runs
	h.mu.Unlock()
	return runs()
}

func historyFiles(dir string) (files []string, err error) {
	err = filepath.WalkDir(dir, func(path string, file fs.DirEntry, err error) error {
		if err == nil && file.Type().IsRegular() && strings.HasSuffix(path, ".jsonl") {
			files = append(files, path)
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return files, err
}

// readHistory returns the runs in a file, the oldest first, and how many of its lines were unusable.
func readHistory(path string) (runs []*paperclipRun, skipped int, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, err
	}
	defer file.Close()
	var conversation []transcript.Message
	run := &paperclipRun{}
	skipped, err = jsonl.Scan(file, func(data []byte) bool {
		var line historyLine
		if json.Unmarshal(data, &line) != nil || line.Version != historyVersion {
			run.skipped++
			return false
		}
		added := line.Messages
		if line.Restart {
			added = added[repeated(conversation, added):]
			conversation = nil
		}
		conversation = append(conversation, line.Messages...)
		if len(runs) == 0 || line.RunID != run.RunID || run.Ending != "" {
			run = &paperclipRun{began: line.Time}
			runs = append(runs, run)
		}
		run.add(line, added)
		return true
	})
	return runs, skipped, err
}

// repeated returns how many messages at the start of a new conversation are the earlier one over again, which a
// compaction writes anew with less of its text.
func repeated(earlier, restarted []transcript.Message) int {
	same := func(a, b transcript.Message) bool {
		sameWords := a.Role != transcript.RoleUser || a.Content == b.Content
		return a.Role == b.Role && a.ToolCallID == b.ToolCallID && a.Facts.Time.Equal(b.Facts.Time) && sameWords
	}
	if len(restarted) >= len(earlier) && slices.EqualFunc(earlier, restarted[:len(earlier)], same) {
		return len(earlier)
	}
	return 0
}

func (r *paperclipRun) add(line historyLine, added []transcript.Message) {
	messages := append(r.Messages, added...)
	r.historyLine = line
	r.Messages = messages
	// A wake's message has no time of its own, and was written just before the first request.
	if len(messages) > 1 && !messages[1].Facts.Time.IsZero() {
		asked := messages[1].Facts.Time.Add(-messages[1].Facts.Duration)
		messages[0].Facts.Time = cmp.Or(messages[0].Facts.Time, asked)
		r.began = messages[0].Facts.Time
	}
}

func (r *paperclipRun) session() trajectory.Session {
	return trajectory.Session{
		ID:        cmp.Or(r.RunID, fmt.Sprint("run-", millis(r.began))),
		Origin:    trajectory.OriginPaperclip,
		CreatedAt: millis(r.began),
		UpdatedAt: millis(r.Time),
		ActiveAt:  millis(r.Time),
		Metadata: trajectory.Metadata{
			Agent:     r.Agent,
			Status:    cmp.Or(string(r.Ending), unknown),
			Title:     strings.TrimSpace(r.Issue + " " + r.Title),
			Workspace: folderName(r.Directory),
		},
	}
}

func (r *paperclipRun) recording() trajectory.Recording {
	session := r.session()
	turn := newTurn(session.ID, r.Messages)
	endTurn(&turn, r.Ending, "")
	return trajectory.Recording{
		Session: session,
		Turns:   []trajectory.Turn{turn},
		Skipped: r.skipped,
		Cost:    r.Cost,
	}
}
