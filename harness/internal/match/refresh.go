package match

import (
	"fmt"
	"slices"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
)

// A refresh is an entry that answered a request other than its own.
type refresh struct {
	entry *entry
	sent  bag
	similarity
	rival *entry // a later one that has been used, and is as like the request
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
	best := refresh{sent: p.vocabulary.bagOf(q.leaves, q.headers)}
	asksModel := dialect.Of(r.ForModel()) != nil
	for _, e := range p.entries {
		samePath := p.newComparison().same(e.endpoint.path, q.endpoint().path)
		if !e.available(q) || e.endpoint.method != q.Method || !samePath || e.operation() != operation {
			continue
		}
		l := similarityOf(p.wordsOf(e), best.sent)
		if best.entry != nil && !l.beats(best.similarity) {
			continue
		}
		// A turn holds the answer to the one before, so it cannot come first, however alike its words have become.
		if asksModel && best.entry != nil && continues(p.leavesOf(e), p.leavesOf(best.entry)) {
			continue
		}
		best.entry, best.similarity = e, l
	}
	if best.entry == nil {
		return Hit{}, false, false
	}
	best.rival = p.rivalOf(best)
	p.use(best.entry)
	p.refreshed = append(p.refreshed, best)
	p.bound.bindAlike(best.entry.values, q.values)
	return Hit{Index: best.entry.index, Response: p.bound.echo(best.entry.Response)}, true, true
}

func (p *Player) wordsOf(e *entry) bag {
	if e.words == nil {
		e.words = p.vocabulary.bagOf(p.leavesOf(e), e.headers)
	}
	return e.words
}

// rivalOf returns an entry that shows a request to be tied to its answer by neither its place nor its words,
// as page 3 is to the answer for page 1 when it comes after page 2. It returns nil if there is none.
func (p *Player) rivalOf(r refresh) *entry {
	for _, e := range p.entries[r.entry.index+1:] {
		if !e.used || e.endpoint != r.entry.endpoint || e.operation() != r.entry.operation() || sameAnswer(e, r.entry) {
			continue
		}
		if !r.isCloserThan(similarityOf(p.wordsOf(e), r.sent)) {
			return e
		}
	}
	return nil
}

func sameAnswer(a, b *entry) bool {
	return a.Response.Status == b.Response.Status && a.Response.Body == b.Response.Body
}

// CheckRefreshed returns an error if a refreshed request might as well have had another's answer.
func (p *Player) CheckRefreshed() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, a := range p.refreshed {
		if a.rival != nil {
			return p.inDoubt(a.entry, a.rival)
		}
		for _, b := range p.refreshed[:i] {
			if a.entry.endpoint != b.entry.endpoint || p.interchangeable(a, b) {
				continue
			}
			swapped := similarityOf(a.entry.words, b.sent).kept + similarityOf(b.entry.words, a.sent).kept
			if swapped >= a.kept+b.kept {
				return p.inDoubt(b.entry, a.entry)
			}
		}
	}
	return nil
}

func (p *Player) inDoubt(a, b *entry) error {
	return fmt.Errorf("the requests of %s and %s have changed too much to tell which answer is whose",
		p.Describe(a.index), p.Describe(b.index))
}

// interchangeable reports whether nothing but their order can tell two refreshes apart, or it makes no difference.
func (p *Player) interchangeable(a, b refresh) bool {
	sameWords := slices.Equal(a.entry.words, b.entry.words) && slices.Equal(a.sent, b.sent)
	return sameAnswer(a.entry, b.entry) || sameWords && slices.Equal(p.leavesOf(a.entry), p.leavesOf(b.entry))
}
