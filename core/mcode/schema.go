package mcode

import (
	"context"
	"fmt"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// envelopeFlag is how the help of early versions shows the flag. There it checks
// the whole result rather than the answer, so any schema for an answer fails.
const envelopeFlag = "--output-schema <json>"

// An answerSchema checks answers for a version of mcode that cannot.
type answerSchema struct{ compiled *jsonschema.Schema }

// ownSchema returns nil if there is no schema, or if mcode will check it.
func (c Client) ownSchema(ctx context.Context, source string) (*answerSchema, error) {
	if source == "" {
		return nil, nil
	}
	help, err := c.output(ctx, "exec", "--help")
	if err != nil || !strings.Contains(help, envelopeFlag) {
		return nil, err
	}
	compiled, err := compileSchema(source)
	if err != nil {
		return nil, fmt.Errorf("%w: OutputSchema is not a JSON Schema: %w", ErrInvalid, err)
	}
	return &answerSchema{compiled}, nil
}

func compileSchema(source string) (*jsonschema.Schema, error) {
	const name = "mem:///answer"
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(source))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource(name, document); err != nil {
		return nil, err
	}
	return compiler.Compile(name)
}

// apply makes the result what later versions give: a JSON value, or a failure.
func (s *answerSchema) apply(result *Result) error {
	if s == nil || result.Status != Succeeded {
		return nil
	}
	text := strings.TrimSpace(result.Answer.String())
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err == nil {
		err = s.compiled.Validate(value)
	}
	if err != nil {
		result.Status = Failed
		result.Failure = &Failure{Message: err.Error()}
		return fmt.Errorf("%w: %w", ErrSchema, err)
	}
	result.Answer = Answer{text}
	return nil
}
