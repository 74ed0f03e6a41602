package scenario

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/user"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/coverage"
	"github.com/retake-harness/retake/harness/internal/match"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/reports"
)

// maxReplays bounds how often a new recording is replayed. Most need two: one that learns, and one that learns nothing.
const maxReplays = 6

// prove replays the scenario from cassettes that are not saved yet, at no cost, until that teaches nothing more.
// What differs from the recording, and can be learned, is written into them as varying.
func (s *scenario) prove(ctx context.Context, tapes []*proxy.Tape) error {
	for range maxReplays {
		result, learned := s.replayToLearn(ctx, tapes)
		switch {
		case result.Status == reports.Failed:
			return fmt.Errorf(doesNotReplay+"%s", strings.TrimSpace(result.Explain()))
		case !learned:
			return nil
		}
	}
	const format = "each of %d replays differed in a new way; name what varies under ignore or normalize in %s"
	return fmt.Errorf(doesNotReplay+format, maxReplays, suite.File)
}

// learn is [scenario.prove] for a scenario that is known to fail, and so teaches only as far as it gets.
func (s *scenario) learn(ctx context.Context, tapes []*proxy.Tape) {
	for range maxReplays {
		if _, learned := s.replayToLearn(ctx, tapes); !learned {
			return
		}
	}
}

func (s *scenario) replayToLearn(ctx context.Context, tapes []*proxy.Tape) (result *reports.Scenario, learned bool) {
	before := varyingOf(tapes)
	edited, err := s.script.Reread()
	result = s.replayer(proxy.Learn, tapes).run(ctx, Trial{File: s.File, Sleep: s.Sleep}, edited, err)
	return result, !reflect.DeepEqual(before, varyingOf(tapes))
}

const doesNotReplay = "the new recording does not replay, so it is not saved:\n"

// proveShared replays the other scenarios that name one of the cassettes, whose recording it is too.
func (s *scenario) proveShared(ctx context.Context, tapes []*proxy.Tape) error {
	replayer := s.replayer(proxy.Replay, tapes)
	own, _ := os.Stat(s.Path)
	for _, tape := range tapes {
		for _, path := range s.Suite.UsersOf(tape.Name) {
			if info, err := os.Stat(path); err != nil || os.SameFile(info, own) {
				continue
			}
			result := replayer.Run(ctx, Trial{File: File{Path: suite.ShortPath(path), Suite: s.Suite}})
			if result.Status == reports.Failed {
				const format = "%s uses cassette %s too, and fails with the new recording, so that is not saved; " +
					"give each scenario a cassette of its own:\n%s"
				return fmt.Errorf(format, result.File, tape.Name, strings.TrimSpace(result.Explain()))
			}
		}
	}
	return nil
}

// replayer returns a runner that takes cassettes which are not saved yet, and leaves no trace.
func (s *scenario) replayer(mode proxy.Mode, tapes []*proxy.Tape) *Runner {
	replayer := *s.runner
	replayer.Mode = mode
	replayer.Coverage = coverage.NewTracker()
	replayer.unsaved = map[string]*cassette.Cassette{}
	for _, tape := range tapes {
		replayer.unsaved[tape.Path] = tape.Cassette
	}
	return &replayer
}

// varyingOf returns a copy of what the cassettes let vary.
func varyingOf(tapes []*proxy.Tape) (all []cassette.Varying) {
	for _, tape := range tapes {
		for _, v := range tape.Cassette.Varying {
			v.Values, v.Ahead = slices.Clone(v.Values), maps.Clone(v.Ahead)
			all = append(all, v)
		}
	}
	return all
}

// awaitNextSecond lets a clock of whole seconds show, in a replay, that it varies.
func (t Trial) awaitNextSecond() {
	sleep := t.Sleep
	if sleep == nil {
		sleep = time.Sleep
	}
	sleep(time.Until(time.Now().Truncate(time.Second).Add(time.Second)))
}

// facts returns those of a scenario that runs in dir.
func (s *scenario) facts(dir string) match.Facts {
	return match.Facts{
		Now:     time.Now(),
		Zones:   s.zones(),
		Machine: machineFacts(),
		// The scenario's own folders have placeholders, but a program may also flatten a path into one name.
		Folders: map[string]string{
			"folder": notAlphanumeric.ReplaceAllString(dir, "-"),
			"suite":  s.Suite.Dir,
			"bin":    s.Suite.Bin(),
		},
	}
}

var zoneSetting = regexp.MustCompile(`\bTZ='?([\w/+-]+)`)

// zones returns the time zones that the suite or the scenario gives its programs.
func (s *scenario) zones() (zones []*time.Location) {
	if s.Suite.Env["TZ"] == "" && !strings.Contains(s.script.Text(), "TZ=") {
		return nil // the pattern is slow on a long scenario
	}
	for _, setting := range zoneSetting.FindAllStringSubmatch("TZ="+s.Suite.Env["TZ"]+"\n"+s.script.Text(), -1) {
		if zone, err := time.LoadLocation(setting[1]); err == nil {
			zones = append(zones, zone)
		}
	}
	return zones
}

var notAlphanumeric = regexp.MustCompile(`[^0-9A-Za-z]`)

var machineFacts = sync.OnceValue(func() map[string]string {
	facts := map[string]string{"kernel": kernelRelease()}
	facts["host"], _ = os.Hostname()
	current, err := user.Current()
	if err != nil {
		return facts
	}
	facts["user"] = current.Username
	// The two are listed side by side, and on one machine they may be the same word.
	if group, err := user.LookupGroupId(current.Gid); err == nil {
		facts["user and group"] = current.Username + " " + group.Name
	}
	return facts
})
