package scenario

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/script"
)

// reject explains why the recording of a scenario that passed is not saved, and keeps it aside.
func (s *scenario) reject(tapes []*proxy.Tape, reason error) error {
	if s.runner.Mode.ReachesUpstream() {
		s.keepAside(tapes, "retake eval --update "+ShellWord(s.Path))
	}
	return script.ErrorAt(0, errors.New(reason.Error())) // a replay's failure is not that of a step here
}

// salvage keeps aside what the upstream had answered when the scenario failed or was interrupted.
func (s *scenario) salvage(ctx context.Context) {
	tapes, err := s.traffic.proxy.Salvage()
	if err != nil {
		s.aside = append(s.aside, err.Error())
	}
	if len(tapes) == 0 {
		return
	}
	if s.deadline.ctx.Err() == nil {
		s.learn(ctx, tapes) // or a request with a fresh id would be paid for again
	}
	s.keepAside(tapes, s.runner.RecordNew(s.Trial))
}

// keepAside saves recordings beside their cassettes, and notes the command that goes on from them.
func (s *scenario) keepAside(tapes []*proxy.Tape, command string) {
	for _, tape := range tapes {
		const format = "its responses are kept in %s; once the cause is mended, rename that to %s and run: %s"
		path := s.placeAside(tape)
		note := fmt.Sprintf(format, path, tape.Path, command)
		if err := tape.Cassette.Save(path); err != nil {
			note = err.Error()
		}
		s.aside = append(s.aside, note)
	}
}

// placeAside returns the first of [scenario.asidePath] that holds no longer recording than the tape's.
func (s *scenario) placeAside(tape *proxy.Tape) string {
	for number := 1; ; number++ {
		path, ours := s.asidePath(tape, number)
		earlier, err := cassette.Load(path)
		if ours && (err != nil || len(earlier.Entries) <= len(tape.Cassette.Entries)) {
			return path
		}
	}
}

// dropAside removes the recordings that were kept aside, once the upstream has answered anew for their cassette.
func (s *scenario) dropAside(tape *proxy.Tape) {
	for number := 1; s.runner.Mode == proxy.Record; number++ {
		if path, ours := s.asidePath(tape, number); ours && os.Remove(path) != nil {
			return
		}
	}
}

// asidePath returns a place for a recording that cannot be saved, and whether no scenario has a cassette there,
// as one named payment.rejected would.
func (s *scenario) asidePath(tape *proxy.Tape, number int) (path string, ours bool) {
	suffix := ".rejected"
	if number > 1 {
		suffix += "-" + strconv.Itoa(number)
	}
	return strings.TrimSuffix(tape.Path, cassette.Ext) + suffix + cassette.Ext, len(s.Suite.UsersOf(tape.Name+suffix)) == 0
}
