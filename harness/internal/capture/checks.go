package capture

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/scaffold"
)

// checks say all that several outputs of one step have in common, and nothing else. So of what varies
// only the type and shape are left, and nothing of a secret, since the session's own output has none.
type checks struct {
	lines  []string
	golden []txtar.File
	values int         // how many of the lines check a value, and not only a shape
	ids    capturedIDs // by earlier steps
}

// newChecks takes the outputs, of which the first is spelled as a replay prints it, and a name for a golden file.
func newChecks(file string, outputs []string, ids capturedIDs) checks {
	c := checks{ids: ids}
	switch {
	case allEqual(outputs):
		c.whole(file, outputs[0])
	case all(outputs, isDocument):
		c.json("", transform(outputs, gjson.Parse))
	default:
		patterns, telling := patternsOf(ids.asInSession(outputs))
		for _, pattern := range patterns {
			c.pattern(telling, "stdout", pattern)
		}
		breaks := transform(outputs, func(output string) int { return strings.Count(output, "\n") })
		if len(patterns) > 1 && strings.HasPrefix(patterns[0], "^") && allEqual(breaks) && breaks[0] > 0 {
			c.shape("stdout", fmt.Sprint("-count=", breaks[0]), `'\n'`)
		}
	}
	if len(c.lines) == 0 && !slices.Contains(outputs, "") {
		c.shape("stdout", ".")
	}
	return c
}

func (c *checks) shape(words ...string) { c.lines = append(c.lines, strings.Join(words, " ")) }

func (c *checks) value(words ...string) {
	c.shape(words...)
	c.values++
}

func (c *checks) pattern(telling bool, verb, pattern string) {
	c.shape(verb, c.ids.word(pattern))
	if telling {
		c.values++
	}
}

func (c *checks) whole(file, output string) {
	if isDocument(output) {
		file += ".json"
	} else {
		file += ".txt"
	}
	if fitsAnArchive(output) {
		c.golden = []txtar.File{{Name: file, Data: []byte(output)}}
	} else {
		c.shape("write", file, scaffold.Word(escapeControls(strings.ReplaceAll(output, `\`, `\\`), `\u%04x`)))
	}
	c.value("cmp stdout", file)
}

// json checks the largest parts of a value that are the same in each output.
func (c *checks) json(path string, values []gjson.Result) {
	first := values[0]
	texts := transform(values, func(v gjson.Result) string { return v.Str })
	same := func(v gjson.Result) bool {
		return v.Raw == first.Raw || v.Type != gjson.Number && reflect.DeepEqual(v.Value(), first.Value())
	}
	switch {
	case !all(values, gjson.Result.Exists):
	case all(values, same):
		if _, err := strconv.ParseFloat(first.Str, 64); first.Type != gjson.String || gjson.Valid(first.Str) || err == nil {
			c.shape(jsonAt(path), "is", check.TypeOf(first)) // == takes 5 and "5" alike
		}
		c.value(jsonAt(path), "==", c.operand(path, first))
	case all(values, gjson.Result.IsObject):
		c.object(path, values)
	case all(values, gjson.Result.IsArray):
		c.array(path, transform(values, gjson.Result.Array))
	case all(texts, isDocument):
		c.json(join(path, "@fromstr"), transform(texts, gjson.Parse))
	case !allEqual(transform(values, check.TypeOf)):
		c.shape(jsonAt(path), "exists")
	case c.ids.echoed(values) != "":
		c.shape(jsonAt(path), "is", check.TypeOf(first))
		c.value(jsonAt(path), "==", c.ids.echoed(values))
	default:
		patterns, telling := patternsOf(c.ids.asInSession(texts))
		if !telling {
			c.shape(jsonAt(path), "is", check.TypeOf(first))
		}
		for _, pattern := range patterns {
			if strings.HasPrefix(pattern, "^") {
				pattern = "(?m)" + pattern
			}
			c.pattern(telling, jsonAt(path)+" matches", pattern)
		}
	}
}

func jsonAt(path string) string { return "json " + scaffold.Operand(cmp.Or(path, "@this")) }

// operand returns the word that == takes for a value.
func (c *checks) operand(path string, value gjson.Result) string {
	if id := c.ids.at(path, value.String()); id != "" {
		return id
	}
	if value.Type == gjson.String && scaffold.FitsALine(value.Str) {
		return c.ids.word(value.Str)
	}
	return c.ids.word(gjson.Get(value.Raw, "@ugly").Raw)
}

func transform[From, To any](items []From, change func(From) To) []To {
	changed := make([]To, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func allEqual[T comparable](items []T) bool {
	return all(items, func(item T) bool { return item == items[0] })
}
