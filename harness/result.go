package harness

import (
	"errors"
	"fmt"
	"strings"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/reports"
)

// maxShown is how many bytes of any one text go into a report.
const maxShown = 4000

// shown prepares text for a report. Of a long text only the ends are masked, with a margin for the longest secret.
func (s *scenario) shown(text string) string {
	const end = maxShown/2 + 8000
	if len(text) <= 2*end {
		return clip.Middle(s.scrubber.Mask(text), maxShown)
	}
	head, tail := s.scrubber.Mask(text[:end]), s.scrubber.Mask(text[len(text)-end:])
	return clip.Middle(head+strings.Repeat(" ", len(text)-2*end)+tail, maxShown)
}

func (e lineError) Unwrap() error { return e.error }

// fail records err as the scenario's failure, with all that helps to explain it.
func (s *scenario) fail(err error) {
	failure := &reports.Failure{Line: s.line(), Message: s.shown(err.Error())}
	if located, ok := errors.AsType[lineError](err); ok {
		failure.Line = located.line
	}
	if failure.Line > 0 {
		failure.Step = s.shown(strings.TrimSpace(s.script.lines[failure.Line-1].text))
	}
	stderr := s.processes.stderr()
	if m, ok := errors.AsType[*mismatch](err); ok {
		failure.Expected, failure.Actual, failure.Diff = s.shown(m.expected), s.shown(m.actual), s.shown(m.diff)
		stderr = m.stderr + stderr
	}
	failure.Stderr = s.shown(stderr)
	if s.proxy != nil {
		failure.Problems = s.proxy.Problems()
		if s.fault.Kind != "" {
			failure.Problems = append(failure.Problems, fmt.Sprintf("to repeat it: retake eval --fault %s --seed %d %s", s.fault, s.fault.Seed, shellWord(s.path)))
		}
		stale := len(failure.Problems) > 0 || failure.Line == 0 && s.proxy.Leftovers() != nil
		if stale && len(s.tapes) > 0 && s.opts.Mode == proxy.Replay && s.fault.Kind == "" {
			failure.Problems = append(failure.Problems, fmt.Sprintf(
				"to record again:            retake record %[1]s\nto keep the old responses:  retake eval --update %[1]s", shellWord(s.path)))
		}
		failure.Problems = append(failure.Problems, s.hints()...)
	}
	s.result.Status, s.result.Failure = reports.Failed, failure
}

// shellWord quotes a path for a command that the user may paste.
func shellWord(text string) string {
	if strings.Trim(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-") == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

func (s *scenario) reportTraffic() {
	for _, e := range s.proxy.Exchanges() {
		request, response := e.Scrubbed, e.Response
		bill := e.Bill(s.prices)
		spend := spendOf(bill)
		s.sight(e.Request.Body)
		s.observePrices(bill.Model, spend.Tokens)
		s.result.Exchanges = append(s.result.Exchanges, reports.Exchange{
			Upstream: request.Upstream, Method: request.Method, Path: request.URL.RequestURI(),
			Status: response.Status, Source: string(e.Source), Model: bill.Model, Spend: spend,
			CostUnknown: s.shown(bill.Unknown),
			Request:     s.shown(request.Body), Response: s.shown(response.Body),
			DurationMs: reports.Millis(e.Duration),
		})
		s.result.Add(spend)
	}
	s.reportCassettes()
}

func (s *scenario) reportCassettes() {
	s.result.Cassettes = nil
	for _, tape := range s.tapes {
		from := tape.Cassette.Provenance
		s.result.Cassettes = append(s.result.Cassettes, reports.Cassette{
			Name: tape.Name, File: relative(tape.Path), Provenance: from.Kind, Host: from.Host, Date: from.Date,
		})
	}
}
