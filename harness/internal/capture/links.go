package capture

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/scaffold"
)

// A leaf is a string or a number within JSON.
type leaf struct {
	gjson.Result
	path string
	name string // that of the nearest member
}

// leavesOf also looks into the strings that are JSON in turn.
func leavesOf(path, name string, value gjson.Result) (leaves []leaf) {
	switch {
	case value.Type == gjson.String && isDocument(value.Str):
		return leavesOf(join(path, "@fromstr"), name, gjson.Parse(value.Str))
	case value.Type == gjson.String || value.Type == gjson.Number:
		return []leaf{{value, path, name}}
	case value.IsArray():
		for i, element := range value.Array() {
			leaves = append(leaves, leavesOf(join(path, fmt.Sprint(i)), name, element)...)
		}
	case value.IsObject():
		value.ForEach(func(key, member gjson.Result) bool {
			if scaffold.FitsALine(key.Str) {
				leaves = append(leaves, leavesOf(join(path, gjson.Escape(key.Str)), key.Str, member)...)
			}
			return true
		})
	}
	return leaves
}

func isDocument(text string) bool { return gjson.Parse(text).Type == gjson.JSON && gjson.Valid(text) }

func join(path, step string) string {
	if path == "" {
		return step
	}
	return path + "." + step
}

var (
	idName = regexp.MustCompile(`(?i:(^|[_-])(ids?|number)$|(cursor|token|handle|uuid|sha|key)$)|` +
		`[a-z](Ids?|ID|Number)$`)
	// idText needs no escape in JSON, and mcp call does not take it for a file's name.
	idText    = regexp.MustCompile(`^[\w.:/+=~-]+$`)
	idInText  = regexp.MustCompile(`[\w-]{16,}`)
	wordStart = regexp.MustCompile(`\b\w`)
	notWord   = regexp.MustCompile(`\W+`)
	wordJoin  = regexp.MustCompile(`([a-z])([A-Z])`)
)

// isDistinctive reports whether text could be an id under any name.
func isDistinctive(text string) bool {
	return len(text) >= 8 && strings.ContainsAny(text, "0123456789")
}

// A linker turns the ids that one call returns, and a later one uses, into variables.
type linker struct {
	earlier   []*step
	taken     func(name string) bool // by the environment
	variables map[string]string      // by value
	names     map[string]bool
	given     map[string]bool // what the client came up with itself
}

func link(steps []*step, taken func(name string) bool) {
	l := &linker{taken: taken, variables: map[string]string{}, names: map[string]bool{}, given: map[string]bool{}}
	for _, s := range steps {
		for i, a := range s.arguments {
			s.arguments[i].value = l.rewrite(a.name, gjson.Parse(a.value))
		}
		l.earlier = append(l.earlier, s)
	}
}

// rewrite returns the JSON of value, with references in place of ids.
func (l *linker) rewrite(name string, value gjson.Result) string {
	var parts []string
	switch {
	case value.IsArray():
		for _, element := range value.Array() {
			parts = append(parts, l.rewrite(name, element))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case value.IsObject():
		value.ForEach(func(key, member gjson.Result) bool {
			parts = append(parts, key.Raw+":"+l.rewrite(key.Str, member))
			return true
		})
		return "{" + strings.Join(parts, ",") + "}"
	case value.Type == gjson.Number:
		return l.refer(name, value.Raw)
	case value.Type != gjson.String || reference.MatchString(value.Raw):
		return value.Raw
	}
	if whole := l.refer(name, value.Str); whole != value.Str {
		return `"` + whole + `"`
	}
	return idInText.ReplaceAllStringFunc(value.Raw, func(part string) string { return l.refer("", part) })
}

// refer returns the reference to an id, or any other text as it is.
func (l *linker) refer(name, text string) string {
	if !idText.MatchString(text) || !isDistinctive(text) && !idName.MatchString(name) {
		return text
	}
	key := text
	if !isDistinctive(text) {
		key = name + "=" + text // a small number is the same id only under the same name
	}
	if l.variables[key] == "" && !l.given[key] {
		l.variables[key] = l.capture(name, text)
	}
	if l.variables[key] == "" {
		l.given[key] = true
		return text
	}
	return variableReference(l.variables[key])
}

// capture has the latest step that returned text keep it, and returns the variable's name, or "" if none did.
func (l *linker) capture(name, text string) string {
	for _, s := range slices.Backward(l.earlier) {
		if place, found := placeOf(text, s.output); found {
			variable := l.newName(name)
			s.captures = append(s.captures, capturedID{variable: variable, text: text, place: place})
			return variable
		}
	}
	return ""
}

// placeOf returns the place at which capture finds text in output.
func placeOf(text, output string) (place, bool) {
	if isDocument(output) {
		for _, found := range leavesOf("", "", gjson.Parse(output)) {
			if found.String() == text && (isDistinctive(text) || idName.MatchString(found.name)) {
				return place{path: found.path}, true
			}
		}
		if !isDistinctive(text) {
			return place{}, false
		}
	}
	at := regexp.MustCompile(`(?:^|[^\w-])(` + regexp.QuoteMeta(text) + `)(?:$|[^\w-])`).FindStringSubmatchIndex(output)
	if at == nil {
		return place{}, false
	}
	group := `([\w-]+)`
	if strings.ContainsAny(text, ".:/+=~") {
		group = `([\w.:/+=~-]*[\w=])`
	}
	// The fewer words lead up to it, the less likely it is that one of them varies.
	line := output[strings.LastIndexByte(output[:at[2]], '\n')+1 : at[2]]
	const mostWords = 8
	starts := wordStart.FindAllStringIndex(line, -1)
	leads := []string{"^" + quote(line)}
	for _, start := range starts[max(0, len(starts)-mostWords):] {
		leads = append(leads, quote(line[start[0]:]))
	}
	for _, lead := range slices.Backward(leads) {
		if p := (place{pattern: lead + group}); p.find(output) == text {
			return p, true
		}
	}
	return place{}, false
}

func (l *linker) newName(argument string) string {
	base := strings.ToUpper(notWord.ReplaceAllString(wordJoin.ReplaceAllString(argument, "${1}_$2"), "_"))
	if !variableName.MatchString(base) || ofTheMachine.MatchString(base) {
		base = "ID"
	}
	name := base
	for n := 2; l.names[name] || l.taken(name); n++ {
		name = fmt.Sprint(base, "_", n)
	}
	l.names[name] = true
	return name
}
