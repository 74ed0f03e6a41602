package cassette

import (
	"bytes"
	"slices"
	"strings"
)

// A layout says how a body's lines in the file give back its bytes.
type layout string

// In the two layouts for JSON, the file has a value to a line, indented, with a space after each name.
const (
	verbatim layout = ""        // the lines are the body's own
	compact  layout = "compact" // JSON without spaces
	spaced   layout = "spaced"  // JSON with a space after each comma and colon, as Python writes it
)

// A lined is a body, cut where the file begins a new line.
type lined struct {
	text   string
	layout layout
	ends   []int32 // where each line ends in text
	depths []int32 // of JSON, how many brackets are open after each line
}

// cut finds a body's lines. If it begins as like does, which may be nil, that part is not read again.
func cut(text string, like *lined) *lined {
	if looksLikeJSON(text) {
		for _, layout := range []layout{compact, spaced} {
			l := &lined{text: text, layout: layout}
			l.resume(like)
			if l.cutJSON() {
				return l
			}
		}
	}
	return &lined{text: text, ends: lineEnds(text)}
}

// looksLikeJSON need not be exact, since [lined.cutJSON] takes only what can be put together again.
func looksLikeJSON(text string) bool {
	text = strings.TrimSuffix(text, "\n")
	opens := len(text) > len("{}") && isOpener(text[0])
	return opens && isCloser(text[len(text)-1]) && !strings.Contains(text, "\n")
}

func isOpener(c byte) bool { return c == '{' || c == '[' }

func isCloser(c byte) bool { return c == '}' || c == ']' }

func lineEnds(text string) []int32 {
	var ends []int32
	end := 0
	for line := range strings.Lines(text) {
		end += len(line)
		ends = append(ends, int32(end))
	}
	return ends
}

// resume takes over the first lines of like, as far as the two texts agree.
func (l *lined) resume(like *lined) {
	if like == nil || like.layout != l.layout {
		return
	}
	// Where a line ends depends on the byte after it.
	n, _ := slices.BinarySearch(like.ends, int32(commonPrefix(l.text, like.text)))
	l.ends, l.depths = slices.Clone(like.ends[:n]), slices.Clone(like.depths[:n])
}

// commonPrefix returns how many bytes a and b begin with alike.
func commonPrefix(a, b string) int {
	n, most := 0, min(len(a), len(b))
	for _, step := range []int{4096, 64, 1} {
		for n+step <= most && a[n:n+step] == b[n:n+step] {
			n += step
		}
	}
	return n
}

// start returns where line i begins. Lines count from 0.
func (l *lined) start(i int) int {
	if i == 0 {
		return 0
	}
	return int(l.ends[i-1])
}

func (l *lined) depth(i int) int {
	if i == 0 {
		return 0
	}
	return int(l.depths[i-1])
}

// span returns the bytes of the lines from one index up to another.
func (l *lined) span(from, to int) string { return l.text[l.start(from):l.start(to)] }

// bare is [lined.span] without the comma at the end of JSON, which comes and goes with what follows.
func (l *lined) bare(from, to int) string {
	return strings.TrimSuffix(l.span(from, to), l.layout.comma())
}

func (y layout) comma() string {
	switch y {
	case compact:
		return ","
	case spaced:
		return ", "
	}
	return ""
}

// between returns what parts two bare stretches of lines.
func (y layout) between(before, after string) string {
	if before == "" || after == "" || isOpener(before[len(before)-1]) || isCloser(after[0]) {
		return ""
	}
	return y.comma()
}

// String returns the whole body as the file shows it.
func (l *lined) String() string {
	if l.layout == verbatim {
		return l.text
	}
	var b strings.Builder
	for i := range l.ends {
		l.writeLine(&b, i)
	}
	return l.trim(b.String())
}

// writeLine writes line i as the file shows it. One of JSON always ends in a newline.
func (l *lined) writeLine(b *strings.Builder, i int) {
	const indents = "                                                                " // no deeper than this
	line := l.span(i, i+1)
	if l.layout == verbatim {
		b.WriteString(line)
		return
	}
	b.WriteString(indents[:min(2*l.depth(i), 2*l.depth(i+1), len(indents))])
	if l.layout == compact && line[0] == '"' {
		if end := endOfString(line, 0); strings.HasPrefix(line[end:], ":") {
			b.WriteString(line[:end+1])
			b.WriteByte(' ')
			line = line[end+1:]
		}
	}
	b.WriteString(strings.TrimRight(line, " \n"))
	b.WriteByte('\n')
}

// trim leaves the newline at the end of JSON's lines only if the body has it.
func (l *lined) trim(shown string) string {
	if l.layout == verbatim || strings.HasSuffix(l.text, "\n") {
		return shown
	}
	return strings.TrimSuffix(shown, "\n")
}

// appendLine undoes [lined.writeLine]. It keeps the newline only of the body's last line.
func (y layout) appendLine(body, line []byte, last bool) []byte {
	if y == verbatim {
		return append(body, line...)
	}
	endsBody := last && bytes.HasSuffix(line, []byte("\n"))
	line = bytes.Trim(line, " \n")
	if end := endOfName(line); y == compact && end > 0 {
		body = append(body, line[:end]...)
		line = bytes.TrimLeft(line[end:], " ")
	}
	body = append(body, line...)
	if y == spaced && bytes.HasSuffix(line, []byte(",")) {
		body = append(body, ' ')
	}
	if endsBody {
		body = append(body, '\n')
	}
	return body
}

// endOfName returns the offset after the colon, if the line begins with a name, and otherwise 0.
func endOfName(line []byte) int {
	if !bytes.HasPrefix(line, []byte(`"`)) {
		return 0
	}
	for at := 1; at < len(line)-1; at++ {
		switch {
		case line[at] == '\\':
			at++
		case line[at] == '"' && line[at+1] == ':':
			return at + 2
		case line[at] == '"':
			return 0
		}
	}
	return 0
}
