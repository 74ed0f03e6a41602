// Package proxy stands between the program under test and its upstream APIs. It answers from
// scripted replies, from a cassette or from the real upstream, and logs every exchange.
package proxy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/match"
	"github.com/retake-harness/retake/harness/internal/repeat"
	"github.com/retake-harness/retake/harness/internal/seal"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/internal/pricing"
)

// A Mode says what answers a request that no scripted reply takes.
type Mode string

// The modes of a proxy. Only Record, RecordNew and Live open an outside connection.
const (
	Replay     Mode = "replay"     // the cassette, strictly
	Update     Mode = "update"     // the cassette, whose requests are refreshed where they differ
	Record     Mode = "record"     // the upstream, whose answers become the cassette
	RecordNew  Mode = "record-new" // the cassette if it can, and else the upstream
	Learn      Mode = "learn"      // the cassette, whose list of what varies grows
	Live       Mode = "live"       // the upstream, within a budget; nothing is saved
	Synthesize Mode = "synthesize" // nothing; the scripted replies become the cassette
)

// ReachesUpstream reports whether requests leave the machine.
func (m Mode) ReachesUpstream() bool { return m == Record || m == RecordNew || m == Live }

// stores reports whether an exchange goes into the cassette, given whether a scripted reply answers it.
func (m Mode) stores(scripted bool) bool {
	if scripted {
		return m == Synthesize
	}
	return m == Record || m == RecordNew || m == Update
}

// An Upstream is an API that the program calls.
type Upstream struct {
	Name      string
	URL       *url.URL
	Declared  *url.URL          // if set, the URL for which URL may be a stand-in
	Host      string            // if set, the program calls this host, and not a port of ours
	KeyEnv    string            // the variable that holds its key, for messages
	Transport http.RoundTripper // nil means http.DefaultTransport
}

// Options configure a [Proxy].
type Options struct {
	Mode      Mode
	Upstreams []Upstream
	Scrubber  *secret.Scrubber // nil means a new one
	Rules     match.Rules
	Fault     Fault        // in Replay mode
	Authority *Authority   // if set, the program may also call an upstream by its own host
	Sealed    seal.Network // if set, the program's network, where the proxy then listens; needs Authority
	Allow     []string     // the HOST:PORT of each service that the program may reach unrecorded
	Budget    *Budget      // needed in Live mode, as are Prices
	Prices    *pricing.Table

	Unsaved map[string]*cassette.Cassette // by path, those to use in place of their files
	OnMiss  func()                        // if set, called before a request that is not in the cassette is refused
}

// A Source is what answered a request.
type Source string

// The sources of an answer.
const (
	FromReply    Source = "reply"
	FromCassette Source = "cassette"
	FromUpstream Source = "upstream"
	FromFault    Source = "fault"
	FromNowhere  Source = "miss"
)

// An Exchange is a request as the program sent it, and as much of the response as was sent back.
type Exchange struct {
	cassette.Entry
	Scrubbed cassette.Request // as it is stored and matched
	Source   Source
	Started  time.Time
	Duration time.Duration
	Ended    bool // it will not change any more

	lost     bool // it went to the upstream, but was refused for want of an answer to pass on
	sameBody bool // in the log, Scrubbed lacks its body because that is the request's
}

// A Proxy serves each upstream on a loopback port of its own. It is safe for concurrent use.
type Proxy struct {
	opts         Options
	addresses    map[string]string // by upstream, the URL that the program is given
	proxyOrigins map[string]string // by upstream, the origin that the program calls
	interceptor  *interceptor      // nil without an Authority
	servers      []*http.Server
	bodies       repeat.Pool  // of the requests that have been answered
	unasked      atomic.Int64 // see [Proxy.Unasked]

	mu         sync.Mutex
	changed    *sync.Cond // broadcast when a request arrives or ends
	active     int        // requests being answered
	exchanges  []*Exchange
	requests   []*cassette.Request
	replies    []*Reply // those not yet used up
	routes     []route
	tapes      []*Tape // the last is in use
	problems   []string
	hints      []string
	replayed   int   // requests that the cassette was asked for
	overBudget error // the budget's last refusal
}

// Start opens a port for each upstream. The caller must close the proxy.
func Start(opts Options) (*Proxy, error) {
	if opts.Scrubber == nil {
		opts.Scrubber = &secret.Scrubber{}
	}
	p := &Proxy{opts: opts, addresses: map[string]string{}, proxyOrigins: map[string]string{}}
	p.changed = sync.NewCond(&p.mu)
	if err := p.openPorts(); err != nil {
		p.Close()
		return nil, fmt.Errorf("start proxy: %w", err)
	}
	return p, nil
}

func (p *Proxy) openPorts() error {
	for _, upstream := range p.opts.Upstreams {
		p.addRoute(upstream.Name, upstream.URL)
		p.addRoute(upstream.Name, upstream.Declared)
	}
	// The upstreams' own ports come first, before one of them is handed out as free.
	if p.opts.Authority != nil {
		if err := p.startInterception(); err != nil {
			return err
		}
	}
	for _, upstream := range p.opts.Upstreams {
		if upstream.Host != "" {
			p.proxyOrigins[upstream.Name] = cmp.Or(upstream.Declared, upstream.URL).Scheme + "://" + upstream.Host
			continue
		}
		address, err := p.listen(p.Handler(upstream))
		if err != nil {
			return err
		}
		proxyOrigin := "http://" + address.String()
		p.proxyOrigins[upstream.Name] = proxyOrigin
		p.addresses[upstream.Name] = proxyOrigin + strings.TrimSuffix(upstream.URL.Path, "/")
		p.opts.Scrubber.AddPlace("proxy."+upstream.Name, proxyOrigin)
	}
	return nil
}

// Handler serves upstream, for a caller that has a listener of its own.
func (p *Proxy) Handler(upstream Upstream) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { p.serve(upstream, w, r) }
}

// listen serves handler on a free loopback port.
func (p *Proxy) listen(handler http.HandlerFunc) (net.Addr, error) {
	listener, err := p.listenLocally()
	if err != nil {
		return nil, err
	}
	p.startServer(batchingListener{listener}, handler)
	return listener.Addr(), nil
}

var silentLog = slog.NewLogLogger(slog.DiscardHandler, slog.LevelError)

// startServer serves until the proxy closes.
func (p *Proxy) startServer(listener net.Listener, handler http.HandlerFunc) {
	server := &http.Server{Handler: handler, ConnContext: withConn, ReadHeaderTimeout: time.Minute, ErrorLog: silentLog}
	p.servers = append(p.servers, server)
	go func() { _ = server.Serve(watchedListener{listener, p}) }()
}

// Address returns the URL that stands for the named upstream's.
func (p *Proxy) Address(upstream string) string { return p.addresses[upstream] }

// OpenAddress is [Proxy.Address] for a request of the harness's own. It opens a port for an upstream that has none.
// Only the goroutine that closes the proxy may call it.
func (p *Proxy) OpenAddress(name string) (string, error) {
	for _, upstream := range p.opts.Upstreams {
		if upstream.Name != name || p.addresses[name] != "" {
			continue
		}
		address, err := p.listen(p.Handler(upstream))
		if err != nil {
			return "", err
		}
		p.addresses[name] = "http://" + address.String() + strings.TrimSuffix(upstream.URL.Path, "/")
	}
	return p.addresses[name], nil
}

// Close drops all connections and waits for their exchanges to be logged.
func (p *Proxy) Close() {
	p.interceptor.close()
	for _, server := range p.servers {
		_ = server.Close()
	}
	_ = p.await(context.Background(), func() bool { return p.active == 0 })
}

// AwaitRequests returns once n requests have arrived, or with the context's error.
func (p *Proxy) AwaitRequests(ctx context.Context, n int) error {
	return p.await(ctx, func() bool { return len(p.requests) >= n })
}

// await returns once done, which runs under the lock, reports true, or else when ctx ends.
func (p *Proxy) await(ctx context.Context, done func() bool) error {
	stop := context.AfterFunc(ctx, func() { p.update(func() {}) }) // wakes the wait below
	defer stop()
	p.mu.Lock()
	defer p.mu.Unlock()
	for !done() {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		p.changed.Wait()
	}
	return nil
}

// update runs change under the lock and wakes whoever waits.
func (p *Proxy) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	p.changed.Broadcast()
}

// Problems lists the requests that could not be answered.
func (p *Proxy) Problems() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.problems)
}

func (p *Proxy) note(problem string) {
	p.update(func() {
		if len(p.problems) < maxProblems {
			p.problems = append(p.problems, problem)
		}
	})
}

// Leftovers returns an error naming the replies and cassette entries that no request took.
func (p *Proxy) Leftovers() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	var unused []error
	for _, reply := range p.replies {
		unused = append(unused, fmt.Errorf("unused reply: no request took %s", reply.Label))
	}
	for _, tape := range p.tapes {
		unused = append(unused, tape.leftovers(p.opts.Mode))
	}
	return errors.Join(unused...)
}

// Hints returns notes that may explain a failure. Unlike [Proxy.Problems], they do not cause one.
func (p *Proxy) Hints() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.hints
}
