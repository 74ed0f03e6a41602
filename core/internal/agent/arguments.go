package agent

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/loose"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// accept returns a call's arguments as the tool takes them, and the names of those that it will ignore.
func (t Tool) accept(sent string) (arguments json.RawMessage, ignored []string, err error) {
	schema := gjson.ParseBytes(t.Parameters)
	if t.Synonyms != nil {
		sent, ignored = t.rename(schema, gjson.Parse(sent))
	}
	if len(ignored) > 0 && !t.ReadOnly {
		// It may have been meant to narrow the change, as "append" or "dry_run" would.
		const format = "%s has no argument %s, so the call was not run; it takes %s"
		return nil, nil, fmt.Errorf(format, t.Name, ignored[0], argumentNames(schema))
	}
	arguments = loose.Arguments(t.Parameters, []byte(sent))
	return arguments, ignored, requireArguments(schema, gjson.ParseBytes(arguments))
}

// rename applies the synonyms to an object, and to those in its arrays. It leaves out the unknown members.
func (t Tool) rename(schema, object gjson.Result) (renamed string, unknown []string) {
	properties := schema.Get("properties").Map()
	var members []string
	object.ForEach(func(key, value gjson.Result) bool {
		name := key.Str
		_, known := properties[name]
		if !known {
			name, known = t.Synonyms[name]
		}
		switch {
		case value.Type == gjson.Null || known && name == "":
		case !known || name != key.Str && object.Get(name).Type != gjson.Null:
			unknown = append(unknown, key.Str)
		default:
			text, inner := t.renameItems(properties[name], value)
			unknown = append(unknown, inner...)
			members = append(members, jsonenc.Text(name)+":"+text)
		}
		return true
	})
	return "{" + strings.Join(members, ",") + "}", unknown
}

func (t Tool) renameItems(schema, value gjson.Result) (renamed string, unknown []string) {
	if schema.Get("items.type").Str != "object" {
		return value.Raw, nil
	}
	value = gjson.ParseBytes(loose.Arguments([]byte(schema.Raw), []byte(value.Raw)))
	var items []string
	for _, item := range value.Array() { // a single object counts as a list of one
		if !item.IsObject() {
			return value.Raw, nil
		}
		text, inner := t.rename(schema.Get("items"), item)
		items = append(items, text)
		unknown = append(unknown, inner...)
	}
	return "[" + strings.Join(items, ",") + "]", unknown
}

func argumentNames(schema gjson.Result) string {
	var names []string
	for _, name := range schema.Get("properties.@keys").Array() {
		names = append(names, name.Str)
	}
	return strings.Join(names, ", ")
}

// requireArguments refuses a value without a member that its schema requires, which would otherwise be taken as empty.
func requireArguments(schema, value gjson.Result) error {
	for _, name := range schema.Get("required").Array() {
		if value.Get(name.Str).Type == gjson.Null {
			return fmt.Errorf("the argument %s is missing, so the call was not run", name.Str)
		}
	}
	for name, property := range schema.Get("properties").Map() {
		if items := property.Get("items"); items.Exists() && value.Get(name).IsArray() {
			for _, item := range value.Get(name).Array() {
				if err := requireArguments(items, item); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// explainArguments words a decoding error for the model, without Go's type names.
func explainArguments(err error) error {
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		name := strings.ToLower(mistyped.Field)
		return fmt.Errorf("the argument %s cannot be a JSON %s, so the call was not run", name, mistyped.Value)
	}
	return err
}
