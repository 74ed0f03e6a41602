package capture

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/reports"
)

// A cause is what the client had asked for when a request went to a host.
type cause int

const (
	byStep    cause = iota // a call that the scenario makes
	byItself               // nothing: the server was starting, or idle
	byLeftOut              // only something that the scenario leaves out, or nothing and no step follows
)

// A recorded is an exchange in its stored form.
type recorded struct {
	*cassette.Entry
	began, answered moment
	cause           cause
	burst           int // if not 0, shared by the exchanges of calls that ran side by side
}

// A recording is what may go into the cassette.
type recording []*recorded

func newRecording(exchanges []*exchange, entries []*cassette.Entry, steps []*step) recording {
	var r recording
	made := calls(steps)
	bursts := burstsOf(made)
	for i, e := range exchanges {
		next := &recorded{Entry: entries[i], began: e.began, answered: e.answered, cause: byItself}
		open := func(s *step) bool { return s.openAt(e.began) }
		later := func(s *step) bool { return s.began > e.began }
		if at := slices.IndexFunc(made, open); at >= 0 {
			next.cause, next.burst = byStep, bursts[at]
		} else if slices.ContainsFunc(steps, open) || !slices.ContainsFunc(made, later) {
			next.cause = byLeftOut
		}
		r = append(r, next)
	}
	return r
}

// calls returns the steps that are not left out.
func calls(steps []*step) []*step {
	return slices.DeleteFunc(slices.Clone(steps), func(s *step) bool { return s.leftOut != "" })
}

// burstsOf gives one number to each run of calls that overlapped, and 0 to a call that ran alone.
func burstsOf(calls []*step) []int {
	bursts := make([]int, len(calls))
	first, end := 0, moment(0)
	for i, call := range calls {
		if call.began < end {
			bursts[first], bursts[i] = first+1, first+1
		} else {
			first = i
		}
		end = max(end, call.ended)
	}
	return bursts
}

// without returns the recording without the exchanges of one cause.
func (r recording) without(dropped cause) recording {
	return slices.DeleteFunc(slices.Clone(r), func(e *recorded) bool { return e.cause == dropped })
}

// usedBy drops, at each endpoint, as many exchanges as a rehearsal had no request for. It keeps one
// that a step caused, unless that step ran beside something that is left out.
func (r recording) usedBy(sent []reports.Exchange, steps []*step) recording {
	endpoint := func(method, uri string) string { return method + " " + strings.Split(uri, "?")[0] }
	surplus := map[string]int{}
	exact := map[string]bool{}
	for _, e := range r {
		surplus[endpoint(e.Request.Method, e.Request.URL.RequestURI())]++
	}
	for _, request := range sent {
		surplus[endpoint(request.Method, request.Path)]--
		exact[request.Path] = true
	}
	kept := slices.Clone(r)
	for _, evenIfExact := range []bool{false, true} {
		for i, e := range slices.Backward(kept) {
			uri := e.Request.URL.RequestURI()
			beside := slices.ContainsFunc(steps, func(s *step) bool { return s.leftOut != "" && s.openAt(e.began) })
			optional := (e.cause != byStep || beside) && (evenIfExact || !exact[uri])
			if at := endpoint(e.Request.Method, uri); optional && surplus[at] > 0 {
				surplus[at]--
				kept = slices.Delete(kept, i, i+1)
			}
		}
	}
	return kept
}

// cassette holds the recording's own entries. A scenario makes its calls in turn, so the
// writes of those that ran side by side count as having overlapped.
func (r recording) cassette(standIns []string) *cassette.Cassette {
	c := &cassette.Cassette{Strict: true}
	var hosts []string
	for i, e := range r {
		e.Overlaps = nil
		for j, earlier := range r[:i] {
			unanswered := earlier.answered == 0 || earlier.answered > e.began
			together := unanswered || e.burst != 0 && e.burst == earlier.burst
			if together && e.Request.IsWrite() && earlier.Request.IsWrite() {
				e.Overlaps = append(e.Overlaps, j)
			}
		}
		c.Entries = append(c.Entries, e.Entry)
		if !slices.Contains(hosts, e.Request.URL.Host) {
			hosts = append(hosts, e.Request.URL.Host)
		}
	}
	c.StandIns = standIns
	today := time.Now().UTC().Format(time.DateOnly)
	c.Provenance = cassette.Provenance{Kind: cassette.Live, Host: strings.Join(hosts, ", "), Date: today}
	return c
}

// sent returns all the text of the requests to an upstream, or with "" to any.
func (r recording) sent(upstream string) string {
	var text strings.Builder
	for _, e := range r {
		if request := e.Request; upstream == "" || request.Upstream == upstream {
			query, _ := url.QueryUnescape(request.URL.RawQuery)
			fmt.Fprintln(&text, request.URL.Path, query, request.Header, request.Body)
		}
	}
	return text.String()
}

// received returns all the text of the responses.
func (r recording) received() string {
	var text strings.Builder
	for _, e := range r {
		fmt.Fprintln(&text, e.Response.Header, e.Response.Body)
	}
	return text.String()
}
