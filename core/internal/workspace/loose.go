package workspace

import (
	"errors"
	"fmt"
	"strings"

	"github.com/retake-harness/retake/internal/clip"
)

// matchLoosely finds whole lines that equal before but for the spaces at their ends, or failing
// that also for their indents. It returns the edit again, in the file's own spacing.
func matchLoosely(text, before, after string) (start int, found, replacement string, err error) {
	lines := strings.Split(text, "\n")
	wanted := strings.Split(strings.TrimSuffix(before, "\n"), "\n")
	offsets := make([]int, len(lines))
	for i := 1; i < len(lines); i++ {
		offsets[i] = offsets[i-1] + len(lines[i-1]) + 1
	}
	for _, trim := range []func(string, string) string{strings.TrimRight, strings.Trim} {
		firstLines := findLines(lines, wanted, func(line string) string { return trim(Shown(line), " \t") })
		if strings.TrimSpace(before) == "" {
			firstLines = nil
		}
		var starts []int
		for _, first := range firstLines {
			starts = append(starts, offsets[first])
		}
		if len(starts) > 1 {
			return 0, "", "", ambiguous(text, starts)
		}
		if len(starts) == 0 {
			continue
		}
		matched := lines[firstLines[0]:][:len(wanted)]
		start, found = starts[0], strings.Join(matched, "\n")
		if strings.HasSuffix(before, "\n") && start+len(found) < len(text) {
			found += "\n"
		} else if strings.HasSuffix(before, "\n") {
			after = strings.TrimSuffix(after, "\n")
		}
		if strings.HasPrefix(found, byteOrderMark) {
			start, found = start+len(byteOrderMark), found[len(byteOrderMark):]
			matched = strings.Split(found, "\n")
		}
		replacement, err = respace(after, wanted, matched)
		return start, found, replacement, err
	}
	return 0, "", "", errNotFound
}

// findLines returns the numbers at which the wanted lines begin, once all are put in the same form.
func findLines(lines, wanted []string, form func(string) string) (numbers []int) {
	join := func(lines []string) string {
		formed := make([]string, len(lines)+2) // with an empty one at each end
		for i, line := range lines {
			formed[i+1] = form(line)
		}
		return strings.Join(formed, "\n")
	}
	text := join(lines)
	for _, start := range occurrences(text, join(wanted)) {
		numbers = append(numbers, strings.Count(text[:start], "\n"))
	}
	return numbers
}

// fitIndent checks an exact match that leaves out some of its line's indent. Nothing then shows how deep the
// model takes that line to be, and in Python or YAML a wrong guess would put its new lines in another block.
func fitIndent(text string, start int, before, after string) (_ int, matched string, err error) {
	lineStart := strings.LastIndexByte(text[:start], '\n') + 1
	omitted := text[lineStart:start]
	if omitted == "" || indentOf(omitted) != omitted || strings.HasPrefix(before, "\n") {
		return start, before, nil
	}
	if after == "" && strings.HasSuffix(before, "\n") {
		return lineStart, omitted + before, nil // or the next line would get this one's indent too
	}
	first, next := firstTwoLines(after)
	_, confirmed := firstTwoLines(before) // a second line shows the depth
	if confirmed != "" || next == "" || strings.ContainsAny(strings.TrimSpace(next)[:1], ")]}") {
		return start, before, nil
	}
	depth := len(omitted + indentOf(before))
	if strings.HasSuffix(strings.TrimSpace(first), ":") {
		depth++ // what follows lies in the block that the line opens
	}
	if indentOf(before) == "" && len(indentOf(next)) >= depth {
		return start, before, nil
	}
	line, _, _ := strings.Cut(omitted+before, "\n")
	return 0, "", fmt.Errorf("old_string leaves out some of its line's indent, "+
		"so the new lines might land in another block; "+
		"begin both strings with the whole indent, as in:\n%s", clip.Head(line, 200))
}

// firstTwoLines returns a text's first line, and the next that is not blank.
func firstTwoLines(text string) (first, next string) {
	first, rest, _ := strings.Cut(text, "\n")
	for line := range strings.Lines(rest) {
		if strings.TrimSpace(line) != "" {
			return first, line
		}
	}
	return first, ""
}

// respace rewrites the model's new lines in the way that its old ones differed from the file's.
func respace(after string, wanted, matched []string) (string, error) {
	original := map[string][]string{} // the file's lines, by the model's spelling of them
	indents := map[string]string{}    // likewise for indents
	for i, line := range wanted {
		original[line] = append(original[line], matched[i])
		if strings.TrimSpace(line) == "" {
			continue
		}
		if known, ok := indents[indentOf(line)]; ok && known != indentOf(matched[i]) {
			return "", errors.New("old_string not found: its lines are there, " +
				"but indented differently from one another; read them again")
		}
		indents[indentOf(line)] = indentOf(matched[i])
	}
	lines := strings.Split(after, "\n")
	for i, line := range lines {
		switch kept := original[line]; {
		case line == "" && i == len(lines)-1:
		case len(kept) > 0:
			lines[i] = kept[0]
			original[line] = kept[1:]
		case strings.TrimSpace(line) != "":
			lines[i] = reindent(indentOf(line), indents) + strings.TrimLeft(line, " \t")
		}
	}
	return strings.Join(lines, "\n"), nil
}

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// reindent maps an indent of the model's to the file's, given the pairs that are known.
func reindent(indent string, known map[string]string) string {
	if mapped, ok := known[indent]; ok {
		return mapped
	}
	var model, file string // the deepest known pair
	for m, f := range known {
		if len(m) > len(model) || len(m) == len(model) && f >= file {
			model, file = m, f
		}
	}
	if model != "" && file != "" && model[0] != file[0] { // tabs against spaces
		return strings.Repeat(file[:1], (len(indent)*len(file)+len(model)/2)/len(model))
	}
	if deeper, ok := strings.CutPrefix(indent, model); ok {
		return file + deeper
	}
	return file[:max(0, len(file)-(len(model)-len(indent)))]
}
