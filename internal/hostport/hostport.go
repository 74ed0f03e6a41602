// Package hostport reads the address at which a user asks a server to listen.
package hostport

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
)

// Parse turns HOST:PORT, or a port alone, into an address for [net.Listen].
// A port alone and "localhost" mean 127.0.0.1, whatever the resolver says.
func Parse(text string) (string, error) {
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = "localhost", text
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		const format = "%q is not a port or HOST:PORT, such as 8080 or 127.0.0.1:8080; port 0 takes a free one"
		return "", fmt.Errorf(format, text)
	}
	if strings.EqualFold(host, "localhost") {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, port), nil
}

// IsLoopback reports whether a host, with or without a port, can only be this machine. It resolves no name.
func IsLoopback(address string) bool {
	host := (&url.URL{Host: address}).Hostname()
	ip, _ := netip.ParseAddr(host)
	return ip.IsLoopback() || strings.EqualFold(host, "localhost")
}
