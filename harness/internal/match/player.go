package match

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/secret"
)

// A Player hands out a cassette's entries, each once. Entries for equal requests
// come in recorded order. It is safe for concurrent use.
type Player struct {
	rules    Rules
	strict   bool
	scrubber *secret.Scrubber
	entries  []*entry

	mu        sync.Mutex
	queues    map[key][]*entry // by the digest of the request's leaves
	writes    []*entry         // those that no request has taken, and maybe some that one has
	unordered bool             // a fault was injected, so writes may come in any order
	taken     chan struct{}    // closed, and replaced, when a write is taken
	refreshed []refresh        // what [Player.Refresh] paired by similarity
}

// An entry is a cassette's, ready to be compared.
type entry struct {
	*cassette.Entry
	index    int
	endpoint endpoint
	headers  []leaf
	size     int  // how many other leaves it has
	masked   bool // one of those may hold a secret or a placeholder
	used     bool // guarded by the player's lock
}

type endpoint struct{ method, path string }

// A key is the digest of a request's leaves, without its headers.
type key [sha256.Size]byte

// A query is a request that the program sent, ready to be compared.
type query struct {
	cassette.Request
	leaves, headers []leaf
	key             key
}

// A Hit is the entry that answers a request.
type Hit struct {
	Index    int // in the cassette, from 0
	Response cassette.Response
	// Bound has the text that stood in the request at each of the entry's placeholders, if not the placeholder itself.
	Bound map[string]string
}

// NewPlayer indexes c. The scrubber is the one that the requests will have passed through.
func NewPlayer(c *cassette.Cassette, rules Rules, scrubber *secret.Scrubber) *Player {
	p := &Player{
		rules: rules, strict: c.Strict, scrubber: scrubber,
		queues: map[key][]*entry{}, taken: make(chan struct{}),
	}
	for i, recorded := range c.Entries {
		q := p.prepare(recorded.Request)
		e := &entry{Entry: recorded, index: i, endpoint: q.endpoint(), headers: q.headers, size: len(q.leaves)}
		e.masked = !c.Strict || slices.ContainsFunc(q.leaves, leaf.hasPlaceholder)
		if !c.Strict {
			e.headers = p.foreignHeaders(recorded.Request)
		}
		p.entries = append(p.entries, e)
		p.queues[q.key] = append(p.queues[q.key], e)
		if c.Strict && recorded.Request.IsWrite() {
			p.writes = append(p.writes, e)
		}
	}
	return p
}

// foreignHeaders leaves out the Referer, which in another tool's cassette names the real host.
func (p *Player) foreignHeaders(r cassette.Request) []leaf {
	r.Body = ""
	header := p.scrubber.Foreign(r).Header
	header.Del("Referer")
	return p.rules.headers(header)
}

// prepare flattens a request and works out its key. It needs no lock.
func (p *Player) prepare(r cassette.Request) query {
	q := query{Request: r, leaves: p.rules.flatten(r), headers: p.rules.headers(r.Header)}
	hash := sha256.New()
	for _, l := range q.leaves {
		for _, text := range []string{l.path, l.value} {
			// With each length, two lists of leaves cannot run together into the same bytes.
			hash.Write(binary.AppendUvarint(nil, uint64(len(text))))
			_, _ = io.WriteString(hash, text)
		}
	}
	q.key = key(hash.Sum(nil))
	return q
}

func (q query) endpoint() endpoint { return endpoint{q.leaves[0].value, q.leaves[1].value} }

// leavesOf flattens an entry's request again, since keeping all leaves would double the memory.
func (p *Player) leavesOf(e *entry) []leaf {
	if p.strict {
		return p.rules.flatten(e.Request)
	}
	return p.rules.flatten(p.scrubber.Foreign(e.Request))
}

func (p *Player) newComparison() *comparison {
	return &comparison{loose: !p.strict, lenient: p.rules.AnyCredential}
}

// Take returns the next unused entry for a scrubbed request. A write that comes before its turn
// waits a moment for the earlier ones, which a program may have sent side by side with it.
func (p *Player) Take(ctx context.Context, r cassette.Request) (Hit, bool) {
	q := p.prepare(r)
	p.mu.Lock()
	defer p.mu.Unlock()
	e, hit := p.find(q)
	if e != nil && p.awaited(e) != nil {
		e, hit = p.awaitTurn(ctx, q)
	}
	if e == nil {
		return Hit{}, false
	}
	p.use(e)
	// Dropping the head keeps a long run of equal requests from being searched again and again.
	if queue := p.queues[q.key]; len(queue) > 0 && queue[0] == e {
		p.queues[q.key] = queue[1:]
	}
	return hit, true
}

// Peek is [Player.Take] without using up the entry, for a request that will get a fault in its place.
// From then on writes may come in any order, since the program may give that one up.
func (p *Player) Peek(r cassette.Request) (Hit, bool) {
	q := p.prepare(r)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unordered = true
	p.wake()
	e, hit := p.find(q)
	return hit, e != nil
}

// find returns the first unused entry that matches, whatever the order of writes. It needs the lock.
func (p *Player) find(q query) (*entry, Hit) {
	for _, e := range p.queues[q.key] {
		c := p.newComparison()
		if e.available(q) && !c.headers(e.headers, q.headers).found {
			return e, Hit{e.index, e.Response, c.bound}
		}
	}
	// A secret may stand as a placeholder on one side alone, which only a comparison leaf by leaf can tell.
	for _, e := range p.entries {
		if !e.masked || !e.available(q) {
			continue
		}
		if e.size != len(q.leaves) || e.endpoint.method != q.Method {
			continue
		}
		c := p.newComparison()
		if !c.headers(e.headers, q.headers).found && !c.leaves(p.leavesOf(e), q.leaves).found {
			return e, Hit{e.index, e.Response, c.bound}
		}
	}
	return nil, Hit{}
}

func (e *entry) available(q query) bool { return !e.used && e.serves(q.Upstream) }

// serves reports whether e may answer for an upstream. A missing name, on either side, fits any.
func (e *entry) serves(upstream string) bool {
	return e.Request.Upstream == "" || upstream == "" || e.Request.Upstream == upstream
}

func (p *Player) use(e *entry) {
	e.used = true
	if e.Request.IsWrite() {
		p.wake()
	}
}

// Unused returns the indexes of the entries that no request took.
func (p *Player) Unused() []int {
	p.mu.Lock()
	defer p.mu.Unlock()
	var indexes []int
	for _, e := range p.entries {
		if !e.used {
			indexes = append(indexes, e.index)
		}
	}
	return indexes
}

// Describe names an entry in a message.
func (p *Player) Describe(index int) string {
	e := p.entries[index]
	return fmt.Sprintf("entry %d (%s %s)", index+1, e.endpoint.method, e.endpoint.path)
}
