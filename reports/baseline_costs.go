package reports

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/retake-harness/retake/internal/clip"
)

// A CostChange compares the mean cost of a scenario's passing runs. A nil amount is unknown.
type CostChange struct {
	Name    string   `json:"name"`
	Before  *USD     `json:"beforeUsd"`
	After   *USD     `json:"afterUsd"`
	Percent *float64 `json:"percent"` // of tokens if Before is unknown; nil for a rise from zero or to unknown

	KnownPart bool `json:"knownPart,omitempty"` // both amounts leave out requests that have no price
}

// compareCosts looks at passing runs alone, since a failing one stops early and so costs less.
func (c *Comparison) compareCosts(name string, before, now outcome) {
	if before.passed == 0 || now.passed == 0 {
		if now.spent {
			c.Uncompared = append(c.Uncompared, name)
		}
		return
	}
	// An unmetered reply that both runs were given adds the same to each, whatever it costs.
	shared := sharedUnmetered(before, now)
	before.spend.Unpriced -= min(shared, before.spend.Unmetered)
	now.spend.Unpriced -= shared
	change := CostChange{Name: name, Before: before.spend.per(before.passed), After: now.spend.per(now.passed)}
	var rises []CostChange
	switch {
	case now.spend.Unmetered > shared: // a new reply of unknown size could have cost anything
		rises = append(rises, change)
	case change.Before == nil: // without a price, tokens stand in for cost
		tokens := func(o outcome) int64 { return o.spend.Tokens.Total() / int64(o.passed) }
		rises = append(change.ifRisen(tokens(before), tokens(now)), riseOfKnownPart(name, before, now)...)
	case change.After == nil: // the cost was known, and no longer is
		rises = append(rises, change)
	default:
		rises = change.ifRisen(int64(*change.Before), int64(*change.After))
	}
	if len(rises) > 0 {
		c.Costlier = append(c.Costlier, slices.MinFunc(rises, steepestFirst))
	}
}

// riseOfKnownPart finds none once a request has been given a price, since that adds to the known part by itself.
func riseOfKnownPart(name string, before, now outcome) []CostChange {
	if now.spend.Unpriced*before.passed < before.spend.Unpriced*now.passed {
		return nil
	}
	from, to := before.spend.Cost/USD(before.passed), now.spend.Cost/USD(now.passed)
	return CostChange{Name: name, Before: &from, After: &to, KnownPart: true}.ifRisen(int64(from), int64(to))
}

// ifRisen returns the change with its percentage, or nothing unless to is more than from.
func (c CostChange) ifRisen(from, to int64) []CostChange {
	if to <= from {
		return nil
	}
	if from > 0 {
		// One rounding, so that a rise of exactly the tolerance equals it.
		rise := big.NewRat(to-from, from)
		percent, _ := rise.Mul(rise, big.NewRat(100, 1)).Float64()
		c.Percent = &percent
	}
	return []CostChange{c}
}

func steepestFirst(a, b CostChange) int {
	steepness := func(change CostChange) float64 { return *cmp.Or(change.Percent, new(math.Inf(1))) }
	return cmp.Compare(steepness(b), steepness(a))
}

func (c CostChange) describe() string {
	text := fmt.Sprintf("%s: %s → %s", c.Name, dollars(c.Before), dollars(c.After))
	switch {
	case c.Percent != nil && c.Before == nil:
		text += fmt.Sprintf(" (+%.1f%% in tokens)", *c.Percent)
	case c.Percent != nil:
		text += fmt.Sprintf(" (+%.1f%%)", *c.Percent)
	}
	if c.KnownPart {
		text += ", beside requests without a price"
	}
	return text
}

// A reply is the digest of a response that was not live, and so costs the same whenever it is given.
type reply [sha256.Size]byte

// digestedBytes is how much of a response every release has kept.
const digestedBytes = 4000

func (o *outcome) addReplies(exchanges []Exchange) {
	for _, e := range exchanges {
		if e.Source == "upstream" || e.Source == "" {
			continue
		}
		digest := reply(sha256.Sum256([]byte(clip.Again(e.Response, digestedBytes))))
		o.replayed[digest]++
		if e.Unmetered > 0 {
			o.unmetered = append(o.unmetered, digest)
		}
	}
}

// sharedUnmetered counts the unmetered replies of now that before was given too.
func sharedUnmetered(before, now outcome) int {
	shared := 0
	left := maps.Clone(before.replayed)
	for _, digest := range now.unmetered {
		if left[digest] > 0 {
			left[digest]--
			shared++
		}
	}
	return shared
}
