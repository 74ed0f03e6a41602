package cassette

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
)

// In the body of a request that continues another, a line such as "<< lines 1-40" stands for those of the other.
// In JSON, the commas around them follow from the brackets.
// A line of its own that begins with the marker or the escape gets the escape before it.
const (
	marker     = "<<"
	copyPrefix = marker + " lines "
	escape     = `\`
)

// A continuation names the entry whose request another copies from.
type continuation struct {
	ID    int `yaml:"id"`
	Lines int `yaml:"lines"` // how many it has, so that an edit which shifts them is noticed
}

// Less than these is easier to read where it stands.
const (
	shortestCopy = 64  // bytes in one run of lines
	leastCopied  = 256 // and in all of them
)

// A copied is a run of lines that an earlier request has too.
type copied struct {
	at, from int // its first line in this request, and in the earlier one
	lines    int
}

// A shortener finds what each request has in common with an earlier one. It must see every entry, in order.
type shortener struct {
	entries []*Entry
	bodies  []*lined       // by id; nil but for the recent ones
	heirs   []int          // by id, the latest entry that continued it, or else itself
	origin  map[uint64]int // by the hash of a long line, the latest entry that added it
	base    int            // the id that compare last chose
}

// recent is how many of the latest requests are always tried, for the conversations that run side by side.
const recent = 3

func newShortener(entries []*Entry) *shortener {
	return &shortener{entries: entries, origin: map[uint64]int{}}
}

var seed = maphash.MakeSeed()

func hash(line string) uint64 { return maphash.String(seed, line) }

// body returns the lines of an earlier request. Keeping them all would take memory by the square of the turns.
func (s *shortener) body(id int) *lined {
	if s.bodies[id] != nil {
		return s.bodies[id]
	}
	return s.cut(s.entries[id].Request.Whole().Body)
}

func (s *shortener) cut(body string) *lined {
	if len(s.bodies) == 0 {
		return cut(body, nil)
	}
	return cut(body, s.bodies[len(s.bodies)-1])
}

// compare returns the runs to copy, and from where. Both are nil if no earlier request has enough of l.
func (s *shortener) compare(l *lined) ([]copied, *continuation) {
	var best []copied
	var from *continuation
	most := leastCopied - 1
	for _, id := range s.candidates(l) {
		base := s.body(id)
		if base.layout != l.layout || len(base.text) <= most || len(l.text) > maxBody {
			continue
		}
		copies := l.common(base)
		size := 0
		for _, c := range copies {
			size += len(l.span(c.at, c.at+c.lines))
		}
		if size > most {
			best, most, from = copies, size, &continuation{id, len(base.ends)}
			s.base = id
		}
	}
	return best, from
}

// candidates lists the entries that l may continue, latest first: the recent ones, and those that added its last
// known lines, with their heirs.
func (s *shortener) candidates(l *lined) []int {
	var ids []int
	for id := max(len(s.bodies)-recent, 0); id < len(s.bodies); id++ {
		ids = append(ids, id)
	}
	// The end of a request may be a list of tools that all share, so the search goes on past it.
	found := 0
	for i := len(l.ends) - 1; i >= 0 && found < recent; i-- {
		id, known := s.origin[hash(l.bare(i, i+1))]
		if known && !slices.Contains(ids, id) {
			ids = append(ids, id, s.heirs[id])
			found++
		}
	}
	slices.Sort(ids)
	slices.Reverse(ids)
	return slices.Compact(ids)
}

// remember makes l, with the copies that compare has just found, a request that later ones may continue.
func (s *shortener) remember(l *lined, copies []copied) {
	const long = 32
	id := len(s.bodies)
	s.bodies, s.heirs = append(s.bodies, l), append(s.heirs, id)
	if copies != nil {
		s.heirs[s.base] = id
	}
	if id >= recent {
		s.bodies[id-recent] = nil
	}
	at := 0
	for _, c := range append(slices.Clip(copies), copied{at: len(l.ends)}) {
		for ; at < c.at; at++ {
			if line := l.bare(at, at+1); len(line) >= long {
				s.origin[hash(line)] = id
			}
		}
		at += c.lines
	}
}

// without returns the body as the file shows it, with a marker in place of each run.
func (l *lined) without(copies []copied) string {
	var b strings.Builder
	for at := 0; at < len(l.ends); {
		if len(copies) > 0 && copies[0].at == at {
			c := copies[0]
			fmt.Fprintf(&b, "%s%d-%d\n", copyPrefix, c.from+1, c.from+c.lines)
			at, copies = at+c.lines, copies[1:]
			continue
		}
		line := l.span(at, at+1)
		if l.layout == verbatim && (strings.HasPrefix(line, marker) || strings.HasPrefix(line, escape)) {
			b.WriteString(escape)
		}
		l.writeLine(&b, at)
		at++
	}
	return l.trim(b.String())
}
