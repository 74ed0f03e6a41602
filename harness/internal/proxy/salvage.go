package proxy

import (
	"fmt"
	"net/http"
	"slices"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
)

// Salvage is [Proxy.Finish] for a scenario that has failed. It returns the tapes that got a successful response from
// the upstream, which may have been paid for.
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

func (d *draft) isWhole() bool { return d.Response.Status != 0 && d.Response.End == cassette.Complete }

func (d *draft) succeeded() bool {
	if !d.isWhole() || d.Response.Status >= http.StatusBadRequest {
		return false
	}
	model := dialect.Of(d.Request.Whole().ForModel())
	if !model.Converses() {
		return true
	}
	answer, _ := model.Answer(d.Response.Body)
	return answer.Error == "" && (answer.Finish != "" || !isStream(d.Response.Header))
}

// dropFailures removes what should be asked for again: a response that was cut short, and the errors after the last
// success. The program has coped with earlier ones, as with a 404 before it creates something.
func (t *Tape) dropFailures() {
	last := len(t.drafts) - 1
	for !t.drafts[last].succeeded() {
		last--
	}
	failed := func(d *draft) bool { return d.former < 0 && (d.index > last || !d.isWhole()) }
	t.drafts = slices.DeleteFunc(t.drafts, failed)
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
