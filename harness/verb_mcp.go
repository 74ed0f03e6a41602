package harness

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/buildinfo"
)

const (
	// exitGrace is how long a server has to exit once the scenario is over.
	exitGrace = 300 * time.Millisecond
	// drainTime is how long the output of an exited server is read, should a child hold it open.
	drainTime = time.Second
)

// A server is an MCP server that a scenario started or connected to.
type server struct {
	client  *client.Client
	process *process      // nil over HTTP
	stdout  *strictStdout // likewise
	line    int
	running sync.Map // *call by progress token

	tools        map[string]gjson.Result // their definitions by name, as last listed
	toolsChanged atomic.Bool
}

func (s *scenario) mcp(neg bool, args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	subcommand, args := args[0], args[1:]
	if neg && subcommand != "call" && subcommand != "stop" {
		return errors.New("of the mcp commands, only call and stop can be negated")
	}
	switch subcommand {
	case "start", "connect":
		return s.mcpOpen(subcommand == "connect", args)
	case "list":
		return s.mcpList(args)
	case "call":
		return s.mcpCall(neg, args)
	case "wait", "cancel":
		return s.mcpWait(subcommand == "cancel", args)
	case "progress":
		return s.mcpProgress(args)
	case "stop":
		return s.mcpStop(neg, args)
	}
	return errUsage
}

func (s *scenario) mcpOpen(overHTTP bool, args []string) error {
	name, protocol, header := "", "", map[string]string{}
	mayFallBack := false
	args, err := parseFlags(args, func(f *flag.FlagSet) {
		f.StringVar(&name, "as", "", "")
		f.StringVar(&protocol, "protocol", "", "")
		f.BoolVar(&mayFallBack, "fallback", false, "")
		f.Func("header", "", func(line string) error {
			name, value, _ := strings.Cut(line, ":")
			header[name] = strings.TrimSpace(value)
			return nil
		})
	})
	switch {
	case err != nil:
		return err
	case len(args) == 0 || overHTTP && len(args) > 1:
		return errors.New("usage: mcp start [-as NAME] [-protocol DATE [-fallback]] PROGRAM [ARG…], " +
			"or mcp connect [-header 'Name: value'] URL")
	case s.servers[name] != nil:
		return errors.New("a server is already running; use mcp stop first, or name the second with -as")
	}
	srv := &server{line: s.line()}
	var channel transport.Interface
	if overHTTP {
		channel, err = s.dial(args[0], header)
	} else {
		channel, err = s.spawn(srv, args)
	}
	if err != nil {
		return err
	}
	srv.client = client.NewClient(tapped(channel))
	srv.client.OnNotification(srv.notified)
	s.servers[name] = srv
	if err := srv.client.Start(s.ctx); err != nil {
		return err
	}
	greeting, err := srv.greet(s.ctx, cmp.Or(protocol, mcp.LATEST_LEGACY_PROTOCOL_VERSION))
	if err != nil {
		return err
	}
	if protocol != "" && greeting.ProtocolVersion != protocol && !mayFallBack {
		return fmt.Errorf("the server speaks protocol %s, not %s; ask for that, or add -fallback to accept another",
			greeting.ProtocolVersion, protocol)
	}
	s.learnTools(srv, args)
	return s.printJSON(greeting)
}

func (srv *server) greet(ctx context.Context, protocol string) (*mcp.InitializeResult, error) {
	var hello mcp.InitializeRequest
	hello.Params.ProtocolVersion = protocol
	hello.Params.ClientInfo = mcp.Implementation{Name: "retake", Version: buildinfo.Version()}
	ctx, responses := withTranscript(ctx)
	greeting, err := srv.client.Initialize(ctx, hello)
	if err != nil {
		return nil, srv.explain("initialize", err)
	}
	if err := mcpspec.CheckGreeting(responses.last(), greeting.ProtocolVersion); err != nil {
		return nil, violation("initialize", responses.last(), err)
	}
	return greeting, nil
}

// spawn starts a server process and returns the transport on its stdin and stdout.
func (s *scenario) spawn(srv *server, args []string) (transport.Interface, error) {
	childIn, toChild, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childIn.Close()
	s.onEnd(toChild)
	fromChild, childOut, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childOut.Close()
	s.onEnd(fromChild)
	if srv.process, err = s.start(args, childIn, childOut, true); err != nil {
		return nil, err
	}
	go func() {
		<-srv.process.done
		_ = fromChild.SetReadDeadline(time.Now().Add(drainTime))
	}()
	srv.stdout = &strictStdout{source: bufio.NewReader(fromChild)}
	channel := transport.NewIO(srv.stdout, toChild, nil)
	transport.WithCommandLogger(slog.New(slog.DiscardHandler))(channel)
	return channel, nil
}

// explain tells a crash from a protocol error.
func (srv *server) explain(action string, err error) error {
	if stray := srv.stdout.fault(); stray != nil {
		return stray
	}
	if _, broken := errors.AsType[*transport.Error](err); srv.process != nil && (broken || errors.Is(err, syscall.EPIPE)) {
		select {
		case <-srv.process.done:
			return breakdown{fmt.Errorf("the server exited during %s: %s", action, srv.process.cmd.ProcessState)}
		case <-time.After(exitGrace):
		}
	}
	return fmt.Errorf("%s: %w", action, err)
}

// server reads the -on flag, and any that define adds, and returns the server it names.
func (s *scenario) server(args []string, define func(*flag.FlagSet)) (srv *server, name string, rest []string, err error) {
	rest, err = parseFlags(args, func(f *flag.FlagSet) {
		if f.StringVar(&name, "on", "", ""); define != nil {
			define(f)
		}
	})
	if srv = s.servers[name]; err == nil && srv == nil {
		err = fmt.Errorf("%s is not running; use mcp start or mcp connect first", cmp.Or(name, "a server"))
	}
	return srv, name, rest, err
}

func (s *scenario) mcpList(args []string) error {
	srv, _, args, err := s.server(args, nil)
	if err != nil {
		return err
	}
	if len(args) > 1 {
		return errors.New("usage: mcp list [-on SERVER] [TOOL]")
	}
	listed, err := s.listTools(s.ctx, srv, true)
	if err != nil {
		return err
	}
	if len(args) == 0 {
		return s.printJSON(listed)
	}
	if i := slices.IndexFunc(listed.Tools, func(tool mcp.Tool) bool { return tool.Name == args[0] }); i >= 0 {
		return s.printJSON(listed.Tools[i])
	}
	return fmt.Errorf("the server lists no tool named %q", args[0])
}

func (s *scenario) printJSON(value any) error {
	text, err := json.MarshalIndent(value, "", "  ")
	s.print(string(text)+"\n", "")
	return err
}

func (s *scenario) mcpStop(neg bool, args []string) error {
	signalName := ""
	srv, name, args, err := s.server(args, func(f *flag.FlagSet) { f.StringVar(&signalName, "signal", "", "") })
	if err != nil {
		return err
	}
	if len(args) > 0 {
		return errors.New("usage: mcp stop [-on SERVER] [-signal NAME]")
	}
	delete(s.servers, name)
	defer s.abandonCalls(srv)
	if srv.process == nil {
		s.print("", "")
		return srv.client.Close()
	}
	if signalName == "" {
		_ = srv.client.Close() // closes its stdin; it may already be gone
	} else if signal, err := parseSignal(signalName); err != nil {
		return err
	} else if err := srv.process.cmd.Process.Signal(signal); err != nil {
		return fmt.Errorf("signal the server: %w", err)
	}
	<-srv.process.done // the deadline kills it
	s.print("", readOutput(srv.process.stderrFile))
	state := srv.process.cmd.ProcessState
	if neg {
		s.result.Checks++
	}
	if signalName == "" && state.Success() == neg || s.ctx.Err() != nil {
		return breakdown{fmt.Errorf("the server ended with %s", state)}
	}
	srv.stdout.drain()
	return srv.stdout.fault()
}

// shutDown closes the connection at the end of a scenario, and reports a server that crashed or wrote a stray line.
func (srv *server) shutDown() error {
	_ = srv.client.Close()
	if srv.process == nil {
		return nil
	}
	select {
	case <-srv.process.done:
		srv.stdout.drain()
		if state := srv.process.cmd.ProcessState; !state.Success() {
			return fmt.Errorf("the server exited: %s", state)
		}
	case <-time.After(exitGrace):
	}
	return srv.stdout.fault()
}
