package capture

import (
	"errors"
	"io"
	"os"
	"runtime/debug"
	"slices"

	"github.com/retake-harness/retake/harness/internal/scaffold"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/internal/janitor"
	"github.com/retake-harness/retake/internal/rmtree"
)

// finish waits for the session to end, writes its scenario, and logs what came of it.
func finish(feed io.Reader) {
	ended := markRunning()
	defer ended()
	opts, events, err := readFeed(feed)
	if err != nil {
		return
	}
	defer takeTurn(func() {})()
	ended() // from here on, the log waits for it
	defer func() {
		if recover() != nil { // its value might quote the session, and so only the stack is shown
			appendToLog(opts, []string{"wrote nothing: Retake has a bug; please report this", string(debug.Stack())})
		}
	}()
	report, err := write(opts, newSession(events))
	if err != nil {
		report = []string{"wrote nothing: " + err.Error()}
	}
	appendToLog(opts, report)
}

// write returns the lines that tell the user what it did.
func write(opts Options, s *session) (report []string, err error) {
	if s.trouble != "" {
		return nil, errors.New(s.trouble)
	}
	if !slices.ContainsFunc(s.requests, (*request).isStep) {
		return nil, errors.New("the client called no tool")
	}
	d, err := newDraft(opts, s)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "retake-rehearsal-")
	if err != nil {
		return nil, err
	}
	defer janitor.GuardDir(dir)()
	defer rmtree.Force(dir)
	on := &stage{dir: dir, unsealed: opts.Unsealed}
	d.conclude(d.settle(on))
	if report, err = d.publish(on); err != nil {
		return nil, err
	}
	for _, replaced := range d.scrubber.Replaced() {
		report = append(report, "replaced "+replaced)
	}
	for _, part := range d.varying {
		report = append(report, "may vary: "+d.scrubber.Mask(part))
	}
	for _, s := range d.steps {
		if s.leftOut != "" && !s.isListing() {
			report = append(report, "left out: "+scaffold.OneLine(s.leftOut))
		}
	}
	report = append(report, d.notes...)
	if d.skip != "" {
		return append(report, "the scenario has a skip line, since "+d.skip), nil
	}
	return append(report, "it replays offline: retake eval "+suite.ShortPath(d.scenarioPath())), nil
}
