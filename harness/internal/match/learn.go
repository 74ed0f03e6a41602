package match

import (
	"slices"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// Learn is for a request that [Player.Take] has refused, from the same program that has just recorded the cassette.
// It finds the entry that differs from it in the fewest ids, times and numbers and in nothing else, adds those to
// the cassette's list of what varies, and takes that entry.
func (p *Player) Learn(r cassette.Request) (Hit, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if hit, found := p.learnValues(r); found {
		return hit, true
	}
	var best *lesson
	for _, e := range p.entries {
		if e.used || !e.serves(r.Upstream) || e.endpoint.method != r.Method {
			continue
		}
		l := &lesson{player: p, rules: p.rules, varying: slices.Clip(p.cassette.Varying), rival: best}
		if l.reconcile(e.Request, r) && l.wins(l.differences) {
			best = l
		}
	}
	if best == nil {
		return Hit{}, false
	}
	p.relearn(best.varying)
	return p.learnValues(r)
}

// learnValues takes an entry that differs only in values which the rules hide, and lets those differ from now on.
// It needs the lock.
func (p *Player) learnValues(r cassette.Request) (Hit, bool) {
	q := p.rules.prepare(r)
	q.learning = true
	e, hit := p.find(q)
	if e == nil || p.awaited(e) != nil {
		return Hit{}, false
	}
	for i, was := range e.values {
		rule := &p.cassette.Varying[was.rule.index] // a rule keeps its index, since learning only appends
		switch now := q.values[i].text; {
		case now == was.text:
		case !p.mayDiffer(was):
			rule.Values = append(rule.Values, was.text)
			p.varied[sighting{was.rule.index, was.text}] = true
			p.rules.Facts.noteAhead(rule, was.text, now)
		case !p.rules.Facts.keepsAhead(rule, was.text, now):
			delete(rule.Ahead, was.text) // it only seemed to follow the clock
		}
	}
	return p.take(e, hit, q), true
}

// A lesson is what must vary for one entry to match a request.
type lesson struct {
	player      *Player
	rules       Rules
	varying     []cassette.Varying
	differences int     // how many values it took
	rival       *lesson // the best so far, if any
}

// wins reports whether the lesson would be the best with so many differences.
func (l *lesson) wins(differences int) bool {
	return l.rival == nil || differences < l.rival.differences
}

// reconcile adds rules until the two requests match, and reports whether it got there.
func (l *lesson) reconcile(recorded, sent cassette.Request) bool {
	ours := slices.Concat(l.rules.flatten(recorded), l.rules.headers(recorded.Header))
	theirs := slices.Concat(l.rules.flatten(sent), l.rules.headers(sent.Header))
	if !slices.EqualFunc(ours, theirs, func(a, b leaf) bool { return a.path == b.path }) {
		return false
	}
	for i := range ours {
		if ours[i].value != theirs[i].value && !l.reconcileLeaf(ours[i], theirs[i]) {
			return false
		}
	}
	return true
}

func (l *lesson) reconcileLeaf(recorded, sent leaf) bool {
	for !l.matches(recorded, sent) {
		if !l.wins(l.differences + 1) {
			return false
		}
		a, b := l.forLearning(recorded), l.forLearning(sent)
		at := 0
		for at < len(a) && at < len(b) && a[at] == b[at] {
			at++
		}
		found, ok := shapeAt(a, b, at)
		if !ok {
			return false
		}
		l.varying = addRule(l.varying, l.rules.ruleFor(found, leaf{recorded.path, a}))
		l.rules, _ = l.rules.withMore(l.varying) // its patterns are our own
		l.differences++
		if l.forLearning(recorded) == a {
			return false // the rule does not take hold, so it would be found again and again
		}
	}
	return true
}

func (l *lesson) matches(recorded, sent leaf) bool {
	pair := []leaf{recorded, sent}
	l.rules.learned.hide(pair)
	return l.player.newComparison().same(pair[0].value, pair[1].value)
}

// forLearning hides the known values and the folders. The other facts are equal in
// both runs, and stay so that a time is seen whole, with its date.
func (l *lesson) forLearning(in leaf) string {
	text := l.rules.learned.hideValues(in, new([]value))
	for _, fact := range l.rules.learned.facts {
		if fact.isFolder {
			text = fact.hide(text)
		}
	}
	return text
}

func addRule(varying []cassette.Varying, rule cassette.Varying) []cassette.Varying {
	if slices.ContainsFunc(varying, func(v cassette.Varying) bool { return v.At == rule.At && v.Pattern == rule.Pattern }) {
		return varying
	}
	return append(varying, rule)
}

// relearn makes varying the cassette's list, and indexes the entries again. It needs the lock.
func (p *Player) relearn(varying []cassette.Varying) {
	p.cassette.Varying = varying
	p.rules, _ = p.rules.withMore(varying) // the new patterns are our own
	p.index()
}
