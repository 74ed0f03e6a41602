package harness

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"time"

	"github.com/mark3labs/mcp-go/client/transport"
)

// dial returns a streamable HTTP transport to address, once a server that is still starting listens there.
func (s *scenario) dial(address string, header map[string]string) (transport.Interface, error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return nil, fmt.Errorf("%q is not a URL such as http://127.0.0.1:8080/mcp", address)
	}
	var dialer net.Dialer
	for {
		connection, err := dialer.DialContext(s.ctx, "tcp", net.JoinHostPort(parsed.Hostname(), cmp.Or(parsed.Port(), parsed.Scheme)))
		if err == nil {
			_ = connection.Close()
			return transport.NewStreamableHTTP(address, transport.WithHTTPHeaders(header))
		}
		if s.ctx.Err() != nil || len(s.jobs) == 0 || s.jobs[len(s.jobs)-1].process.exited() {
			return nil, err
		}
		time.Sleep(10 * time.Millisecond)
	}
}
