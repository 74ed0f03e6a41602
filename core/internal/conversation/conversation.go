// Package conversation keeps chats on disk, so that they outlast the server and cost it no memory.
package conversation

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/uuid"

	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/versioned"
)

// maxBytes bounds the history that a conversation keeps and sends: about 50,000 tokens.
const maxBytes = 200_000

const formatVersion = 1

// A Conversation is one chat. It belongs to one caller, in any process, until it is closed.
type Conversation struct {
	Version  int                  `json:"version"`
	ID       string               `json:"id"`
	Model    string               `json:"model"`
	System   string               `json:"system,omitempty"`
	Messages []transcript.Message `json:"messages"`
	Dropped  int                  `json:"droppedTurns,omitempty"` // by all calls of Trim

	path string
	lock *flock.Flock // nil for a new one, whose id nobody else knows
}

// New starts a conversation in dir. Nothing is stored until it is saved.
func New(dir, system string) *Conversation {
	id := uuid.NewString()
	return &Conversation{Version: formatVersion, ID: id, System: system, path: filepath.Join(dir, id+".json")}
}

// Open loads a conversation, once any turn that is under way in it has ended. The caller must close it.
func Open(ctx context.Context, dir, id string) (*Conversation, error) {
	unknown := fmt.Errorf("unknown conversationId %q: "+
		"pass the id from an earlier result, or leave it out to start a new conversation", id)
	parsed, err := uuid.Parse(id)
	if err != nil {
		return nil, unknown
	}
	stem := filepath.Join(dir, parsed.String())
	if _, err := os.Stat(stem + ".json"); errors.Is(err, fs.ErrNotExist) {
		return nil, unknown
	}
	c := &Conversation{path: stem + ".json", lock: flock.New(stem + ".lock")}
	if _, err := c.lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return nil, fmt.Errorf("open conversation %s: %w", id, err)
	}
	if err := versioned.Read(c.path, formatVersion, c); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Close lets the next turn begin.
func (c *Conversation) Close() {
	if c.lock != nil {
		_ = c.lock.Close()
	}
}

// Trim drops the oldest whole turns until at most limit bytes remain, and reports whether it dropped any.
func (c *Conversation) Trim(limit int) bool {
	size := transcript.Size(c.Messages...)
	start := 0
	for _, message := range c.Messages {
		beginsTurn := message.Role == transcript.RoleUser
		if beginsTurn && size <= limit {
			break
		}
		if beginsTurn {
			c.Dropped++
		}
		size -= transcript.Size(message)
		start++
	}
	c.Messages = c.Messages[start:]
	return start > 0
}

// Add appends a finished turn. A history past maxBytes is cut to well below it, so that
// the next turns share a prefix and are cached. The new turn always stays.
func (c *Conversation) Add(question, answer transcript.Message) {
	if added := transcript.Size(question, answer); transcript.Size(c.Messages...)+added > maxBytes {
		c.Trim(maxBytes*2/3 - added)
	}
	c.Messages = append(c.Messages, question, answer)
}

// Save stores the conversation in one step, readable only by the user.
func (c *Conversation) Save() error { return versioned.Write(c.path, c) }
