package cassette

import (
	"crypto/sha256"
	"encoding/binary"
	"io"
	"slices"
	"sync"
)

// A Player hands out a cassette's entries, each once. Entries for equal requests
// come in recorded order. It is safe for concurrent use.
type Player struct {
	cassette *Cassette
	rules    []Rule

	mu     sync.Mutex
	queues map[key][]int // indexes of entries, by request
	used   []bool
}

type key [sha256.Size]byte

// NewPlayer indexes c. The rules add to the built-in ones for ports and measured times.
func NewPlayer(c *Cassette, rules []Rule) *Player {
	p := &Player{cassette: c, rules: rules, queues: map[key][]int{}, used: make([]bool, len(c.Entries))}
	for i, entry := range c.Entries {
		k := p.key(entry.Request)
		p.queues[k] = append(p.queues[k], i)
	}
	return p
}

func (p *Player) key(r Request) key {
	hash := sha256.New()
	for _, l := range flatten(r, p.rules) {
		for _, text := range []string{l.path, l.value} {
			hash.Write(binary.AppendUvarint(nil, uint64(len(text))))
			_, _ = io.WriteString(hash, text)
		}
	}
	return key(hash.Sum(nil))
}

// Take returns the next unused response to a scrubbed request.
func (p *Player) Take(r Request) (Response, bool) { return p.find(r, true) }

// Peek is [Player.Take] without using up the entry.
func (p *Player) Peek(r Request) (Response, bool) { return p.find(r, false) }

func (p *Player) find(r Request, use bool) (Response, bool) {
	k := p.key(r)
	p.mu.Lock()
	defer p.mu.Unlock()
	queue := p.queues[k]
	at := slices.IndexFunc(queue, func(i int) bool { return p.available(i, r) })
	if at < 0 {
		return Response{}, false
	}
	i := queue[at]
	if p.used[i] = use; use && at == 0 {
		p.queues[k] = queue[1:]
	}
	return p.cassette.Entries[i].Response, true
}

// Refresh puts r in the place of the first unused request with its method and path,
// and returns that entry's response.
func (p *Player) Refresh(r Request) (Response, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, entry := range p.cassette.Entries {
		if p.available(i, r) && entry.Request.Method == r.Method && entry.Request.URL.Path == r.URL.Path {
			p.used[i], entry.Request = true, r
			return entry.Response, true
		}
	}
	return Response{}, false
}

func (p *Player) available(i int, r Request) bool {
	upstream := p.cassette.Entries[i].Request.Upstream
	return !p.used[i] && (upstream == "" || r.Upstream == "" || upstream == r.Upstream)
}

// Unused returns the numbers, from 1, of the entries that no request took.
func (p *Player) Unused() []int {
	p.mu.Lock()
	defer p.mu.Unlock()
	var numbers []int
	for i, used := range p.used {
		if !used {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}
