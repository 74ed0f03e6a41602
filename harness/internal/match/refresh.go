package match

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
)

// A refresh is an entry that answered a request other than its own.
type refresh struct {
	entry          *entry
	recorded, sent bag
}

// A bag counts the words of a request's query and body, and its headers as a word each. It is a bag of words:
// their order is lost.
type bag map[string]int

func bagOf(leaves, headers []leaf) bag {
	words := bag{}
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for _, l := range leaves[2:] { // after the method and the path
		// Each word counts alone, and under its field's name, but not under the indexes on the way there.
		name := l.path[strings.LastIndexByte(l.path, '.')+1:]
		for word := range strings.FieldsFuncSeq(l.value, isBreak) {
			words[word]++
			words[name+"="+word]++
		}
	}
	for _, l := range headers {
		words[l.path+"="+l.value]++
	}
	return words
}

// A similarity says how much of a recorded request a sent one still has. What that has gained does
// not count, since each turn of a conversation has gained on the one before.
type similarity struct {
	kept, lost int
	related    bool // they share more than headers
}

func similarityOf(recorded, sent bag) similarity {
	var l similarity
	for word, count := range recorded {
		kept := min(count, sent[word])
		l.kept += kept
		l.lost += count - kept
		if kept > 0 && !strings.HasPrefix(word, headerPrefix) {
			l.related = true
		}
	}
	return l
}

// beats reports whether there is good reason to pass over an entry that was recorded earlier.
func (l similarity) beats(earlier similarity) bool {
	closer := l.kept-l.lost > earlier.kept-earlier.lost
	keepsMore := l.kept > earlier.kept
	keepsAsMuch := l.kept == earlier.kept && l.related
	return closer && (keepsMore || keepsAsMuch)
}

// continues reports whether a later request has all the values of an earlier one in their places, and more.
func continues(later, earlier []leaf) bool {
	values := map[string]string{}
	for _, l := range later {
		values[l.path] = l.value
	}
	lacks := func(l leaf) bool { return values[l.path] != l.value }
	return len(later) > len(earlier) && !slices.ContainsFunc(earlier, lacks)
}

// TakeInAnyOrder is [Player.Take] without the wait. It reports whether the request has moved among the writes.
func (p *Player) TakeInAnyOrder(r cassette.Request) (hit Hit, moved, ok bool) {
	if hit, found := p.takeIdentical(r); found {
		return hit, false, true
	}
	q := p.prepare(r)
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.takeInAnyOrder(q)
}

func (p *Player) takeInAnyOrder(q query) (hit Hit, moved, ok bool) {
	e, hit := p.find(q)
	if e == nil {
		return Hit{}, false, false
	}
	moved = p.awaited(e) != nil
	return p.take(e, hit, q), moved, true
}

// Refresh is [Player.Take] for a cassette that is being updated. Where no entry matches, the unused one
// with the same method, path and operation that is most like the request answers. It reports whether the
// request, or its place among the writes, has changed.
func (p *Player) Refresh(r cassette.Request) (hit Hit, changed, ok bool) {
	q := p.prepare(r)
	p.mu.Lock()
	defer p.mu.Unlock()
	if hit, moved, found := p.takeInAnyOrder(q); found {
		return hit, moved, true
	}
	operation := operationOf(r)
	best := refresh{sent: bagOf(q.leaves, q.headers)}
	var most similarity
	asksModel := dialect.Of(r.ForModel()) != nil
	for _, e := range p.entries {
		samePath := p.newComparison().same(e.endpoint.path, q.endpoint().path)
		if !e.available(q) || e.endpoint.method != q.Method || !samePath || e.operation() != operation {
			continue
		}
		recorded := bagOf(p.leavesOf(e), e.headers)
		// A turn holds the answer to the one before, so it cannot come first, however alike its words have become.
		if asksModel && best.entry != nil && continues(p.leavesOf(e), p.leavesOf(best.entry)) {
			continue
		}
		if l := similarityOf(recorded, best.sent); best.entry == nil || l.beats(most) {
			best.entry, best.recorded = e, recorded
			most = l
		}
	}
	if best.entry == nil {
		return Hit{}, false, false
	}
	p.use(best.entry)
	p.refreshed = append(p.refreshed, best)
	p.bound.bindAlike(best.entry.values, q.values)
	return Hit{Index: best.entry.index, Response: p.bound.echo(best.entry.Response)}, true, true
}

// CheckRefreshed returns an error if two refreshed requests might as well have had each other's answers.
func (p *Player) CheckRefreshed() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, a := range p.refreshed {
		for _, b := range p.refreshed[:i] {
			if a.entry.endpoint != b.entry.endpoint || interchangeable(a, b) {
				continue
			}
			chosen := similarityOf(a.recorded, a.sent).kept + similarityOf(b.recorded, b.sent).kept
			swapped := similarityOf(a.recorded, b.sent).kept + similarityOf(b.recorded, a.sent).kept
			if swapped >= chosen {
				return fmt.Errorf("the requests of %s and %s have changed too much to tell which answer is whose",
					p.Describe(b.entry.index), p.Describe(a.entry.index))
			}
		}
	}
	return nil
}

// interchangeable reports whether nothing but their order can tell two refreshes apart, or it makes no difference.
func interchangeable(a, b refresh) bool {
	first, second := a.entry.Response, b.entry.Response
	sameAnswer := first.Status == second.Status && first.Body == second.Body
	sameRequests := maps.Equal(a.recorded, b.recorded) && maps.Equal(a.sent, b.sent)
	return sameAnswer || sameRequests
}
