package proxy

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/seal"
)

// deadPorts of loopback are those that tests call in order to be refused.
var deadPorts = []string{"1", "9"}

// A violation is traffic that could be neither answered nor let through.
type violation struct {
	target  endpoint
	message string
}

// note keeps the first violation at each target.
func (i *interceptor) note(target endpoint, message string) {
	i.mu.Lock()
	defer i.mu.Unlock()
	known := slices.ContainsFunc(i.violations, func(o violation) bool { return o.target == target })
	if !known && len(i.violations) < maxProblems {
		i.violations = append(i.violations, violation{target, message})
	}
}

// refuse notes a call to a host that is not declared, and returns the explanation.
func (i *interceptor) refuse(target endpoint, secure bool) string {
	target.port = cmp.Or(target.port, httpsPort)
	url := "http://" + strings.TrimSuffix(target.String(), ":"+httpPort)
	if secure || target.port == httpsPort {
		url = "https://" + strings.TrimSuffix(target.String(), ":"+httpsPort)
	}
	message := fmt.Sprintf("the program called %[1]s, which is not an upstream in retake.yaml\n"+
		"  to record and replay it:  upstreams: {NAME: {url: '%[2]s'}}\n"+
		"  to let it through:        allow: ['%[1]s']", target, url)
	i.note(target, message)
	return message
}

// Refuse notes that the program was kept from connecting to HOST:PORT, which is not declared.
func (p *Proxy) Refuse(address string) { p.interceptor.refuse(endpointOf(address, ""), false) }

func (i *interceptor) noteNotHTTP(target endpoint) {
	if !i.proxy.isUpstream(target) && target.host != "" {
		i.refuse(target, false)
		return
	}
	i.note(target, fmt.Sprintf("the program sent %s something other than HTTP/1, which cannot be recorded; "+
		"to let it through, list that host under allow in retake.yaml, in place of upstreams",
		cmp.Or(target.String(), "an upstream")))
}

func (i *interceptor) noteBadHandshake(target endpoint, serverName string, err error) {
	if !i.proxy.isUpstream(target) && serverName == "" && target.host != "" {
		i.refuse(target, true)
		return
	}
	i.note(target, fmt.Sprintf("the program's TLS handshake with %s failed (%v); "+
		"its client must speak HTTP/1 and trust the certificates in $SSL_CERT_FILE",
		cmp.Or(serverName, target.String(), "an upstream"), err))
}

// markServed excuses a connection to a bare IP address, once a request on it has named an upstream.
func (i *interceptor) markServed(target endpoint) {
	// A name that is not declared is a violation, whatever host its requests then name.
	if _, err := netip.ParseAddr(target.host); err != nil {
		return
	}
	i.mu.Lock()
	defer i.mu.Unlock()
	i.served[target] = true
}

// judge notes a contact that the sealed network saw, unless it is declared or harmless.
func (i *interceptor) judge(contact seal.Contact) {
	target := endpointOf(contact.Address, "")
	declared := i.proxy.isUpstream(target)
	_, allowed := i.proxy.allowedAs(target)
	i.mu.Lock()
	served := i.served[target]
	i.mu.Unlock()
	switch {
	case target.isLoopback() && slices.Contains(deadPorts, target.port):
	// The refusal is what the program wanted.
	case contact.Kind == seal.Lookup:
		i.note(target, fmt.Sprintf("the program asked for a DNS record of %s that is no address, such as SRV or TXT, "+
			"which cannot be recorded; give it the host's own name", target))
	case contact.Kind == seal.Datagram && declared:
		// A client that tries HTTP/3 falls back to TCP.
	case contact.Kind == seal.Datagram:
		i.note(target, fmt.Sprintf("the program sent a datagram to %s, and only TCP can be recorded or let through; "+
			"turn that off, or have the scenario start a receiver on loopback", target))
	case !declared && !allowed && !served:
		i.refuse(target, false)
	}
}

// Undeclared returns an error that names what the program was kept from reaching, and how to declare each. Call it
// once, after the program has ended and [Proxy.Close]. It needs Options.Authority.
func (p *Proxy) Undeclared() error {
	i := p.interceptor
	var failures []error
	if p.opts.Sealed != nil {
		contacts, err := p.opts.Sealed.Contacts()
		for _, contact := range contacts {
			i.judge(contact)
		}
		failures = append(failures, err)
	}
	i.mu.Lock()
	defer i.mu.Unlock()
	for _, o := range i.violations {
		failures = append(failures, errors.New(o.message))
	}
	return errors.Join(failures...)
}
