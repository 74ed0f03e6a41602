package match

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"sync"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/secret"
)

// A Player hands out a cassette's entries, each once. Entries for equal requests
// come in recorded order. It is safe for concurrent use.
type Player struct {
	cassette *cassette.Cassette
	strict   bool
	scrubber *secret.Scrubber
	entries  []*entry

	mu         sync.Mutex
	rules      Rules            // only learning changes them
	queues     map[key][]*entry // by the digest of the request's leaves; nil until it is needed
	first      int              // all entries before this one are used
	writes     []*entry         // those that no request has taken, and maybe some that one has
	unordered  bool             // a fault was injected, so writes may come in any order
	taken      chan struct{}    // closed, and replaced, when a write is taken
	bound      bindings
	varied     map[sighting]bool
	refreshed  []refresh // what [Player.Refresh] paired by similarity
	vocabulary vocabulary
}

// An entry is a cassette's, ready to be compared.
type entry struct {
	*cassette.Entry
	index     int
	endpoint  endpoint
	operation func() string // see [operationOf]
	headers   []leaf
	values    []value // what varies in it
	size      int     // how many other leaves it has
	masked    bool    // one of those may hold a secret or a placeholder
	words     bag     // nil until [Player.Refresh] needs it
	used      bool    // guarded by the player's lock
}

type endpoint struct{ method, path string }

// A key is the digest of a request's leaves, without its headers.
type key [sha256.Size]byte

// A query is a request that the program sent, ready to be compared.
type query struct {
	cassette.Request
	leaves, headers []leaf
	values          []value
	key             key
	masked          bool // a leaf may hold a placeholder
	learning        bool // its values may differ whether or not they have before
}

// A Hit is the entry that answers a request.
type Hit struct {
	Index    int // in the cassette, from 0
	Response cassette.Response
	// Bound has the text that stood in the request at each of the entry's placeholders, if not the placeholder itself.
	Bound map[string]string
}

// NewPlayer indexes c. The rules are [Rules.With] what varies in it.
// The scrubber is the one that the requests will have passed through.
func NewPlayer(c *cassette.Cassette, rules Rules, scrubber *secret.Scrubber) *Player {
	p := &Player{cassette: c, rules: rules, strict: c.Strict, scrubber: scrubber, taken: make(chan struct{})}
	for i, recorded := range c.Entries {
		e := &entry{Entry: recorded, index: i}
		e.operation = sync.OnceValue(func() string { return operationOf(recorded.Request) })
		p.entries = append(p.entries, e)
		if c.Strict && recorded.Request.IsWrite() {
			p.writes = append(p.writes, e)
		}
	}
	for _, fact := range rules.learned.facts {
		if fact.isFolder && len(fact.texts) > 1 {
			p.bound.add(fact.texts[0], fact.texts[1])
		}
	}
	p.varied = sightingsOf(c.Varying)
	p.index()
	return p
}

// index makes the entries ready to be compared, by the present rules. Unless those have values to bind, the bodies
// wait for a request that [Player.takeIdentical] cannot answer.
func (p *Player) index() {
	p.queues, p.vocabulary = nil, vocabulary{}
	for _, e := range p.entries {
		q := p.rules.prepare(withoutBody(e.Request))
		e.endpoint = q.endpoint()
		e.headers, e.words = q.headers, nil
		if !p.strict {
			e.headers = p.foreignHeaders(e.Request)
		}
	}
	if len(p.rules.learned.places) > 0 {
		p.indexBodies()
	}
}

func (p *Player) indexBodies() {
	p.queues = map[key][]*entry{}
	for _, e := range p.entries {
		if e.used {
			continue
		}
		q := p.rules.prepare(e.Request)
		e.values = q.values
		e.size = len(q.leaves)
		e.masked = !p.strict || q.masked
		p.queues[q.key] = append(p.queues[q.key], e)
	}
}

// foreignHeaders leaves out the Referer, which in another tool's cassette names the real host.
func (p *Player) foreignHeaders(r cassette.Request) []leaf {
	header := p.scrubber.Foreign(withoutBody(r)).Header
	header.Del("Referer")
	return p.rules.headers(header)
}

// prepare is [Rules.prepare] for a caller that does not hold the lock, which it takes only for a moment.
func (p *Player) prepare(r cassette.Request) query {
	p.mu.Lock()
	rules := p.rules
	p.mu.Unlock()
	return rules.prepare(r)
}

// prepare flattens a request, hides what varies in it, and works out its key.
func (r Rules) prepare(request cassette.Request) query {
	q := query{Request: request, leaves: r.flatten(request), headers: r.headers(request.Header)}
	var all []byte
	for i, l := range q.leaves {
		done := r.finish(l)
		q.leaves[i].value = done.text
		q.values = append(q.values, done.values...)
		q.masked = q.masked || done.masked
		// With each length, two lists of leaves cannot run together into the same bytes.
		all = append(binary.AppendUvarint(all, uint64(len(l.path))), l.path...)
		all = append(binary.AppendUvarint(all, uint64(len(done.text))), cmp.Or(done.digest, done.text)...)
	}
	q.values = append(q.values, r.learned.hide(q.headers)...)
	q.key = sha256.Sum256(all)
	return q
}

func (q query) endpoint() endpoint { return endpoint{q.leaves[0].value, q.leaves[1].value} }

// leavesOf flattens an entry's request again, since keeping all leaves would double the memory.
func (p *Player) leavesOf(e *entry) []leaf {
	if p.strict {
		return p.rules.prepare(e.Request).leaves
	}
	return p.rules.flatten(p.scrubber.Foreign(e.Request.Whole()))
}

func (p *Player) newComparison() *comparison {
	return &comparison{loose: !p.strict, lenient: p.rules.AnyCredential}
}

// Take returns the next unused entry for a scrubbed request. A write that comes before its turn
// waits a moment for the earlier ones, which a program may have sent side by side with it.
func (p *Player) Take(ctx context.Context, r cassette.Request) (Hit, bool) {
	if hit, found := p.takeIdentical(r); found {
		return hit, true
	}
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
	return p.take(e, hit, q), true
}

// take uses up the entry that find returned for q, and puts this run's values in its response.
func (p *Player) take(e *entry, hit Hit, q query) Hit {
	p.use(e)
	// Dropping the head keeps a long run of equal requests from being searched again and again.
	if queue := p.queues[q.key]; len(queue) > 0 && queue[0] == e {
		p.queues[q.key] = queue[1:]
	}
	for i, was := range e.values {
		p.bound.bind(was, q.values[i].text)
	}
	hit.Response = p.bound.echo(hit.Response)
	return hit
}

// Unorder lets writes come in any order from now on.
func (p *Player) Unorder() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unordered = true
	p.wake()
}

// Peek is [Player.Take] without using up the entry, for a request that will get a fault in its place.
// From then on writes may come in any order, since the program may give that one up.
func (p *Player) Peek(r cassette.Request) (Hit, bool) {
	p.Unorder()
	q := p.prepare(r)
	p.mu.Lock()
	defer p.mu.Unlock()
	e, hit := p.find(q)
	return hit, e != nil
}

// find returns the first unused entry that matches, whatever the order of writes. It needs the lock.
func (p *Player) find(q query) (*entry, Hit) {
	if p.queues == nil {
		p.indexBodies()
	}
	for _, e := range p.queues[q.key] {
		c := p.newComparison()
		if p.available(e, q) && !c.headers(e.headers, q.headers).found {
			return e, Hit{e.index, e.Response, c.bound}
		}
	}
	// A secret may stand as a placeholder on one side alone, which only a comparison leaf by leaf can tell.
	for _, e := range p.entries {
		if !e.masked || !p.available(e, q) {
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

// available reports whether e may answer q, if their leaves match.
func (p *Player) available(e *entry, q query) bool {
	return e.available(q) && !p.conflict(e, q).found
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
