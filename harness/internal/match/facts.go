package match

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// Facts are what a program can find out about its run, and may put in a request. Two runs
// on one machine agree on most of them, so they are looked for, and not learned by comparison.
type Facts struct {
	Now     time.Time
	Zones   []*time.Location  // any that the program may be in, beside UTC and the local one
	Machine map[string]string // such as its name, by kind
	Folders map[string]string // likewise; a response may name these too
}

const kindDate = "date"

// dateLayouts are the usual ways to write a day, the longest first.
var dateLayouts = []string{
	"Monday, January 2, 2006", "Monday, 2 January 2006", "Mon, 02 Jan 2006", "Mon Jan 02 2006", "Mon Jan _2",
	"January 2, 2006", "Jan 2, 2006", "2 January 2006", "2 Jan 2006", "January 2006",
	time.DateOnly, "2006/01/02", "01/02/2006", "02/01/2006", "1/2/2006", "02.01.2006", "20060102",
}

// today returns the texts that a program may write for the day: in each zone, and after a midnight in its run.
func (f Facts) today(layout string) []string {
	const longRun = time.Hour
	var days []string
	for _, moment := range []time.Time{f.Now, f.Now.Add(longRun)} {
		for _, zone := range append([]*time.Location{time.UTC, time.Local}, f.Zones...) {
			days = append(days, moment.In(zone).Format(layout))
		}
	}
	slices.Sort(days)
	return slices.Compact(days)
}

// all lists the facts as a cassette would hold them, so that one which contains another comes before it.
func (f Facts) all() []cassette.Varying {
	var facts []cassette.Varying
	for _, named := range []map[string]string{f.Folders, f.Machine} {
		kinds := slices.SortedFunc(maps.Keys(named), func(a, b string) int {
			return cmp.Or(len(named[b])-len(named[a]), cmp.Compare(a, b))
		})
		for _, kind := range kinds {
			facts = append(facts, cassette.Varying{Kind: kind, Was: named[kind]})
		}
	}
	for _, layout := range dateLayouts {
		for _, day := range f.today(layout) {
			facts = append(facts, cassette.Varying{Kind: kindDate, Was: day, Layout: layout})
		}
	}
	return slices.DeleteFunc(facts, func(v cassette.Varying) bool { return v.Was == "" })
}

// A factRule makes a fact's recorded text equal to its present one, and to no other.
type factRule struct {
	kind     string
	texts    []string // the recorded one first
	isFolder bool
}

func (f Facts) rule(v cassette.Varying) factRule {
	rule := factRule{kind: v.Kind, texts: []string{v.Was}, isFolder: f.Folders[v.Kind] != ""}
	present := []string{cmp.Or(f.Folders[v.Kind], f.Machine[v.Kind])}
	if v.Layout != "" {
		present = f.today(v.Layout)
	}
	for _, text := range present {
		if text != "" && text != v.Was {
			rule.texts = append(rule.texts, text)
		}
	}
	return rule
}

func (r factRule) hide(text string) string {
	// One may contain the other, as a machine's name with and without its domain does.
	texts := r.texts
	if len(texts) > 1 && len(texts[1]) > len(texts[0]) {
		texts = slices.Concat(texts[1:], texts[:1])
	}
	for _, word := range texts {
		text = replaceWord(text, word, marker(r.kind))
	}
	return text
}

// replaceWord replaces word wherever it is not a part of a longer one.
func replaceWord(text, word, with string) string {
	var replaced strings.Builder
	copied := 0
	for from := 0; ; {
		found := strings.Index(text[from:], word)
		if found < 0 {
			return replaced.String() + text[copied:]
		}
		start := from + found
		end := start + len(word)
		from = start + 1
		if !splitsWord(text, start) && !splitsWord(text, end) {
			replaced.WriteString(text[copied:start] + with)
			copied, from = end, end
		}
	}
}

// NoteFacts brings the list of what varies in line with a cassette that this run has recorded. It gets the facts of
// this run that the requests hold, and the times that are too coarse to differ in a replay. What no longer applies goes.
func (r Rules) NoteFacts(c *cassette.Cassette) error {
	isFact := func(v cassette.Varying) bool { return v.Pattern == "" }
	known := slices.DeleteFunc(slices.Clone(c.Varying), isFact)
	r, err := r.With(known)
	if err != nil {
		return err
	}
	facts := r.Facts.all()
	applies, held := make([]bool, len(known)), make([]bool, len(facts))
	present := map[sighting]bool{}
	var coarse []cassette.Varying
	seen := map[leaf]bool{} // a conversation repeats nearly all of them
	for _, entry := range c.Entries {
		q := r.prepare(entry.Request)
		for _, v := range q.values {
			applies[v.rule.index] = true
			present[sighting{v.rule.index, v.text}] = true
		}
		for _, l := range slices.Concat(q.leaves, q.headers) {
			if !seen[l] {
				seen[leaf{l.path, strings.Clone(l.value)}] = true
				coarse = append(coarse, r.coarseTimes(l)...)
				markHeld(facts, held, l.value)
			}
		}
	}
	for i := range known {
		isGone := func(text string) bool { return !present[sighting{i, text}] }
		known[i].Values = slices.DeleteFunc(slices.Clone(known[i].Values), isGone)
		known[i].Ahead = maps.Clone(known[i].Ahead)
		maps.DeleteFunc(known[i].Ahead, func(text string, _ time.Duration) bool { return isGone(text) })
	}
	c.Varying = chosen(known, applies)
	for _, rule := range coarse {
		c.Varying = addRule(c.Varying, rule)
	}
	c.Varying = append(c.Varying, chosen(facts, held)...)
	return nil
}

// markHeld marks the facts that stand in text, apart from those that only stand within an earlier one.
func markHeld(facts []cassette.Varying, held []bool, text string) {
	for i, fact := range facts {
		rest := replaceWord(text, fact.Was, marker(fact.Kind))
		held[i] = held[i] || rest != text
		text = rest
	}
}

func chosen(all []cassette.Varying, marked []bool) (kept []cassette.Varying) {
	for i, v := range all {
		if marked[i] {
			kept = append(kept, v)
		}
	}
	return kept
}
