package paperclip

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/jsonl"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/redact"
	"github.com/retake-harness/retake/internal/versioned"
)

// formatVersion is that of the history's lines and of the carry.
const formatVersion = 1

// A turn is one line of a history file.
type turn struct {
	Version  int                  `json:"version"`
	Time     time.Time            `json:"time"`
	RunID    string               `json:"runId"`
	Restart  bool                 `json:"restart,omitempty"` // the lines before it are no part of the conversation
	Told     []string             `json:"told,omitempty"`    // the keys of what these messages tell the model
	Messages []transcript.Message `json:"messages"`
	labels
	*Outcome // only on a run's last line
}

// cutShort reports whether a run whose last line this is was interrupted or killed.
func (t turn) cutShort() bool {
	if t.Outcome == nil {
		return t.Agent != "" // a release that wrote no labels wrote no outcome either
	}
	return t.Ending == interrupted
}

// labels say whose run a line belongs to, for those who read the file without Paperclip.
type labels struct {
	Agent     string `json:"agent,omitempty"` // its name
	Issue     string `json:"issue,omitempty"` // such as ACM-1
	Title     string `json:"title,omitempty"`
	Directory string `json:"directory,omitempty"`
}

// An Outcome is how a run ended.
type Outcome struct {
	Ending agent.Reason `json:"ending"`
	Cost   *pricing.USD `json:"cost"` // null if unknown
}

// A history is one agent's conversation about one issue, without the system prompt. Its file only grows.
type history struct {
	path, runID string
	labels      labels
	secrets     []string             // masked in the file
	messages    []transcript.Message // those that the file holds
	next        turn                 // what the next line holds beside its messages
	tooNew      bool                 // the file's conversation is from a later release, so nothing is added to it
	interrupted bool                 // the file's last run was cut short

	mu   sync.Mutex      // guards told and next.Told against tools that run side by side
	told map[string]bool // the keys of what the model has been told; see markTold
}

func newHistory(path, runID string, secrets ...string) *history {
	return &history{path: path, runID: runID, secrets: secrets, told: map[string]bool{}, next: turn{Restart: true}}
}

// resume takes up the conversation in the file, and returns how many of its lines were unusable. After an error,
// the history is still a new one.
func (h *history) resume() (skipped int, err error) {
	file, err := os.Open(h.path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	defer file.Close()
	var versionErr error
	skipped, err = jsonl.Scan(file, func(line []byte) bool {
		versionErr = cmp.Or(versionErr, versioned.CheckJSON(h.path, line, formatVersion))
		var t turn
		if json.Unmarshal(line, &t) != nil || t.Version != formatVersion {
			return false
		}
		if t.Restart {
			h.messages = nil
			clear(h.told)
			versionErr = nil
		}
		h.messages = append(h.messages, t.Messages...)
		h.interrupted = t.cutShort()
		for _, key := range t.Told {
			h.told[key] = true
		}
		return true
	})
	h.tooNew = versionErr != nil
	if err := cmp.Or(versionErr, err); err != nil {
		h.messages = nil
		clear(h.told)
		h.interrupted = false
		return 0, err
	}
	// The loop repairs what it is given, which must not change the count of what is saved.
	h.messages = transcript.Repair(h.messages)
	h.next.Restart = false
	return skipped, nil
}

// markTold notes that the model is about to be told of something, such as a comment, and reports whether that is
// the first time.
func (h *history) markTold(key string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.told[key] {
		return false
	}
	h.told[key] = true
	h.next.Told = append(h.next.Told, key)
	return true
}

func (h *history) wasTold(key string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.told[key]
}

// rewritten makes the next line hold the whole conversation, whose earlier messages have been shortened.
func (h *history) rewritten() {
	h.restart()
	maps.DeleteFunc(h.told, func(key string, _ bool) bool { return strings.HasPrefix(key, readPrefix) })
	for key := range h.told {
		h.next.Told = append(h.next.Told, key)
	}
}

// forget makes the next wake begin afresh.
func (h *history) forget() error {
	h.restart()
	return h.save(nil)
}

// close writes the run's last line.
func (h *history) close(outcome Outcome) error {
	h.next.Outcome = &outcome
	return h.save(h.messages)
}

func (h *history) restart() {
	h.messages = nil
	h.next = turn{Restart: true}
}

// save appends what is new in the conversation, which must begin with h.messages.
func (h *history) save(conversation []transcript.Message) error {
	if h.tooNew {
		return nil
	}
	t := h.next
	t.Version = formatVersion
	t.Time = time.Now().UTC()
	t.RunID = h.runID
	t.labels = h.labels
	t.Messages = append([]transcript.Message{}, conversation[len(h.messages):]...)
	if len(t.Messages) == 0 && !t.Restart && t.Outcome == nil {
		return nil
	}
	line, err := api.MarshalMasked(t, func(text string) string { return redact.Literals(text, h.secrets...) })
	if err != nil {
		return err
	}
	if err := jsonl.Append(h.path, line); err != nil {
		return err
	}
	h.messages = conversation
	h.next = turn{}
	return nil
}
