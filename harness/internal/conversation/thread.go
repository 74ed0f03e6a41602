package conversation

import (
	"encoding/json"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/reports"
)

// maxThreads is how many conversations are followed at once. One that falls out begins anew.
const maxThreads = 128

// A thread is a conversation as its latest exchange left it.
type thread struct {
	number          int
	request, answer []mark
	tools           []string
	replyID         string
}

// A mark is what a comparison needs of a part.
type mark struct {
	digest    digest
	byModel   bool
	reasoning bool
}

type digest uint64

var seed = maphash.MakeSeed()

func digestOf(text string) digest { return digest(maphash.String(seed, text)) }

type part struct {
	dialect.Part
	mark mark
}

// newPart gives a part the same mark however a client lays it out when it sends it back.
func newPart(p dialect.Part) *part {
	identity := dialect.Part{Role: p.Role, Kind: p.Kind, Label: p.Label, Text: strings.TrimSpace(p.Text)}
	switch p.Kind {
	case reports.CallPart, reports.OtherPart:
		identity.Text = canonical(identity.Text)
	case reports.ResultPart:
		identity.CallID = p.CallID
	}
	key := strings.Join([]string{identity.Role, string(identity.Kind), identity.Label, identity.CallID}, "\x00")
	return &part{p, mark{
		digest:    digestOf(key) ^ digestOf(identity.Text),
		byModel:   p.Role == reports.RoleAssistant,
		reasoning: p.Kind == reports.ReasoningPart,
	}}
}

// canonical spells a JSON object in one way, without the cache marker that clients move from turn to turn.
func canonical(text string) string {
	var members map[string]any
	if text != "" && json.Unmarshal([]byte(text), &members) != nil {
		return text
	}
	delete(members, "cache_control")
	if len(members) == 0 {
		return ""
	}
	return fmt.Sprintf("%#v", members) // which sorts the keys
}

// continued returns the thread that a request goes on with, or nil. That is the one whose reply it names, or the
// longest that it holds whole, or else the one with which it shares most. To share only a system prompt or a first
// question is not enough: it must hold that thread's whole request, or something that the model said.
func (l *Log) continued(replyID string, request []mark) (best *thread) {
	for _, t := range l.threads {
		if replyID != "" && t.replyID == replyID {
			return t
		}
		if t.leadsTo(request) && (best == nil || t.size() > best.size()) {
			best = t
		}
	}
	if best != nil || !slices.ContainsFunc(request, func(m mark) bool { return m.byModel }) {
		return best
	}
	most := 0
	for _, t := range l.threads {
		if t.size() <= most {
			continue
		}
		if shared := t.overlap(request); (shared.byModel || shared.dropped == 0) && shared.count > most {
			best = t
			most = shared.count
		}
	}
	return best
}

func (t *thread) size() int { return len(t.request) + len(t.answer) }

// leadsTo reports whether a request begins with the thread's own, and then holds its answer.
// Clients differ in whether they send reasoning back.
func (t *thread) leadsTo(request []mark) bool {
	if len(request) < len(t.request) || !slices.Equal(t.request, request[:len(t.request)]) {
		return false
	}
	rest := request[len(t.request):]
	return !slices.ContainsFunc(t.answer, func(m mark) bool { return !m.reasoning && !slices.Contains(rest, m) })
}

// An overlap is what a request shares with a thread. Its zero value shares nothing.
type overlap struct {
	held    []bool // for each part of the request
	count   int
	dropped int  // of the thread's request
	byModel bool // the model said some of it
}

func (o overlap) holds(part int) bool { return o.held != nil && o.held[part] }

// overlap finds the parts of the thread's request in their order, and after them those of its answer in any.
func (t *thread) overlap(request []mark) overlap {
	o := overlap{held: make([]bool, len(request)), dropped: len(t.request)}
	asked, answered := t.request, slices.Clone(t.answer)
	for i, m := range request {
		inRequest, inAnswer := slices.Index(asked, m), slices.Index(answered, m)
		switch {
		case inRequest >= 0:
			asked = asked[inRequest+1:]
			o.dropped--
		case inAnswer >= 0:
			answered = slices.Delete(answered, inAnswer, inAnswer+1)
		default:
			continue
		}
		o.held[i] = true
		o.count++
		o.byModel = o.byModel || m.byModel
	}
	return o
}
