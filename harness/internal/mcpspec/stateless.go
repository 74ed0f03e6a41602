package mcpspec

import (
	"cmp"
	"math"
	"slices"

	"github.com/tidwall/gjson"
)

var (
	// interruptible are the methods that may answer by asking for more input.
	interruptible = []string{"tools/call", "prompts/get", "resources/read"}
	cacheable     = []string{
		"server/discover", "tools/list", "prompts/list", "resources/list", "resources/templates/list", "resources/read",
	}

	aLifetime = kind{"a whole number from 0 up", func(value gjson.Result) bool {
		return value.Type == gjson.Number && value.Num >= 0 && value.Num == math.Trunc(value.Num)
	}}
	someVersions = kind{"an array of versions", func(value gjson.Result) bool {
		isOther := func(version gjson.Result) bool { return !isString(version) }
		return value.IsArray() && len(value.Array()) > 0 && !slices.ContainsFunc(value.Array(), isOther)
	}}
)

// IsComplete reports whether a result is final, as one without a type is.
func IsComplete(result gjson.Result) bool {
	return allow(result, "resultType", oneOf("complete")) == nil
}

// CheckResultType judges a result of the stateless generation, sent to a client that declares no extensions.
func CheckResultType(result gjson.Result, method string) error {
	if slices.Contains(interruptible, method) {
		return require(result, "resultType", oneOf("complete", "input_required"))
	}
	return require(result, "resultType", oneOf("complete"))
}

// CheckCacheHints judges a result of the stateless generation. Only the final ones of some methods need hints.
func CheckCacheHints(result gjson.Result, method string) error {
	if !slices.Contains(cacheable, method) || !IsComplete(result) {
		return nil
	}
	return cmp.Or(require(result, "ttlMs", aLifetime), require(result, "cacheScope", oneOf("public", "private")))
}

// CheckUnsupportedVersion judges the response that refuses a version, which must tell the client what to try instead.
func CheckUnsupportedVersion(response gjson.Result) error {
	return require(response, "error.data.supported", someVersions)
}
