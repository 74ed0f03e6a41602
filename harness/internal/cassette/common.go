package cassette

import (
	"slices"
)

// A finder looks for the lines of one body in an earlier one.
type finder struct {
	body, base *lined
	next       int              // the line of base after the last run
	places     map[string][]int // where base has each line; nil until it is needed
}

// common returns the runs of l's lines that are worth copying from base, in order.
func (l *lined) common(base *lined) []copied {
	f := finder{body: l, base: base}
	var copies []copied
	for at := 0; at < len(l.ends); {
		c := f.longest(at)
		if len(l.span(at, at+c.lines)) < shortestCopy {
			at++
			continue
		}
		copies = append(copies, c)
		at += c.lines
		f.next = c.from + c.lines
	}
	return copies
}

// longest returns the best run that begins at a line of the body. It may be empty.
func (f *finder) longest(at int) copied {
	const tries = 8 // a line such as "}," stands everywhere
	best := copied{at: at}
	for _, from := range f.placesOf(at, tries) {
		if lines := f.length(at, from); lines > best.lines {
			best.from, best.lines = from, lines
		}
	}
	return best
}

// placesOf returns up to n lines of base that may equal one of the body, those after the last run first.
func (f *finder) placesOf(at, n int) []int {
	line := f.body.bare(at, at+1)
	var places []int
	if len(f.base.ends)-f.next <= n || at == 0 {
		// A request that only appends needs no index: it begins as base does, and little of base is left after that.
		for from := f.next; from < min(f.next+n, len(f.base.ends)); from++ {
			places = append(places, from)
		}
		if len(line) < shortestCopy || at == 0 {
			return places
		}
	}
	all := f.index()[sample(line)]
	first, _ := slices.BinarySearch(all, f.next)
	for i := range min(n, len(all)) {
		places = append(places, all[(first+i)%len(all)])
	}
	return places
}

func (f *finder) index() map[string][]int {
	if f.places == nil {
		f.places = map[string][]int{}
		for i := range f.base.ends {
			key := sample(f.base.bare(i, i+1))
			f.places[key] = append(f.places[key], i)
		}
	}
	return f.places
}

// sample returns enough of a line to look it up by.
func sample(line string) string { return line[:min(len(line), 128)] }

// length returns how many lines are equal, from one of the body and one of base on.
func (f *finder) length(at, from int) int {
	n := 0
	for at+n < len(f.body.ends) && from+n < len(f.base.ends) {
		if f.body.bare(at+n, at+n+1) != f.base.bare(from+n, from+n+1) {
			break
		}
		n++
	}
	return n
}
