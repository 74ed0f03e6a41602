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
	refreshed atomic.Bool

	// The proxy's lock guards these.
	takes      []*take // in order of arrival
	unanswered []int   // the indexes of the writes among them that have no answer yet
	spoiled    *spoiled
}

// A take is an entry being recorded or refreshed.
type take struct {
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
		tape.Cassette, tape.player = loaded, match.NewPlayer(loaded, p.opts.Rules, p.opts.Scrubber)
		for _, entry := range loaded.Entries {
			p.addRoute(entry.Request.Upstream, entry.Request.URL)
		}
	}
	p.update(func() { p.tapes = append(p.tapes, tape) })
	return tape, nil
}

func today() string { return time.Now().UTC().Format(time.DateOnly) }

func (t *Tape) begin(exchange *Exchange) *take {
	next := &take{Entry: cassette.Entry{Request: exchange.Scrubbed}, exchange: exchange, index: len(t.takes)}
	t.takes = append(t.takes, next)
	if next.Request.IsWrite() {
		next.Overlaps = slices.Clone(t.unanswered)
		t.unanswered = append(t.unanswered, next.index)
	}
	return next
}

func (t *Tape) answered(done *take) {
	t.unanswered = slices.DeleteFunc(t.unanswered, func(i int) bool { return i == done.index })
}

func (t *Tape) leftovers() error {
	if t.player == nil {
		if len(t.takes) == 0 {
			return fmt.Errorf("nothing to record in cassette %s: the subject sent no request to the proxy", t.Name)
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
		return len(t.takes) == 0 || t.Cassette.Strict && !t.refreshed.Load()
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

// finish makes the takes the cassette's entries.
func (p *Proxy) finish(t *Tape) error {
	if t.player == nil {
		t.Cassette.Provenance.Host = t.hosts()
	} else if err := t.player.Doubt(); err != nil {
		return fmt.Errorf("%w; record it again", err)
	} else {
		t.keepOverlaps()
		t.Cassette.MarkEdited(today())
	}
	t.Cassette.Entries, t.Cassette.Strict = nil, true
	for _, take := range t.takes {
		t.Cassette.Entries = append(t.Cassette.Entries, &take.Entry)
	}
	return p.opts.Scrubber.Seal(t.Cassette)
}

func (t *Tape) hosts() string {
	var hosts []string
	for _, take := range t.takes {
		if host := take.Request.URL.Host; take.exchange.Source == FromUpstream && !slices.Contains(hosts, host) {
			hosts = append(hosts, host)
		}
	}
	return strings.Join(hosts, ", ")
}

// keepOverlaps carries over what the real upstream showed of the writes, since a replay answers too fast to show it.
func (t *Tape) keepOverlaps() {
	now := map[int]int{}
	for _, take := range t.takes {
		now[take.former] = take.index
	}
	for _, take := range t.takes {
		for _, former := range t.Cassette.Entries[take.former].Overlaps {
			earlier, later := min(now[former], take.index), t.takes[max(now[former], take.index)]
			if !slices.Contains(later.Overlaps, earlier) {
				later.Overlaps = append(later.Overlaps, earlier)
			}
		}
	}
}
