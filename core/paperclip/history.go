package paperclip

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/jsonl"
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
	Told     []string             `json:"told,omitempty"`    // keys of the news that these messages hold
	Messages []transcript.Message `json:"messages"`
}

// A history is one agent's conversation about one issue, without the system prompt. Its file only grows.
type history struct {
	path, runID string
	secrets     []string // masked in the file
	messages    []transcript.Message
	told        map[string]bool
	next        turn // what the next line holds beside its messages
	tooNew      bool // the file's conversation is from a later release, so nothing is added to it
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
		for _, key := range t.Told {
			h.told[key] = true
		}
		return true
	})
	h.tooNew = versionErr != nil
	if err := cmp.Or(versionErr, err); err != nil {
		h.messages = nil
		clear(h.told)
		return 0, err
	}
	// The loop repairs what it is given, which must not change the count of what is saved.
	h.messages = transcript.Repair(h.messages)
	h.next.Restart = false
	return skipped, nil
}

// isNews reports whether the model has yet to be told of something, and notes that now it will be.
func (h *history) isNews(key string) bool {
	if h.told[key] {
		return false
	}
	h.told[key], h.next.Told = true, append(h.next.Told, key)
	return true
}

// rewritten makes the next line hold the whole conversation, whose earlier messages have changed.
func (h *history) rewritten() {
	h.messages, h.next = nil, turn{Restart: true}
	for key := range h.told {
		h.next.Told = append(h.next.Told, key)
	}
}

// forget makes the next wake begin afresh.
func (h *history) forget() error {
	h.messages, h.next = nil, turn{Restart: true}
	return h.save(nil)
}

// save appends what is new in the conversation.
func (h *history) save(conversation []transcript.Message) error {
	if h.tooNew {
		return nil
	}
	t := h.next
	t.Version = formatVersion
	t.Time = time.Now().UTC()
	t.RunID = h.runID
	t.Messages = conversation[len(h.messages):]
	if len(t.Messages) == 0 && !t.Restart {
		return nil
	}
	line, err := api.MarshalMasked(t, func(text string) string { return redact.Literals(text, h.secrets...) })
	if err != nil {
		return err
	}
	if err := jsonl.Append(h.path, line); err != nil {
		return err
	}
	h.messages, h.next = conversation, turn{}
	return nil
}
