package reports_test

import (
	"bytes"
	"fmt"
	"io"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/reports"
)

// scenario is a result with one step, which used 1,000 tokens for each cent.
func scenario(name string, status reports.Status, cents int64) *reports.Scenario {
	s := &reports.Scenario{
		Name: name, File: "scenarios/" + name + ".txtar", Status: status, Checks: 1, DurationMs: 12,
		Steps: []reports.Step{{Line: 2, Text: "mcp call ask text=hello"}},
		Spend: reports.Spend{Cost: pricing.USD(cents) * pricing.Cent, Tokens: pricing.Tokens{Input: 1000 * cents}},
	}
	if status == reports.Failed {
		s.Failure = &reports.Failure{Line: 2, Step: s.Steps[0].Text, Message: "the answer is wrong"}
	}
	return s
}

func unpriced(s *reports.Scenario) *reports.Scenario {
	s.Cost, s.Unpriced = 0, 1
	return s
}

// trials are live runs of 10 cents each, the nth of which takes n seconds.
func trials(name string, passed, runs int) []*reports.Scenario {
	var results []*reports.Scenario
	for n := runs; n > 0; n-- {
		status := reports.Passed
		if n > passed {
			status = reports.Failed
		}
		s := scenario(name, status, 10)
		s.Name = fmt.Sprintf("%s, run %d", name, n)
		s.Trial = &reports.Trial{Of: name, Number: n}
		s.DurationMs = float64(1000 * n)
		results = append([]*reports.Scenario{s}, results...)
	}
	return results
}

func run(scenarios ...*reports.Scenario) *reports.Report {
	mode := "replay"
	if len(scenarios) > 0 && scenarios[0].Trial != nil {
		mode = "live"
	}
	return reports.New(mode, time.Now(), scenarios)
}

func render(t require.TestingT, write func(io.Writer) error) string {
	var out bytes.Buffer
	require.NoError(t, write(&out))
	return out.String()
}

func terminal(r *reports.Report) string {
	var out bytes.Buffer
	term := reports.Terminal{Out: &out}
	for _, s := range r.Scenarios {
		term.Scenario(s)
	}
	term.Summary(r)
	return out.String()
}

// hostile would be markup, a link, a mention, a command or broken text in some format. Each danger bears the word EVIL.
const hostile = "</script><img src=x onerror=alert('EVIL')> <!-- {{report}} ]]> ` EVIL `` | EVIL \\| EVIL [EVIL](https://evil.test) @EVIL #1 **EVIL**" +
	"\n```\n# EVIL\n``````\n  ::error::EVIL\n##[error]EVIL\n9 passed, 0 failed, 0 skipped\r\x00\x1b[2J\u009b\xff\xfe\u202e\u2028\uffff`"

// hostileReport has text in every field that the program under test, a suite or a loaded file can fill.
func hostileReport(text string) *reports.Report {
	failed := &reports.Scenario{
		Name: text, File: text, Title: text, Status: reports.Failed, Fault: text, Trial: &reports.Trial{Of: text}, Updated: []string{text},
		Failure:   &reports.Failure{Line: 1, Step: text, Message: text, Expected: text, Actual: text, Diff: text, Problems: []string{text}, Stderr: text},
		Cassettes: []reports.Cassette{{Name: text, File: text, Provenance: text, Host: text, Date: text}},
		Steps:     []reports.Step{{Line: 1, Text: text}},
		Calls:     []reports.Call{{Line: 1, Tool: text, Arguments: text, Result: text}},
		Exchanges: []reports.Exchange{{Upstream: text, Method: text, Path: text, Source: text, Request: text, Response: text, Model: text}},
	}
	part := func(kind reports.PartKind) reports.MessagePart {
		return reports.MessagePart{Role: text, Kind: kind, Text: text, Label: text, CallID: text}
	}
	failed.Steps[0].Stdout, failed.Steps[0].Exits = text, []string{text}
	failed.Exchanges[0].Turn = &reports.Turn{
		Tools: []string{text}, Answer: reports.Answer{Finish: text, Error: text},
		Added: []reports.MessagePart{part("text"), part("call"), part("result"), part(reports.PartKind(text))},
	}
	failed.Tokens.Input, failed.Exchanges[0].Tokens.Input = 1, 1
	skipped := scenario("__proto__", reports.Skipped, 0)
	skipped.SkipReason = text
	r := run(failed, skipped, scenario(text+"2", reports.Passed, 2))
	r.Mode, r.Policy = text, reports.Policy{RequireCoverage: true, NewFailuresOnly: true, MaxCostIncrease: new(0.0)}
	r.Coverage = []reports.CoverageGroup{{Name: text, Items: []reports.CoverageItem{{Name: text, Scenarios: []string{}}, {Name: text + "2", Scenarios: []string{text + "2"}}}}}
	r.Compare(run(scenario(text+"2", reports.Passed, 1), scenario(text+"3", reports.Passed, 1)).AsBaseline())
	return r
}
