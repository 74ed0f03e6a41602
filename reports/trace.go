package reports

import (
	"fmt"
	"strings"
)

var eventLabels = map[EventKind]string{
	Sent: "mcp  → ", Received: "mcp  ← ", HTTPRequest: "http → ", HTTPResponse: "http ← ", Stderr: "stderr ",
}

// Trace describes the scenario's steps as plain text, each with its events.
func (s *Scenario) Trace() string {
	var b strings.Builder
	for _, step := range s.Steps {
		fmt.Fprintf(&b, "%d: %s (%s)\n", step.Line, step.Text, duration(step.DurationMs))
		for _, event := range step.Events {
			text := strings.ReplaceAll(event.Text, "\n", "\n       ")
			b.WriteString(indent(eventLabels[event.Kind]+text, "  "))
		}
	}
	return visible(b.String())
}
