package proxy

import (
	"fmt"
	"net/http"
	"slices"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// Salvage is [Proxy.Finish] for a scenario that has failed. It returns the tapes that got a successful response from
// the upstream, which may have been paid for. They lack what failed or was cut short, so that it is asked for again.
func (p *Proxy) Salvage() ([]*Tape, error) {
	var salvaged []*Tape
	for _, tape := range p.tapes {
		isNew := func(d *draft) bool { return d.exchange.Source == FromUpstream && d.succeeded() }
		if !slices.ContainsFunc(tape.drafts, isNew) {
			continue
		}
		tape.dropFailures()
		tape.addUnused()
		if err := p.finish(tape); err != nil {
			return salvaged, fmt.Errorf("the responses for cassette %s cannot be kept: %w", tape.Name, err)
		}
		salvaged = append(salvaged, tape)
	}
	return salvaged, nil
}

func (d *draft) succeeded() bool {
	status := d.Response.Status
	return d.Response.End == cassette.Complete && status >= http.StatusOK && status < http.StatusBadRequest
}

// dropFailures removes the new drafts that did not succeed, and numbers the others anew.
func (t *Tape) dropFailures() {
	t.drafts = slices.DeleteFunc(t.drafts, func(d *draft) bool { return d.former < 0 && !d.succeeded() })
	newIndex := map[int]int{}
	for i, d := range t.drafts {
		newIndex[d.index], d.index = i, i
		var overlaps []int
		for _, earlier := range d.Overlaps {
			if index, kept := newIndex[earlier]; kept {
				overlaps = append(overlaps, index)
			}
		}
		d.Overlaps = overlaps
	}
}

// addUnused keeps the old entries that the scenario did not get as far as.
func (t *Tape) addUnused() {
	if t.player == nil {
		return
	}
	for _, former := range t.player.Unused() {
		old := t.Cassette.Entries[former]
		t.drafts = append(t.drafts, &draft{
			Entry:    cassette.Entry{Request: old.Request, Response: old.Response},
			exchange: &Exchange{Source: FromCassette},
			index:    len(t.drafts),
			former:   former,
		})
	}
}
