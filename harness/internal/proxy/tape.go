package proxy

import (
	"fmt"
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
	refreshed atomic.Bool   // an update has changed a request, or the order of writes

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
	former   int // of a refreshed entry, its index in the old cassette
}

// Insert makes the cassette at path answer, or record, the requests that follow.
func (p *Proxy) Insert(name, path string) (*Tape, error) {
	tape := &Tape{Name: name, Path: path}
	switch p.opts.Mode {
	case Record:
		tape.Cassette = &cassette.Cassette{Provenance: cassette.Provenance{Kind: cassette.Live, Date: today()}}
	case Synthesize:
		tape.Cassette = &cassette.Cassette{Provenance: cassette.Provenance{Kind: cassette.Synthetic}}
	default:
		loaded, err := cassette.Load(path)
		if err != nil {
			return nil, err
		}
		p.opts.Scrubber.AddStandIns(loaded.StandIns)
		tape.Cassette = loaded
		tape.player = match.NewPlayer(loaded, p.opts.Rules, p.opts.Scrubber)
		for _, entry := range loaded.Entries {
			p.addRoute(entry.Request.Upstream, entry.Request.URL)
		}
	}
	p.update(func() { p.tapes = append(p.tapes, tape) })
	return tape, nil
}

func today() string { return time.Now().UTC().Format(time.DateOnly) }

// begin adds a draft for a request that has just arrived. It needs the proxy's lock, as do answered and leftovers.
func (t *Tape) begin(exchange *Exchange) *draft {
	next := &draft{Entry: cassette.Entry{Request: exchange.Scrubbed}, exchange: exchange, index: len(t.drafts)}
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

func (t *Tape) leftovers() error {
	if t.player == nil {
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

// Save writes the cassettes that were recorded or refreshed, and returns their paths. It writes
// none if any is unfit. Call it after [Proxy.Close], when there are no problems and no leftovers.
func (p *Proxy) Save() ([]string, error) {
	changed := slices.DeleteFunc(slices.Clone(p.tapes), func(t *Tape) bool {
		upToDate := t.Cassette.Strict && !t.refreshed.Load()
		return len(t.drafts) == 0 || upToDate
	})
	for _, tape := range changed {
		if err := p.finish(tape); err != nil {
			return nil, fmt.Errorf("cassette %s is not saved: %w", tape.Name, err)
		}
	}
	var saved []string
	for _, tape := range changed {
		if err := tape.Cassette.Save(tape.Path); err != nil {
			return saved, err
		}
		saved = append(saved, tape.Path)
	}
	return saved, nil
}

// finish makes the drafts the cassette's entries, and fails if it is not fit to save.
func (p *Proxy) finish(t *Tape) error {
	if t.player == nil {
		t.Cassette.Provenance.Host = t.hosts()
	} else {
		if err := t.player.CheckRefreshed(); err != nil {
			return fmt.Errorf("%w; record it again", err)
		}
		t.keepOverlaps()
		t.Cassette.MarkEdited(today())
	}
	t.Cassette.Strict = true
	t.Cassette.Entries = nil
	for _, draft := range t.drafts {
		t.Cassette.Entries = append(t.Cassette.Entries, &draft.Entry)
	}
	return p.opts.Scrubber.Finalize(t.Cassette)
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
		for _, former := range t.Cassette.Entries[draft.former].Overlaps {
			// The two may have changed places, and it is the later one that lists the other.
			earlier := min(newIndex[former], draft.index)
			later := t.drafts[max(newIndex[former], draft.index)]
			if !slices.Contains(later.Overlaps, earlier) {
				later.Overlaps = append(later.Overlaps, earlier)
			}
		}
	}
}
