// Package fetch downloads URLs that a caller or a model supplied, without reaching into private networks.
package fetch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"syscall"
	"time"

	"github.com/retake-harness/retake/core/internal/rules"
)

// Open starts a download, without any credential. The address of each connection is checked
// as it is made, so neither a redirect nor a changed DNS answer gets round the rule.
func Open(ctx context.Context, url string, lifted rules.Lifted) (io.ReadCloser, error) {
	return open(ctx, url, func(address netip.AddrPort) bool {
		return !lifted.Enforces(rules.PrivateURL) || IsPublic(address.Addr())
	})
}

func open(ctx context.Context, url string, allowed func(netip.AddrPort) bool) (io.ReadCloser, error) {
	dialer := net.Dialer{Timeout: 30 * time.Second, Control: func(_, address string, _ syscall.RawConn) error {
		if parsed, err := netip.ParseAddrPort(address); err != nil || !allowed(parsed) {
			return rules.PrivateURL.Refuse("the URL leads to %s, a private or loopback address", address)
		}
		return nil
	}}
	// No proxy: it would resolve the name itself, out of this check's sight.
	client := http.Client{Transport: &http.Transport{
		DialContext:           dialer.DialContext,
		DisableKeepAlives:     true,
		ResponseHeaderTimeout: time.Minute,
	}}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, http.NoBody)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", "minimax-bridge")
	response, err := client.Do(request)
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return nil, refusal
	}
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		_ = response.Body.Close()
		return nil, fmt.Errorf("download from %s: %s", request.URL.Host, response.Status)
	}
	return response.Body, nil
}

// reserved are the ranges that are not public and that netip has no test for.
// The IPv6 ones embed an IPv4 address, which may be a private one.
var reserved = []netip.Prefix{
	netip.MustParsePrefix("0.0.0.0/8"), netip.MustParsePrefix("100.64.0.0/10"), netip.MustParsePrefix("192.0.0.0/24"),
	netip.MustParsePrefix("198.18.0.0/15"), netip.MustParsePrefix("240.0.0.0/4"),
	netip.MustParsePrefix("::/96"), netip.MustParsePrefix("64:ff9b:1::/48"), netip.MustParsePrefix("2001::/32"),
	netip.MustParsePrefix("2002::/16"), netip.MustParsePrefix("fec0::/10"),
}

// nat64 holds the IPv6 addresses that stand for the IPv4 address in their last four bytes.
var nat64 = netip.MustParsePrefix("64:ff9b::/96")

// IsPublic reports whether address is on the public internet.
func IsPublic(address netip.Addr) bool {
	address = address.Unmap().WithZone("")
	if nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	isReserved := slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(address) })
	return address.IsGlobalUnicast() && !address.IsPrivate() && !isReserved
}
