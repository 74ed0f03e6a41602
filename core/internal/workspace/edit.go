package workspace

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// An Edit replaces the one place where Old stands with New, or with All, every place where it stands exactly.
type Edit struct {
	Old, New string
	All      bool
}

// Edit applies the edits in order, all or none. It returns the file's path in the workspace, and how many places
// were changed. review must not be nil.
func (w *Workspace) Edit(name string, review Review, edits ...Edit) (target string, places int, err error) {
	target, err = w.update(name, func(target string) ([]byte, error) {
		data, _, err := w.Read(name)
		if err != nil {
			return nil, err
		}
		text := string(data)
		places = 0
		for i, edit := range edits {
			edited, count, err := edit.apply(text)
			if errors.Is(err, errNotFound) {
				err = explainMiss(w.mask(target, Shown(text)), edit.Old)
			}
			if err != nil && len(edits) > 1 {
				return nil, fmt.Errorf("edit at index %d failed, so %s is unchanged: %w", i, name, err)
			}
			if err != nil {
				return nil, fmt.Errorf("%s is unchanged: %w", name, err)
			}
			text = edited
			places += count
		}
		return []byte(text), review(target, data, []byte(text))
	})
	return target, places, err
}

var errLossy = errors.New("the file is not UTF-8, so only ASCII can be put in it; " +
	"change only text that leaves its other characters out")

var errSplit = errors.New("the file is not UTF-8, and a match may begin within one of its characters; " +
	"give more of the ASCII text around each place")

// apply matches with any line endings, and changes only the bytes in which Old and New differ.
func (e Edit) apply(text string) (edited string, places int, err error) {
	before, after := toLF(e.Old), toLF(e.New)
	switch before {
	case "":
		return "", 0, errors.New("old_string is empty; use write_file to make a whole file")
	case after:
		return "", 0, errors.New("old_string and new_string are the same")
	}
	view := toLF(text)
	starts := occurrences(view, before)
	var start int
	switch {
	case len(starts) > 1 && e.All:
		return replaceAt(text, separateOccurrences(view, before), before, after)
	case len(starts) > 1:
		err = ambiguous(view, starts)
	case len(starts) == 1:
		start, before, err = fitIndent(view, starts[0], before, after)
	default:
		start, before, after, err = matchLoosely(view, before, after)
	}
	if err != nil {
		return "", 0, err
	}
	return replaceAt(text, []int{start}, before, after)
}

// replaceAt puts after in the place of before at each of starts, which are rising offsets in toLF(text).
func replaceAt(text string, starts []int, before, after string) (edited string, places int, err error) {
	head := commonPrefix(before, after)
	tail := commonSuffix(before[head:], after[head:])
	inserted := after[head : len(after)-tail]
	if mixesEncodings(text, inserted) {
		return "", 0, errLossy
	}
	if !utf8.ValidString(text) {
		view := toLF(text)
		if slices.ContainsFunc(starts, func(start int) bool { return maySplitCharacter(view, start) }) {
			return "", 0, errSplit
		}
	}
	size := len(text) + len(starts)*(len(after)-len(before))
	if size > max(MaxFileBytes, len(text)) {
		return "", 0, fmt.Errorf("it would grow beyond the limit of %d MiB", MaxFileBytes>>20)
	}
	var result strings.Builder
	result.Grow(size)
	copied, copiedInView := 0, 0
	for _, start := range starts {
		from := copied + offsetIn(text[copied:], start+head-copiedInView)
		result.WriteString(text[copied:from])
		if strings.Contains(inserted, "\n") && endsInCRLF(text, from) {
			result.WriteString(toCRLF(inserted))
		} else {
			result.WriteString(inserted)
		}
		copied = from + offsetIn(text[from:], len(before)-head-tail)
		copiedInView = start + len(before) - tail
	}
	result.WriteString(text[copied:])
	return result.String(), len(starts), nil
}

// offsetIn turns an offset in toLF(text) into one in text.
func offsetIn(text string, offset int) int {
	at := 0
	for {
		next := strings.Index(text[at:min(at+offset+1, len(text))], "\r\n")
		if next < 0 {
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

// separateOccurrences finds every start of part that does not lie within the one before.
func separateOccurrences(text, part string) (starts []int) {
	for at := 0; ; at += len(part) {
		next := strings.Index(text[at:], part)
		if next < 0 {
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
	return fmt.Errorf("old_string matches %s places, at lines %s; "+
		"include more of the lines around the one you mean, or set replace_all",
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
