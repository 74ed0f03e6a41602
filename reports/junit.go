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
			gates = append(gates, junitCase{
				Name: gate.Name, ClassName: "retake.gates", Time: seconds(0),
				Failure: &junitOutcome{Message: gate.Message, Text: visible(strings.Join(append([]string{gate.Message}, gate.Causes...), "\n"))},
			})
		}
	}
	totals := fmt.Sprintf(`name="retake" tests="%d" failures="%d" errors="0" skipped="%d" time="%s"`,
		len(r.Scenarios)+len(gates), r.Summary.Failed+len(gates), r.Summary.Skipped, seconds(r.DurationMs))
	if _, err := fmt.Fprintf(w, "%s<testsuites %s>\n <testsuite %[2]s timestamp=%q>\n", xml.Header, totals, r.StartedAt.Format(time.RFC3339)); err != nil {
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
	if err := encoder.EncodeElement(visible(strings.Join(r.digest(), "\n")), xml.StartElement{Name: xml.Name{Local: "system-out"}}); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n </testsuite>\n</testsuites>\n")
	return err
}

func (s *Scenario) junitCase() junitCase {
	c := junitCase{Name: oneLine(s.Name), ClassName: oneLine(path.Dir(s.File)), File: oneLine(s.File), Time: seconds(s.DurationMs)}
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
