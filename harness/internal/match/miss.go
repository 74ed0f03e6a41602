package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/internal/clip"
)

// A Miss explains why no entry answers a request.
type Miss struct {
	Entry    int    // the nearest entry, from 1; 0 if the cassette is empty
	Path     string // where the two first differ; empty if they are equal
	Recorded string // an excerpt of the entry's value at Path
	Sent     string // and of the request's
	Before   string // if set, the write that has yet to come
}

// Explain compares a request that [Player.Take] refused with the nearest entry.
func (p *Player) Explain(r cassette.Request) Miss {
	q := p.prepare(r)
	p.mu.Lock()
	defer p.mu.Unlock()
	if e, _ := p.find(q); e != nil {
		if earlier := p.awaited(e); earlier != nil {
			return Miss{Entry: e.index + 1, Before: p.Describe(earlier.index)}
		}
	}
	e, d := p.nearest(q)
	switch {
	case e == nil:
		return Miss{}
	case !d.found && !e.serves(q.Upstream):
		d = difference{true, ":upstream", e.Request.Upstream, q.Upstream}
	case !d.found && !e.used:
		d = p.conflict(e, q)
	case d.found && d.path == "":
		d.path = ":body"
	}
	at := 0 // where the values part
	for at < len(d.recorded) && at < len(d.sent) && d.recorded[at] == d.sent[at] {
		at++
	}
	return Miss{Entry: e.index + 1, Path: d.path, Recorded: excerpt(d.recorded, at), Sent: excerpt(d.sent, at)}
}

// nearest prefers an entry with the same endpoint, then one that is unused or equal, then one with more equal values.
func (p *Player) nearest(q query) (nearest *entry, first difference) {
	sent := map[leaf]bool{}
	for _, l := range slices.Concat(q.leaves, q.headers) {
		sent[l] = true
	}
	var least []int
	for _, e := range p.entries {
		recorded := p.leavesOf(e)
		c := p.newComparison()
		d := c.leaves(recorded, q.leaves)
		if !d.found {
			d = c.headers(e.headers, q.headers)
		}
		var otherEndpoint, spent, distance int
		if d.path == ":method" || d.path == ":path" {
			otherEndpoint = 1
		}
		if e.used && d.found {
			spent = 1
		}
		for _, l := range slices.Concat(recorded, e.headers) {
			if sent[l] {
				distance--
			} else {
				distance++
			}
		}
		rank := []int{otherEndpoint, spent, distance}
		if nearest == nil || slices.Compare(rank, least) < 0 {
			nearest, first = e, d
			least = rank
		}
	}
	return nearest, first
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

// String describes the miss in a few lines.
func (m Miss) String() string {
	switch {
	case m.Entry == 0:
		return "the cassette has no entries"
	case m.Before != "":
		return fmt.Sprintf("it equals entry %d, but writes keep their order, and %s has not come", m.Entry, m.Before)
	case m.Path == "":
		return fmt.Sprintf("it equals entry %d, which an earlier request already used", m.Entry)
	}
	return fmt.Sprintf("the nearest is entry %d, which first differs at %s\n  recorded: %s\n  sent:     %s%s",
		m.Entry, m.Path, m.Recorded, m.Sent, m.advice())
}

// advice returns a further line with the likely remedy, or "".
func (m Miss) advice() string {
	_, err := ParsePath(m.Path)
	// To ignore a sentence or a message would be to stop checking what it says.
	isProse := strings.Contains(m.Recorded, " ") || strings.HasPrefix(m.Path, "messages.")
	canIgnore := err == nil && (strings.HasPrefix(m.Path, headerPrefix) || !isProse)
	ignore := fmt.Sprintf("add to retake.yaml: ignore: ['%s']", m.Path)
	switch {
	case strings.Contains(m.Recorded, "${retake.secret."):
		return "\n  ${retake.secret.NAME} is the stand-in that the program got in the variable NAME"
	case strings.HasPrefix(m.Path, headerPrefix) && secret.HasPlaceholder(m.Recorded) && !secret.HasPlaceholder(m.Sent):
		return "\n  the program sent no credential there; it may not have found its key"
	case m.Sent == absent, m.Recorded == absent && !strings.HasPrefix(m.Path, headerPrefix):
		return ""
	case secret.HasPlaceholder(m.Recorded) && secret.HasPlaceholder(m.Sent) && canIgnore:
		return "\n  if it is a key, pass it in a variable; if it varies, " + ignore
	case canIgnore:
		return "\n  if it varies from run to run, " + ignore
	}
	return ""
}
