package cli

import (
	"bufio"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/retake-harness/retake/internal/clip"
)

// mcodeTable returns a function that prints a row for each item under a tab-separated header.
func mcodeTable[T any](header string, row func(T) []any) func([]T) {
	return func(items []T) {
		if len(items) == 0 {
			fmt.Println("None.")
			return
		}
		lines := []string{header}
		for _, item := range items {
			var cells []string
			for _, value := range row(item) {
				cells = append(cells, mcodeCell(value))
			}
			lines = append(lines, strings.Join(cells, "\t"))
		}
		mcodeAlign(lines)
	}
}

// mcodeFields prints names and values, given in turn, one pair on a line.
func mcodeFields(pairs ...any) {
	var lines []string
	for i := 0; i < len(pairs); i += 2 {
		lines = append(lines, mcodeCell(pairs[i])+"\t"+mcodeCell(pairs[i+1]))
	}
	mcodeAlign(lines)
}

func mcodeAlign(lines []string) {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, strings.Join(lines, "\n"))
	table.Flush()
}

// mcodeCell formats a value as one bounded line that is safe for a terminal. An empty one is a dash.
func mcodeCell(value any) string {
	text := fmt.Sprint(value)
	switch value := value.(type) {
	case bool:
		text = map[bool]string{true: "yes", false: "no"}[value]
	case []string:
		text = strings.Join(value, ", ")
	case time.Time:
		text = ""
		if !value.IsZero() {
			text = value.Local().Format("2006-01-02 15:04")
		}
	}
	text = clip.Printable(strings.Join(strings.Fields(text), " "))
	if text == "" {
		return "-"
	}
	return clip.Head(text, 1000)
}

// mcodePairs returns a map's entries as name=value, in order.
func mcodePairs[V any](values map[string]V) []string {
	names := slices.Sorted(maps.Keys(values))
	for i, name := range names {
		names[i] = fmt.Sprintf("%s=%v", name, values[name])
	}
	return names
}
