package proxy

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/match"
)

// A Tape is a cassette in a proxy.
type Tape struct {
	Name     string
	Path     string
	Cassette *cassette.Cassette

	player    *match.Player // nil while recording
	refreshed atomic.Bool   // a request, or the order of writes, is not as in the file

	// The proxy's lock guards these.
	drafts     []*draft        // in order of arrival
	unanswered []int           // the indexes of the writes among them that have no answer yet
	faulted    *faultedRequest // nil until a fault is injected
}

// A draft is an entry being recorded or refreshed.
type draft struct {
	cassette.Entry
	exchange *Exchange
	index    int
	former   int // its index in the old cassette, or -1 if it is new
}

// Insert makes the cassette at path answer, or record, the requests that follow.
func (p *Proxy) Insert(name, path string) (*Tape, error) {
	tape := &Tape{Name: name, Path: path}
	switch p.opts.Mode {
	case Record:
		tape.Cassette = &cassette.Cassette{Provenance: cassette.Provenance{Kind: cassette.Live, Date: today()}}
	case Synthesize:
		if old, err := cassette.Load(path); err == nil && old.Provenance.Date != "" {
			return nil, fmt.Errorf("cassette %s was recorded from a real upstream; delete it to make it up instead", path)
		}
		tape.Cassette = &cassette.Cassette{Provenance: cassette.Provenance{Kind: cassette.Synthetic}}
	default:
		if err := p.load(tape); err != nil {
			return nil, err
		}
	}
	p.update(func() { p.tapes = append(p.tapes, tape) })
	return tape, nil
}

// load gives a tape its cassette, and a player for that.
func (p *Proxy) load(tape *Tape) (err error) {
	loaded := p.opts.Unsaved[tape.Path]
	if loaded == nil {
		if loaded, err = p.read(tape.Path); err != nil {
			return err
		}
	}
	rules, err := p.opts.Rules.With(loaded.Varying)
	if err != nil {
		return fmt.Errorf("load cassette %s: %w", tape.Path, err)
	}
	p.opts.Scrubber.AddStandIns(loaded.StandIns)
	tape.Cassette = loaded
	tape.player = match.NewPlayer(loaded, rules, p.opts.Scrubber)
	for _, entry := range loaded.Entries {
		p.addRoute(entry.Request.Upstream, entry.Request.URL)
	}
	return nil
}

// read returns the cassette in a file. Where new requests are recorded, a missing one is empty.
func (p *Proxy) read(path string) (*cassette.Cassette, error) {
	loaded, err := cassette.Load(path)
	switch {
	case p.opts.Mode == RecordNew && errors.Is(err, fs.ErrNotExist):
		return &cassette.Cassette{Strict: true}, nil
	case p.opts.Mode == Learn && err == nil:
		return loaded, p.opts.Rules.NoteFacts(loaded) // it has just been recorded, on this machine
	}
	return loaded, err
}

func today() string { return time.Now().UTC().Format(time.DateOnly) }

// begin adds a draft for a request that has just arrived. It needs the proxy's lock, as do answered and leftovers.
func (t *Tape) begin(exchange *Exchange) *draft {
	next := &draft{Entry: cassette.Entry{Request: exchange.Scrubbed}, exchange: exchange, index: len(t.drafts)}
	next.former = -1
	t.drafts = append(t.drafts, next)
	if next.Request.IsWrite() {
		next.Overlaps = slices.Clone(t.unanswered)
		t.unanswered = append(t.unanswered, next.index)
	}
	return next
}

func (t *Tape) answered(done *draft) {
	t.unanswered = slices.DeleteFunc(t.unanswered, func(i int) bool { return i == done.index })
}

func (t *Tape) leftovers(mode Mode) error {
	if t.player == nil || mode == RecordNew {
		if len(t.drafts) == 0 {
			return fmt.Errorf("nothing to record in cassette %s: the program sent no request to the proxy", t.Name)
		}
		return nil
	}
	unused := t.player.Unused()
	if len(unused) == 0 {
		return nil
	}
	return fmt.Errorf("cassette %s has %d unused of %d entries; the first is %s",
		t.Name, len(unused), len(t.Cassette.Entries), t.player.Describe(unused[0]))
}

// Finish returns the tapes whose cassettes have changed, ready to be saved, or an error if any is unfit.
// Call it after [Proxy.Close], when there are no problems and no leftovers.
func (p *Proxy) Finish() ([]*Tape, error) {
	var changed []*Tape
	for _, tape := range p.tapes {
		if p.opts.Mode == Learn {
			changed = append(changed, tape)
			continue
		}
		upToDate := tape.Cassette.Strict && !tape.refreshed.Load() && len(tape.drafts) == len(tape.Cassette.Entries)
		if len(tape.drafts) == 0 || upToDate && !p.opts.Scrubber.FoundIn(tape.Cassette) {
			continue
		}
		if err := p.finish(tape); err != nil {
			return nil, fmt.Errorf("cassette %s is not saved: %w", tape.Name, err)
		}
		changed = append(changed, tape)
	}
	return changed, nil
}

// finish makes the drafts the cassette's entries, and fails if it is not fit to save.
func (p *Proxy) finish(t *Tape) error {
	if p.opts.Mode == Update {
		if err := t.player.CheckRefreshed(); err != nil {
			return fmt.Errorf("%w; record it again", err)
		}
	}
	t.keepOverlaps()
	t.stateProvenance(p.opts.Mode)
	t.Cassette.Strict = true
	t.Cassette.Entries = nil
	for _, draft := range t.drafts {
		t.Cassette.Entries = append(t.Cassette.Entries, &draft.Entry)
	}
	if err := p.opts.Scrubber.Finalize(t.Cassette); err != nil {
		return err
	}
	return p.opts.Rules.NoteFacts(t.Cassette)
}

// stateProvenance counts a cassette as live only if all its responses have just come from the upstream.
func (t *Tape) stateProvenance(mode Mode) {
	switch {
	case slices.ContainsFunc(t.drafts, func(d *draft) bool { return d.former >= 0 }):
		t.Cassette.MarkEdited(today())
	case mode != Synthesize:
		t.Cassette.Provenance = cassette.Provenance{Kind: cassette.Live, Host: t.hosts(), Date: today()}
	}
}

// hosts names the real hosts that answered, for the provenance.
func (t *Tape) hosts() string {
	var hosts []string
	for _, draft := range t.drafts {
		host := draft.Request.URL.Host
		if draft.exchange.Source == FromUpstream && !slices.Contains(hosts, host) {
			hosts = append(hosts, host)
		}
	}
	return strings.Join(hosts, ", ")
}

// keepOverlaps carries over what the real upstream showed of the writes, since a replay answers too fast to show it.
func (t *Tape) keepOverlaps() {
	newIndex := map[int]int{} // by the index in the old cassette
	for _, draft := range t.drafts {
		newIndex[draft.former] = draft.index
	}
	for _, draft := range t.drafts {
		if draft.former < 0 {
			continue
		}
		for _, former := range t.Cassette.Entries[draft.former].Overlaps {
			if _, kept := newIndex[former]; !kept {
				continue
			}
			// The two may have changed places, and it is the later one that lists the other.
			earlier := min(newIndex[former], draft.index)
			later := t.drafts[max(newIndex[former], draft.index)]
			if !slices.Contains(later.Overlaps, earlier) {
				later.Overlaps = append(later.Overlaps, earlier)
			}
		}
	}
}
