package proxy

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// passes reports whether the HTTP proxy lets traffic through to target. Without a seal,
// a server of the scenario's on loopback cannot be told from another.
func (p *Proxy) passes(target endpoint) bool {
	_, allowed := p.allowedAs(target)
	return allowed || p.opts.Sealed == nil && target.host == localhost
}

// dial connects to a service that the program may reach, in the machine's own network.
func (i *interceptor) dial(address string) (net.Conn, error) {
	var dialer net.Dialer
	return dialer.DialContext(i.ctx, "tcp", address)
}

// relay copies in both directions until both have ended, or the proxy closes.
func (i *interceptor) relay(client, service net.Conn) {
	closeBoth := func() {
		_ = client.Close()
		_ = service.Close()
	}
	defer closeBoth()
	stop := context.AfterFunc(i.ctx, closeBoth)
	defer stop()
	pass := func(to, from net.Conn) {
		_, err := io.Copy(to, from)
		if half, ok := to.(interface{ CloseWrite() error }); ok && err == nil {
			_ = half.CloseWrite()
		} else {
			closeBoth()
		}
	}
	var sending sync.WaitGroup
	sending.Go(func() { pass(service, client) })
	pass(client, service)
	sending.Wait()
}

// proxyRequest matches the start of a request to an HTTP proxy: its method, its host, and what follows that.
var proxyRequest = regexp.MustCompile(`^(\S+ )http://([^/?\s]+)(?:/|([?\s]))`)

// passOn relays a connection that begins with a plain request for a host that passes, and reports
// whether it did. Unlike a reverse proxy, it leaves the server to see the request as it was written.
func (i *interceptor) passOn(conn *peekedConn) bool {
	start := proxyRequest.FindSubmatch(conn.start())
	if start == nil {
		return false
	}
	host := url.URL{Host: string(start[2])}
	target := endpointOf(host.Host, httpPort)
	if i.proxy.isUpstream(target) || !i.proxy.passes(target) {
		return false
	}
	// A failure gets no response, since a client that waits for a server to start would take any for its answer.
	defer conn.Close()
	service, err := i.dial(net.JoinHostPort(host.Hostname(), cmp.Or(host.Port(), httpPort)))
	if err != nil {
		return true
	}
	defer service.Close()
	// A server expects the path alone where a proxy gets the whole URL (RFC 9112, 3.2).
	head := bytes.NewBuffer(slices.Concat(start[1], []byte("/"), start[3]))
	_, _ = conn.reader.Discard(len(start[0]))
	for line := ""; line != "\r\n"; {
		line, err = conn.reader.ReadString('\n')
		if err != nil {
			return true
		}
		head.WriteString(forOneRequest(line))
	}
	if _, err := head.WriteTo(service); err == nil {
		i.relay(conn, service)
	}
	return true
}

// forOneRequest edits a line of a request's head so that the connection ends with the response.
// The client would otherwise send its next request there too, whichever host that is for.
func forOneRequest(line string) string {
	name, value, _ := strings.Cut(strings.ToLower(line), ":")
	switch {
	case line == "\r\n":
		return "Connection: close\r\n\r\n"
	case name == "proxy-connection", name == "connection" && !strings.Contains(value, "upgrade"):
		return ""
	}
	return line
}

// tunnelTo answers a CONNECT request by relaying it to address, unread.
func (i *interceptor) tunnelTo(w http.ResponseWriter, address string) {
	service, err := i.dial(address)
	if err != nil {
		http.Error(w, "retake: "+err.Error(), http.StatusBadGateway)
		return
	}
	defer service.Close()
	if tunnel := openTunnel(w); tunnel != nil {
		i.relay(tunnel, service)
	}
}

// openTunnel grants a CONNECT request and returns its connection, or nil if that is lost.
func openTunnel(w http.ResponseWriter) net.Conn {
	conn, buffered, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return nil
	}
	_, _ = io.WriteString(conn, "HTTP/1.1 200 Connection established\r\n\r\n")
	return &peekedConn{Conn: conn, reader: buffered.Reader}
}
