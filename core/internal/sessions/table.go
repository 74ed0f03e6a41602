package sessions

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/retake-harness/retake/core/internal/usage"
)

// A table aligns by the cells that text takes on a terminal. A tabwriter counts characters, of which some take two.
type table struct {
	rows         [][]string
	rightAligned []int // the columns of figures
}

func (t *table) add(texts ...string) {
	for i, text := range texts {
		texts[i] = usage.Printable(text)
	}
	t.rows = append(t.rows, texts)
}

// text cuts the last column to fit in lines of the given width, though never to less than a few words.
func (t *table) text(lineWidth int) string {
	const gap, fewWords = "  ", 20
	last := len(t.rows[0]) - 1
	widths := make([]int, last)
	for _, row := range t.rows {
		for i := range widths {
			widths[i] = max(widths[i], cells(row[i]))
		}
	}
	var out strings.Builder
	for _, row := range t.rows {
		var line strings.Builder
		for i, text := range row[:last] {
			padding := strings.Repeat(" ", widths[i]-cells(text))
			if slices.Contains(t.rightAligned, i) {
				line.WriteString(padding + text + gap)
			} else {
				line.WriteString(text + padding + gap)
			}
		}
		line.WriteString(fit(row[last], max(lineWidth-cells(line.String()), fewWords)))
		out.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return out.String()
}

func cells(text string) (n int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

// fit cuts text to a number of cells, with an ellipsis.
func fit(text string, room int) string {
	if cells(text) <= room {
		return text
	}
	for i, r := range text {
		room -= cells(string(r))
		if room < 1 {
			return text[:i] + "…"
		}
	}
	return text
}
