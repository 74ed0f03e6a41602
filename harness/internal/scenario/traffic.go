package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/reports"
)

// traffic has the verbs that deal with the proxy: cassette, reply, request and cost.
type traffic struct {
	file        File
	mode        proxy.Mode
	shell       *script.Shell
	deadline    *deadline
	credentials *credentials

	proxy   *proxy.Proxy // nil if the scenario never began
	prices  *pricing.Table
	tapes   []*proxy.Tape
	settled subtotal // of exchanges that have ended, at these prices
}

var errNoUpstream = errors.New("the suite has no upstream; declare one under upstreams in " + suite.File)

func (t *traffic) recording() bool {
	return t.mode == proxy.Record || t.mode == proxy.RecordNew || t.mode == proxy.Synthesize
}

func (t *traffic) cassette(_ bool, args []string) error {
	switch {
	case len(args) != 1:
		return script.ErrUsage
	case len(t.file.Suite.Proxied) == 0:
		return errNoUpstream
	case t.mode == proxy.Live:
		return nil
	}
	folder := t.file.Suite.Cassettes
	name := strings.TrimSuffix(args[0], cassette.Ext)
	if !filepath.IsLocal(name) {
		return fmt.Errorf("cassette %q would lie outside %s; use a name within it", name, suite.ShortPath(folder))
	}
	tape, err := t.proxy.Insert(name, suite.ShortPath(filepath.Join(folder, name+cassette.Ext)))
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w; record it with: retake record %s", err, ShellWord(t.file.Path))
	}
	if err != nil {
		return err
	}
	t.tapes = append(t.tapes, tape)
	if len(tape.Cassette.Entries) > 0 || t.recording() {
		t.shell.CountCheck() // replay checks every request
	}
	return nil
}

// cassettes describes those that the scenario used, for its result.
func (t *traffic) cassettes() []reports.Cassette {
	var used []reports.Cassette
	for _, tape := range t.tapes {
		from := tape.Cassette.Provenance
		used = append(used, reports.Cassette{
			Name: tape.Name, File: suite.ShortPath(tape.Path),
			Provenance: from.Kind, Host: from.Host, Date: from.Date,
		})
	}
	return used
}

// faultedRequest returns the request that got the fault, scrubbed. Its number is 0 until that has happened.
func (t *traffic) faultedRequest() (number int, sent cassette.Request) {
	for i, exchange := range t.proxy.Exchanges() {
		if exchange.Source == proxy.FromFault {
			return i + 1, exchange.Scrubbed
		}
	}
	return 0, cassette.Request{}
}

const requestUsage = "request N|last [PATH OP [VALUE]] | request count OP N | request wait N"

func (t *traffic) request(neg bool, args []string) error {
	switch {
	case len(args) == 0:
		return script.ErrUsage
	case args[0] == "wait" && len(args) == 2 && !neg:
		count, err := strconv.Atoi(args[1])
		if err != nil {
			return script.ErrUsage
		}
		return t.proxy.AwaitRequests(t.deadline.ctx, count)
	case t.mode == proxy.Live && len(args) > 1:
		return nil // what a live model leads the program to send is not an outcome
	case args[0] == "count" && len(args) > 1:
		t.shell.CountCheck()
		count := gjson.Parse(strconv.Itoa(t.proxy.RequestCount()))
		return check.Value{Result: count, Name: "the number of requests"}.Test(neg, args[1:]...)
	case len(args) == 2 || len(args) == 1 && neg:
		return script.ErrUsage
	}
	sent, err := t.numbered(args[0])
	if err != nil {
		return err
	}
	if len(args) == 1 {
		t.shell.PrintAnswer(sent.Body)
		return nil
	}
	t.shell.CountCheck()
	part, err := requestPart(sent, args[1])
	if err != nil {
		return err
	}
	spelled := gjson.Parse(t.credentials.spellKeys(part.Raw))
	return check.Value{Result: spelled, Name: args[1], Document: sent.Body}.Test(neg, args[2:]...)
}

// numbered returns the request that a number, or "last", names.
func (t *traffic) numbered(word string) (*cassette.Request, error) {
	count := t.proxy.RequestCount()
	number := count
	if word != "last" {
		var err error
		if number, err = strconv.Atoi(word); err != nil {
			return nil, script.ErrUsage
		}
	}
	sent := t.proxy.Request(number)
	if sent == nil {
		return nil, fmt.Errorf("there is no request %s: the program has sent %d, numbered from 1", word, count)
	}
	return sent, nil
}

// requestPart finds a gjson path in a request's body, or a part of the request named with a colon.
func requestPart(r *cassette.Request, path string) (gjson.Result, error) {
	if !strings.HasPrefix(path, ":") {
		value, err := new(check.Finder).LookUp(r.Body, path)
		return value.Result, err
	}
	var values []string
	switch part, name, _ := strings.Cut(path, "."); {
	case part == ":method":
		values = []string{r.Method}
	case part == ":path":
		values = []string{r.URL.Path}
	case part == ":body":
		values = []string{r.Body}
	case part == ":upstream":
		values = []string{r.Upstream}
	case part == ":size":
		return gjson.Parse(strconv.Itoa(len(r.Body))), nil
	case part == ":header":
		values = r.Header.Values(name)
	case part == ":query" && name == "":
		values = []string{r.URL.RawQuery}
	case part == ":query":
		values = r.URL.Query()[name]
	default:
		return gjson.Result{}, fmt.Errorf(
			"unknown part %s; use :method, :path, :query.NAME, :header.NAME, :body, :size or :upstream", part)
	}
	if len(values) == 0 {
		return gjson.Result{}, nil
	}
	return gjson.Parse(jsonenc.Text(strings.Join(values, ", "))), nil
}
