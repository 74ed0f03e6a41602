package capture

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness"
)

// evident names the variables whose values show in the requests.
func (d *draft) evident() (names []string) {
	addresses := transform(d.recording, func(e *recorded) string { return e.Request.URL.String() })
	sent := d.recording.sent("") + strings.Join(addresses, "\n")
	for _, name := range slices.Sorted(maps.Keys(d.variables)) {
		const shortest = 8
		value := strings.TrimSuffix(d.variables[name], "/")
		if len(value) >= shortest && strings.Contains(sent, value) {
			names = append(names, name)
		}
	}
	return names
}

// findNeeded leaves out each variable without which a rehearsal goes just the same.
func (d *draft) findNeeded(on *stage, everything []string) error {
	const mostRehearsals = 60
	want, rehearsals := d.checkedScript(nil), 0
	suffice := func(variables []string) bool {
		if rehearsals++; rehearsals > mostRehearsals {
			return false
		}
		result, err := on.probe(d, harness.Replay, variables)
		return err == nil && d.checkedScript(result) == want
	}
	needed := d.needed
	if !suffice(needed) {
		needed = shrink(nil, everything, suffice)
	}
	// A second look at each keeps a rehearsal that failed by chance from bringing in a stranger.
	for i := range slices.Backward(needed) {
		if rest := slices.Delete(slices.Clone(needed), i, i+1); suffice(rest) {
			needed = rest
		}
	}
	if rehearsals > mostRehearsals {
		return errors.New("its results vary too much to tell which variables the server needs; give them under env")
	}
	d.needed = needed
	return nil
}

// shrink returns a least part of candidates that suffices together with kept, as all of them do.
func shrink(kept, candidates []string, suffice func([]string) bool) []string {
	if len(candidates) <= 1 {
		return candidates
	}
	left, right := candidates[:len(candidates)/2], candidates[len(candidates)/2:]
	for _, half := range [][]string{left, right} {
		if suffice(slices.Concat(kept, half)) {
			return shrink(kept, half, suffice)
		}
	}
	left = shrink(slices.Concat(kept, right), left, suffice)
	return slices.Concat(left, shrink(slices.Concat(kept, left), right, suffice))
}
