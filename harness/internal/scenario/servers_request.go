package scenario

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/coverage"
	"github.com/retake-harness/retake/harness/internal/mcpclient"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/reports"
)

// request sends any request, and makes its result or its error stdout.
func (s *servers) request(neg bool, args []string) error {
	var unlisted bool
	srv, args, err := s.use(args, func(f *flag.FlagSet) { f.BoolVar(&unlisted, "unlisted", false, "") })
	if err != nil {
		return err
	}
	if len(args) == 0 {
		return errors.New("usage: mcp request [-on SERVER] [-unlisted] METHOD [k=text | k:=json | k=@file]…")
	}
	method := args[0]
	params, err := s.shell.Object(args[1:])
	if err != nil {
		return err
	}
	if method == "tools/call" {
		if err := s.checkListing(srv, gjson.GetBytes(params, "name").Str, neg, unlisted); err != nil {
			return err
		}
	}
	started := time.Now()
	response, err := srv.Request(s.deadline.ctx, method, params)
	if err != nil {
		return err
	}
	if neg && !unlisted && response.JSON.Get("code").Int() == mcp.METHOD_NOT_FOUND {
		return fmt.Errorf("the server does not know %q, so its failure shows nothing; "+
			"if that is the point, write: ! mcp request -unlisted", method)
	}
	output := response.JSON.Raw
	failed := response.Refused || response.JSON.Get("isError").Bool()
	s.recorder.addCall(reports.Call{
		Line: s.shell.Line().Number, Tool: method, Arguments: string(params), Result: output, IsError: failed,
		DurationMs: reports.Millis(time.Since(started)),
	})
	s.printJSON(json.RawMessage(output))
	s.observer.observeResult(failed, output, "")
	if !failed {
		s.cover(srv, method, gjson.ParseBytes(params), response.JSON)
	}
	return s.expect(method, neg, failed, output)
}

// expect judges a request that has ended by what its line says of it.
func (s *servers) expect(what string, mustFail, failed bool, output string) error {
	if mustFail {
		s.shell.CountCheck()
	}
	switch {
	case failed && !mustFail:
		return &check.Mismatch{Message: what + " returned an error", Expected: "a result", Actual: output}
	case !failed && mustFail:
		return &check.Mismatch{Message: what + " succeeded", Expected: "an error", Actual: output}
	}
	return nil
}

// cover declares what a request has listed, and credits what it has used.
// Nothing is listed unasked, since a server may need its API for that.
func (s *servers) cover(srv *server, method string, params, result gjson.Result) {
	switch method {
	case "prompts/list":
		s.coverage.Declare(coverage.Prompts, srv.ownName, texts(result.Get("prompts.#.name")), false)
	case "resources/list": // they are often a user's data, of which a suite reads a few
		s.coverage.Declare(coverage.Resources, srv.ownName, texts(result.Get("resources.#.uri")), true)
	case "prompts/get":
		s.hit(srv, coverage.Prompts, params.Get("name").Str)
	case "resources/read":
		s.hit(srv, coverage.Resources, params.Get("uri").Str)
	case "tools/call":
		if mcpclient.IsTask(result) {
			srv.taskTools[result.Get("task.taskId").Str] = params.Get("name").Str
		} else {
			s.hit(srv, coverage.Tools, params.Get("name").Str)
		}
	case "tasks/result":
		s.hit(srv, coverage.Tools, srv.taskTools[params.Get("taskId").Str])
	}
}

func (s *servers) hit(srv *server, group, name string) {
	s.observer.hits[coverage.Item{Group: group, Server: srv.ownName, Name: name}] = true
}

func texts(array gjson.Result) (all []string) {
	for _, element := range array.Array() {
		all = append(all, element.Str)
	}
	return all
}

// answer queues what the client replies when a server asks.
func (s *servers) answer(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: mcp answer sampling|elicitation|roots JSON|@file")
	}
	kind := args[0]
	answer, err := s.shell.Text(args[1])
	if err != nil {
		return err
	}
	if err := s.answers.Add(kind, answer); err != nil {
		return err
	}
	declared := len(s.byName) == 0
	for _, srv := range s.byName {
		if !srv.Declares(kind) {
			continue
		}
		declared = true
		if kind == mcpclient.Roots {
			err = errors.Join(err, srv.RootsChanged(s.deadline.ctx))
		}
	}
	if !declared {
		return fmt.Errorf("the server was not told that the client can answer %s; "+
			"put the first such mcp answer before mcp start", kind)
	}
	return err
}

// A wait is the flags by which a step waits for a server's messages.
type wait struct {
	forOne bool
	count  int
}

func (w *wait) define(f *flag.FlagSet) {
	f.BoolVar(&w.forOne, "wait", false, "")
	f.IntVar(&w.count, "count", 0, "")
}

type messageSource func(ctx context.Context, which string, least int) ([]mcpclient.Message, error)

const notificationPrefix = "notifications/"

// standardNotifications may be named without the prefix, and so a slip does not count none.
var standardNotifications = []string{
	"cancelled", "elicitation/complete", "message", "progress", "prompts/list_changed", "resources/list_changed",
	"resources/updated", "subscriptions/acknowledged", "tasks/status", "tools/list_changed",
}

func (s *servers) notifications(args []string) error {
	var w wait
	srv, args, err := s.choose(args, w.define)
	if err != nil {
		return err
	}
	if len(args) > 1 {
		return errors.New("usage: mcp notifications [-on SERVER] [-wait | -count N] [METHOD]")
	}
	method := strings.Join(args, "")
	switch {
	case slices.Contains(standardNotifications, method):
		method = notificationPrefix + method
	case method != "" && !strings.HasPrefix(method, notificationPrefix):
		return fmt.Errorf("%q is none of %s; write any other in full, with %s",
			method, strings.Join(standardNotifications, ", "), notificationPrefix)
	}
	return s.printMessages(srv.Notifications, method, w)
}

func (s *servers) asked(args []string) error {
	var w wait
	args, err := script.ParseFlags(args, w.define)
	if err != nil {
		return err
	}
	if len(args) > 1 {
		return errors.New("usage: mcp asked [-wait | -count N] [sampling|elicitation|roots]")
	}
	return s.printMessages(s.answers.Asked, strings.Join(args, ""), w)
}

func (s *servers) printMessages(source messageSource, which string, w wait) error {
	least := w.count
	if w.forOne {
		least = max(least, 1)
	}
	messages, err := source(s.deadline.ctx, which, least)
	if err != nil {
		return err
	}
	if least > 0 {
		s.shell.CountCheck()
	}
	s.printJSON(messages)
	return nil
}
