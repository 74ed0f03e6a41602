// Package tooldef reads the tool definitions of a server that we know nothing about.
package tooldef

import "github.com/tidwall/gjson"

// Risk says why a tool must not be called unasked, or returns "" if its annotations allow it.
// An absent hint has the protocol's default, which is the risky one.
func Risk(tool gjson.Result) string {
	switch {
	case tool.Get("annotations.readOnlyHint").Type != gjson.True:
		return "it is not marked read-only, so it may change something"
	case tool.Get("annotations.openWorldHint").Type != gjson.False:
		return "it may reach an outside service, which may cost money"
	}
	return ""
}
