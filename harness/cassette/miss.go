package cassette

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/internal/clip"
)

// A Miss explains why no entry answers a request.
type Miss struct {
	Entry    int    // the nearest entry, from 1; 0 if the cassette is empty
	Path     string // where the two first differ; empty if they are equal and the entry is spent
	Recorded string
	Sent     string
}

const absent = "(absent)"

// Explain compares a request that [Player.Take] refused with the nearest entry.
func (p *Player) Explain(r Request) Miss {
	sent := flatten(r, p.rules)
	sentAt := byPath(sent)
	p.mu.Lock()
	defer p.mu.Unlock()
	var nearest []leaf
	var miss Miss
	best := 0
	for i, entry := range p.cassette.Entries {
		recorded := flatten(entry.Request, p.rules)
		// The same endpoint counts for most, then being unused, then each shared value.
		distance := len(sent) + len(recorded)
		for _, l := range recorded {
			if sentAt[l.path] == l.value {
				distance -= 2
			}
		}
		if recorded[0] != sent[0] || recorded[1] != sent[1] {
			distance += 1 << 29
		}
		if p.used[i] && distance > 0 {
			distance += 1 << 28
		}
		if nearest == nil || distance < best {
			nearest, best, miss.Entry = recorded, distance, i+1
		}
	}
	if nearest == nil {
		return miss
	}
	miss.Path, miss.Recorded, miss.Sent = firstDifference(nearest, sent)
	if upstream := p.cassette.Entries[miss.Entry-1].Request.Upstream; miss.Path == "" && !p.used[miss.Entry-1] {
		miss.Path, miss.Recorded, miss.Sent = ":upstream", upstream, r.Upstream
	}
	return miss
}

func byPath(leaves []leaf) map[string]string {
	values := make(map[string]string, len(leaves))
	for _, l := range leaves {
		values[l.path] = l.value
	}
	return values
}

func firstDifference(recorded, sent []leaf) (path, was, now string) {
	recordedAt := byPath(recorded)
	for i := range max(len(recorded), len(sent)) {
		if i < len(sent) {
			if _, ok := recordedAt[sent[i].path]; !ok {
				return sent[i].path, absent, excerpt(sent[i].value, 0)
			}
		}
		switch {
		case i >= len(recorded):
			return sent[i].path, absent, excerpt(sent[i].value, 0)
		case i >= len(sent) || recorded[i].path != sent[i].path:
			return recorded[i].path, excerpt(recorded[i].value, 0), absent
		case recorded[i].value != sent[i].value:
			a, b, at := recorded[i].value, sent[i].value, 0
			for at < len(a) && at < len(b) && a[at] == b[at] {
				at++
			}
			return sent[i].path, excerpt(a, at), excerpt(b, at)
		}
	}
	return "", "", ""
}

// excerpt shows, on one line, the part of value around the given offset.
func excerpt(value string, at int) string {
	const before, width = 60, 200
	if at > before {
		value = "…" + value[clip.Boundary(value, at-before):]
	}
	quoted := strconv.Quote(clip.Head(value, width))
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
}

// String describes the miss in up to three lines.
func (m Miss) String() string {
	switch {
	case m.Entry == 0:
		return "the cassette has no entries"
	case m.Path == "":
		return fmt.Sprintf("it equals entry %d, which an earlier request already used", m.Entry)
	}
	return fmt.Sprintf("the nearest is entry %d, which first differs at %s\n  recorded: %s\n  sent:     %s", m.Entry, m.Path, m.Recorded, m.Sent)
}
