package secret

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/retake-harness/retake/harness/internal/nested"
	"github.com/retake-harness/retake/internal/redact"
)

// A finding is a value that looks like a secret.
type finding struct {
	name  string // of its field, or of its kind
	value string
	sure  bool // its name means a credential, and not an object
	exact bool // another value would make it another request
}

// A direction is the way that a text travels.
type direction int

const (
	outgoing direction = iota
	incoming
	fromModel // what a model writes is its own invention, so only a well-known shape counts within it
)

// find lists what looks like a secret in a text.
// Neither a name nor a value is enough alone, but for a well-known shape.
func (s *Scrubber) find(root *nested.Value, way direction) []finding {
	f := finder{scrubber: s, way: way, binary: strings.Contains(root.Text, "\x00")}
	f.visit(root)
	return append(f.named, s.withoutExcluded(root, f.shaped)...)
}

// A finder gathers the findings in one text.
type finder struct {
	scrubber      *Scrubber
	way           direction
	binary        bool
	shaped, named []finding
}

// visit looks at a value and at all within it. Of a long string that was harmless before, only the name is new.
func (f *finder) visit(v *nested.Value) {
	harmless := v.Memo != nil && v.Memo.Harmless.Load()
	counts := v.Kind != nested.Decoded && !f.scrubber.Settings.Excludes(v.Name)
	before := len(f.shaped) + len(f.named)
	if counts {
		var shapes []finding
		if !harmless {
			shapes = findShapes(v, f.way)
		}
		f.shaped = append(f.shaped, shapes...)
		f.weighName(v, len(shapes) > 0)
	}
	if harmless {
		return
	}
	for _, child := range v.Children() {
		f.visit(child)
	}
	if v.Memo != nil && counts && !f.binary && len(f.shaped)+len(f.named) == before {
		v.Memo.Harmless.Store(true)
	}
}

func (f *finder) weighName(v *nested.Value, hasShape bool) {
	writtenByModel := f.way == fromModel && v.Depth > 1
	if v.Kind == nested.Plain || writtenByModel {
		return
	}
	if f.binary && !isOpaque(v.Text) {
		return // a short value could be chance, and its stand-in would shift what follows
	}
	found, isSecret := f.scrubber.judge(v, f.way)
	if isSecret && (!hasShape || f.way == outgoing) {
		f.named = append(f.named, found)
	}
}

// withoutExcluded drops the shapes that lie in an excluded field, which the text around it shows too.
func (s *Scrubber) withoutExcluded(root *nested.Value, found []finding) []finding {
	if len(s.Settings.Exclude) == 0 {
		return found
	}
	var excluded []string
	for v := range root.All() {
		if s.Settings.Excludes(v.Name) {
			excluded = append(excluded, v.Text)
		}
	}
	var kept []finding
	for _, f := range found {
		if !holdAny(excluded, []string{f.value}) {
			kept = append(kept, f)
		}
	}
	return kept
}

// classify says what a value's name and place suggest, whatever its text.
func (s *Scrubber) classify(v *nested.Value) class {
	switch {
	case listed(s.Settings.Include, v.Name) || v.Kind == nested.Password:
		return password
	case v.Kind == nested.Cookie:
		return classOfCookie(v.Name)
	case v.Kind == nested.Param:
		return classOfParam(v.Name)
	}
	c := classOf(v.Name)
	if c == ordinary && classOf(v.Group) == maybeToken && !strings.HasSuffix(lettersOf(v.Name), "id") {
		return maybeKey // as in {"tokens": {"github": …}}
	}
	return c
}

// judge weighs a field's name with its value, and reports whether that is a secret. The less the name says, the
// more the value must look like one. docs/secrets.md has the rules as a table.
func (s *Scrubber) judge(v *nested.Value, way direction) (finding, bool) {
	c := s.classify(v)
	if c == ordinary {
		return finding{}, false
	}
	value := strings.TrimSpace(v.Text)
	if scheme, token, ok := strings.Cut(value, " "); ok && isScheme(scheme) {
		value = token
	}
	f := finding{name: cmp.Or(v.Name, "a URL's password"), value: value, sure: c >= credential}
	spelled := strings.Contains(s.Script, value)
	mayNameObject := !f.sure && !isSignature(v.Name) || lettersOf(v.Name) == "secret" && isCompoundName(value)
	fixedByScenario := spelled && v.Kind != nested.Cookie
	f.exact = mayNameObject || fixedByScenario || v.Kind == nested.Labelled
	// Under a doubtful name, a response's value that the scenario spells out is ordinary data.
	expected := way != outgoing && spelled
	switch {
	case isBlank(value) || strings.Contains(value, placeholderStart):
		return f, false
	case listed(s.Settings.Include, v.Name):
		return f, true
	case template.MatchString(value) || isProse(value) || strings.HasPrefix(value, `{"`):
		return f, false
	case lettersOf(v.Name) == "secret" && variableName.MatchString(value): // it says which one is meant
		return f, false
	case c == maybeKey:
		if way == outgoing && v.Kind == nested.Param {
			return f, isGenerated(value) || uuid.MatchString(value) // in a URL even a UUID is often a key
		}
		return f, isGenerated(value) && !uuid.MatchString(value) && !expected
	case c == maybeToken:
		return f, (isOpaque(value) || isShortToken(value)) && !expected
	case v.Kind == nested.Labelled:
		return f, isGenerated(value) || literalInCode.MatchString(value) && isDistinctive(value)
	case isWord(value):
		sentAsPassword := c == password && way == outgoing
		certain := v.Kind == nested.Password || v.Kind == nested.Cookie || sentAsPassword
		return f, certain && !listed(exampleWords, value) && classOf(value) == ordinary
	}
	return f, true
}

var (
	// literalInCode tells a value from an expression after "password =".
	literalInCode = regexp.MustCompile(`^[^.]*\d[^.]*$`)
	exampleWords  = []string{"string", "required", "optional", "invalid", "missing", "hidden", "deleted", "example"}
)

func isScheme(word string) bool { return listed([]string{"Bearer", "Basic", "Token"}, word) }

var (
	tokenRun   = regexp.MustCompile(`eyJ[\w-]{5,}\.[\w-]{5,}\.[\w-]*|[\w-]{14,}`)
	privateKey = regexp.MustCompile(`PRIVATE KEY-----\s+([A-Za-z0-9+/=\s:,-]{40,}?)\s+-----END `)
)

// findShapes finds the well-known kinds of key.
func findShapes(v *nested.Value, way direction) []finding {
	const shortest = 14
	if len(v.Text) < shortest {
		return nil
	}
	text := v.Text
	if v.Depth == 0 && text[0] == '{' {
		text = outsideValues(v)
	}
	if redact.Tokens(text) == text {
		return nil
	}
	var found []finding
	for _, key := range privateKey.FindAllStringSubmatch(text, -1) {
		found = append(found, finding{name: "a private key", value: key[1], sure: true, exact: true})
	}
	for _, key := range redact.FindPathKeys(text) {
		found = append(found, finding{name: "a key within a URL", value: key, sure: true}) // the rest names its owner
	}
	for _, token := range tokenRun.FindAllString(text, -1) {
		switch {
		case redact.Tokens(token) == token: // of no known shape
		case !strings.Contains(token, "."):
			found = append(found, finding{name: "a well-known key", value: token, sure: true, exact: true})
		case way == outgoing:
			found = append(found, finding{name: "a JWT", value: token, sure: true})
		default:
			found = append(found, findInJWT(token)...)
		}
	}
	return found
}

// outsideValues returns a text without the values in it, which are searched by themselves.
// Of a JSON object that leaves little, and of a log that only begins like one, its other lines.
func outsideValues(v *nested.Value) string {
	var rest strings.Builder
	for _, stretch := range v.Around(func(child *nested.Value) bool { return child.Kind != nested.Decoded }) {
		rest.WriteString(stretch)
	}
	return rest.String()
}

// findInJWT leaves the claims for the program to read, since they are of no use without the signature.
func findInJWT(token string) []finding {
	signature := token[strings.LastIndexByte(token, '.')+1:]
	if signature == "" {
		return nil
	}
	return []finding{{name: "a JWT's signature", value: signature, sure: true}}
}
