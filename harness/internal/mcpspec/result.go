package mcpspec

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// StatelessVersion is the first version without a handshake. From it on, structured content may be of any type.
// Versions are dates, so they compare as strings.
const StatelessVersion = "2026-07-28"

// A kind is what a member must be.
type kind struct {
	name string
	is   func(gjson.Result) bool
}

var (
	aString  = kind{"a string", isString}
	aBoolean = kind{"true or false", gjson.Result.IsBool}
	anObject = kind{"an object", gjson.Result.IsObject}
	anArray  = kind{"an array", gjson.Result.IsArray}
	inBase64 = kind{"base64", func(value gjson.Result) bool {
		_, err := io.Copy(io.Discard, base64.NewDecoder(base64.StdEncoding, strings.NewReader(value.Str)))
		return isString(value) && err == nil
	}}
	aDate = kind{"a date such as 2025-11-25", func(value gjson.Result) bool {
		_, err := time.Parse(time.DateOnly, value.Str)
		return err == nil
	}}
	aPriority = kind{"a number from 0 to 1", func(value gjson.Result) bool {
		return value.Type == gjson.Number && value.Num >= 0 && value.Num <= 1
	}}
	anAudience = kind{`an array of "user" and "assistant"`, func(value gjson.Result) bool {
		isOther := func(role gjson.Result) bool { return !oneOf("user", "assistant").is(role) }
		return value.IsArray() && !slices.ContainsFunc(value.Array(), isOther)
	}}
)

func oneOf(choices ...string) kind {
	return kind{
		name: `"` + strings.Join(choices, `" or "`) + `"`,
		is:   func(value gjson.Result) bool { return slices.Contains(choices, value.Str) },
	}
}

// An object is a [gjson.Result], or its [members].
type object interface {
	Get(path string) gjson.Result
}

// members are those of an object that may be large, which is so read once and not for each path.
type members map[string]gjson.Result

// membersOf takes the last of two members with one name, as clients' parsers do. Any other value than an object has none.
func membersOf(value gjson.Result) members {
	m := members{}
	if value.IsObject() {
		value.ForEach(func(name, member gjson.Result) bool {
			m[name.Str] = member
			return true
		})
	}
	return m
}

func (m members) Get(path string) gjson.Result {
	name, rest, nested := strings.Cut(path, ".")
	if nested {
		return m[name].Get(rest)
	}
	return m[name]
}

// require returns an error unless the member at path is of the kind. It has no side effects, so callers list
// several in [cmp.Or], which runs all and keeps the first error.
func require(parent object, path string, want kind) error {
	if value := parent.Get(path); !want.is(value) {
		return fmt.Errorf("%s must be %s, but is %s", path, want.name, Show(value))
	}
	return nil
}

// allow is require for a member that may be left out. Null does not leave it out.
func allow(parent object, path string, want kind) error {
	if !parent.Get(path).Exists() {
		return nil
	}
	return require(parent, path, want)
}

// each checks the elements of an array that must be there.
func each(parent gjson.Result, path string, check func(gjson.Result) error) error {
	if err := require(parent, path, anArray); err != nil {
		return err
	}
	for i, element := range parent.Get(path).Array() {
		if err := check(element); err != nil {
			return fmt.Errorf("%s.%d.%w", path, i, err)
		}
	}
	return nil
}

// CheckHandshake judges the result of initialize, or in a stateless version that of server/discover.
func CheckHandshake(result gjson.Result, version string) error {
	if version >= StatelessVersion {
		return cmp.Or(require(result, "supportedVersions", anArray), require(result, "capabilities", anObject))
	}
	return cmp.Or(
		require(result, "protocolVersion", aDate),
		require(result, "serverInfo.name", aString),
		require(result, "serverInfo.version", aString),
		require(result, "capabilities", anObject),
		allow(result, "instructions", aString),
	)
}

// CheckToolList judges one page of tools/list, in the given version of the protocol.
func CheckToolList(result gjson.Result, version string) error {
	return each(result, "tools", func(tool gjson.Result) error {
		err := cmp.Or(
			require(tool, "name", aString),
			allow(tool, "description", aString),
			require(tool, "inputSchema.type", oneOf("object")),
			allow(tool, "outputSchema", anObject),
			allow(tool, "annotations.readOnlyHint", aBoolean),
			allow(tool, "annotations.destructiveHint", aBoolean),
			allow(tool, "annotations.idempotentHint", aBoolean),
			allow(tool, "annotations.openWorldHint", aBoolean),
		)
		if err == nil && version < StatelessVersion && tool.Get("outputSchema").Exists() {
			return require(tool, "outputSchema.type", oneOf("object"))
		}
		return err
	})
}
