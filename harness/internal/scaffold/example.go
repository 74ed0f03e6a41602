package scaffold

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
)

// These bound an example, since a schema may refer to itself or ask for a million items.
const (
	maxValues = 200
	maxLength = 1000
)

// An exampleMaker makes up the smallest value that a JSON Schema allows.
type exampleMaker struct {
	root     gjson.Result
	harmless bool // the tool only reads, so a path may name the current folder
	values   int  // how many it has made
}

// A member is a name and its value, as JSON.
type member struct{ name, value string }

// members returns a value for each required property.
func (m *exampleMaker) members(schema gjson.Result) []member {
	var members []member
	properties := schema.Get("properties").Map()
	for _, name := range schema.Get("required").Array() {
		members = append(members, member{name.Str, m.value(name.Str, properties[name.Str])})
	}
	return members
}

// value returns the JSON of an example for the property of that name. One that the schema gives comes first.
func (m *exampleMaker) value(name string, schema gjson.Result) string {
	m.values++
	if m.values > maxValues {
		return "null"
	}
	for _, path := range []string{"const", "examples.0", "default", "enum.0"} {
		if given := schema.Get(path); given.Type != gjson.Null {
			return given.Get("@ugly").Raw
		}
	}
	if reference, local := strings.CutPrefix(schema.Get("$ref").Str, "#"); local {
		return m.value(name, m.resolve(reference))
	}
	if !schema.Get("type").Exists() {
		choice := schema.Get(`[anyOf,oneOf,allOf].@flatten.#(type!="null")`)
		if !choice.Exists() {
			choice = schema.Get(`[anyOf,oneOf,allOf].@flatten.0`)
		}
		if choice.Exists() {
			return m.value(name, choice)
		}
	}
	switch typeOf(schema) {
	case "object":
		var parts []string
		for _, member := range m.members(schema) {
			parts = append(parts, jsonenc.Text(member.name)+":"+member.value)
		}
		return "{" + strings.Join(parts, ",") + "}"
	case "array":
		items := make([]string, min(max(schema.Get("minItems").Int(), 1), maxValues))
		for i := range items {
			items[i] = m.value(name, schema.Get("items"))
		}
		return "[" + strings.Join(items, ",") + "]"
	case "integer":
		return number(schema, 1)
	case "number":
		return number(schema, 0)
	case "boolean":
		return "false"
	case "null":
		return "null"
	}
	return jsonenc.Text(m.text(name, schema))
}

// resolve follows a JSON pointer within the tool's schema.
func (m *exampleMaker) resolve(pointer string) gjson.Result {
	target := m.root
	for _, name := range strings.Split(pointer, "/")[1:] {
		target = target.Get(gjson.Escape(strings.NewReplacer("~1", "/", "~0", "~").Replace(name)))
	}
	return target
}

// typeOf returns the first type that a schema allows, other than null if there is another.
func typeOf(schema gjson.Result) (name string) {
	if schema.Get("properties").Exists() {
		name = "object"
	}
	for _, allowed := range schema.Get("type").Array() {
		name = allowed.Str
		if name != "null" {
			break
		}
	}
	return name
}

// number returns 1, or the nearest value within the bounds. unit is 1 for an integer.
func number(schema gjson.Result, unit float64) string {
	bound := func(name string, absent float64) float64 {
		if given := schema.Get(name); given.Type == gjson.Number {
			return given.Num
		}
		return absent
	}
	above, below := bound("exclusiveMinimum", math.Inf(-1)), bound("exclusiveMaximum", math.Inf(1))
	low, high := max(bound("minimum", above), above), min(bound("maximum", below), below)
	step := cmp.Or(bound("multipleOf", 0), unit)
	value := min(max(1, low), high)
	nudge := cmp.Or(step, min(1, (high-low)/2)) // how far to move off a bound that is excluded
	if step > 0 {
		value = math.Ceil(value/step) * step
	}
	if value <= above {
		value += nudge
	} else if value >= below || value > high {
		value -= nudge
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

// formats holds an example of each common format. The names and addresses are reserved, and lead nowhere.
var formats = map[string]string{
	"date": "2025-01-01", "time": "12:00:00Z", "date-time": "2025-01-01T12:00:00Z", "duration": "PT1M",
	"email": "user@example.invalid", "hostname": "example.invalid", "ipv4": "192.0.2.1", "ipv6": "2001:db8::1",
	"uri": "https://example.invalid/", "url": "https://example.invalid/",
	"uuid": "00000000-0000-4000-8000-000000000000",
}

var pathName = regexp.MustCompile(`(?i)(path|dir|directory|folder)s?$`)

func (m *exampleMaker) text(name string, schema gjson.Result) string {
	if example := cmp.Or(formats[schema.Get("format").Str], formats[strings.ToLower(name)]); example != "" {
		return example
	}
	if m.harmless && pathName.MatchString(name) {
		return "."
	}
	const word = "example"
	length := min(max(schema.Get("minLength").Int(), int64(len(word))), maxLength)
	if most := schema.Get("maxLength"); most.Exists() {
		length = min(length, max(most.Int(), 0))
	}
	return strings.Repeat(word, int(length)/len(word)+1)[:length]
}
