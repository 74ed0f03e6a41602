package workspace

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// An Edit replaces the one place where Old stands with New.
type Edit struct{ Old, New string }

// Edit applies the edits in order, all or none, and returns the file's path in the workspace. review must not be
// nil.
func (w *Workspace) Edit(name string, review Review, edits ...Edit) (string, error) {
	return w.update(name, func(target string) ([]byte, error) {
		data, _, err := w.Read(name)
		if err != nil {
			return nil, err
		}
		text := string(data)
		for i, edit := range edits {
			text, err = edit.apply(text)
			if err != nil && len(edits) > 1 {
				return nil, fmt.Errorf("edit at index %d failed, so %s is unchanged: %w", i, name, err)
			}
			if err != nil {
				return nil, fmt.Errorf("%s is unchanged: %w", name, err)
			}
		}
		return []byte(text), review(target, data, []byte(text))
	})
}

var errLossy = errors.New("the file is not UTF-8, so only ASCII can be put in it; " +
	"change only text that leaves its other characters out")

// apply matches with any line endings, and changes only the bytes in which Old and New differ.
func (e Edit) apply(text string) (string, error) {
	before, after := toLF(e.Old), toLF(e.New)
	switch before {
	case "":
		return "", errors.New("old_string is empty; use write_file to make a whole file")
	case after:
		return "", errors.New("old_string and new_string are the same")
	}
	view := toLF(text)
	var start int
	switch starts := occurrences(view, before); len(starts) {
	case 1:
		var err error
		if start, before, err = fitIndent(view, starts[0], before, after); err != nil {
			return "", err
		}
	case 0:
		var err error
		if start, before, after, err = matchLoosely(view, before, after); err != nil {
			return "", err
		}
	default:
		return "", ambiguous(view, starts)
	}
	head := commonPrefix(before, after)
	tail := commonSuffix(before[head:], after[head:])
	from, to := offsetIn(text, start+head), offsetIn(text, start+len(before)-tail)
	inserted := after[head : len(after)-tail]
	if mixesEncodings(text, inserted) {
		return "", errLossy
	}
	if endsInCRLF(text, from) {
		inserted = strings.ReplaceAll(inserted, "\n", "\r\n")
	}
	return text[:from] + inserted + text[to:], nil
}

// offsetIn turns an offset in toLF(text) into one in text.
func offsetIn(text string, offset int) int {
	at := 0
	for {
		next := strings.Index(text[at:], "\r\n")
		if next < 0 || next >= offset {
			return at + offset
		}
		at += next + len("\r\n")
		offset -= next + len("\n")
	}
}

// endsInCRLF reports how the line at offset ends or, if that is a last line without an ending, the one before.
func endsInCRLF(text string, offset int) bool {
	end := strings.IndexByte(text[offset:], '\n')
	if end >= 0 {
		end += offset
	} else {
		end = strings.LastIndexByte(text, '\n')
	}
	return end > 0 && text[end-1] == '\r'
}

// maxOccurrences keeps the search short in a file that repeats itself.
const maxOccurrences = 100

// occurrences finds the first starts of part, overlapping ones too.
func occurrences(text, part string) []int {
	var starts []int
	for at := 0; ; at++ {
		next := strings.Index(text[at:], part)
		if next < 0 || len(starts) == maxOccurrences {
			return starts
		}
		at += next
		starts = append(starts, at)
	}
}

func ambiguous(text string, starts []int) error {
	const shown = 10
	var lines []string
	for _, start := range starts[:min(len(starts), shown)] {
		lines = append(lines, fmt.Sprint(1+strings.Count(text[:start], "\n")))
	}
	lines = slices.Compact(lines)
	if len(starts) > shown {
		lines = append(lines, "…")
	}
	count := fmt.Sprint(len(starts))
	if len(starts) == maxOccurrences {
		count += " or more"
	}
	return fmt.Errorf("old_string matches %s places, at lines %s; include more of the lines around the one you mean",
		count, strings.Join(lines, ", "))
}

func commonPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

func commonSuffix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[len(a)-1-n] == b[len(b)-1-n] {
		n++
	}
	return n
}
