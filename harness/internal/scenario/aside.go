package scenario

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/script"
)

// asidePath returns where a recording is kept that may have been paid for, and cannot be saved.
func (s *scenario) asidePath(tape *proxy.Tape) string {
	suffix := ".rejected"
	for len(s.Suite.UsersOf(tape.Name+suffix)) > 0 { // a cassette may be named payment.rejected
		suffix += ".rejected"
	}
	return strings.TrimSuffix(tape.Path, cassette.Ext) + suffix + cassette.Ext
}

// reject explains why the recording of a scenario that passed is not saved, and keeps it aside.
func (s *scenario) reject(tapes []*proxy.Tape, reason error) error {
	s.keepAside(tapes, "retake eval --update")
	return script.ErrorAt(0, errors.New(reason.Error())) // a replay's failure is not that of a step here
}

// salvage keeps aside what the upstream had answered when the scenario failed or was interrupted.
func (s *scenario) salvage() {
	tapes, err := s.traffic.proxy.Salvage()
	s.keepAside(tapes, "retake record --new")
	if err != nil {
		s.aside = append(s.aside, err.Error())
	}
}

// keepAside saves recordings beside their cassettes, and notes the command that goes on from them.
func (s *scenario) keepAside(tapes []*proxy.Tape, command string) {
	if !s.runner.Mode.ReachesUpstream() {
		return
	}
	for _, tape := range tapes {
		const format = "its responses are kept in %s; once the cause is mended, rename that to %s and run: %s %s"
		path := s.asidePath(tape)
		note := fmt.Sprintf(format, path, tape.Path, command, ShellWord(s.Path))
		if err := tape.Cassette.Save(path); err != nil {
			note = err.Error()
		}
		s.aside = append(s.aside, note)
	}
}

// dropAside removes a recording that was kept aside, once the upstream has answered anew for its cassette.
func (s *scenario) dropAside(tape *proxy.Tape) {
	if s.runner.Mode == proxy.Record {
		_ = os.Remove(s.asidePath(tape)) // usually there is none
	}
}
