// Package mock serves a scripted model on loopback, for Go tests that run outside a scenario.
// It answers as the reply verb does: in the dialect that was asked, whole or streamed.
package mock

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/reports"
)

// A Server stands in for a model's API. It is safe for concurrent use.
type Server struct {
	// URL has no path. The server answers below any.
	URL string

	proxy *proxy.Proxy
}

// Start returns a server that closes when the test ends.
func Start(t testing.TB) *Server {
	t.Helper()
	const name = "mock"
	p, err := proxy.Start(proxy.Options{Mode: proxy.Replay, Upstreams: []proxy.Upstream{{Name: name, URL: &url.URL{}}}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return &Server{URL: p.Address(name), proxy: p}
}

// A Reply is a scripted answer. It goes to the first request that it accepts.
type Reply struct {
	Text      []string // each piece is one delta of a stream
	Reasoning string
	Calls     []Call
	Usage     reports.Tokens // zero means 100 in and 20 out

	// If either is set, the answer is this and not a model's.
	Status int    // 0 means 200
	Body   string // JSON

	Path  string         // if set, accept only paths that contain this
	Match *regexp.Regexp // if set, accept only bodies that match
	Times int            // how many requests it answers; 0 means 1
	Delay time.Duration
	Stall bool // the answer begins, and then nothing more comes
}

// A Call is a tool call by the model.
type Call struct {
	Name      string
	Arguments string // JSON
}

// Script queues a reply.
func (s *Server) Script(reply Reply) {
	scripted := proxy.Reply{
		Label: "a scripted reply", Path: reply.Path, Match: reply.Match, Times: reply.Times, Delay: reply.Delay,
		Raw: cassette.Response{Status: cmp.Or(reply.Status, http.StatusOK), Body: reply.Body},
	}
	if reply.Stall {
		scripted.Raw.End = cassette.Open
	}
	if reply.Status != 0 || reply.Body != "" {
		scripted.Raw.Header = http.Header{"Content-Type": {"application/json"}}
	} else {
		usage := cmp.Or(reply.Usage, proxy.ScriptedUsage)
		scripted.Chat = &dialect.Reply{Text: reply.Text, Reasoning: reply.Reasoning, Usage: usage}
		for _, call := range reply.Calls {
			scripted.Chat.Calls = append(scripted.Chat.Calls, dialect.ToolCall(call))
		}
	}
	s.proxy.Script(scripted)
}

// A Request is one that the server has received.
type Request struct {
	Method, Path string
	Header       http.Header
	Body         string
	Spend        reports.Spend // metered from the reply, at the built-in prices
}

// Requests returns those received so far, in order.
func (s *Server) Requests() []Request {
	var requests []Request
	for _, exchange := range s.proxy.Exchanges() {
		sent := exchange.Request
		requests = append(requests, Request{
			Method: sent.Method, Path: sent.URL.Path, Header: sent.Header, Body: sent.Body,
			Spend: exchange.Bill(pricing.All()).Spend(),
		})
	}
	return requests
}

// Verify returns an error if a request found no reply, or a reply no request.
func (s *Server) Verify() error {
	var missed error
	if problems := s.proxy.Problems(); len(problems) > 0 {
		missed = errors.New(strings.Join(problems, "\n"))
	}
	return errors.Join(missed, s.proxy.Leftovers())
}
