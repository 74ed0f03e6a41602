package scenario

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/coverage"
	"github.com/retake-harness/retake/harness/internal/mcpclient"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// servers has the verb mcp.
type servers struct {
	suite    *suite.Suite
	coverage *coverage.Tracker
	shell    *script.Shell
	deadline *deadline
	launcher *launcher
	programs *programs // one of them may be the server that connect waits for
	observer *observer
	recorder *recorder
	scrubber *secret.Scrubber
	tracer   *tracer
	listens  bool // the scenario wants what a server sends between requests

	connected []webFlags // of each connect line so far
	answers   mcpclient.Answers
	opened    []*server          // those that have been stopped too
	byName    map[string]*server // the one without a name is the default
	pending   []*call            // in the background
	lastCall  *call
}

// A server is an MCP server that a scenario started or connected to.
type server struct {
	*mcpclient.Client
	child *child // nil over HTTP
	job   *job   // over HTTP, the program that was started last before the connection, if any
	name  string
	line  int // of the last step that sent it a request

	ownName      string            // as it gave it in its greeting
	instructions string            // for a model
	taskTools    map[string]string // by the id of a task, the tool that it runs
}

const mcpUsage = "mcp start|connect|list|call|request|wait|cancel|progress|notifications|answer|asked|stop …"

// mcp blames a question that went unanswered before whatever came of that.
func (s *servers) mcp(neg bool, args []string) error {
	err := s.subcommand(neg, args)
	return cmp.Or(s.answers.Unanswered(), err)
}

func (s *servers) subcommand(neg bool, args []string) error {
	if len(args) == 0 {
		return script.ErrUsage
	}
	subcommand, args := args[0], args[1:]
	if neg && !slices.Contains([]string{"call", "request", "stop"}, subcommand) {
		return errors.New("of the mcp commands, only call, request and stop can be negated")
	}
	switch subcommand {
	case "start":
		return s.open(args, s.spawn)
	case "connect":
		return s.open(args, s.dial)
	case "list":
		return s.list(args)
	case "call":
		return s.call(neg, args)
	case "request":
		return s.request(neg, args)
	case "notifications":
		return s.notifications(args)
	case "answer":
		return s.answer(args)
	case "asked":
		return s.asked(args)
	case "wait":
		return s.wait(args)
	case "cancel":
		return s.cancel(args)
	case "progress":
		return s.progress(args)
	case "stop":
		return s.stop(neg, args)
	}
	return script.ErrUsage
}

var errOpenUsage = errors.New("usage: mcp start [-as NAME] [-protocol DATE [-fallback]] PROGRAM [ARG…], " +
	"or mcp connect [-sse] [-header 'Name: value'] [-oauth ID:SECRET [-scope TEXT]] URL")

// open begins a session over the connection that reach makes, and prints the server's greeting.
func (s *servers) open(args []string, reach func(args []string, web webFlags) (*server, error)) error {
	var name, protocol string
	var mayFallBack bool
	var web webFlags
	args, err := script.ParseFlags(args, func(f *flag.FlagSet) {
		f.StringVar(&name, "as", "", "")
		f.StringVar(&protocol, "protocol", "", "")
		f.BoolVar(&mayFallBack, "fallback", false, "")
		web.define(f)
	})
	switch {
	case err != nil:
		return err
	case len(args) == 0:
		return errOpenUsage
	case s.byName[name] != nil:
		return errors.New("a server is already running; use mcp stop first, or name the second with -as")
	}
	srv, err := reach(args, web)
	if err != nil {
		return err
	}
	s.tracer.follow(srv.child)
	srv.name = name
	srv.taskTools = map[string]string{}
	srv.line = s.shell.Line().Number
	srv.OnTools = func(names []string) { s.coverage.Declare(coverage.Tools, srv.ownName, names, false) }
	s.byName[name] = srv
	s.opened = append(s.opened, srv)
	greeting, err := srv.Initialize(s.deadline.ctx, protocol)
	if err != nil {
		return err
	}
	if protocol != "" && greeting.ProtocolVersion != protocol && !mayFallBack {
		return fmt.Errorf("the server speaks protocol %s, not %s; ask for that, or add -fallback to accept another",
			greeting.ProtocolVersion, protocol)
	}
	srv.ownName, srv.instructions = greeting.ServerInfo.Name, greeting.Instructions
	if greeting.Capabilities.Tools != nil {
		s.declareTools(srv)
	}
	s.printJSON(greeting)
	return nil
}

// declareTools lists a server's tools, as things to cover. The same command may have others in another scenario.
func (s *servers) declareTools(srv *server) {
	ctx, cancel := context.WithTimeout(s.deadline.ctx, 10*time.Second)
	defer cancel()
	_ = srv.RefreshTools(ctx) // a server that cannot list fails the steps that need the list, not this one
}

// choose reads the -on flag, and any that define adds, and returns the server that it names.
func (s *servers) choose(args []string, define func(*flag.FlagSet)) (srv *server, rest []string, err error) {
	var name string
	rest, err = script.ParseFlags(args, func(f *flag.FlagSet) {
		f.StringVar(&name, "on", "", "")
		define(f)
	})
	if err != nil {
		return nil, nil, err
	}
	switch {
	case s.byName[name] != nil:
		return s.byName[name], rest, nil
	case name == "" && len(s.byName) > 0:
		first := slices.Min(slices.Collect(maps.Keys(s.byName)))
		return nil, nil, fmt.Errorf("say which server, before any other argument, as with -on %s", first)
	}
	return nil, nil, fmt.Errorf("%s is not running; use mcp start or mcp connect first", cmp.Or(name, "a server"))
}

// use is [servers.choose] for a step that sends the server a request.
func (s *servers) use(args []string, define func(*flag.FlagSet)) (srv *server, rest []string, err error) {
	if srv, rest, err = s.choose(args, define); err != nil {
		return nil, nil, err
	}
	if srv.child != nil && srv.child.Exited() && s.deadline.ctx.Err() == nil {
		const format = "the server exited between line %d and this one: %s"
		return nil, nil, check.Breakdown(fmt.Errorf(format, srv.line, srv.child.ProcessState))
	}
	srv.line = s.shell.Line().Number
	return srv, rest, nil
}

func (s *servers) list(args []string) error {
	srv, args, err := s.use(args, func(*flag.FlagSet) {})
	if err != nil {
		return err
	}
	if len(args) > 1 {
		return errors.New("usage: mcp list [-on SERVER] [TOOL]")
	}
	listed, err := srv.ListTools(s.deadline.ctx)
	if err != nil {
		return err
	}
	if len(args) == 0 {
		s.printJSON(listed)
		return nil
	}
	for _, tool := range listed.Tools {
		if tool.Name == args[0] {
			s.printJSON(tool)
			return nil
		}
	}
	return fmt.Errorf("the server lists no tool named %q", args[0])
}

// FormatJSON has the layout and the escapes of the golden files that users have stored. The value came from JSON.
func FormatJSON(value any) string {
	text, _ := jsonenc.Style{Indent: "  ", EscapeHTML: true}.Marshal(value)
	return string(text) + "\n"
}

func (s *servers) printJSON(value any) { s.shell.PrintAnswer(FormatJSON(value)) }

func (s *servers) stop(neg bool, args []string) error {
	var signalName string
	srv, args, err := s.choose(args, func(f *flag.FlagSet) { f.StringVar(&signalName, "signal", "", "") })
	if err != nil {
		return err
	}
	if len(args) > 0 {
		return errors.New("usage: mcp stop [-on SERVER] [-signal NAME]")
	}
	delete(s.byName, srv.name)
	defer s.abandonCalls(srv)
	if srv.child == nil {
		s.shell.PrintAnswer("")
		return errors.Join(srv.Close(), srv.StrayOutput())
	}
	if err := srv.askToExit(signalName); err != nil {
		return err
	}
	<-srv.child.Done // the deadline kills it
	s.shell.Print("", srv.child.stderr.String())
	if neg {
		s.shell.CountCheck()
	}
	// After a signal, any status will do.
	state := srv.child.ProcessState
	wrongStatus := signalName == "" && state.Success() == neg
	if wrongStatus || s.deadline.ctx.Err() != nil {
		return check.Breakdown(fmt.Errorf("the server ended with %s", state))
	}
	return srv.StrayOutput()
}

// askToExit sends the named signal, or without one closes the server's stdin.
func (srv *server) askToExit(signalName string) error {
	if signalName == "" {
		_ = srv.Close() // it may already be gone
		return nil
	}
	signal, err := parseSignal(signalName)
	if err != nil {
		return err
	}
	if err := srv.child.Process.Signal(signal); err != nil {
		return fmt.Errorf("signal the server: %w", err)
	}
	return nil
}

// shutDown closes the sessions that are left at the end of a scenario, and reports a server that broke down.
func (s *servers) shutDown() error {
	for _, name := range slices.Sorted(maps.Keys(s.byName)) {
		srv := s.byName[name]
		err := srv.ShutDown()
		// Past the deadline it has been killed, which is no crash.
		if err != nil && s.deadline.ctx.Err() == nil {
			return script.ErrorAt(srv.line, fmt.Errorf("after this step, %w", err))
		}
	}
	return nil
}

// awaitCrash gives each server over HTTP that the scenario has started a moment to die of a fault.
func (s *servers) awaitCrash() error {
	for _, srv := range s.opened {
		if !slices.Contains(s.programs.background, srv.job) || srv.job.signalled {
			continue // the scenario has judged its end, or brought it about
		}
		select {
		case <-srv.job.Done:
			if err := srv.job.verdict(); err != nil && s.deadline.ctx.Err() == nil {
				return script.ErrorAt(srv.line, check.Breakdown(fmt.Errorf("after this step, %w", err)))
			}
		case <-time.After(mcpclient.ExitGrace):
		}
	}
	return nil
}

// notified returns all the notifications of the scenario's servers, as one text.
func (s *servers) notified() string {
	var all strings.Builder
	for _, srv := range s.opened {
		messages, _ := srv.Notifications(s.deadline.ctx, "", 0) // it waits for none
		all.WriteString(jsonenc.Text(messages))
	}
	return all.String()
}

// leftovers fails if a server's questions and the scenario's answers did not come out even.
func (s *servers) leftovers() error {
	return cmp.Or(s.answers.Unanswered(), s.answers.Unused())
}
