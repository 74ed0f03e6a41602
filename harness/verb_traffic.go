package harness

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/proxy"
)

var errNoUpstream = errors.New("the suite has no upstream; declare one under upstreams in " + suiteFile)

func (s *scenario) cassette(_ bool, args []string) error {
	if len(args) != 1 {
		return errUsage
	}
	if len(s.suite.upstreams) == 0 {
		return errNoUpstream
	}
	if s.opts.Mode == proxy.Live {
		return nil
	}
	name := strings.TrimSuffix(args[0], cassette.Ext)
	if !filepath.IsLocal(name) {
		return fmt.Errorf("cassette %q would lie outside %s; use a name within it", name, relative(s.suite.Cassettes))
	}
	tape, err := s.proxy.Insert(name, relative(filepath.Join(s.suite.Cassettes, name+cassette.Ext)))
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w; record it with: retake record %s", err, shellWord(s.path))
	}
	if err != nil {
		return err
	}
	if s.tapes = append(s.tapes, tape); len(tape.Cassette.Entries) > 0 || s.recording() {
		s.result.Checks++ // replay checks every request
	}
	return nil
}

func (s *scenario) request(neg bool, args []string) error {
	requests := s.proxy.Requests()
	switch {
	case len(args) == 0:
		return errUsage
	case args[0] == "wait" && len(args) == 2 && !neg:
		n, err := strconv.Atoi(args[1])
		if err != nil {
			return errUsage
		}
		return s.proxy.AwaitRequests(s.ctx, n)
	case s.opts.Mode == proxy.Live && len(args) > 1:
		return nil // what a live model leads the subject to send is not an outcome
	case args[0] == "count" && len(args) > 1:
		s.result.Checks++
		return check(neg, "the number of requests", gjson.Parse(strconv.Itoa(len(requests))), args[1:], "")
	}
	n, err := strconv.Atoi(args[0])
	if args[0] == "last" {
		n, err = len(requests), nil
	}
	if err != nil || len(args) == 2 || len(args) == 1 && neg {
		return errUsage
	}
	if n < 1 || n > len(requests) {
		return fmt.Errorf("there is no request %s: the subject has sent %d, numbered from 1", args[0], len(requests))
	}
	sent := *requests[n-1]
	if len(args) == 1 {
		s.print(sent.Body, "")
		return nil
	}
	s.result.Checks++
	value, err := requestPart(sent, args[1])
	if err != nil {
		return err
	}
	return check(neg, args[1], gjson.Parse(s.unplant(value.Raw)), args[2:], sent.Body)
}

// requestPart finds a gjson path in a request's body, or a part of the request named with a colon.
func requestPart(r cassette.Request, path string) (gjson.Result, error) {
	var values []string
	switch part, name, _ := strings.Cut(path, "."); part {
	case ":method":
		values = []string{r.Method}
	case ":path":
		values = []string{r.URL.Path}
	case ":body":
		values = []string{r.Body}
	case ":upstream":
		values = []string{r.Upstream}
	case ":size":
		return gjson.Parse(strconv.Itoa(len(r.Body))), nil
	case ":header":
		values = r.Header.Values(name)
	case ":query":
		if values = r.URL.Query()[name]; name == "" {
			values = []string{r.URL.RawQuery}
		}
	default:
		if strings.HasPrefix(path, ":") {
			return gjson.Result{}, fmt.Errorf("unknown part %s; use :method, :path, :query.NAME, :header.NAME, :body, :size or :upstream", part)
		}
		return lookUp(r.Body, path)
	}
	if len(values) == 0 {
		return gjson.Result{}, nil
	}
	return gjson.Parse(quote(strings.Join(values, ", "))), nil
}
