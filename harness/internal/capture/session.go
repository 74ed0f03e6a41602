package capture

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// A moment is the number of an event within its session, from 1.
type moment int

// A session is what passed between a client, a server and its hosts.
type session struct {
	requests []*request // the client's, in order, but for those of the protocol's own housekeeping
	protocol string     // the version that the two agreed on
	listed   map[string]bool
	traffic  traffic
	fetched  []string
	trouble  string

	now                    moment
	open                   map[string]*request // by the JSON of their ids
	fromClient, fromServer []byte              // the start of a line
}

// A request is one of the client's, and its outcome.
type request struct {
	method       string
	params       gjson.Result
	response     gjson.Result // the whole message, if one came
	began, ended moment       // ended is 0 without a response
	needs        string       // what the server asked of the client meanwhile
}

func (r *request) isCall() bool { return r.method == "tools/call" }

// isStep leaves out the lists, which a client fetches whether or not its user needs them.
func (r *request) isStep() bool {
	return r.isCall() || r.method == "resources/read" || r.method == "prompts/get"
}

func (r *request) openAt(m moment) bool { return r.began <= m && (r.ended == 0 || m <= r.ended) }

func newSession(events []event) *session {
	s := &session{open: map[string]*request{}, listed: map[string]bool{}}
	for _, e := range events {
		s.now++
		s.trouble = cmp.Or(s.trouble, e.Trouble)
		s.fromClient = takeMessages(s.fromClient, e.FromClient, s.clientSaid)
		s.fromServer = takeMessages(s.fromServer, e.FromServer, s.serverSaid)
		if e.Fetched != nil {
			s.fetched = e.Fetched
		}
		if e.Traffic != nil {
			s.traffic.add(s.now, *e.Traffic)
		}
	}
	return s
}

// takeMessages handles those in the lines that piece completes, and returns the start of the next line.
func takeMessages(start, piece []byte, handle func(gjson.Result)) []byte {
	for {
		end, rest, complete := bytes.Cut(piece, []byte("\n"))
		start = append(start, end...)
		if !complete {
			return start
		}
		if gjson.ValidBytes(start) {
			for _, message := range gjson.ParseBytes(start).Array() { // of one, unless the line is a batch
				handle(message)
			}
		}
		start, piece = nil, rest
	}
}

// versionInMeta is where a request names its protocol, if there is no handshake.
const versionInMeta = `_meta.io\.modelcontextprotocol/protocolVersion`

func (s *session) clientSaid(message gjson.Result) {
	r := &request{method: message.Get("method").Str, params: message.Get("params"), began: s.now}
	id := message.Get("id")
	if r.method == "notifications/cancelled" {
		if cancelled := s.open[r.params.Get("requestId").Raw]; cancelled != nil {
			cancelled.ended = s.now
			delete(s.open, r.params.Get("requestId").Raw)
		}
	}
	if r.method == "" || !id.Exists() {
		return
	}
	s.open[id.Raw] = r
	if r.isStep() {
		s.protocol = cmp.Or(s.protocol, r.params.Get(versionInMeta).Str)
	}
	housekeeping := []string{"initialize", "server/discover", "ping", "tools/list", "subscriptions/listen"}
	if !slices.Contains(housekeeping, r.method) && !strings.HasPrefix(r.method, "logging/") {
		s.requests = append(s.requests, r)
	}
}

func (s *session) serverSaid(message gjson.Result) {
	method, id := message.Get("method").Str, message.Get("id")
	if method != "" {
		if id.Exists() && method != "ping" {
			for _, r := range s.open {
				r.needs = method
			}
		}
		return
	}
	r := s.open[id.Raw]
	if r == nil {
		return
	}
	delete(s.open, id.Raw)
	r.response, r.ended = message, s.now
	result := message.Get("result")
	switch {
	case r.method == "initialize":
		s.protocol = result.Get("protocolVersion").Str
	case r.method == "tools/list":
		for _, name := range result.Get("tools.#.name").Array() {
			s.listed[name.Str] = true
		}
	case result.Get("resultType").Str == "input_required" || r.params.Get("inputResponses").Exists():
		r.needs = "input"
	}
}
