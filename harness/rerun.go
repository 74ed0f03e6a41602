package harness

import (
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/scenario"
)

var commandOf = map[Mode]string{
	Replay: "eval", Learn: "eval", Update: "eval --update", Live: "eval --live",
	Record: "record", RecordNew: "record --new", Synthesize: "record --synthetic",
}

// rerun returns the command that runs one trial as this run does.
func (o Options) rerun(t scenario.Trial) string {
	words := []string{"retake", commandOf[o.Mode]}
	if o.UpdateGolden {
		words = append(words, "--update")
	}
	if o.Mode == Live {
		words = append(words, "--max-cost", o.MaxCost.String())
	}
	if t.Model != "" {
		words = append(words, "--model", scenario.ShellWord(t.Model))
	}
	if t.Fault.Kind != "" {
		words = append(words, "--fault", t.Fault.String(), "--seed", fmt.Sprint(t.Fault.Seed))
	}
	if o.Timeout != 0 {
		words = append(words, "--timeout", o.Timeout.String())
	}
	for _, name := range slices.Sorted(maps.Keys(o.Upstreams)) {
		if address, err := url.Parse(o.Upstreams[name]); err == nil {
			words = append(words, "--upstream", scenario.ShellWord(name+"="+address.Redacted()))
		}
	}
	return strings.Join(append(words, scenario.ShellWord(t.Path)), " ")
}

// recordNew is [Options.rerun] for only what a trial's cassettes lack.
func (o Options) recordNew(t scenario.Trial) string {
	o.Mode = RecordNew
	return o.rerun(t)
}

// rerunTest returns the command that runs one subtest.
func rerunTest(name string) string {
	parts := strings.Split(name, "/")
	for i, part := range parts {
		parts[i] = "^" + regexp.QuoteMeta(part) + "$"
	}
	return "go test -run " + scenario.ShellWord(strings.Join(parts, "/"))
}
