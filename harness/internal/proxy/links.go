package proxy

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/internal/hostport"
)

var (
	// Only the origin is parsed, since clients follow URLs whose paths net/url refuses.
	leadingOrigin = regexp.MustCompile(`(?i)^(https?:)?//[^/\\?#\s]+`)
	linkTarget    = regexp.MustCompile(`<[^<>]*>`)
)

// An origin is the scheme, host and port of a URL, in a form that can be compared.
type origin struct{ scheme, host, port string }

func originOf(address *url.URL) origin {
	port := httpPort
	if address.Scheme == "https" {
		port = httpsPort
	}
	return origin{address.Scheme, strings.ToLower(address.Hostname()), cmp.Or(address.Port(), port)}
}

// answersFor reports whether a URL with the named origin leads to o. It allows for a server behind a TLS front,
// which names itself with http. The reverse would turn a redirect to https into a loop.
func (o origin) answersFor(named origin) bool {
	behindTLS := o == origin{"https", named.host, httpsPort} && named.port == httpPort
	return o == named || behindTLS
}

// A route says which upstream is, or was when a cassette was recorded, at an origin.
type route struct {
	origin   origin
	upstream string
}

func (p *Proxy) addRoute(upstream string, address *url.URL) {
	if address == nil {
		return
	}
	p.update(func() {
		r := route{originOf(address), upstream}
		if !slices.Contains(p.routes, r) {
			p.routes = append(p.routes, r)
		}
	})
}

// proxyOrigin returns the origin at which the program reaches the named upstream through the proxy.
func (t *transaction) proxyOrigin(name string) string {
	if proxyOrigin, ok := t.proxy.proxyOrigins[name]; ok {
		return proxyOrigin
	}
	return cmp.Or(t.proxy.proxyOrigins[t.exchange.Request.Upstream], "http://"+t.incoming.Host)
}

// splitOrigin cuts an absolute or scheme-relative URL after its origin. For any other text, start is nil.
func (t *transaction) splitOrigin(target string) (start *url.URL, rest string) {
	prefix := leadingOrigin.FindString(target)
	start, err := url.Parse(prefix)
	if prefix == "" || err != nil {
		return nil, target
	}
	start.Scheme = cmp.Or(start.Scheme, t.exchange.Request.URL.Scheme)
	return start, target[len(prefix):]
}

// throughProxy returns target with the proxy's origin in place of an upstream's, and whether it leads to the proxy.
func (t *transaction) throughProxy(target string) (string, bool) {
	start, rest := t.splitOrigin(target)
	if start == nil {
		return target, true
	}
	p := t.proxy
	p.mu.Lock()
	defer p.mu.Unlock()
	named := originOf(start)
	var proxyOrigin string
	for _, r := range p.routes {
		// Of upstreams that share an origin, the one that answered keeps the conversation.
		if r.origin.answersFor(named) && (proxyOrigin == "" || r.upstream == t.exchange.Request.Upstream) {
			proxyOrigin = t.proxyOrigin(r.upstream)
		}
	}
	if proxyOrigin != "" {
		return proxyOrigin + rest, true
	}
	own := start.Scheme + "://" + start.Host
	for _, proxyOrigin := range p.proxyOrigins {
		if own == proxyOrigin {
			return target, true
		}
	}
	// Interception catches a call to any host, but runtimes use no proxy for loopback.
	outside := !hostport.IsLoopback(net.JoinHostPort(named.host, named.port))
	intercepted := p.catchesAnyHost() && named.scheme == "https" && outside
	return target, intercepted || own == "http://"+t.incoming.Host
}

// rewriteLinks points the URLs in a response's header at the proxy, so that a program which follows them stays with it.
func (t *transaction) rewriteLinks(header http.Header) {
	through := func(target string) string {
		target, _ = t.throughProxy(target)
		return target
	}
	for name, values := range header {
		for i, value := range values {
			if name == "Link" {
				values[i] = linkTarget.ReplaceAllStringFunc(value, func(link string) string {
					return "<" + through(link[1:len(link)-1]) + ">"
				})
			} else {
				values[i] = through(value)
			}
		}
	}
}

// refuseOutsideRedirect refuses the request, and reports true, if its response redirects past the proxy.
func (t *transaction) refuseOutsideRedirect(status int, header http.Header) bool {
	location := header.Get("Location")
	_, stays := t.throughProxy(location)
	isRedirect := status/100 == 3
	if stays || !isRedirect {
		return false
	}
	start, _ := t.splitOrigin(location)
	t.refuse(fmt.Sprintf("was redirected (%d) to %s://%s, which the proxy does not serve; "+
		"add that URL under upstreams in retake.yaml, or keep the redirect as a reply line",
		status, start.Scheme, start.Host))
	return true
}
