package proxy

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"sync"
	"syscall"
)

// An interceptor takes the traffic that a program sends to a host by its own name. In a sealed network
// it listens at those hosts; elsewhere it is an HTTP proxy.
type interceptor struct {
	proxy    *Proxy
	ctx      context.Context // ends when the proxy closes
	cancel   context.CancelFunc
	requests *connQueue     // the connections that have begun an HTTP request
	port     int            // of the HTTP proxy, on 127.0.0.1
	busy     sync.WaitGroup // the accept loops, and the connections that they are dispatching

	mu         sync.Mutex
	listeners  map[endpoint][]net.Listener
	served     map[endpoint]bool // where a request for an upstream arrived, whatever the address
	violations []violation
}

// startInterception sets p.interceptor, even if it fails, so that [Proxy.Close] frees what was opened.
func (p *Proxy) startInterception() error {
	i := &interceptor{proxy: p, listeners: map[endpoint][]net.Listener{}, served: map[endpoint]bool{}}
	i.ctx, i.cancel = context.WithCancel(context.Background())
	i.requests = &connQueue{conns: make(chan net.Conn), closed: i.ctx.Done(), stop: i.cancel}
	p.interceptor = i
	p.startServer(i.requests, i.route)

	if p.opts.Sealed == nil {
		listener, err := p.listenLocally()
		if err != nil {
			return err
		}
		i.port = listener.Addr().(*net.TCPAddr).Port
		i.accept(endpoint{}, listener)
		return nil
	}
	for _, address := range p.opts.Allow {
		if err := i.listenAt(endpointOf(address, "")); err != nil {
			return err
		}
	}
	return i.listenAtSites()
}

// catchesAnyHost reports whether a call to any https host would come to the proxy. That holds
// under a seal, and for a program that the suite relies on to use the proxy.
func (p *Proxy) catchesAnyHost() bool {
	hardCoded := slices.ContainsFunc(p.opts.Upstreams, func(u Upstream) bool { return u.Host != "" })
	return p.opts.Authority != nil && (p.opts.Sealed != nil || hardCoded)
}

// listenLocally opens a free loopback port of the program's network.
func (p *Proxy) listenLocally() (net.Listener, error) {
	const anyPort = "127.0.0.1:0"
	if p.opts.Sealed != nil {
		return p.opts.Sealed.Listen(anyPort)
	}
	return net.Listen("tcp", anyPort)
}

// InterceptCassettes also answers at the hosts from which the cassettes inserted so far were recorded.
func (p *Proxy) InterceptCassettes() {
	if p.opts.Sealed != nil {
		_ = p.interceptor.listenAtSites() // a port that a server of the scenario's has taken is that server's
	}
}

// Interception tells a program that is not sealed where to send its traffic.
type Interception struct {
	Port      int      `json:"port"`      // of an HTTP proxy on 127.0.0.1, which also takes TLS and plain requests
	Upstreams []string `json:"upstreams"` // the HOST:PORT of each, with 127.0.0.1 for localhost and ::1
	Allowed   []string `json:"allowed"`   // likewise
}

// Interception returns the addresses as they are now. It needs Options.Authority, and no Options.Sealed.
func (p *Proxy) Interception() Interception {
	at := Interception{Port: p.interceptor.port}
	for _, s := range p.sites() {
		at.Upstreams = append(at.Upstreams, s.String())
	}
	for _, address := range p.opts.Allow {
		at.Allowed = append(at.Allowed, endpointOf(address, "").String())
	}
	return at
}

// listenAtSites listens at every site that has not been tried yet. It needs a sealed network.
func (i *interceptor) listenAtSites() error {
	var failures []error
	for _, s := range i.proxy.sites() {
		failures = append(failures, i.listenAt(s.endpoint))
	}
	return errors.Join(failures...)
}

// listenAt takes the web's own ports on every address, since a client may have its own idea of a host's.
// Any other port it takes on one address, and leaves on the rest to the scenario's servers.
func (i *interceptor) listenAt(e endpoint) error {
	if e.port == httpPort || e.port == httpsPort {
		e.host = ""
	}
	i.mu.Lock()
	_, tried := i.listeners[e]
	if !tried {
		i.listeners[e] = nil
	}
	i.mu.Unlock()
	if tried {
		return nil
	}
	sealed := i.proxy.opts.Sealed
	listener, err := sealed.Listen(e.String())
	if err != nil {
		return fmt.Errorf("stand in for %s: %w", e, err)
	}
	i.accept(e, listener)
	if e.host == localhost {
		if listener, err := sealed.Listen(net.JoinHostPort("::1", e.port)); err == nil { // there may be no IPv6
			i.accept(e, listener)
		}
	}
	return nil
}

// accept dispatches the connections of a listener until the interceptor closes. Only in a sealed network does a
// connection show which host the client meant.
func (i *interceptor) accept(e endpoint, listener net.Listener) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.listeners[e] = append(i.listeners[e], listener)
	i.busy.Go(func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			var target endpoint
			if sealed := i.proxy.opts.Sealed; sealed != nil {
				target = endpointOf(sealed.Name(conn.LocalAddr()), "")
			}
			i.busy.Go(func() { i.dispatch(conn, target) })
		}
	})
}

// dispatch relays a connection to an allowed service unread, and admits any other.
func (i *interceptor) dispatch(conn net.Conn, target endpoint) {
	address, allowed := i.proxy.allowedAs(target)
	if !allowed {
		i.admit(conn, target)
		return
	}
	service, err := i.dial(address)
	if err != nil {
		if tcp, ok := conn.(*net.TCPConn); ok {
			_ = tcp.SetLinger(0) // a reset is as near as an accepted connection gets to a refusal
		}
		_ = conn.Close()
		return
	}
	i.relay(conn, service)
}

// route answers a request by the host that it names.
func (i *interceptor) route(w http.ResponseWriter, r *http.Request) {
	p, conn := i.proxy, connOf(r)
	secure := conn.secure || r.URL.Scheme == "https"
	port := httpPort
	if secure {
		port = httpsPort
	}
	target := endpointOf(r.Host, port)
	upstream, declared := p.upstreamAt(target, r.URL.Path)
	isConnect := r.Method == http.MethodConnect
	if r.URL.IsAbs() {
		w.Header().Set("Connection", "close") // the client's next request may be one to pass on
	}
	switch {
	case declared && isConnect:
		if tunnel := openTunnel(w); tunnel != nil {
			i.admit(tunnel, target)
		}
	case declared:
		i.markServed(conn.target)
		p.serve(upstream, w, r)
	case isConnect && p.passes(target):
		i.tunnelTo(w, r.Host)
	default:
		http.Error(w, "retake: "+i.refuse(target, secure), http.StatusForbidden)
	}
}

// Dial connects to HOST:PORT as the program would, with the same limits.
func (p *Proxy) Dial(ctx context.Context, address string) (net.Conn, error) {
	if p.opts.Sealed != nil {
		return p.opts.Sealed.Dial(ctx, address)
	}
	if target := endpointOf(address, ""); !p.passes(target) {
		p.Refuse(address)
		return nil, fmt.Errorf("dial %s: %w", address, syscall.ECONNREFUSED)
	}
	var dialer net.Dialer
	return dialer.DialContext(ctx, "tcp", address)
}

// close stops listening, and waits for the connections being dispatched. It may be called on a nil interceptor.
func (i *interceptor) close() {
	if i == nil {
		return
	}
	i.cancel()
	i.mu.Lock()
	for _, listeners := range i.listeners {
		for _, listener := range listeners {
			_ = listener.Close()
		}
	}
	i.mu.Unlock()
	i.busy.Wait()
}
