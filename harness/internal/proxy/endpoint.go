package proxy

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/idna"

	"github.com/retake-harness/retake/internal/hostport"
)

const (
	httpPort, httpsPort = "80", "443"
	localhost           = "127.0.0.1"
)

// An endpoint is a host and port, spelled in one way for all the ways that mean the same.
type endpoint struct{ host, port string }

// endpointOf reads HOST or HOST:PORT.
func endpointOf(address, defaultPort string) endpoint {
	parts := url.URL{Host: address}
	if ip, err := netip.ParseAddr(address); err == nil && ip.Is6() {
		parts.Host = "[" + address + "]"
	}
	host := strings.ToLower(strings.TrimSuffix(parts.Hostname(), "."))
	if ip, err := netip.ParseAddr(host); err == nil {
		host = ip.Unmap().String()
	} else if ascii, err := idna.Punycode.ToASCII(host); err == nil {
		host = ascii
	}
	if host == "::1" || strings.HasSuffix("."+host, ".localhost") {
		host = localhost
	}
	return endpoint{host, cmp.Or(parts.Port(), defaultPort)}
}

func (e endpoint) String() string {
	if e.port == "" {
		return e.host
	}
	return net.JoinHostPort(e.host, e.port)
}

func (e endpoint) isLoopback() bool { return hostport.IsLoopback(e.String()) }

// endpoints lists where an origin is called. A server behind a TLS front may name itself with http.
func (o origin) endpoints() []endpoint {
	own := endpointOf(net.JoinHostPort(o.host, o.port), "")
	if o.scheme == "https" && o.port == httpsPort {
		return []endpoint{own, {own.host, httpPort}}
	}
	return []endpoint{own}
}

// A site is an endpoint at which an upstream is, or was when a cassette was recorded.
type site struct {
	endpoint
	upstream Upstream
}

// sites lists the endpoints of all upstreams. It takes the proxy's lock.
func (p *Proxy) sites() []site {
	p.mu.Lock()
	defer p.mu.Unlock()
	var sites []site
	for _, r := range p.routes {
		at := slices.IndexFunc(p.opts.Upstreams, func(u Upstream) bool { return u.Name == r.upstream })
		if at < 0 || r.origin.host == "" {
			continue
		}
		for _, e := range r.origin.endpoints() {
			sites = append(sites, site{e, p.opts.Upstreams[at]})
		}
	}
	return sites
}

// upstreamAt finds the upstream that a request is for. Of several at one endpoint, it is the one whose
// URL has the longest start of the path; and of those, one whose address the program was not told.
func (p *Proxy) upstreamAt(target endpoint, path string) (found Upstream, ok bool) {
	best := -1
	for _, s := range p.sites() {
		if s.endpoint != target {
			continue
		}
		score := 0 // two for each byte of the path, so that the one for Host only breaks a tie
		base := strings.TrimSuffix(cmp.Or(s.upstream.Declared, s.upstream.URL).Path, "/") + "/"
		if strings.HasPrefix(path+"/", base) {
			score = 2 * len(base)
		}
		if s.upstream.Host != "" {
			score++
		}
		if score > best {
			found, best = s.upstream, score
		}
	}
	return found, best >= 0
}

func (p *Proxy) isUpstream(target endpoint) bool {
	_, found := p.upstreamAt(target, "")
	return found
}

// allowedAs returns the entry of Options.Allow that lets target through.
func (p *Proxy) allowedAs(target endpoint) (address string, ok bool) {
	for _, address := range p.opts.Allow {
		if endpointOf(address, "") == target {
			return address, true
		}
	}
	return "", false
}

// Serves reports whether HOST:PORT is where an upstream's URL points.
func Serves(upstream *url.URL, address string) bool {
	return slices.Contains(originOf(upstream).endpoints(), endpointOf(address, ""))
}
