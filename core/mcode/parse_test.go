package mcode

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseLine(t *testing.T) {
	for line, want := range map[string]Event{
		`{"type":"delta","content":"a","cursor":"sse1:session%3Amvs_1:x:5"}`:                        {Kind: KindDelta, SessionID: "mvs_1", Content: Content{Text: "a"}},
		`{"type":"item.started","item":{"id":"m:reasoning","type":"reasoning","contentDelta":"a"}}`: {Kind: KindDelta, Content: Content{MessageID: "m", Role: "assistant", Thinking: "a"}},
		`{"type":"message","message":{"id":"m","turnId":"t","usage":{"totalTokens":3}}}`:            {Kind: KindMessage, TurnID: "t", Content: Content{MessageID: "m"}, Usage: &Usage{TotalTokens: 3}},
		`{"type":"session.resumed"}`:                  {Kind: KindStatus, Status: "resumed"},
		`{"type":"error","message":"no"}`:             {Kind: KindError, Failure: &Failure{Message: "no"}},
		`{"type":"turn.failed","status":"cancelled"}`: {Kind: KindError, Status: "cancelled", Failure: &Failure{Message: "cancelled"}},
		`{"type":"result","result":{"status":"succeeded","answer":"a","model":"p/m"}}`: {
			Kind: KindResult, Result: &Result{Status: Succeeded, Answer: Answer{`"a"`}, Model: &Model{ProviderID: "p", ModelID: "m"}},
		},
		`{"type":"result","status":"failed","answer":null,"model":"m"}`: {Kind: KindResult, Result: &Result{Status: Failed, Model: &Model{ModelID: "m"}}},
		`{"type":"generic","eventType":"x","data":{}}`:                  {Kind: KindGeneric},
		`{"type":"later","content":[1],"usage":"none"}`:                 {Kind: KindGeneric},
		`{"type":"item.completed","item":{"type":"diagram"}}`:           {Kind: KindGeneric},
	} {
		got, err := ParseLine([]byte(line))
		require.NoError(t, err, line)
		want.Type, want.Raw = got.Type, []byte(line)
		assert.Equal(t, want, got, line)
	}
	for _, line := range []string{``, `[]`, `"delta"`, `{"type":5}`, `{"type":"done"} x`, `{"type":"delta","content":5}`, `{"type":"exec.completed"}`} {
		_, err := ParseLine([]byte(line))
		_, ok := errors.AsType[*StreamError](err)
		assert.True(t, ok, line)
	}
}

func TestAStreamThatBreaksOffEndsInAnError(t *testing.T) {
	var last error
	for _, err := range ParseStream(io.MultiReader(strings.NewReader(`{"type":"done"}`+"\n"), iotest.ErrReader(io.ErrClosedPipe))) {
		last = err
	}
	assert.Equal(t, &StreamError{Line: 2, Err: io.ErrClosedPipe}, last)
}

func TestMasking(t *testing.T) {
	const m = "***REDACTED***"
	assert.Equal(t,
		map[string]any{"apiKey": m, "pin_key": m, "max_tokens": 5, "port": 80, "useKey": true, "keys": []any{m}, "list": []any{map[string]any{"1": "a", "token": m}}},
		mask("", map[string]any{"apiKey": "x", "pin_key": 1234, "max_tokens": 5, "port": 80, "useKey": true, "keys": []any{"x"}, "list": []any{map[any]any{1: "a", "token": "x"}}}))
	assert.Equal(t,
		[]string{"--token", m, "--key=" + m, "PW=" + m, "file", "https://" + m + "@host/a?" + "id=" + m, "--header", m, "postgres://" + m + "@db/x"},
		maskArgs("npx", []string{"--token", "x", "--key=x", "PW=x", "file", "https://x@host/a?id=x", "--header", "Team: x", "postgres://u:p@db/x"}))
}
