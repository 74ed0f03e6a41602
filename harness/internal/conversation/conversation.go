// Package conversation reads a program's exchanges with models as turns. A request sends its whole conversation
// again, so the work here is to find the exchange that it continues, and what it adds to that.
package conversation

import (
	"slices"

	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/harness/internal/repeat"
	"github.com/retake-harness/retake/reports"
)

// A Log follows the conversations of one scenario, which may be interleaved. Its zero value is ready.
type Log struct {
	// AsSent, if set, rewrites a text of an answer as it would stand in a request that is given to [Log.Add].
	AsSent func(string) string

	threads  []*thread // the latest first
	messages map[*dialect.Dialect]*repeat.Table[message]
	members  map[digest]int   // for each long member of a request, the first exchange that had it
	prompts  map[digest][]int // for each long system prompt, the exchange and the part that hold its text
}

// long is the length from which a text that comes again is replaced by a reference.
const long = 256

// Add takes the exchange with the given number. It returns its turn, and its request's body without the long
// stretches that earlier ones had. If that is no step of a conversation, the turn is nil and the body whole.
// The turn's texts may share memory with the request and the reply.
func (l *Log) Add(number int, sent dialect.Request, reply string) (turn *reports.Turn, abridged string) {
	d := dialect.Of(sent)
	if !d.Converses() {
		return nil, sent.Body
	}
	if l.messages == nil {
		l.messages = map[*dialect.Dialect]*repeat.Table[message]{}
		l.members = map[digest]int{}
		l.prompts = map[digest][]int{}
	}
	r := l.read(number, d, sent.Body)
	if len(r.parts) == 0 {
		return nil, sent.Body
	}
	answer, id := d.Answer(reply)
	current := &thread{number: number, request: r.marks(), tools: r.Tools, replyID: id}
	for i := range answer.Parts {
		if l.AsSent != nil {
			answer.Parts[i].Text = l.AsSent(answer.Parts[i].Text)
		}
		current.answer = append(current.answer, newPart(answer.Parts[i]).mark)
	}
	turn = l.follow(r, current)
	turn.Answer = answer
	l.shareSystemPrompts(number, turn.Added)
	return turn, l.abridge(number, r)
}

// follow compares a request with the thread that it continues, and makes current the latest thread.
func (l *Log) follow(r request, current *thread) *reports.Turn {
	turn := &reports.Turn{Tools: r.Tools}
	var shared overlap
	if earlier := l.continued(r.Follows, current.request); earlier != nil {
		turn.Continues = earlier.number
		if r.Follows == "" { // otherwise the provider holds the history, and all that is sent is new
			shared = earlier.overlap(current.request)
		}
		turn.Repeated, turn.Dropped = shared.count, shared.dropped
		if slices.Equal(earlier.tools, r.Tools) {
			turn.Tools = nil
		}
		if earlier.leadsTo(current.request) {
			l.threads = slices.DeleteFunc(l.threads, func(t *thread) bool { return t == earlier })
		}
	}
	for i, part := range r.parts {
		if !shared.holds(i) {
			turn.Added = append(turn.Added, part.Part)
		}
	}
	l.threads = slices.Insert(l.threads[:min(len(l.threads), maxThreads-1)], 0, current)
	return turn
}

// shareSystemPrompts keeps the text of a long system prompt once, however many conversations begin with it.
func (l *Log) shareSystemPrompts(number int, added []dialect.Part) {
	for i, part := range added {
		if part.Role != reports.RoleSystem || len(part.Text) < long {
			continue
		}
		key := digestOf(part.Text)
		if first, seen := l.prompts[key]; seen {
			added[i].Text = ""
			added[i].SameAs = first
		} else {
			l.prompts[key] = []int{number, i + 1}
		}
	}
}
