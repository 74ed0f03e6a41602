package proxy

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
)

// Interception tells a subject with hard-coded hosts where to send their traffic.
type Interception struct {
	ProxyURL string // for HTTPS_PROXY
	TLSPort  int    // on 127.0.0.1, for a client that is redirected without a proxy protocol
}

// Interception returns the addresses that serve the upstreams with a Host. It is zero if there is none.
func (p *Proxy) Interception() Interception { return p.interception }

// startInterception opens a TLS port that answers as the upstreams' hosts, and an HTTP proxy that leads only there.
func (p *Proxy) startInterception() error {
	asHost := func(w http.ResponseWriter, r *http.Request) {
		if upstream, ok := p.upstreamAt(r.Host); ok {
			p.serve(upstream, w, r)
		} else {
			http.Error(w, "retake: "+p.undeclared(r.Host).Error(), http.StatusForbidden)
		}
	}
	secure, err := p.listen(asHost, &tls.Config{GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		if _, ok := p.upstreamAt(hello.ServerName); !ok && hello.ServerName != "" {
			return nil, p.undeclared(hello.ServerName)
		}
		return &p.opts.Authority.leaf, nil
	}})
	if err != nil {
		return err
	}
	front, err := p.listen(func(w http.ResponseWriter, r *http.Request) {
		if _, ok := p.upstreamAt(r.Host); ok && r.Method == http.MethodConnect {
			tunnel(w, secure.String())
		} else {
			asHost(w, r)
		}
	}, nil)
	if err == nil {
		p.interception = Interception{"http://" + front.String(), secure.Port}
	}
	return err
}

// upstreamAt finds the upstream with this host and port or, failing that, this host.
func (p *Proxy) upstreamAt(host string) (found Upstream, ok bool) {
	name := func(host string) string { return (&url.URL{Host: host}).Hostname() }
	for _, upstream := range p.opts.Upstreams {
		if upstream.Host != "" && strings.EqualFold(name(upstream.Host), name(host)) && (!ok || upstream.Host == host) {
			found, ok = upstream, true
		}
	}
	return found, ok
}

func (p *Proxy) undeclared(host string) error {
	problem := "the subject called " + host + ", which is not an upstream in retake.yaml"
	p.note(problem)
	return errors.New(problem)
}

func tunnel(w http.ResponseWriter, address string) {
	server, err := net.Dial("tcp", address)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer server.Close()
	client, buffered, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	defer client.Close()
	_, _ = io.WriteString(client, "HTTP/1.1 200 Connection established\r\n\r\n")
	go func() {
		defer server.Close()
		_, _ = io.Copy(server, buffered)
	}()
	_, _ = io.Copy(client, server)
}
