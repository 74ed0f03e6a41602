// Package reports holds the result of a run and renders it for people and for CI.
package reports

import (
	"time"
)

// FormatVersion is the version of report.json.
const FormatVersion = 1

// A Status is how a scenario ended.
type Status string

// The statuses of a scenario.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Skipped Status = "skipped"
)

// A Report is the result of one run. Every format is rendered from it.
type Report struct {
	Version       int     `json:"version"` // [FormatVersion] when it was written
	Mode          string  `json:"mode"`    // how upstream requests were answered, such as "replay" or "live"
	Network       Network `json:"network,omitempty"`
	NetworkReason string  `json:"networkReason,omitempty"` // why the run was not sealed

	StartedAt  time.Time       `json:"startedAt"`
	DurationMs float64         `json:"durationMs"`
	Summary    Summary         `json:"summary"`
	Shard      string          `json:"shard,omitempty"`      // as I/N
	ShardList  string          `json:"shardList,omitempty"`  // a digest of the scenarios that the shards divide
	CostCap    *USD            `json:"costCapUsd,omitempty"` // of a live run
	CapReached bool            `json:"capReached,omitempty"` // the run was cut short by CostCap
	MergedFrom int             `json:"mergedFrom,omitempty"` // how many reports [Merge] made this of
	Live       *Live           `json:"live,omitempty"`       // nil unless a scenario has a [Trial]
	Baseline   *Comparison     `json:"baseline,omitempty"`   // set by [Report.Compare]
	Coverage   []CoverageGroup `json:"coverage,omitempty"`
	Scenarios  []*Scenario     `json:"scenarios,omitzero"`
	Policy     Policy          `json:"-"` // what [Report.Gates] judges by; it is not stored

	savedComparison *Comparison // what [Load] found in place of Baseline
}

// A Summary totals the scenarios of a report.
type Summary struct {
	Passed  int `json:"passed"`
	Failed  int `json:"failed"`
	Skipped int `json:"skipped"`
	Checks  int `json:"checks"`                      // made by all the scenarios together
	Graded  int `json:"modelGradedChecks,omitempty"` // those of them that a model made
	Spend
	Cassettes map[string]int `json:"cassettes"` // distinct cassettes by provenance
}

// Spend is what the proxy metered.
type Spend struct {
	Tokens    Tokens `json:"tokens"`
	Cost      USD    `json:"costUsd"`
	Unpriced  int    `json:"unpricedRequests,omitempty"`  // requests whose cost is unknown, and so not in Cost
	Unmetered int    `json:"unmeteredRequests,omitempty"` // those of them whose tokens are unknown too
}

// Add adds other to s.
func (s *Spend) Add(other Spend) {
	s.Tokens.Add(other.Tokens)
	s.Cost += other.Cost
	s.Unpriced += other.Unpriced
	s.Unmetered += other.Unmetered
}

// A Scenario is the result of one scenario file. Long texts are clipped and keys are masked.
type Scenario struct {
	Name       string   `json:"name"`
	File       string   `json:"file"`
	Title      string   `json:"title,omitempty"` // the opening comment
	Status     Status   `json:"status"`
	SkipReason string   `json:"skipReason,omitempty"`
	DurationMs float64  `json:"durationMs"`
	Checks     int      `json:"checks"`
	Failure    *Failure `json:"failure,omitempty"` // set if it failed, and only then
	Fault      string   `json:"fault,omitempty"`   // what the upstream did wrong in this run, as KIND@N
	Trial      *Trial   `json:"trial,omitempty"`   // set on the live runs that count towards a pass rate
	Spend
	Cassettes []Cassette `json:"cassettes,omitempty"`
	Updated   []string   `json:"updated,omitempty"`  // files that the run rewrote
	Replaced  []string   `json:"replaced,omitempty"` // the secrets that were kept out of them
	Varying   []string   `json:"varying,omitempty"`  // what they let differ between runs
	Steps     []Step     `json:"steps,omitempty"`
	Calls     []Call     `json:"calls,omitempty"`
	Exchanges []Exchange `json:"exchanges,omitempty"`
}

// A Trial places one live run among the repeats of its scenario.
type Trial struct {
	Of     string `json:"of"`              // the scenario's name, without the run's number
	Number int    `json:"number"`          // from 1
	Model  string `json:"model,omitempty"` // in a comparison of models
}

// A Failure says where and why a scenario failed.
type Failure struct {
	Line     int      `json:"line,omitempty"` // in the scenario's file; 0 if no line is at fault
	Step     string   `json:"step,omitempty"` // the text of that line
	Message  string   `json:"message"`
	Expected string   `json:"expected,omitempty"`
	Actual   string   `json:"actual,omitempty"`
	Diff     string   `json:"diff,omitempty"`
	Problems []string `json:"problems,omitempty"` // what else went wrong, such as misses at the proxy
	Stderr   string   `json:"stderr,omitempty"`   // of the program under test
	Rerun    string   `json:"rerun,omitempty"`    // the command that runs it again
}

// A Step is one executed line of a scenario.
type Step struct {
	Line       int      `json:"line"`
	Text       string   `json:"text"`
	DurationMs float64  `json:"durationMs"`
	Stdout     string   `json:"stdout,omitempty"` // unless it is a call's result or a request's body
	Stderr     string   `json:"stderr,omitempty"`
	Exits      []string `json:"exits,omitempty"`  // how each program ended that it waited for
	Events     []Event  `json:"events,omitempty"` // in a run that was traced
	Grade      *Grade   `json:"grade,omitempty"`  // if a model made its check
}

// A Grade marks a check as a model's opinion.
type Grade struct {
	Model  string `json:"model"`
	Reason string `json:"reason"`
}

// An Event is something that happened during a step.
type Event struct {
	Kind EventKind `json:"kind"`
	Text string    `json:"text"`
}

// An EventKind says what an event's text is.
type EventKind string

// The kinds of event.
const (
	Sent         EventKind = "sent"          // a JSON-RPC message to a server
	Received     EventKind = "received"      // one from a server
	HTTPRequest  EventKind = "http-request"  // from the program to the proxy
	HTTPResponse EventKind = "http-response" // back from it
	Stderr       EventKind = "stderr"        // lines of a server's
)

// A Call is one MCP tool call, or another request with its method as Tool. Line is that of the step that made it.
type Call struct {
	Line       int     `json:"line"`
	Tool       string  `json:"tool"`
	Arguments  string  `json:"arguments"`
	Result     string  `json:"result"`
	IsError    bool    `json:"isError,omitempty"`
	DurationMs float64 `json:"durationMs"`
}

// An Exchange is one HTTP request that the program under test sent to the proxy.
type Exchange struct {
	Upstream    string  `json:"upstream"` // the name of the API that it was meant for
	Method      string  `json:"method"`
	Path        string  `json:"path"`
	Status      int     `json:"status"`
	Source      string  `json:"source"` // cassette, reply, upstream, fault or miss
	Request     string  `json:"request,omitempty"`
	Response    string  `json:"response,omitempty"`
	Model       string  `json:"model,omitempty"`
	Turn        *Turn   `json:"turn,omitempty"`        // if it is a step of a conversation with a model
	CostUnknown string  `json:"costUnknown,omitempty"` // why the cost is unknown, if it is
	DurationMs  float64 `json:"durationMs"`
	Spend
}

// A Cassette names a recording that a scenario used, and where it came from.
type Cassette struct {
	Name       string `json:"name"`
	File       string `json:"file"`
	Provenance string `json:"provenance"`     // such as "live" or "synthetic"
	Host       string `json:"host,omitempty"` // that was recorded
	Date       string `json:"date,omitempty"` // of the recording
}

// New assembles the report of a run that began at started.
func New(mode string, started time.Time, scenarios []*Scenario) *Report {
	r := &Report{
		Version:    FormatVersion,
		Mode:       mode,
		StartedAt:  started.UTC(),
		DurationMs: Millis(time.Since(started)),
		Scenarios:  scenarios,
	}
	r.recount()
	return r
}

// recount works out all that follows from the scenarios.
func (r *Report) recount() {
	r.Summary = summarize(r.Scenarios)
	r.Live = liveStatistics(r.Scenarios)
}

// Millis converts a duration to the unit of reports.
func Millis(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func summarize(scenarios []*Scenario) Summary {
	sum := Summary{Cassettes: map[string]int{}}
	seen := map[string]bool{}
	for _, s := range scenarios {
		switch s.Status {
		case Passed:
			sum.Passed++
		case Failed:
			sum.Failed++
		case Skipped:
			sum.Skipped++
		}
		sum.Checks += s.Checks
		for _, step := range s.Steps {
			if step.Grade != nil {
				sum.Graded++
			}
		}
		sum.Add(s.Spend)
		for _, c := range s.Cassettes {
			if !seen[c.File] {
				seen[c.File] = true
				sum.Cassettes[c.Provenance]++
			}
		}
	}
	return sum
}
