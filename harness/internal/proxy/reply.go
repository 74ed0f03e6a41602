package proxy

import (
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/internal/pricing"
)

// A Reply is a scripted answer. It goes to the first request that it accepts.
type Reply struct {
	Label string // names the reply in messages

	Upstream string         // if set, accept only requests to this upstream
	Path     string         // if set, accept only paths that contain this
	Match    *regexp.Regexp // if set, accept only bodies that match
	Times    int            // how many requests it answers; 0 means 1

	Delay time.Duration
	Chat  *dialect.Reply    // accepts only requests that a model answers with text, unless Path is set
	Raw   cassette.Response // the answer if Chat is nil; with Chat, only End and Header count
}

// ScriptedUsage is what a scripted model states unless it is told otherwise.
var ScriptedUsage = pricing.Tokens{Input: 100, Output: 20}

// Script queues a reply. Replies answer before the cassette does.
func (p *Proxy) Script(reply Reply) {
	p.update(func() { p.replies = append(p.replies, &reply) })
}

// takeReply spends one use of the first reply that accepts the request, or returns nil. It needs the proxy's lock.
func (p *Proxy) takeReply(request cassette.Request) *Reply {
	i := slices.IndexFunc(p.replies, func(r *Reply) bool { return r.accepts(request) })
	if i < 0 {
		return nil
	}
	reply := p.replies[i]
	reply.Times--
	if reply.Times <= 0 {
		p.replies = slices.Delete(p.replies, i, i+1)
	}
	return reply
}

func (r *Reply) accepts(request cassette.Request) bool {
	switch {
	case r.Upstream != "" && r.Upstream != request.Upstream:
		return false
	case !strings.Contains(request.URL.Path, r.Path):
		return false
	case r.Chat != nil && r.Path == "" && !dialect.Of(request.ForModel()).Renders():
		return false
	}
	return r.Match == nil || r.Match.MatchString(request.Body)
}

// respond builds the response to a request, whose number goes into the ids of a model's answer.
func (r *Reply) respond(request cassette.Request, number int) cassette.Response {
	response := r.Raw
	if r.Chat == nil {
		return response
	}
	asked := request.ForModel()
	spoken := dialect.Of(asked)
	if !spoken.Renders() {
		spoken = dialect.Chat // the one that other APIs imitate
	}
	answer := *r.Chat
	answer.Number = number
	answer.Unfinished = r.Raw.End != cassette.Complete
	contentType, body := spoken.Render(asked, answer)
	response.Status, response.Body = http.StatusOK, body
	response.Header = http.Header{"Content-Type": {contentType}}
	maps.Copy(response.Header, r.Raw.Header)
	return response
}

// playReply answers with a scripted reply. One that becomes a cassette entry is concealed as an upstream's would be.
func (t *transaction) playReply(reply *Reply) {
	t.proxy.update(func() { t.exchange.Source = FromReply })
	if reply.Delay > 0 {
		select {
		case <-time.After(reply.Delay):
		case <-t.incoming.Context().Done():
			t.end(cassette.Open)
		}
	}
	scrubber := t.proxy.opts.Scrubber
	response := reply.respond(t.exchange.Request, t.number)
	if t.proxy.opts.Mode == Synthesize {
		response = scrubber.Restore(response)
		t.concealer = scrubber.Conceal(t.exchange.Request, response.Header)
		response.Header, response.Body = t.concealer.First(response.Body)
	} else {
		response = scrubber.Replay(response, true)
	}
	t.play(FromReply, response)
}
