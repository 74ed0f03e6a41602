package proxy

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/retake-harness/retake/harness/cassette"
)

// A Tape is a cassette in a proxy.
type Tape struct {
	Name     string
	Path     string
	Cassette *cassette.Cassette

	player    *cassette.Player // nil while recording
	refreshed atomic.Bool
	recorded  []*Exchange // guarded by the proxy's lock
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
		tape.Cassette, tape.player = loaded, cassette.NewPlayer(loaded, p.opts.Rules)
		for _, entry := range loaded.Entries {
			p.addRoute(entry.Request.Upstream, entry.Request.URL)
		}
	}
	p.update(func() { p.tapes = append(p.tapes, tape) })
	return tape, nil
}

func today() string { return time.Now().UTC().Format(time.DateOnly) }

func (t *Tape) leftovers() error {
	if t.player == nil {
		if len(t.recorded) == 0 {
			return fmt.Errorf("nothing to record in cassette %s: the subject sent no request to the proxy", t.Name)
		}
		return nil
	}
	unused := t.player.Unused()
	if len(unused) == 0 {
		return nil
	}
	first := t.Cassette.Entries[unused[0]-1].Request
	return fmt.Errorf("cassette %s has %d unused of %d entries; the first is entry %d (%s %s)",
		t.Name, len(unused), len(t.Cassette.Entries), unused[0], first.Method, first.URL.Path)
}

// Save writes the cassettes that were recorded or refreshed, and returns their paths.
// Call it after [Proxy.Close].
func (p *Proxy) Save() ([]string, error) {
	var saved []string
	for _, tape := range p.tapes {
		switch {
		case tape.refreshed.Load():
			tape.Cassette.MarkEdited(today())
		case len(tape.recorded) > 0:
			tape.fill(p.opts.Scrubber)
		default:
			continue
		}
		if err := tape.Cassette.Save(tape.Path); err != nil {
			return saved, err
		}
		saved = append(saved, tape.Path)
	}
	return saved, nil
}

func (t *Tape) fill(scrubber *cassette.Scrubber) {
	var hosts []string
	for _, exchange := range t.recorded {
		entry := &cassette.Entry{Request: scrubber.Request(exchange.Request), Response: scrubber.Response(exchange.Response)}
		t.Cassette.Entries = append(t.Cassette.Entries, entry)
		if host := entry.Request.URL.Host; exchange.Source == FromUpstream && !slices.Contains(hosts, host) {
			hosts = append(hosts, host)
		}
	}
	t.Cassette.Provenance.Host = strings.Join(hosts, ", ")
}
