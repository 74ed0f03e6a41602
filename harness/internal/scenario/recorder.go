package scenario

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/reports"
)

// maxShown is how many bytes of any one text go into a report.
const maxShown = 4000

// A recorder fills a scenario's result, with no secret in it.
type recorder struct {
	result      *reports.Scenario
	script      *script.Script
	scrubber    *secret.Scrubber
	stepStarted time.Time
}

func newRecorder(t Trial, parsed *script.Script, scrubber *secret.Scrubber) *recorder {
	result := &reports.Scenario{Name: t.title(), File: t.Path, Status: reports.Passed}
	switch {
	case t.faulted():
		result.Fault = t.Fault.String()
		result.Name += " with " + result.Fault
	case t.Repeats > 1:
		result.Name += fmt.Sprint(", run ", t.Number)
	}
	if parsed != nil {
		result.Title = parsed.Title()
	}
	return &recorder{result: result, script: parsed, scrubber: scrubber}
}

// shown prepares text for a report. It masks before it cuts, since half a secret would not be recognised.
// Of a long text only the ends are masked, with a margin for the longest secret.
func (r *recorder) shown(text string) string {
	const end = maxShown/2 + 8000
	if len(text) <= 2*end {
		return clip.Middle(r.scrubber.Mask(text), maxShown)
	}
	head := r.scrubber.Mask(text[:end])
	tail := r.scrubber.Mask(text[len(text)-end:])
	return clip.Ends(head, len(text)-2*end, tail, maxShown)
}

func (r *recorder) shownLine(line script.Line) string { return r.shown(strings.TrimSpace(line.Text)) }

func (r *recorder) beginStep(line script.Line) {
	r.endStep()
	r.result.Steps = append(r.result.Steps, reports.Step{Line: line.Number, Text: r.shownLine(line)})
	r.stepStarted = time.Now()
}

func (r *recorder) endStep() {
	if n := len(r.result.Steps); n > 0 {
		r.result.Steps[n-1].DurationMs = reports.Millis(time.Since(r.stepStarted))
	}
}

// noteGrade marks the running step as a model's opinion.
func (r *recorder) noteGrade(model, reason string) {
	r.result.Steps[len(r.result.Steps)-1].Grade = &reports.Grade{Model: model, Reason: r.shown(reason)}
}

func (r *recorder) addCall(c reports.Call) {
	c.Arguments, c.Result = r.shown(c.Arguments), r.shown(c.Result)
	r.result.Calls = append(r.result.Calls, c)
}

func (r *recorder) addExchange(exchange proxy.Exchange, bill proxy.Bill) {
	request := exchange.Scrubbed
	r.result.Exchanges = append(r.result.Exchanges, reports.Exchange{
		Upstream:    request.Upstream,
		Method:      request.Method,
		Path:        request.URL.RequestURI(),
		Request:     r.shown(request.Body),
		Status:      exchange.Response.Status,
		Response:    r.shown(exchange.Response.Body),
		Source:      string(exchange.Source),
		DurationMs:  reports.Millis(exchange.Duration),
		Model:       bill.Model,
		Spend:       bill.Spend(),
		CostUnknown: r.shown(bill.Unknown),
	})
	r.result.Add(bill.Spend())
}

func (r *recorder) skip(reason string) {
	r.result.Status = reports.Skipped
	r.result.SkipReason = reason
	r.result.Failure = nil
}

// fail makes err the result's failure. It belongs to line, unless it names another.
func (r *recorder) fail(err error, line int, serverStderr string) *reports.Failure {
	failure := &reports.Failure{Line: line, Message: r.shown(err.Error())}
	if located, ok := errors.AsType[script.LineError](err); ok {
		failure.Line = located.Line
	}
	if failure.Line > 0 {
		failure.Step = r.shownLine(r.script.Lines[failure.Line-1])
	}
	stderr := serverStderr
	if mismatch, ok := errors.AsType[*check.Mismatch](err); ok {
		failure.Expected = r.shown(mismatch.Expected)
		failure.Actual = r.shown(mismatch.Actual)
		failure.Diff = r.shown(mismatch.Diff)
		stderr = mismatch.Stderr + serverStderr
	}
	failure.Stderr = r.shown(stderr)
	r.result.Status = reports.Failed
	r.result.Failure = failure
	return failure
}

// identifiers are the fields of a result by which reports are compared and merged. They hold nothing of a run's.
var identifiers = []string{"Name", "File", "Of", "Updated", "Status", "Source", "Fault", "Provenance", "Kind"}

// maskAll reaches each text of the result: also one that was shown before
// its secret became known, and one in a field that is yet to be added.
func (r *recorder) maskAll() { r.mask(reflect.ValueOf(r.result)) }

func (r *recorder) mask(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		v.SetString(r.scrubber.Mask(v.String()))
	case reflect.Pointer:
		r.mask(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			r.mask(v.Index(i))
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && !slices.Contains(identifiers, field.Name) {
				r.mask(value)
			}
		}
	}
}
