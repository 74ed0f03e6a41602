package backslash

import (
	"strings"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

// A part is a block of code, or the prose between two.
type part struct {
	text     string // as written
	code     string // without fences and margin; empty for prose
	language string
	margin   string // the indent, quote marks or list marker before the block
}

var (
	fence    = lazyregexp.New("^([ \t>]*(?:[-*+] +|\\d+[.)] +)?)(`{3,}|~{3,}) *(\\w{0,12})[^`]*$")
	listItem = lazyregexp.New(`^ *(?:[-*+]|\d+[.)]) `)
)

// split cuts Markdown into parts whose texts add up to it.
func split(text string) (parts []part) {
	lines := strings.SplitAfter(text, "\n")
	start := 0 // of the prose that is in no part yet
	inList := false
	for i := 0; i < len(lines); {
		block, length := fenced(lines[i:])
		// Within a list, an indent goes on with the item.
		if length == 0 && !inList && (i == 0 || isBlank(lines[i-1])) {
			block, length = indented(lines[i:])
		}
		if length == 0 {
			_, continues := unindent(lines[i])
			inList = listItem().MatchString(lines[i]) || inList && (continues || isBlank(lines[i]))
			i++
			continue
		}
		block.text = strings.Join(lines[i:i+length], "")
		parts = append(parts, part{text: strings.Join(lines[start:i], "")}, block)
		i += length
		start = i
	}
	return append(parts, part{text: strings.Join(lines[start:], "")})
}

// fenced returns the fenced block with which lines begin, and how many it takes.
func fenced(lines []string) (block part, length int) {
	opening := fence().FindStringSubmatch(lines[0])
	if opening == nil {
		return part{}, 0
	}
	margin, marks := opening[1], opening[2]
	block = part{margin: margin, language: opening[3]}
	marginMarks := " \t"
	if strings.Contains(margin, ">") {
		marginMarks += ">"
	}
	var code strings.Builder
	for length = 1; length < len(lines); {
		line := lines[length]
		length++
		bare := strings.TrimLeft(line, marginMarks)
		indent := len(line) - len(bare)
		isFence := strings.HasPrefix(bare, marks) && isBlank(strings.TrimLeft(bare, marks[:1]))
		if isFence && indent < len(margin)+4 {
			break
		}
		code.WriteString(line[min(indent, len(margin)):])
	}
	block.code = code.String()
	return block, length
}

// indented returns the indented block with which lines begin, and how many it takes.
func indented(lines []string) (block part, length int) {
	var code []string
	for _, line := range lines {
		bare, ok := unindent(line)
		if !ok && (length == 0 || !isBlank(line)) {
			break
		}
		code = append(code, bare)
		if ok {
			length = len(code)
		}
	}
	return part{code: strings.Join(code[:length], "")}, length
}

func unindent(line string) (string, bool) {
	if bare, ok := strings.CutPrefix(line, "\t"); ok {
		return bare, true
	}
	return strings.CutPrefix(line, "    ")
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }
