package nested

import "strings"

var (
	endsWord = setOf(" \t\r\n\"'`<>{}[](),;\\")
	// Without one of these a text has no string, tag or label.
	isMark = setOf("\"':=<")
)

// A scanner reads JSON, event streams, XML, settings and prose alike, by what they share:
// quoted strings, tags and words, of which one may name the next.
type scanner struct {
	*Value
	at     int      // the next byte to read
	gap    int      // where the text after the last string or element began
	last   token    // the word or string before this one
	name   token    // what names the next value
	about  string   // an object's "name", which says what its "value" is, or likewise an event's type
	groups []string // the names of the open objects and arrays
	lists  []bool   // which of them are arrays
	inTag  bool     // between the < and > of an XML tag
}

type token struct {
	text   string
	quoted bool
}

// scan adds the values in the text from s.at on.
func (s *scanner) scan() {
	if !hasMark(s.Text[s.at:]) && !strings.HasPrefix(s.Text, "Basic ") {
		s.at = len(s.Text)
	}
	for s.at < len(s.Text) {
		switch c := s.Text[s.at]; {
		case c == ' ' || c == '\t':
			s.at++
		case c == '"' || c == '\'' && s.opensQuote():
			s.quoted(c)
		case c == '<':
			s.tag()
		case c == ':' || c == '=':
			s.name = s.last
			s.at++
		case endsWord[c]:
			s.punctuation(c)
		default:
			s.word()
		}
	}
	s.closeGap(len(s.Text), len(s.Text))
}

func hasMark(text string) bool {
	for i := range len(text) {
		if isMark[text[i]] {
			return true
		}
	}
	return false
}

// closeGap looks into the text since the last string or element, and begins the next gap at resume.
func (s *scanner) closeGap(end, resume int) {
	const shortest = 6
	if end-s.gap >= shortest {
		s.addRuns(s.gap, end)
		s.addDecodings(s.gap, end)
	}
	s.gap = resume
}

// punctuation steps over c, which may open or close a group, and which parts a name from what follows.
func (s *scanner) punctuation(c byte) {
	s.at++
	switch c {
	case '{', '[':
		s.groups = append(s.groups, s.takeName().text)
		s.lists = append(s.lists, c == '[')
	case '}', ']':
		open := max(len(s.groups)-1, 0)
		s.groups, s.lists = s.groups[:open], s.lists[:open]
		s.about = ""
	case '>':
		s.inTag = false
	case '\\':
		s.at++
	case '\r', '\n':
		if s.name.quoted {
			return // in JSON the value may be on the next line
		}
	}
	s.name, s.last = token{}, token{}
}

// takeName returns the name of the value that begins here. An array's elements share its name.
func (s *scanner) takeName() token {
	name := s.name
	s.name = token{}
	if top := len(s.groups) - 1; name.text == "" && top >= 0 && s.lists[top] {
		return token{s.groups[top], true}
	}
	return name
}

// describe returns the kind, name and group of the value that follows name.
func (s *scanner) describe(name token) Value {
	value := Value{Kind: Labelled, Name: name.text}
	if name.quoted || s.inTag {
		value.Kind = Field
	}
	if top := len(s.groups) - 1; top >= 0 {
		value.Group = s.groups[top]
	}
	switch {
	case name.text == "":
		value.Kind = Plain
	case s.about != "" && (strings.EqualFold(name.text, "value") || s.inTag && name.text == "content"):
		value.Name = s.about
	case s.about != "" && name == token{text: "data"}:
		value.Name = s.about
	case value.Group != "" && strings.EqualFold(name.text, "value"):
		value.Name = value.Group
	}
	return value
}

// opensQuote tells a single quote from an apostrophe.
func (s *scanner) opensQuote() bool {
	before := strings.TrimRight(s.Text[:s.at], " ")
	return before != "" && strings.IndexByte(":={[,", before[len(before)-1]) >= 0
}

// quoted reads a string, which is a key if a colon follows it, and otherwise a value.
func (s *scanner) quoted(quote byte) {
	start := s.at + 1
	end, known := s.findString(quote)
	if end < 0 {
		s.at = start
		s.name = token{}
		return
	}
	s.closeGap(s.at, end+1)
	s.at = end + 1
	s.last = token{text: s.Text[start:end], quoted: true}
	const longName = 24 // from which a key may be data itself
	if strings.HasPrefix(strings.TrimLeft(s.Text[s.at:], " "), ":") {
		s.name = token{}
		if end-start >= longName {
			s.add(Value{}, start, end, backslashes)
		}
		return
	}
	name := s.takeName()
	if s.inTag {
		s.add(s.describe(name), start, end, entities)
	} else {
		s.addString(s.describe(name), start, end, known)
	}
	if strings.EqualFold(name.text, "name") || strings.EqualFold(name.text, "key") {
		s.about = s.last.text
	}
}

// closingQuote returns where a string ends, or -1 if it does not on its line.
func (s *scanner) closingQuote(at int, quote byte) int {
	for ; at < len(s.Text) && s.Text[at] != '\n'; at++ {
		switch s.Text[at] {
		case quote:
			return at
		case '\\':
			at++
		}
	}
	return -1
}

// tag reads the start of an XML tag, and the element's text if it holds nothing else.
func (s *scanner) tag() {
	const cdata, cdataEnd = "<![CDATA[", "]]>"
	s.at++
	s.name, s.last = token{}, token{}
	rest := s.Text[s.at:]
	size := strings.IndexAny(rest, "<>")
	if size <= 0 || rest[size] != '>' {
		return
	}
	name := rest[:strings.IndexAny(rest, " \t\r\n>")]
	if name == "" || strings.ContainsAny(name, `/=?!"`) {
		return
	}
	s.inTag = true
	s.about = ""
	element := Value{Kind: Field, Name: name}
	start := s.at + size + 1
	content := s.Text[start:]
	var c codec = entities
	length := strings.IndexByte(content, '<')
	if strings.HasPrefix(content, cdata) {
		start += len(cdata)
		section, _, _ := strings.Cut(content[len(cdata):], cdataEnd)
		c = verbatim{}
		length = len(section)
	} else if length < 0 || !strings.HasPrefix(content[length:], "</") {
		return
	}
	if length > 0 {
		s.attributes(s.at + size)
		s.closeGap(start, start+length)
		bare := strings.TrimSpace(s.Text[start : start+length])
		from := start + strings.Index(s.Text[start:], bare)
		s.add(element, from, from+len(bare), c)
		s.at = start + length
		s.inTag = false
	}
}

// attributes reads a tag up to its end.
func (s *scanner) attributes(end int) {
	tag := &Value{Text: s.Text[:end], Depth: s.Depth}
	s.closeGap(s.at, end)
	(&scanner{Value: tag, at: s.at, gap: s.at, inTag: true}).scan()
	s.children = append(s.children, tag.children...)
}

// word reads unquoted text up to the next space or punctuation.
func (s *scanner) word() {
	start := s.at
	marked := false // it holds a = or a :, as a URL or a form must
	for s.at < len(s.Text) && !endsWord[s.Text[s.at]] {
		c := s.Text[s.at]
		marked = marked || c == '=' || c == ':'
		s.at++
		if c == '$' {
			s.skipBraces()
		}
	}
	name := s.name
	s.name = token{}
	if marked && s.addURL(start, s.at) {
		return
	}
	s.labelled(name, start)
}

// skipBraces keeps ${NAME} within a word.
func (s *scanner) skipBraces() {
	const longest = 200
	rest := s.Text[s.at:min(s.at+longest, len(s.Text))]
	end := strings.IndexAny(rest, "} \"\n")
	if strings.HasPrefix(rest, "{") && end > 0 && rest[end] == '}' {
		s.at += end + 1
	}
}

// labelled reads a word that is no URL: a label, a label with its value, or the value of an earlier one.
func (s *scanner) labelled(name token, start int) {
	const shortest = 6
	word := s.Text[start:s.at]
	mark := strings.IndexByte(word, '=')
	if mark < 0 && strings.HasSuffix(word, ":") {
		mark = len(word) - 1
	}
	// A long value whose only = signs are at its end is base64, and no label.
	endsInPadding := len(word) > 16 && word[len(word)-1] == '=' && strings.Trim(word[mark+1:], "=") == ""
	padded := name.text != "" && endsInPadding
	switch {
	case mark == len(word)-1 && !padded:
		s.name = token{text: word[:mark]}
	case mark > 0 && !padded:
		name = token{text: word[:mark]}
		start += mark + 1
		fallthrough
	case name.text != "":
		if name.text == "event" {
			s.about = s.Text[start:s.at]
		}
		if s.at-start >= shortest {
			s.add(s.describe(token{text: name.text}), start, s.at, verbatim{})
		}
	case s.last.text == "Basic" && len(strings.TrimRight(word, "=")) < shortestRun:
		s.addRun(start, s.at) // credentials too short for addRuns to try
	}
	s.last = token{text: word}
}
