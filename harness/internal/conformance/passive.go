package conformance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/clip"
)

// The passive checks, which judge all that the server sends while the others run.
const (
	checkStdout     = "stdout"
	checkBodies     = "http-bodies"
	checkResponses  = "responses"
	checkProgress   = "progress"
	checkLogs       = "log-messages"
	checkRequests   = "no-requests"
	checkResultType = "result-type"
	checkCacheHints = "cache-hints"
)

// note keeps the first breach of a passive check. The caller holds s.mu. Whether the rule holds in the session's
// version is decided later, since the server may speak before it has agreed to one.
func (s *session) note(check string, breach error) {
	s.breaches[check] = cmp.Or(s.breaches[check], breach)
}

// report is note for a caller that does not hold s.mu.
func (s *session) report(check string, breach error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.note(check, breach)
}

// reportStray counts against the server a response that no check was looking for.
func (s *session) reportStray() {
	if stray := s.takeStray(); stray.Exists() {
		s.report(checkResponses, fmt.Errorf("no request was waiting for %s", mcpspec.Show(stray)))
	}
}

func quoted(text string) string { return strconv.Quote(clip.Head(text, mcpspec.ShownBytes)) }

func (s *session) observe(text string) {
	if _, err := mcpspec.ReadMessage(text); err != nil {
		breach := fmt.Errorf("it sent %s, which %w", quoted(text), err)
		s.note(checkBodies, breach) // of these two checks, only that of the transport runs
		if errors.Is(err, mcpspec.ErrNoMessage) {
			breach = fmt.Errorf("it wrote %s; logs belong on stderr", quoted(text))
		}
		s.note(checkStdout, breach)
		return
	}
	message := gjson.Parse(text)
	switch method := message.Get("method"); {
	case method.Exists() && message.Get("id").Exists():
		s.note(checkRequests, fmt.Errorf("it sent %s", mcpspec.Show(message)))
	case method.Str == "notifications/message":
		s.note(checkLogs, fmt.Errorf("it sent %s", mcpspec.Show(message)))
	case method.Str == "notifications/progress":
		s.note(checkProgress, s.advance(message.Get("params")))
	}
}

// advance records a report of progress, or returns what is wrong with it.
func (s *session) advance(report gjson.Result) error {
	request := s.waiting[idKey(report.Get("progressToken"))]
	if request == nil || !request.hasToken {
		return fmt.Errorf("no request in flight has the token of %s", mcpspec.Show(report))
	}
	earlier := request.progress
	request.progress = report.Get("progress")
	if request.progress.Type != gjson.Number {
		return fmt.Errorf("progress is not a number in %s", mcpspec.Show(report))
	}
	if earlier.Exists() && request.progress.Num <= earlier.Num {
		return fmt.Errorf("progress went from %s to %s", mcpspec.Show(earlier), mcpspec.Show(request.progress))
	}
	return nil
}

func (s *session) observeResult(method string, result gjson.Result) {
	if !result.Exists() {
		return
	}
	for check, breach := range map[string]error{
		checkResultType: mcpspec.CheckResultType(result, method),
		checkCacheHints: mcpspec.CheckCacheHints(result, method),
	} {
		if breach != nil {
			s.note(check, fmt.Errorf("%s: %w", method, breach))
		}
	}
}

// firstBreach returns the first breach of a passive check, among the sessions in which its rule holds.
func (c *checker) firstBreach(check string, holds func(*session) bool) error {
	c.stop() // the last session may have more to say
	var first error
	for _, s := range c.ended {
		if holds(s) {
			s.mu.Lock()
			first = cmp.Or(first, s.breaches[check])
			s.mu.Unlock()
		}
	}
	return first
}

// inAnySession is the run of a passive check whose rule every version has.
func inAnySession(check string) checkFunc {
	return func(c *checker, _ context.Context) error {
		return c.firstBreach(check, func(*session) bool { return true })
	}
}

// inStatelessSessions is the run of a passive check whose rule came with the stateless generation.
func inStatelessSessions(check string) checkFunc {
	return func(c *checker, _ context.Context) error {
		if !c.offersStateless {
			return noStateless
		}
		return c.firstBreach(check, (*session).isStateless)
	}
}

// logMessages relies on our never naming a log level, without which a stateless request gets no messages.
func (c *checker) logMessages(context.Context) error {
	if breach := c.firstBreach(checkLogs, (*session).isStateless); breach != nil {
		return fmt.Errorf("no request named a log level, but %w", breach)
	}
	undeclared := func(s *session) bool { return s.version != "" && !c.capabilities.Get("logging").Exists() }
	if breach := c.firstBreach(checkLogs, undeclared); breach != nil {
		return fmt.Errorf("it does not declare logging, but %w", breach)
	}
	return nil
}
