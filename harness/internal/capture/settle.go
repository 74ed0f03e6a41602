package capture

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/retake-harness/retake/harness"
)

// settle finds out by rehearsals how the server must be started, what varies, and which variables it needs.
// It leaves the cassette on the stage. If it fails, the draft is as near as can be told without a replay.
func (d *draft) settle(on *stage) error {
	everything := slices.Sorted(maps.Keys(d.variables))
	whole := d.recording
	d.recording = whole.without(byLeftOut)
	d.needed = d.evident()
	first, err := d.findStart(on, everything, whole)
	if err != nil {
		return errors.Join(err, on.setCassette(d))
	}
	d.keep(first)
	on.timeout = 3*first.Took + 5*time.Second
	if err := d.watchVariation(on, everything); err != nil {
		return err
	}
	if err := d.compareWithSession(); err != nil {
		return err
	}
	if err := d.findNeeded(on, everything); err != nil {
		return err
	}
	on.timeout = 0
	return on.verify(d)
}

// findStart tries the ways to replay, from the one that assumes least, and returns the first that works.
// That rehearsal has also taught the cassette what varies in the requests.
func (d *draft) findStart(on *stage, variables []string, whole recording) (*outcome, error) {
	recordings := []recording{d.recording}
	if len(whole) > len(d.recording) {
		recordings = append(recordings, whole) // a step may rely on what was fetched for something else
	}
	var firstErr error
	for _, startIn := range []string{"", anchor(".", d.suite.Dir)} {
		for _, r := range recordings {
			d.startIn, d.recording = startIn, r
			result, err := d.learn(on, variables)
			if result != nil && err != nil {
				if d.recording = r.usedBy(result.Sent, d.steps); len(d.recording) < len(r) {
					result, err = d.learn(on, variables)
				}
			}
			if err == nil {
				return result, nil
			}
			firstErr = cmp.Or(firstErr, err)
		}
	}
	d.startIn, d.recording = "", recordings[0]
	return nil, firstErr
}

// learn begins afresh, with a cassette that knows of nothing that varies.
func (d *draft) learn(on *stage, variables []string) (*outcome, error) {
	if err := on.setCassette(d); err != nil {
		return nil, err
	}
	return on.probe(d, harness.Learn, variables)
}

// watchVariation rehearses until two in a row have changed neither the cassette nor the checks.
func (d *draft) watchVariation(on *stage, variables []string) error {
	const mostRehearsals = 8
	time.Sleep(time.Second) // so that a clock without fractions is seen to move
	state := func() string {
		learned, _ := os.ReadFile(on.cassettePath(d))
		return string(learned) + d.checkedScript(nil)
	}
	calm := 0
	for range mostRehearsals {
		before := state()
		result, err := on.probe(d, harness.Learn, variables)
		if err != nil {
			return err
		}
		d.keep(result)
		if calm++; state() != before {
			calm = 0
		}
		if calm == 2 {
			return nil
		}
	}
	return fmt.Errorf("each of %d replays differed in a new way", mostRehearsals)
}

func (d *draft) keep(result *outcome) {
	d.varying = result.Varying
	for i, output := range result.Outputs {
		d.outputs[i] = append(d.outputs[i], output)
	}
}
