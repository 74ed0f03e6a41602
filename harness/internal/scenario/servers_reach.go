package scenario

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"time"

	"github.com/retake-harness/retake/harness/internal/mcpclient"
)

// spawn starts a server, which is spoken to on its stdin and stdout.
func (s *servers) spawn(command []string, _ map[string]string) (*server, error) {
	childIn, toChild, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childIn.Close()
	s.deadline.onEnd(func() { _ = toChild.Close() })
	fromChild, childOut, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childOut.Close()
	s.deadline.onEnd(func() { _ = fromChild.Close() })
	started, err := s.launcher.start(command, childIn, childOut)
	if err != nil {
		return nil, err
	}
	s.launcher.serverLogs = append(s.launcher.serverLogs, started.stderr)
	return &server{Client: mcpclient.OverStdio(started.Cmd, toChild, fromChild), child: started}, nil
}

var defaultPorts = map[string]string{"http": "80", "https": "443"}

// dial reaches a server over streamable HTTP, once one that is still starting listens at its address.
func (s *servers) dial(args []string, header map[string]string) (*server, error) {
	if len(args) > 1 {
		return nil, errOpenUsage
	}
	address, err := url.Parse(args[0])
	if err != nil || address.Host == "" || defaultPorts[address.Scheme] == "" {
		return nil, fmt.Errorf("%q is not a URL such as http://127.0.0.1:8080/mcp", args[0])
	}
	port := cmp.Or(address.Port(), defaultPorts[address.Scheme])
	if err := s.awaitListener(net.JoinHostPort(address.Hostname(), port)); err != nil {
		return nil, err
	}
	connections := &http.Transport{DialContext: s.launcher.dial}
	s.deadline.onEnd(connections.CloseIdleConnections)
	client, err := mcpclient.OverHTTP(args[0], header, connections)
	return &server{Client: client}, err
}

// awaitListener tries HOST:PORT for as long as the last background program runs.
func (s *servers) awaitListener(address string) error {
	for {
		connection, err := s.launcher.dial(s.deadline.ctx, "tcp", address)
		if err == nil {
			return connection.Close()
		}
		starting := s.programs.latest()
		if starting == nil || starting.Exited() || s.deadline.ctx.Err() != nil {
			return err
		}
		time.Sleep(pollInterval)
	}
}
