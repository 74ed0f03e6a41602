package scenario

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/reports"
)

// A tracer gathers what happens during each step. It is safe for concurrent use, and a nil one gathers nothing.
type tracer struct {
	mu       sync.Mutex
	steps    []time.Time // when each began
	events   []event
	stderrAt map[*child]int // how much of each server's has been noted
}

type event struct {
	at time.Time
	reports.Event
}

func (t *tracer) add(at time.Time, kind reports.EventKind, text string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.events = append(t.events, event{at, reports.Event{Kind: kind, Text: text}})
}

// message notes a JSON-RPC message.
func (t *tracer) message(sent bool, text string) {
	kind := reports.Received
	if sent {
		kind = reports.Sent
	}
	t.add(time.Now(), kind, text)
}

func (t *tracer) follow(server *child) {
	if t != nil && server != nil {
		t.stderrAt[server] = 0
	}
}

// noteStderr takes whole lines only, since half a secret would not be masked.
func (t *tracer) noteStderr() {
	for server, at := range t.stderrAt {
		all := server.stderr.String()
		if end := strings.LastIndexByte(all, '\n'); end >= at {
			t.add(time.Now(), reports.Stderr, all[at:end])
			t.stderrAt[server] = end + 1
		}
	}
}

func (t *tracer) beginStep() {
	if t != nil {
		t.noteStderr()
		t.steps = append(t.steps, time.Now())
	}
}

func (t *tracer) addExchange(e proxy.Exchange) {
	if t == nil {
		return
	}
	request := e.Scrubbed
	t.add(e.Started, reports.HTTPRequest, fmt.Sprintf("%s %s\n%s", request.Method, request.URL, request.Body))
	t.add(e.Started.Add(e.Duration), reports.HTTPResponse,
		fmt.Sprintf("%d (%s)\n%s", e.Response.Status, e.Source, e.Response.Body))
}

// fill gives each step its events, in order of time. The last also gets what came after it.
func (t *tracer) fill(r *recorder) {
	if t == nil || len(t.steps) == 0 {
		return
	}
	t.noteStderr()
	t.mu.Lock()
	defer t.mu.Unlock()
	slices.SortStableFunc(t.events, func(a, b event) int { return a.at.Compare(b.at) })
	for _, e := range t.events {
		next, _ := slices.BinarySearchFunc(t.steps, e.at, time.Time.Compare)
		step := &r.result.Steps[max(next-1, 0)]
		step.Events = append(step.Events, reports.Event{Kind: e.Kind, Text: r.shown(strings.TrimSpace(e.Text))})
	}
}
