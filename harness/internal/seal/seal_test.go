package seal

import (
	"encoding/binary"
	"fmt"
	"net/netip"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/dns/dnsmessage"
	"pgregory.net/rapid"
)

func ipPacket(protocol byte, destination netip.Addr, payload []byte) []byte {
	if destination.Is4() {
		header := []byte{0: 0x45, 9: protocol, 15: 0}
		return slices.Concat(header, destination.AsSlice(), payload)
	}
	header := []byte{0: 0x60, 6: protocol, 23: 0}
	return slices.Concat(header, destination.AsSlice(), payload)
}

func segment(protocol byte, from uint16, to string, flags byte) []byte {
	address := netip.MustParseAddrPort(to)
	header := []byte{tcpFlagsOffset: flags}
	binary.BigEndian.PutUint16(header, from)
	binary.BigEndian.PutUint16(header[2:], address.Port())
	return ipPacket(protocol, address.Addr(), header)
}

func TestWhatPacketsTell(t *testing.T) {
	var names nameTable
	named := netip.AddrPortFrom(names.resolve("DB.test."), 5432).String()
	syn := func(to string) []byte { return segment(protocolTCP, 40000, to, flagSYN) }
	accept := func(port uint16) []byte { return segment(protocolTCP, port, "127.0.0.1:40000", flagSYN|flagACK) }
	udp := func(to string) []byte { return segment(protocolUDP, 40000, to, 0) }
	icmp := func(protocol, kind byte, to string, quoted []byte) []byte {
		return ipPacket(protocol, netip.MustParseAddr(to), append([]byte{0: kind, 7: 0}, quoted...))
	}
	refusal := segment(protocolTCP, 80, "127.0.0.1:40000", flagRST|flagACK)
	copy(refusal[12:], []byte{192, 0, 2, 1})
	for name, tt := range map[string]struct {
		packets [][]byte
		want    []Contact
	}{
		"a name, twice":    {[][]byte{syn(named), syn(named)}, []Contact{{Connection, "db.test:5432"}}},
		"IPv6":             {[][]byte{syn("[2001:db8::1]:80")}, []Contact{{Connection, "[2001:db8::1]:80"}}},
		"a closed port":    {[][]byte{syn("127.0.0.1:80"), accept(81)}, []Contact{{Connection, "127.0.0.1:80"}}},
		"a late server":    {[][]byte{syn("[::1]:80"), syn("127.0.0.1:80"), accept(80)}, nil},
		"a far address":    {[][]byte{syn("192.0.2.1:80"), accept(80)}, []Contact{{Connection, "192.0.2.1:80"}}},
		"a refusal alone":  {[][]byte{refusal}, []Contact{{Connection, "192.0.2.1:80"}}},
		"a datagram":       {[][]byte{udp("192.0.2.1:123")}, []Contact{{Datagram, "192.0.2.1:123"}}},
		"a query":          {[][]byte{udp("192.0.2.1:53")}, nil},
		"a local datagram": {[][]byte{udp("127.0.0.1:8125")}, nil},
		"a ping":           {[][]byte{icmp(protocolICMP, 8, "192.0.2.1", nil)}, []Contact{{Datagram, "192.0.2.1"}}},
		"a local ping":     {[][]byte{icmp(protocolICMP, 8, "127.0.0.1", nil)}, nil},
		"a rejected datagram": {
			[][]byte{icmp(protocolICMPv6, unreachableV6, "::1", udp("[::1]:8125"))}, []Contact{{Datagram, "[::1]:8125"}},
		},
	} {
		log := newTrafficLog()
		for _, data := range tt.packets {
			log.observe(data)
		}
		assert.Equal(t, tt.want, log.contacts(&names), name)
	}
}

func TestAnyPacketToAnotherHostIsAContact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		log := newTrafficLog()
		payload := rapid.SliceOfN(rapid.Byte(), 0, 100).Draw(t, "payload")
		log.observe(payload) // whatever it is, this must not panic
		new(nameTable).answer(payload)

		log = newTrafficLog()
		known := []byte{protocolTCP, protocolUDP, protocolICMP, protocolICMPv6}
		protocol := rapid.Byte().Filter(func(b byte) bool { return !slices.Contains(known, b) }).Draw(t, "protocol")
		host := rapid.SampledFrom([]string{"192.0.2.1", "2001:db8::1"}).Draw(t, "host")
		log.observe(ipPacket(protocol, netip.MustParseAddr(host), payload))
		assert.Equal(t, []Contact{{Datagram, host}}, log.contacts(new(nameTable)))
	})
}

func TestEachNameKeepsAnAddressOfItsOwn(t *testing.T) {
	var names nameTable
	for i := range 20_000 { // enough for some of their hashes to collide
		name := fmt.Sprintf("%x.test", i*7919)
		require.Equal(t, name+":80", names.describe(netip.AddrPortFrom(names.resolve(name), 80)))
	}
	assert.Len(t, names.names, 20_000)
	assert.Equal(t, localhost, names.resolve("app.localhost"))
}

func TestQueries(t *testing.T) {
	for kind, want := range map[dnsmessage.Type]struct {
		answers      int
		unanswerable string
	}{dnsmessage.TypeA: {1, ""}, dnsmessage.TypeAAAA: {0, ""}, dnsmessage.TypeSRV: {0, "db.test"}} {
		name := dnsmessage.MustNewName("db.test.")
		question := dnsmessage.Question{Name: name, Type: kind, Class: dnsmessage.ClassINET}
		message := dnsmessage.Message{Header: dnsmessage.Header{ID: 7}, Questions: []dnsmessage.Question{question}}
		query, err := message.Pack()
		require.NoError(t, err)
		reply, unanswerable := new(nameTable).answer(query)
		require.NoError(t, message.Unpack(reply))
		assert.EqualValues(t, 7, message.ID)
		assert.Len(t, message.Answers, want.answers)
		assert.Equal(t, want.unanswerable, unanswerable)
	}
}
