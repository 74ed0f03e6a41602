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
		if e.words == nil {
			e.words = p.vocabulary.bagOf(p.leavesOf(e), e.headers)
		}
		l := similarityOf(e.words, best.sent)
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
			if a.entry.endpoint != b.entry.endpoint || p.interchangeable(a, b) {
				continue
			}
			swapped := similarityOf(a.entry.words, b.sent).kept + similarityOf(b.entry.words, a.sent).kept
			if swapped >= a.kept+b.kept {
				return fmt.Errorf("the requests of %s and %s have changed too much to tell which answer is whose",
					p.Describe(b.entry.index), p.Describe(a.entry.index))
			}
		}
	}
	return nil
}

// interchangeable reports whether nothing but their order can tell two refreshes apart, or it makes no difference.
func (p *Player) interchangeable(a, b refresh) bool {
	first, second := a.entry.Response, b.entry.Response
	sameAnswer := first.Status == second.Status && first.Body == second.Body
	sameWords := slices.Equal(a.entry.words, b.entry.words) && slices.Equal(a.sent, b.sent)
	return sameAnswer || sameWords && slices.Equal(p.leavesOf(a.entry), p.leavesOf(b.entry))
}
