package scenario

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"
	"unique"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/conversation"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/reports"
)

// maxShown is how many bytes of any one text go into a report.
const maxShown = 4000

// A recorder fills a scenario's result, with no secret in it.
type recorder struct {
	result        *reports.Scenario
	script        *script.Script
	scrubber      *secret.Scrubber
	conversations conversation.Log

	stepStarted    time.Time
	callsBefore    int    // how many the result had when the step began
	stdout, stderr string // of the step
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
	conversations := conversation.Log{AsSent: scrubber.NamePlaces}
	return &recorder{result: result, script: parsed, scrubber: scrubber, conversations: conversations}
}

// shown prepares text for a report.
func (r *recorder) shown(text string) string { return r.cut(text, maxShown) }

// cut returns a copy of text, of about limit bytes at most. One that fits is left to [recorder.maskAll]. Any other is
// masked first, since half a secret would not be recognised: only its ends, with a margin for the longest secret.
func (r *recorder) cut(text string, limit int) string {
	end := limit/2 + 8000
	switch {
	case len(text) <= limit:
		return unique.Make(text).Value() // many scenarios print the same, such as a handshake
	case len(text) <= 2*end:
		return clip.Middle(r.scrubber.Mask(text), limit)
	}
	head := r.scrubber.Mask(text[:end])
	tail := r.scrubber.Mask(text[len(text)-end:])
	return clip.Ends(head, len(text)-2*end, tail, limit)
}

func (r *recorder) shownLine(line script.Line) string { return r.shown(strings.TrimSpace(line.Text)) }

func (r *recorder) beginStep(line script.Line) {
	r.endStep()
	r.result.Steps = append(r.result.Steps, reports.Step{Line: line.Number, Text: r.shownLine(line)})
	r.stepStarted = time.Now()
	r.callsBefore = len(r.result.Calls)
}

func (r *recorder) endStep() {
	if len(r.result.Steps) == 0 {
		return
	}
	step := r.runningStep()
	step.DurationMs = reports.Millis(time.Since(r.stepStarted))
	// The report has the result of a call, and the body of a request, in another place.
	if len(r.result.Calls) == r.callsBefore && r.script.Lines[step.Line-1].Verb != "request" {
		step.Stdout, step.Stderr = r.shown(r.stdout), r.shown(r.stderr)
	}
	r.stdout, r.stderr = "", ""
}

func (r *recorder) runningStep() *reports.Step { return &r.result.Steps[len(r.result.Steps)-1] }

// noteOutput adds to what the running step has printed.
func (r *recorder) noteOutput(stdout, stderr string) {
	r.stdout += stdout
	r.stderr += stderr
}

// noteExit says how a program that the running step waited for has ended.
func (r *recorder) noteExit(status string) {
	step := r.runningStep()
	step.Exits = append(step.Exits, status)
}

// noteBackground gives the step on a line the output of the program that it started, and that no step waited for.
func (r *recorder) noteBackground(line int, stdout, stderr string) {
	at := slices.IndexFunc(r.result.Steps, func(step reports.Step) bool { return step.Line == line })
	r.result.Steps[at].Stdout = r.shown(stdout)
	r.result.Steps[at].Stderr = r.shown(stderr)
}

// noteGrade marks the running step as a model's opinion.
func (r *recorder) noteGrade(model, reason string) {
	r.runningStep().Grade = &reports.Grade{Model: model, Reason: r.shown(reason)}
}

func (r *recorder) addCall(c reports.Call) {
	c.Arguments, c.Result = r.shown(c.Arguments), r.shown(c.Result)
	r.result.Calls = append(r.result.Calls, c)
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
		failure.Diff = r.shownDiff(mismatch)
		stderr = mismatch.Stderr + serverStderr
	}
	failure.Stderr = r.shown(stderr)
	r.result.Status = reports.Failed
	r.result.Failure = failure
	return failure
}

// shownDiff masks each value whole, since a field's name is what tells some secrets.
func (r *recorder) shownDiff(mismatch *check.Mismatch) string {
	diff := r.scrubber.Mask(mismatch.Diff)
	if mismatch.Unequal {
		diff = check.ValueDiff(r.scrubber.Mask(mismatch.Expected), r.scrubber.Mask(mismatch.Actual))
	}
	return check.ShortDiff(diff, maxShown)
}

// identifiers are the fields of a result by which reports are compared and merged. They hold nothing of a run's.
var identifiers = []string{"Name", "File", "Of", "Updated", "Status", "Source", "Fault", "Provenance", "Kind"}

// maskAll reaches each text of the result: also one that was shown before
// its secret became known, and one in a field that is yet to be added.
func (r *recorder) maskAll() {
	for _, call := range r.result.Calls {
		r.scrubber.NoteOutput(call.Result)
	}
	for _, step := range r.result.Steps {
		r.scrubber.NoteOutput(step.Stdout)
	}
	r.mask(reflect.ValueOf(r.result))
}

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
