package reports

import (
	"encoding/xml"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"
	"time"
)

type junitCase struct {
	XMLName   xml.Name      `xml:"testcase"`
	Name      string        `xml:"name,attr"`
	ClassName string        `xml:"classname,attr"`
	File      string        `xml:"file,attr,omitempty"`
	Line      int           `xml:"line,attr,omitempty"`
	Time      string        `xml:"time,attr"`
	Failure   *junitOutcome `xml:"failure"`
	Skipped   *junitOutcome `xml:"skipped"`
}

type junitOutcome struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// WriteJUnit renders the report as JUnit XML, with a test case for each scenario and each failed gate.
func (r *Report) WriteJUnit(w io.Writer) error {
	var gates []junitCase
	for _, gate := range r.Gates() {
		if !gate.Passed {
			gates = append(gates, gate.junitCase())
		}
	}
	totals := fmt.Sprintf(`name="retake" tests="%d" failures="%d" errors="0" skipped="%d" time="%s"`,
		len(r.Scenarios)+len(gates), r.Summary.Failed+len(gates), r.Summary.Skipped, seconds(r.DurationMs))
	const opening = "%s<testsuites %s>\n <testsuite %[2]s timestamp=%q>\n"
	if _, err := fmt.Fprintf(w, opening, xml.Header, totals, r.StartedAt.Format(time.RFC3339)); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("  ", " ")
	for _, s := range r.Scenarios {
		if err := encoder.Encode(s.junitCase()); err != nil {
			return err
		}
	}
	if err := encoder.Encode(gates); err != nil {
		return err
	}
	digest := visible(strings.Join(r.digest(), "\n"))
	if err := encoder.EncodeElement(digest, xml.StartElement{Name: xml.Name{Local: "system-out"}}); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n </testsuite>\n</testsuites>\n")
	return err
}

// junitCase is for a gate that failed.
func (g Gate) junitCase() junitCase {
	lines := append([]string{g.Message}, g.Causes...)
	return junitCase{
		Name:      g.Name,
		ClassName: "retake.gates",
		Time:      seconds(0),
		Failure:   &junitOutcome{Message: g.Message, Text: visible(strings.Join(lines, "\n"))},
	}
}

func (s *Scenario) junitCase() junitCase {
	c := junitCase{
		Name:      oneLine(s.Name),
		ClassName: oneLine(path.Dir(s.File)),
		File:      oneLine(s.File),
		Time:      seconds(s.DurationMs),
	}
	switch {
	case s.Failure != nil:
		c.Line = s.Failure.Line
		c.Failure = &junitOutcome{Message: visible(s.Failure.Message), Text: s.Explain()}
	case s.Status == Skipped:
		c.Skipped = &junitOutcome{Message: visible(s.SkipReason)}
	}
	return c
}

func seconds(ms float64) string { return strconv.FormatFloat(ms/1000, 'f', 3, 64) }
