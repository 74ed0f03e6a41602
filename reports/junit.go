package reports

import (
	"encoding/xml"
	"fmt"
	"io"
	"path"
	"time"
)

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitTotals
	Suite junitSuite `xml:"testsuite"`
}

type junitTotals struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Skipped  int    `xml:"skipped,attr"`
	Time     string `xml:"time,attr"`
}

type junitSuite struct {
	junitTotals
	Timestamp string      `xml:"timestamp,attr"`
	Cases     []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name      string        `xml:"name,attr"`
	ClassName string        `xml:"classname,attr"`
	File      string        `xml:"file,attr"`
	Line      int           `xml:"line,attr,omitempty"`
	Time      string        `xml:"time,attr"`
	Failure   *junitOutcome `xml:"failure"`
	Skipped   *junitOutcome `xml:"skipped"`
}

type junitOutcome struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// WriteJUnit renders the report as JUnit XML, with a test case for each scenario.
func (r *Report) WriteJUnit(w io.Writer) error {
	seconds := func(ms float64) string { return fmt.Sprintf("%.3f", ms/1000) }
	totals := junitTotals{
		Name: "retake", Tests: len(r.Scenarios), Time: seconds(r.DurationMs),
		Failures: r.Summary.Failed, Skipped: r.Summary.Skipped,
	}
	suite := junitSuite{junitTotals: totals, Timestamp: r.StartedAt.Format(time.RFC3339)}
	for _, s := range r.Scenarios {
		c := junitCase{Name: s.Name, ClassName: path.Dir(s.File), File: s.File, Time: seconds(s.DurationMs)}
		switch {
		case s.Failure != nil:
			c.Line = s.Failure.Line
			c.Failure = &junitOutcome{Message: s.Failure.Message, Text: s.Explain()}
		case s.Status == Skipped:
			c.Skipped = &junitOutcome{Message: s.SkipReason}
		}
		suite.Cases = append(suite.Cases, c)
	}
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", " ")
	return encoder.Encode(junitSuites{junitTotals: totals, Suite: suite})
}
