package telemetry

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/retake-harness/retake/core/internal/usage"
)

// Markdown returns the digest in tables that also line up in a terminal.
func (d *Digest) Markdown() string {
	var out strings.Builder
	fmt.Fprintf(&out, "# MiniMax digest, %s\n", d.Period)
	writeTable(&out, "## 1. Summary", "Calls|Successes|Failures|Success rate", []Summary{d.Summary},
		func(s Summary) []any { return []any{s.Total, s.Successes, s.Failures, s.SuccessRate} })
	writeTable(&out, "## 2. Top categories", "Category|Failures|Share", d.TopCategories,
		func(c CategoryCount) []any { return []any{c.Category, c.Count, c.Percent} })
	if len(d.StepErrors) > 0 {
		const title = "Edits and commands that failed within tasks, which are not counted as calls:"
		writeTable(&out, title, "Category|Rule|Count", d.StepErrors,
			func(s StepErrorCount) []any { return []any{s.Category, s.Rule, s.Count} })
	}
	writeTable(&out, "## 3. Top fingerprints", "Fingerprint|Count|Example", d.TopFingerprints,
		func(f FaultCount) []any { return []any{f.Fingerprint, f.Count, f.Example} })
	if d.FingerprintsApproximate {
		out.WriteString("\nThere were too many fingerprints to remember them all, so these counts may be low.\n")
	}
	record := func(r Record) []any { return []any{r.Tool + r.Caller, r.Successes, r.Failures, r.SuccessRate} }
	writeTable(&out, "## 4. Per tool", "Tool|Successes|Failures|Success rate", d.PerTool, record)
	writeTable(&out, "## 5. Per caller", "Project|Successes|Failures|Success rate", d.PerCaller, record)
	tries := d.Retry.ByCategory
	if len(tries) > 1 {
		tries = append(slices.Clip(tries), RetryCategory{"all", d.Retry.Total, d.Retry.Succeeded, d.Retry.SuccessRate})
	}
	writeTable(&out, "## 6. Retry effectiveness", "Category|Failed attempts|Recovered|Recovery rate", tries,
		func(r RetryCategory) []any { return []any{r.Category, r.Total, r.Succeeded, r.SuccessRate} })
	writeTable(&out, "## 7. Quick wins", "Tool|Category|Failures|Success rate", d.QuickWins,
		func(w QuickWin) []any { return []any{w.Tool, w.Category, w.Failures, w.SuccessRate} })
	writeTable(&out, "## 8. Reclassified failures", "Stored→now|Count", slices.Sorted(maps.Keys(d.ReclassifyDeltas)),
		func(change string) []any { return []any{change, d.ReclassifyDeltas[change]} })
	if d.SkippedLines > 0 {
		fmt.Fprintf(&out, "\nSkipped %s: torn, or not telemetry.\n", usage.Count(d.SkippedLines, "line"))
	}
	return out.String()
}

// writeTable sets text to the left and figures to the right.
func writeTable[Row any](out *strings.Builder, title, header string, rows []Row, cells func(Row) []any) {
	fmt.Fprintf(out, "\n%s\n\n", title)
	if len(rows) == 0 {
		out.WriteString("None.\n")
		return
	}
	lines := [][]string{strings.Split(header, "|"), nil} // the second is the rule, filled in below
	for _, row := range rows {
		var line []string
		for _, value := range cells(row) {
			line = append(line, cell(value))
		}
		lines = append(lines, line)
	}
	for column, sample := range cells(rows[0]) {
		width := 0
		for _, line := range lines {
			if column < len(line) {
				width = max(width, utf8.RuneCountInString(line[column]))
			}
		}
		rule := strings.Repeat("-", width-1) + ":"
		if _, isText := sample.(string); isText {
			rule = strings.Repeat("-", width)
			width = -width // pads on the right
		}
		lines[1] = append(lines[1], rule)
		for _, line := range lines {
			line[column] = fmt.Sprintf("%*s", width, line[column])
		}
	}
	for _, line := range lines {
		fmt.Fprintf(out, "| %s |\n", strings.Join(line, " | "))
	}
}

var markup = strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", `\<`, "[", `\[`, "`", "\\`", "*", `\*`, "&", `\&`)

func cell(value any) string {
	switch value := value.(type) {
	case int:
		return usage.Grouped(int64(value))
	case *float64:
		if value == nil {
			return "n/a"
		}
		return fmt.Sprintf("%.1f%%", *value)
	}
	return markup.Replace(usage.Printable(fmt.Sprint(value)))
}
