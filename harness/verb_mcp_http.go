package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/client/transport"
)

// pollInterval parts two looks at a server that is still starting.
const pollInterval = 5 * time.Millisecond

var defaultPorts = map[string]string{"http": "80", "https": "443"}

// dial returns a streamable HTTP transport to address, once a server that is still starting listens there.
func (s *scenario) dial(address string, header map[string]string) (transport.Interface, error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || defaultPorts[parsed.Scheme] == "" {
		return nil, fmt.Errorf("%q is not a URL such as http://127.0.0.1:8080/mcp", address)
	}
	listener := net.JoinHostPort(parsed.Hostname(), cmp.Or(parsed.Port(), defaultPorts[parsed.Scheme]))
	if err := s.awaitListener(listener); err != nil {
		return nil, err
	}
	connections := &http.Transport{DialContext: func(ctx context.Context, _, address string) (net.Conn, error) {
		if err := s.ctx.Err(); err != nil {
			return nil, err // the network may be another scenario's by now
		}
		return s.proxy.Dial(ctx, address)
	}}
	context.AfterFunc(s.ctx, connections.CloseIdleConnections)
	return transport.NewStreamableHTTP(address,
		transport.WithHTTPBasicClient(&http.Client{Transport: connections}),
		transport.WithHTTPHeaders(header),
		transport.WithHTTPLogger(slog.New(slog.DiscardHandler)))
}

// awaitListener tries HOST:PORT for as long as the last background program runs.
func (s *scenario) awaitListener(address string) error {
	for {
		connection, err := s.proxy.Dial(s.ctx, address)
		if err == nil {
			return connection.Close()
		}
		if s.ctx.Err() != nil || len(s.jobs) == 0 || s.jobs[len(s.jobs)-1].process.exited() {
			return err
		}
		time.Sleep(pollInterval)
	}
}

// watchOutput stores what the last background program prints. A server that takes port 0 and
// prints its address cannot lose the port to another scenario, as one that is handed a port can.
func (s *scenario) watchOutput(_ bool, args []string) error {
	if len(args) != 2 {
		return errUsage
	}
	pattern, err := regexp.Compile(args[1])
	if err != nil {
		return err
	}
	if len(s.jobs) == 0 {
		return errors.New("no program runs in the background; end an exec line with & to start one")
	}
	for j := s.jobs[len(s.jobs)-1]; ; time.Sleep(pollInterval) {
		exited := j.process.exited() // the deadline kills it
		stdout, stderr := readOutput(j.stdoutFile), readOutput(j.process.stderrFile)
		for _, output := range []string{stdout, stderr} {
			for line := range strings.Lines(output) {
				// A line without its end may be half written.
				match := pattern.FindStringSubmatch(strings.TrimRight(line, "\r\n"))
				if match != nil && (exited || strings.HasSuffix(line, "\n")) {
					s.setenv(args[0], match[min(1, len(match)-1)])
					return nil
				}
			}
		}
		if exited {
			message := fmt.Sprintf("%s ended with %s", j.process.cmd.Args[0], j.process.cmd.ProcessState)
			expected := "a line that matches " + args[1]
			return &mismatch{message: message, expected: expected, actual: stdout, stderr: stderr}
		}
	}
}
