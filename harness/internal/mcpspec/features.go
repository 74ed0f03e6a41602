package mcpspec

import (
	"cmp"
	"fmt"

	"github.com/tidwall/gjson"
)

// CheckResult judges the result of a request for resources, prompts or completions. Any other passes.
func CheckResult(method string, result gjson.Result, version string) error {
	switch method {
	case "resources/list":
		return each(result, "resources", named("uri"))
	case "resources/templates/list":
		return each(result, "resourceTemplates", named("uriTemplate"))
	case "resources/read":
		return each(result, "contents", checkContents)
	case "prompts/list":
		return each(result, "prompts", checkPrompt)
	case "prompts/get":
		return each(result, "messages", func(message gjson.Result) error { return checkPromptMessage(message, version) })
	case "completion/complete":
		return require(result, "completion.values", completions)
	}
	return nil
}

var completions = kind{"an array of at most 100 strings", func(value gjson.Result) bool {
	values := value.Array()
	for _, v := range values {
		if !isString(v) {
			return false
		}
	}
	return value.IsArray() && len(values) <= 100
}}

// named returns the check of a listed item that has a name and one more text.
func named(member string) func(gjson.Result) error {
	return func(item gjson.Result) error {
		return cmp.Or(require(item, member, aString), require(item, "name", aString), allow(item, "mimeType", aString))
	}
}

func checkContents(contents gjson.Result) error {
	err := require(contents, "text", aString)
	if err != nil && contents.Get("blob").Exists() {
		err = require(contents, "blob", inBase64)
	}
	return cmp.Or(require(contents, "uri", aString), err, allow(contents, "mimeType", aString))
}

func checkPrompt(prompt gjson.Result) error {
	err := require(prompt, "name", aString)
	if err != nil || !prompt.Get("arguments").Exists() {
		return err
	}
	return each(prompt, "arguments", func(argument gjson.Result) error {
		return cmp.Or(require(argument, "name", aString), allow(argument, "required", aBoolean))
	})
}

func checkPromptMessage(message gjson.Result, version string) error {
	return cmp.Or(
		require(message, "role", oneOf("user", "assistant")),
		require(message, "content", anObject),
		within(message, "content", func(block gjson.Result) error { return checkBlock(block, version) }),
	)
}

// within checks the member at path, and leads any error with that.
func within(parent object, path string, check func(gjson.Result) error) error {
	if err := check(parent.Get(path)); err != nil {
		return fmt.Errorf("%s.%w", path, err)
	}
	return nil
}
