package match

import (
	"regexp"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// A rule finds every value of its shape and place, but only those that were seen to differ may do so.
// An amount beside a measurement, or the id of a certain object beside a fresh one, stays as it was recorded.

// A sighting is a recorded value that a replay for learning had another in place of.
type sighting struct {
	rule int // in the cassette's list
	text string
}

func sightingsOf(varying []cassette.Varying) map[sighting]bool {
	seen := map[sighting]bool{}
	for i, rule := range varying {
		for _, text := range rule.Values {
			seen[sighting{i, text}] = true
		}
	}
	return seen
}

// mayDiffer also holds for a time without seconds, which the replays came too soon to see move. It needs the lock.
func (p *Player) mayDiffer(was value) bool {
	isCoarse := was.rule.Kind == kindTime && coarseTime.MatchString(was.text) && !toTheSecond.MatchString(was.text)
	return isCoarse || p.varied[sighting{was.rule.index, was.text}]
}

var toTheSecond = regexp.MustCompile(`(?:^|[T ])\d\d?:\d\d:\d\d`)

// conflict returns the first of e's values that q has wrongly, if their leaves match. It needs the lock.
func (p *Player) conflict(e *entry, q query) difference {
	if d := p.bound.conflict(e.values, q.values); d.found || q.learning {
		return d
	}
	for i, was := range e.values {
		rule := &p.cassette.Varying[was.rule.index]
		switch now := q.values[i].text; {
		case now == was.text:
		case !p.mayDiffer(was):
			return difference{true, rule.At, was.text + ", which was the same in each run of the recording", now}
		case !p.rules.Facts.keepsAhead(rule, was.text, now):
			return difference{true, rule.At, was.text + ", which was " + describeAhead(rule.Ahead[was.text]), now}
		}
	}
	return difference{}
}
