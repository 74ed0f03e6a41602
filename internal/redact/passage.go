package redact

// A passage is a text with what all the [labelled] patterns need to know of it.
type passage struct {
	text, lower string
	assigned    []int // see [assignedNames]
}

func newPassage(text string) passage {
	lower := lowerASCII(text)
	return passage{text, lower, assignedNames(lower)}
}

// lowerASCII leaves every byte at its offset, as strings.ToLower does not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, b := range lower {
		if 'A' <= b && b <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

// matches finds all that [pattern.matches] would, many times faster.
func (in passage) matches(p pattern) [][]int {
	switch {
	case p.atLabel != nil:
		return p.unspared(in.text, in.matchesAtLabels(p))
	case p.assigned && len(in.assigned) > 0, p.hinted(in.lower):
		return p.matches(in.text)
	}
	return nil
}

func (in passage) matchesAtLabels(p pattern) (found [][]int) {
	end := 0
	for _, hint := range in.assigned {
		if hint < end {
			continue
		}
		from := max(end, hint-longestLead)
		if match := p.atLabel().FindStringSubmatchIndex(in.text[from:]); match != nil {
			start, value := from+match[2], from+match[3]
			end = from + match[1]
			found = append(found, []int{start, end, start, value})
		}
	}
	return found
}
