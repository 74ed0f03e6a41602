// Package match finds the cassette entry that answers a request, and explains why none does.
//
// A request is flattened into leaves: its method, its path, and each query field, header and
// value of its body. Two requests match when their leaves are equal, but for what [Rules] lets vary.
package match

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// Rules say what may differ between a request and its recording.
type Rules struct {
	Ignore    []Path
	Normalize []Replacement
	// AnyCredential lets a variable's placeholder stand for any value, for a caller that does not set the variables.
	AnyCredential bool
	Facts         Facts // of this run

	learned learned // see [Rules.With]
	memo    *memo   // nil until [Rules.With], after which the rules must not change
}

// A Replacement is made in each text of both requests before they are compared.
type Replacement struct {
	Pattern *regexp.Regexp
	With    string // may name the pattern's groups, as in $1
}

// A Path names a part of a request, with all that lies below it.
type Path struct{ steps []string }

const (
	queryPrefix  = ":query."
	headerPrefix = ":header."
)

var (
	bracketed  = regexp.MustCompile(`\[(\d+|\*)\]`)
	pathSyntax = regexp.MustCompile(`^(\\.|[^.\\()|@\[\]])+(\.(\\.|[^.\\()|\[\]])+)*$`)
)

// ParsePath reads :query.NAME, :header.NAME, or a path into a JSON body or a form, in which # or * is any one step.
func ParsePath(text string) (Path, error) {
	if name, ok := strings.CutPrefix(text, headerPrefix); ok && name != "" {
		return Path{[]string{headerPrefix + http.CanonicalHeaderKey(name)}}, nil
	}
	if name, ok := strings.CutPrefix(text, queryPrefix); ok && name != "" {
		return Path{[]string{text}}, nil
	}
	// JSONPath's $.items[0].id is read as items.0.id.
	dotted := bracketed.ReplaceAllString(strings.TrimPrefix(text, "$."), ".$1")
	dotted = strings.TrimPrefix(dotted, ".")
	if strings.HasPrefix(text, ":") || !pathSyntax.MatchString(dotted) {
		return Path{}, fmt.Errorf("%q is not a part of a request; write a JSON path such as metadata.user_id or "+
			"items.#.id, or :query.NAME or :header.NAME", text)
	}
	return Path{splitPath(dotted)}, nil
}

// splitPath cuts a gjson path at its dots, and removes its escapes.
func splitPath(path string) []string {
	var steps []string
	var step []byte
	for i := 0; i < len(path); i++ {
		switch {
		case path[i] == '.':
			steps = append(steps, string(step))
			step = nil
		case path[i] == '\\' && i+1 < len(path):
			i++
			fallthrough
		default:
			step = append(step, path[i])
		}
	}
	return append(steps, string(step))
}

// ignores reports whether the leaf at path is left out of the comparison.
func (r Rules) ignores(path string) bool {
	if len(r.Ignore) == 0 {
		return false
	}
	if strings.HasPrefix(path, ":") {
		return slices.ContainsFunc(r.Ignore, func(p Path) bool { return p.steps[0] == path })
	}
	steps := splitPath(path)
	allows := func(want, step string) bool { return want == step || want == "#" || want == "*" }
	return slices.ContainsFunc(r.Ignore, func(p Path) bool {
		return len(p.steps) <= len(steps) && slices.EqualFunc(p.steps, steps[:len(p.steps)], allows)
	})
}

// normalize applies the suite's replacements to a text, and hides the ports that the system hands out.
func (r Rules) normalize(text string) string {
	for _, replacement := range r.Normalize {
		text = replacement.Pattern.ReplaceAllString(text, replacement.With)
	}
	return hidePorts(text)
}
