package paperclip

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/core/paperclip/internal/backslash"
)

// A reading is what the model has been shown in this run of the things that it can replace.
type reading struct {
	mu     sync.Mutex            // read-only tools run side by side
	texts  map[string]*pages     // by their readKey
	issues map[api.Ref]api.Issue // by id and by identifier
}

// pages are the parts of one text that have been shown.
type pages struct {
	length int
	spans  [][2]int // the start and the end of each
}

func (p *pages) areWhole() bool {
	reached := 0
	for range p.spans { // they come in any order
		for _, span := range p.spans {
			if span[0] <= reached {
				reached = max(reached, span[1])
			}
		}
	}
	return reached == p.length
}

const readPrefix = "read "

// readKey is the key under which the history notes that the model has read all of a description or document.
func readKey(stored string) string {
	return fmt.Sprintf("%s%.8x", readPrefix, sha256.Sum256([]byte(asShown(stored))))
}

func asShown(stored string) string { return strings.TrimSpace(backslash.AsWritten(stored)) }

// notePage notes that the model is about to be shown a text from an offset on.
func (r *reading) notePage(stored string, offset int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.texts == nil {
		r.texts = map[string]*pages{}
	}
	key, text := readKey(stored), asShown(stored)
	if r.texts[key] == nil {
		r.texts[key] = &pages{length: len(text)}
	}
	start, end := pageBounds(text, offset)
	r.texts[key].spans = append(r.texts[key].spans, [2]int{start, end})
}

// noteIssue keeps an issue as the model knows it.
func (r *reading) noteIssue(issue api.Issue) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.issues == nil {
		r.issues = map[api.Ref]api.Issue{}
	}
	r.issues[issue.Ref()] = issue
	r.issues[api.Ref(issue.Identifier)] = issue
}

// finishReading is called once the pages are in the conversation. The other calls of their turn were written
// without them.
func (h *heartbeat) finishReading() {
	for key, shown := range h.reading.texts {
		if shown.areWhole() {
			h.past.markTold(key)
			delete(h.reading.texts, key)
		}
	}
}

// mayReplace reports whether the model has read all of a text, so that it can lose none by replacing it.
func (h *heartbeat) mayReplace(stored string) bool {
	return asShown(stored) == "" || h.past.wasTold(readKey(stored))
}

// readDescription returns an issue's description, if the model may replace it.
func (h *heartbeat) readDescription(ctx context.Context, ref api.Ref) (_ string, err error) {
	issue := h.issue
	if ref != h.issue.Ref() {
		if issue, err = h.board.Issue(ctx, ref); err != nil {
			return "", err
		}
	}
	if !h.mayReplace(issue.Description) {
		return "", errors.New("nothing was set or posted: you have not read all of the description; " +
			"read it to its end with get_issue, and replace it in a later turn")
	}
	return issue.Description, nil
}
