package mcpserver

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
)

// canIdentifyCallers says whether [fromOwnUser] works on this system. Where it does not, HTTP needs a token.
const canIdentifyCallers = true

// fromOwnUser reports whether the other end of a loopback connection is a socket of this process's user.
func fromOwnUser(conn net.Conn) bool {
	caller, err := netip.ParseAddrPort(conn.RemoteAddr().String())
	if err != nil {
		return false
	}
	server, err := netip.ParseAddrPort(conn.LocalAddr().String())
	if err != nil {
		return false
	}
	// The kernel lists sockets a page at a time, and may skip one when others close meanwhile.
	const attempts = 3
	for range attempts {
		if owner, found := socketOwner(caller, server); found {
			return owner == strconv.Itoa(os.Geteuid())
		}
	}
	return false
}

// socketOwner returns the user who owns the TCP socket with these two ends.
func socketOwner(local, remote netip.AddrPort) (uid string, found bool) {
	if local.Addr().Is4() {
		if uid, found := ownerIn("/proc/self/net/tcp", local, remote); found {
			return uid, true
		}
	}
	// An IPv6 socket may call an IPv4 address too.
	as6 := func(a netip.AddrPort) netip.AddrPort {
		return netip.AddrPortFrom(netip.AddrFrom16(a.Addr().As16()), a.Port())
	}
	return ownerIn("/proc/self/net/tcp6", as6(local), as6(remote))
}

func ownerIn(table string, local, remote netip.AddrPort) (uid string, found bool) {
	const uidColumn, inodeColumn = 7, 9
	file, err := os.Open(table)
	if err != nil {
		return "", false
	}
	defer file.Close()
	ends := " " + tableAddress(local) + " " + tableAddress(remote) + " "
	for rows := bufio.NewScanner(file); rows.Scan(); {
		if !strings.Contains(rows.Text(), ends) {
			continue
		}
		// A socket that has been closed has no inode, and is listed as root's.
		if columns := strings.Fields(rows.Text()); len(columns) > inodeColumn && columns[inodeColumn] != "0" {
			return columns[uidColumn], true
		}
	}
	return "", false
}

// tableAddress spells an address as the kernel does, in words of its own byte order.
func tableAddress(address netip.AddrPort) string {
	var text []byte
	for word := range slices.Chunk(address.Addr().AsSlice(), 4) {
		text = fmt.Appendf(text, "%08X", binary.NativeEndian.Uint32(word))
	}
	return fmt.Sprintf("%s:%04X", text, address.Port())
}
