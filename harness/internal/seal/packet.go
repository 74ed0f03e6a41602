package seal

import (
	"encoding/binary"
	"net/netip"
	"slices"
)

// The numbers of IP's protocols, and what is read of their headers.
const (
	protocolICMP   = 1
	protocolTCP    = 6
	protocolUDP    = 17
	protocolICMPv6 = 58

	ipv4HeaderBytes   = 20
	ipv6HeaderBytes   = 40
	icmpHeaderBytes   = 8
	tcpSequenceOffset = 4
	tcpFlagsOffset    = 13
	flagSYN           = 0x02
	flagRST           = 0x04
	flagACK           = 0x10
	unreachable       = 3 // the type of an ICMP message
	unreachableV6     = 1
)

// A packet is an IP packet, perhaps cut short.
type packet struct {
	protocol    byte
	source      netip.Addr
	destination netip.Addr
	payload     []byte
}

// parsePacket reports false for anything but an IP packet that begins its payload.
func parsePacket(data []byte) (packet, bool) {
	switch {
	case len(data) >= ipv4HeaderBytes && data[0]>>4 == 4:
		headerBytes := min(4*int(data[0]&0x0f), len(data))
		fragmentOffset := binary.BigEndian.Uint16(data[6:]) & 0x1fff
		source, destination := netip.AddrFrom4([4]byte(data[12:])), netip.AddrFrom4([4]byte(data[16:]))
		return packet{data[9], source, destination, data[headerBytes:]}, fragmentOffset == 0
	case len(data) >= ipv6HeaderBytes && data[0]>>4 == 6:
		source, destination := netip.AddrFrom16([16]byte(data[8:])), netip.AddrFrom16([16]byte(data[24:]))
		return packet{data[6], source, destination, data[ipv6HeaderBytes:]}, true
	}
	return packet{}, false
}

// ports returns zeros for a protocol that has none.
func (p packet) ports() (source, destination uint16) {
	hasPorts := p.protocol == protocolTCP || p.protocol == protocolUDP
	if !hasPorts || len(p.payload) < 4 {
		return 0, 0
	}
	return binary.BigEndian.Uint16(p.payload), binary.BigEndian.Uint16(p.payload[2:])
}

// rejected returns the packet that an ICMP message says could not be delivered.
func (p packet) rejected() (packet, bool) {
	if len(p.payload) < icmpHeaderBytes {
		return packet{}, false
	}
	kind := p.payload[0]
	overV4 := p.protocol == protocolICMP && kind == unreachable
	overV6 := p.protocol == protocolICMPv6 && kind == unreachableV6
	if overV4 || overV6 {
		return parsePacket(p.payload[icmpHeaderBytes:])
	}
	return packet{}, false
}

// maxAttempts bounds the memory that a port scan can take.
const maxAttempts = 1 << 16

// An attempt is a contact whose address has not been given its name.
type attempt struct {
	kind Kind
	to   netip.AddrPort
	name string // of a lookup
}

// A trafficLog learns from the packets of a namespace what its processes reached for.
type trafficLog struct {
	attempts   []attempt
	seen       map[attempt]bool
	answered   map[uint16]bool // the ports that accepted a connection
	overflowed bool
}

func newTrafficLog() *trafficLog {
	return &trafficLog{seen: map[attempt]bool{}, answered: map[uint16]bool{}}
}

func (l *trafficLog) add(a attempt) {
	switch {
	case l.seen[a]:
	case len(l.attempts) == maxAttempts:
		l.overflowed = true
	default:
		l.seen[a] = true
		l.attempts = append(l.attempts, a)
	}
}

// observe logs what one packet shows: an attempt to connect, its acceptance or refusal, or a datagram.
func (l *trafficLog) observe(data []byte) {
	p, ok := parsePacket(data)
	if !ok {
		return
	}
	// Only its rejection tells a datagram for a service outside from one for a listener inside.
	rejected, isRejection := p.rejected()
	if isRejection {
		p = rejected
	}
	source, destination := p.ports()
	to := netip.AddrPortFrom(p.destination, destination)
	switch {
	case p.protocol == protocolTCP && len(p.payload) > tcpFlagsOffset:
		switch p.payload[tcpFlagsOffset] & (flagSYN | flagRST | flagACK) {
		case flagSYN:
			l.add(attempt{kind: Connection, to: to})
		case flagSYN | flagACK:
			l.answered[source] = true
		case flagRST | flagACK: // a refusal, which comes from the address that was called
			l.add(attempt{kind: Connection, to: netip.AddrPortFrom(p.source, source)})
		}
	case p.protocol == protocolUDP && p.destination.Is4() && (source == dnsPort || destination == dnsPort):
		// The name server answers these, and notes what it cannot.
	case isRejection || !p.destination.IsLoopback():
		l.add(attempt{kind: Datagram, to: to})
	}
}

// contacts leaves out the servers inside, which a client may well try before they are up.
func (l *trafficLog) contacts(names *nameTable) []Contact {
	outward := slices.DeleteFunc(slices.Clone(l.attempts), func(a attempt) bool {
		return a.kind == Connection && a.to.Addr().IsLoopback() && l.answered[a.to.Port()]
	})
	var contacts []Contact
	for _, a := range outward {
		address := a.name
		if a.kind != Lookup {
			address = names.describe(a.to)
		}
		contacts = append(contacts, Contact{a.kind, address})
	}
	return contacts
}
