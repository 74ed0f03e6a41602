package reports

import (
	"fmt"
	"strconv"
	"strings"
)

// Explain describes a failed scenario as plain text. It is empty for any other.
func (s *Scenario) Explain() string {
	f := s.Failure
	if f == nil {
		return ""
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %s\n", s.position(), f.Message)
	if f.Step != "" {
		fmt.Fprintf(&b, "  > %s\n", f.Step)
	}
	writePart(&b, "expected:", f.Expected)
	writePart(&b, "actual:  ", f.Actual)
	writePart(&b, "diff:", f.Diff)
	for _, problem := range f.Problems {
		b.WriteString(indent(problem, "  "))
	}
	writePart(&b, "stderr:  ", f.Stderr)
	writePart(&b, "to run it again:", f.Rerun)
	return visible(b.String())
}

func (s *Scenario) position() string {
	if s.Failure.Line == 0 {
		return s.File
	}
	return s.File + ":" + strconv.Itoa(s.Failure.Line)
}

// variant tells this run from the others of the same file.
func (s *Scenario) variant() string {
	var variant string
	if s.model() != "" {
		variant = " on " + s.model()
	}
	switch {
	case s.Fault != "":
		variant += " with " + s.Fault
	case s.Trial != nil && s.Trial.Of != s.Name:
		variant += ", run " + strconv.Itoa(s.Trial.Number)
	}
	return variant
}

func writePart(b *strings.Builder, label, text string) {
	text = strings.TrimRight(text, "\n")
	switch {
	case strings.Contains(text, "\n"):
		fmt.Fprintf(b, "  %s\n%s", strings.TrimSpace(label), indent(text, "    "))
	case text != "":
		fmt.Fprintf(b, "  %s %s\n", label, text)
	}
}

func indent(text, prefix string) string {
	return prefix + strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n"+prefix) + "\n"
}
