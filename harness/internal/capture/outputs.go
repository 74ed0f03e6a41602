package capture

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/scaffold"
)

// checks returns those of each call that the session, the rehearsals and any further one all pass.
func (d *draft) checks(further *outcome) []checks {
	var checked []checks
	var ids capturedIDs
	elsewhere := d.elsewhere()
	for i, s := range calls(d.steps) {
		outputs := slices.Clone(d.outputs[i])
		if further != nil {
			outputs = append(outputs, further.Outputs[i])
		}
		seen := s.output
		if s.refused() && len(outputs) > 0 && strings.HasSuffix(outputs[0], seen) {
			seen = outputs[0] // our client puts the error's code in words before it
		}
		if len(outputs) == 0 && s.refused() {
			checked = append(checked, checks{}) // and so the whole text is not known
			continue
		}
		outputs = append(outputs, seen, elsewhere.Replace(seen))
		checked = append(checked, newChecks(s.file, outputs, ids))
		ids = append(ids, s.captures.in(outputs)...)
	}
	return checked
}

// checkedScript returns those checks as text, by which to see whether a rehearsal changes them.
func (d *draft) checkedScript(further *outcome) string { return d.script(nil, d.checks(further)) }

// elsewhere turns an output into that of another day, folder, machine and recording, which no rehearsal can show.
// It spares what the server may have from a call or a response.
func (d *draft) elsewhere() *strings.Replacer {
	if d.facts != nil {
		return d.facts
	}
	cwd, _ := os.Getwd()
	host, _ := os.Hostname()
	places := []string{cwd, filepath.Dir(d.suite.Dir), host}
	facts := slices.Clone(places)
	for _, moment := range []time.Time{time.Now(), time.Now().Add(-time.Minute)} {
		for _, layout := range layouts {
			facts = append(facts, moment.Format(layout), moment.UTC().Format(layout))
		}
	}
	given := d.argumentText() + d.recording.received()
	var pairs []string
	for _, fact := range facts {
		const shortest = len("15:04")
		switch {
		case len(fact) < shortest || strings.Contains(given, fact):
		case slices.Contains(places, fact):
			pairs = append(pairs, fact, "?") // another has neither its shape nor its length
		default:
			pairs = append(pairs, fact, letterOrDigit.ReplaceAllString(fact, "0"))
		}
	}
	for _, standIn := range d.standIns { // a new recording may show the server the real value
		pairs = append(pairs, standIn, "0")
	}
	d.facts = strings.NewReplacer(pairs...)
	return d.facts
}

var (
	letterOrDigit = regexp.MustCompile(`[[:alnum:]]`)
	readOnly      = regexp.MustCompile(`(?i)read-only file system|EROFS`)
)

// compareWithSession fails if a call's result on replay is not a variant of the session's, but another one.
func (d *draft) compareWithSession() error {
	checked := d.checks(nil)
	for i, s := range calls(d.steps) {
		replayed := d.outputs[i][0]
		steady := allEqual(d.outputs[i]) && replayed != s.output && !reference.MatchString(s.output)
		if steady && checked[i].values == 0 || readOnly.MatchString(replayed) && !readOnly.MatchString(s.output) {
			return fmt.Errorf("%s has another result on replay\n  in the session: %s\n  on replay:      %s",
				s.tool, scaffold.OneLine(s.output), scaffold.OneLine(d.scrubber.Mask(replayed)))
		}
	}
	return nil
}
