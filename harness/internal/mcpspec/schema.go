package mcpspec

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/dlclark/regexp2"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/clip"
)

// checkOutput holds a result to its tool's output schema. An error need not have structured content.
func checkOutput(result ToolResult, outputSchema gjson.Result) error {
	content := result.Get("structuredContent")
	switch {
	case !outputSchema.Exists(), !content.Exists() && result.Get("isError").Bool():
		return nil
	case !content.Exists():
		return errors.New("structuredContent is missing, though the tool has an outputSchema")
	}
	schema, err := compiled(outputSchema.Raw)
	if err != nil {
		return fmt.Errorf("the tool's outputSchema cannot be used: %s", brief(err))
	}
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(content.Raw))
	if err == nil {
		err = schema.Validate(value)
	}
	if err != nil {
		return fmt.Errorf("structuredContent does not fit the tool's outputSchema: %s", brief(err))
	}
	return nil
}

// brief leaves out the line on which a validation error names the schema's made-up address.
func brief(err error) string {
	text := err.Error()
	if _, causes, found := strings.Cut(text, "\n- "); found {
		text = causes
	}
	return clip.Head(text, 2*ShownBytes)
}

// schemas holds, by their text, the schemas of servers that many scenarios start.
var schemas sync.Map

func compiled(text string) (*jsonschema.Schema, error) {
	if schema, ok := schemas.Load(text); ok {
		return schema.(*jsonschema.Schema), nil
	}
	schema, err := compile(text, jsonschema.Draft2020, compilePattern)
	if err != nil {
		// Before 2025-11-25 the protocol named no draft, and its SDKs wrote the seventh.
		schema, err = compile(text, jsonschema.Draft7, compilePattern)
	}
	if err == nil {
		schemas.Store(text, schema)
	}
	return schema, err
}

// CheckSchema judges a JSON Schema, without following its references to files or hosts.
// Nor does it judge patterns, since no library of Go's has all of ECMAScript's syntax.
func CheckSchema(text string) error {
	anyPattern := func(string) (jsonschema.Regexp, error) { return regexp.Compile("") }
	_, err := compile(text, jsonschema.Draft2020, anyPattern)
	if _, external := errors.AsType[*jsonschema.LoadURLError](err); external {
		return nil
	}
	return err
}

// compile loads no reference from a file or a host, since the schema is the server's to choose.
func compile(text string, draft *jsonschema.Draft, patterns jsonschema.RegexpEngine) (*jsonschema.Schema, error) {
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(draft)
	compiler.AssertFormat() // as the TypeScript SDK's client does
	compiler.UseLoader(jsonschema.SchemeURLLoader{})
	compiler.UseRegexpEngine(patterns)
	const location = "mcp:///schema"
	if err := compiler.AddResource(location, document); err != nil {
		return nil, err
	}
	return compiler.Compile(location)
}

// A pattern is a regular expression of ECMAScript's, which has syntax that Go's lack.
type pattern struct{ *regexp2.Regexp }

func compilePattern(expr string) (jsonschema.Regexp, error) {
	compiled, err := regexp2.Compile(expr, regexp2.ECMAScript|regexp2.Unicode)
	if err != nil {
		return regexp.Compile(expr) // it knows more names of Unicode classes
	}
	compiled.MatchTimeout = 5 * time.Second // it backtracks
	return pattern{compiled}, nil
}

// MatchString implements [jsonschema.Regexp].
func (p pattern) MatchString(text string) bool {
	matched, _ := p.Regexp.MatchString(text) // one that runs out of time is no match
	return matched
}
