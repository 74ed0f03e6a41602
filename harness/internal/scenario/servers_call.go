package scenario

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"strings"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/coverage"
	"github.com/retake-harness/retake/harness/internal/mcpclient"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/reports"
)

// A call is a tool call, and what its line expects of it.
type call struct {
	*mcpclient.Call
	server    *server
	arguments json.RawMessage
	line      int
	name      string // given by &NAME&
	mustFail  bool
	raw       bool
}

// output returns what the call, which has ended, prints.
func (c *call) output() string {
	if c.raw {
		return c.Raw()
	}
	return c.Text()
}

// record returns the call, which has ended, for the report.
func (c *call) record(output string, failed bool) reports.Call {
	return reports.Call{
		Line: c.line, Tool: c.Tool, Arguments: string(c.arguments), Result: output, IsError: failed,
		DurationMs: reports.Millis(c.Duration),
	}
}

func (s *servers) call(neg bool, args []string) error {
	var raw, unlisted bool
	srv, args, err := s.use(args, func(f *flag.FlagSet) {
		f.BoolVar(&raw, "raw", false, "")
		f.BoolVar(&unlisted, "unlisted", false, "")
	})
	if err != nil {
		return err
	}
	args, name, background := s.shell.CutBackground(args)
	if len(args) == 0 {
		return errors.New("usage: mcp call [-on SERVER] [-raw] [-unlisted] TOOL [k=text | k:=json | k=@file]… [&NAME&]")
	}
	tool := args[0]
	arguments, err := s.shell.Object(args[1:])
	if err != nil {
		return err
	}
	if err := s.checkListing(srv, tool, neg, unlisted); err != nil {
		return err
	}
	line := s.shell.Line().Number
	c := &call{server: srv, arguments: arguments, line: line, name: name, mustFail: neg, raw: raw}
	c.Call = srv.Call(s.deadline.ctx, tool, arguments, fmt.Sprint("line-", line))
	if !background {
		return s.finish(c)
	}
	s.pending = append(s.pending, c)
	s.lastCall = nil
	s.shell.Silence()
	return nil
}

// checkListing keeps a mistyped name from passing as the failure that "!" expects. Each server
// is asked, since one command may have other tools in another scenario's folder or environment.
func (s *servers) checkListing(srv *server, tool string, neg, unlisted bool) error {
	listed, err := srv.Lists(s.deadline.ctx, tool)
	switch {
	case err != nil:
		return err
	case listed && unlisted:
		return fmt.Errorf("the server lists %s, though -unlisted says that it should not", tool)
	case neg && !listed && !unlisted:
		return &check.Mismatch{
			Message: fmt.Sprintf("the server lists no tool named %q, so its failure would show nothing; "+
				"if that is the point, write: ! mcp call -unlisted", tool),
			Expected: tool,
			Actual:   strings.Join(srv.ToolNames(), ", "),
		}
	}
	return nil
}

// finish waits for c, makes its result stdout, and judges it.
// A JSON-RPC error is a failed call; a broken connection or result fails the scenario even after "!".
func (s *servers) finish(c *call) error {
	output, failed, err := s.settle(c)
	if err != nil {
		return err
	}
	s.shell.PrintAnswer(output)
	return s.expect(c.Tool, c.mustFail, failed, output)
}

// settle waits for c, and books it in the report and the coverage.
func (s *servers) settle(c *call) (output string, failed bool, err error) {
	err = c.Wait()
	s.lastCall = c
	output, failed = c.output(), c.Failed()
	s.recorder.addCall(c.record(output, failed))
	if err != nil {
		return output, failed, err
	}
	s.observer.observeResult(failed, output, "")
	s.observer.searchForKeys(c.Response(), "its output")
	if !failed {
		s.hit(c.server, coverage.Tools, c.Tool)
	}
	return output, failed, nil
}

func (s *servers) wait(args []string) error {
	calls, err := s.takeNamed(args)
	if err != nil {
		return err
	}
	for _, c := range calls {
		if err := s.finish(c); err != nil {
			return err
		}
	}
	return nil
}

func (s *servers) cancel(args []string) error {
	calls, err := s.takeNamed(args)
	if err != nil {
		return err
	}
	s.shell.Silence()
	for _, c := range calls {
		wasRunning, err := c.Cancel(s.deadline.ctx)
		if err != nil {
			return err
		}
		output := c.output()
		s.lastCall = c
		s.recorder.addCall(c.record(output, true))
		if !wasRunning {
			return &check.Mismatch{Message: c.Tool + " had already ended", Expected: "a running call", Actual: output}
		}
	}
	return nil
}

// takeNamed takes the background calls with the name in args, or all if args is empty.
func (s *servers) takeNamed(args []string) ([]*call, error) {
	if len(args) > 1 {
		return nil, errors.New("usage: mcp wait [NAME], or mcp cancel [NAME]")
	}
	calls := s.takePending(func(c *call) bool { return len(args) == 0 || c.name == args[0] })
	if len(calls) == 0 {
		return nil, errors.New("no such call runs in the background; " +
			"end an mcp call line with & or &NAME& to start one")
	}
	return calls, nil
}

func (s *servers) takePending(wanted func(*call) bool) []*call {
	var taken, left []*call
	for _, c := range s.pending {
		if wanted(c) {
			taken = append(taken, c)
		} else {
			left = append(left, c)
		}
	}
	s.pending = left
	return taken
}

// abandonCalls ends the background calls of a server that the scenario stopped.
func (s *servers) abandonCalls(srv *server) {
	for _, c := range s.takePending(func(c *call) bool { return c.server == srv }) {
		c.Abandon()
		s.recorder.addCall(c.record(c.output(), true))
	}
}

// unawaited fails if a call is still in the background, where nothing has judged it.
func (s *servers) unawaited() error {
	if len(s.pending) == 0 {
		return nil
	}
	err := errors.New("this background call was never awaited; add mcp wait or mcp cancel")
	return script.ErrorAt(s.pending[0].line, err)
}

func (s *servers) progress(args []string) error {
	if len(args) > 0 || s.lastCall == nil {
		return errors.New("usage: mcp progress, after a call has ended")
	}
	s.printJSON(s.lastCall.Progress())
	return nil
}
