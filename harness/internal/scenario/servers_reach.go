package scenario

import (
	"cmp"
	"flag"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/mcpclient"
)

// spawn starts a server, which is spoken to on its stdin and stdout.
func (s *servers) spawn(command []string, _ webFlags) (*server, error) {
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
	client := mcpclient.OverStdio(started.Cmd, toChild, fromChild, s.clientOptions())
	return &server{Client: client, child: started}, nil
}

func (s *servers) clientOptions() mcpclient.Options {
	opts := mcpclient.Options{Answers: &s.answers}
	if s.tracer != nil {
		opts.Trace = s.tracer.message
	}
	return opts
}

// webFlags are those of mcp connect alone.
type webFlags struct {
	header map[string]string
	sse    bool
	login  mcpclient.Credentials
}

func (w *webFlags) define(f *flag.FlagSet) {
	w.header = map[string]string{}
	f.Func("header", "", func(line string) error {
		name, value, _ := strings.Cut(line, ":")
		w.header[name] = strings.TrimSpace(value)
		return nil
	})
	f.BoolVar(&w.sse, "sse", false, "")
	f.Func("oauth", "", func(pair string) error {
		w.login.ID, w.login.Secret, _ = strings.Cut(pair, ":")
		return nil
	})
	f.StringVar(&w.login.Scope, "scope", "", "")
}

var defaultPorts = map[string]string{"http": "80", "https": "443"}

// dial reaches a server over HTTP, once one that is still starting listens at its address.
func (s *servers) dial(args []string, web webFlags) (*server, error) {
	if len(args) > 1 {
		return nil, errOpenUsage
	}
	s.connected = append(s.connected, web)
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
	endpoint := mcpclient.Endpoint{
		URL: args[0], Header: web.header, Connections: connections, SSE: web.sse, Listen: s.listens,
	}
	if web.login.ID != "" {
		token, err := endpoint.LogIn(s.deadline.ctx, web.login)
		if err != nil {
			return nil, fmt.Errorf("log in: %w", err)
		}
		s.scrubber.AddLiteral("ACCESS_TOKEN", token)
		endpoint.Header["Authorization"] = "Bearer " + token
	}
	client, err := mcpclient.OverHTTP(endpoint, s.clientOptions())
	return &server{Client: client, job: s.programs.latest()}, err
}

// noteCredentials keeps those of the connect lines out of the report. It is called last, since a
// server may pass one on, and cassettes hold it as the server's own.
func (s *servers) noteCredentials() {
	for _, web := range s.connected {
		s.scrubber.AddLiteral("CLIENT_SECRET", web.login.Secret)
		for header, value := range web.header {
			name := strings.ToUpper(strings.ReplaceAll(header, "-", "_"))
			if name == "AUTHORIZATION" || s.suite.HoldsCredential(name, value) {
				s.scrubber.AddLiteral(name, value[strings.LastIndexByte(value, ' ')+1:]) // without its scheme
			}
		}
	}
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
