// Package loose reads a tool's arguments as models and their clients really send them.
package loose

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"
)

// Arguments returns a JSON value in which each string that spells a number, a boolean, an array or an object has
// become one, wherever the schema asks for that type. All else stays as it is, for a validator to judge.
func Arguments(schema, arguments []byte) json.RawMessage {
	if !gjson.ValidBytes(arguments) {
		return arguments
	}
	return json.RawMessage(unquote(gjson.ParseBytes(schema), gjson.ParseBytes(arguments)))
}

// WithoutNulls returns a JSON object without the members that are null, which is how some clients leave one out.
func WithoutNulls(arguments []byte) json.RawMessage {
	object := gjson.ParseBytes(arguments)
	if !object.IsObject() {
		return arguments
	}
	var members []string
	object.ForEach(func(name, value gjson.Result) bool {
		if value.Type != gjson.Null {
			members = append(members, name.Raw+":"+value.Raw)
		}
		return true
	})
	return json.RawMessage("{" + strings.Join(members, ",") + "}")
}

func unquote(schema, value gjson.Result) string {
	wanted := schema.Get("type").Str
	if value.Type == gjson.String && wanted != "string" {
		value = spelled(wanted, value)
	}
	var parts []string
	switch {
	case wanted == "object" && value.IsObject():
		properties := schema.Get("properties").Map()
		value.ForEach(func(name, member gjson.Result) bool {
			parts = append(parts, name.Raw+":"+unquote(properties[name.Str], member))
			return true
		})
		return "{" + strings.Join(parts, ",") + "}"
	case wanted == "array" && value.IsArray():
		items := schema.Get("items")
		for _, item := range value.Array() {
			parts = append(parts, unquote(items, item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	}
	return value.Raw
}

// spelled returns the value of the wanted type that a string spells, or else that string.
func spelled(wanted string, quoted gjson.Result) gjson.Result {
	text := strings.TrimSpace(quoted.Str)
	if wanted == "boolean" {
		text = strings.ToLower(text) // Python writes True
	}
	if !gjson.Valid(text) {
		return quoted
	}
	value := gjson.Parse(text)
	fits := map[string]bool{
		"integer": value.Type == gjson.Number,
		"number":  value.Type == gjson.Number,
		"boolean": value.IsBool(),
		"array":   value.IsArray(),
		"object":  value.IsObject(),
	}
	if !fits[wanted] {
		return quoted
	}
	return value
}
