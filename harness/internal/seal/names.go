package seal

import (
	"hash/fnv"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/net/dns/dnsmessage"
)

const dnsPort = 53

// firstOctet begins the address of every name. The range is a public one, since a program may
// refuse to fetch from a private or reserved address. No packet for it leaves the namespace.
const firstOctet = 11

var localhost = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// A nameTable gives each host name an address, by which connections to it are told apart.
type nameTable struct {
	mu    sync.Mutex
	names map[netip.Addr]string
}

// resolve returns the address of a name or an IP literal. It derives from the name, so runs agree on it.
func (t *nameTable) resolve(host string) netip.Addr {
	if literal, err := netip.ParseAddr(host); err == nil {
		return literal.Unmap()
	}
	name := strings.ToLower(strings.TrimSuffix(host, "."))
	if name == "localhost" || strings.HasSuffix(name, ".localhost") {
		return localhost
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(name))

	t.mu.Lock()
	defer t.mu.Unlock()
	if t.names == nil {
		t.names = map[netip.Addr]string{}
	}
	for n := hash.Sum32(); ; n++ {
		address := netip.AddrFrom4([4]byte{firstOctet, byte(n >> 16), byte(n >> 8), byte(n)})
		holder, taken := t.names[address]
		if !taken || holder == name {
			t.names[address] = name
			return address
		}
	}
}

// describe is the reverse of resolve, for an address with a port. It leaves out port 0.
func (t *nameTable) describe(address netip.AddrPort) string {
	ip := address.Addr().Unmap()
	t.mu.Lock()
	host, named := t.names[ip]
	t.mu.Unlock()
	if !named {
		host = ip.String()
	}
	if address.Port() == 0 {
		return host
	}
	return net.JoinHostPort(host, strconv.Itoa(int(address.Port())))
}

// answer returns the reply to a DNS query, or nil if it is none. If the query is for a record that
// only a real name server could give, the reply is empty and unanswerable is the name.
func (t *nameTable) answer(query []byte) (reply []byte, unanswerable string) {
	var parser dnsmessage.Parser
	header, err := parser.Start(query)
	if err != nil || header.Response {
		return nil, ""
	}
	question, err := parser.Question()
	if err != nil {
		return nil, ""
	}
	message := dnsmessage.Message{
		Header: dnsmessage.Header{
			ID: header.ID, Response: true, Authoritative: true,
			RecursionDesired: header.RecursionDesired, RecursionAvailable: true,
		},
		Questions: []dnsmessage.Question{question},
	}
	name := strings.TrimSuffix(question.Name.String(), ".")
	switch question.Type {
	case dnsmessage.TypeA:
		if address := t.resolve(name); address.Is4() {
			message.Answers = []dnsmessage.Resource{{
				Header: dnsmessage.ResourceHeader{Name: question.Name, Class: dnsmessage.ClassINET},
				Body:   &dnsmessage.AResource{A: address.As4()},
			}}
		}
	case dnsmessage.TypeAAAA, dnsmessage.TypeCNAME, dnsmessage.TypePTR, dnsmessage.TypeHTTPS, dnsmessage.TypeSVCB:
		// Clients ask for these on the way to an address, and do without them.
	default:
		unanswerable = name
	}
	reply, _ = message.Pack() // a name that was parsed can be packed
	return reply, unanswerable
}
