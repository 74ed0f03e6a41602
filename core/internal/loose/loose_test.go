package loose_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/core/internal/loose"
)

const schema = `{"type": "object", "properties": {
	"text": {"type": "string"}, "count": {"type": "integer"}, "cost": {"type": "number"}, "on": {"type": "boolean"},
	"a.b": {"type": "integer"}, "either": {"type": ["string", "number"]},
	"edits": {"type": "array", "items": {"type": "object", "properties": {"all": {"type": "boolean"}}}}
}}`

func TestStringsBecomeWhatTheSchemaAsksFor(t *testing.T) {
	for sent, want := range map[string]string{
		`{"count":"3","cost":" 0.25 ","on":"True","a.b":"1"}`: `{"count":3,"cost":0.25,"on":true,"a.b":1}`,
		`{"edits":"[{\"all\":\"false\"}]"}`:                   `{"edits":[{"all":false}]}`,
		`{"edits":["{\"all\":true}"]}`:                        `{"edits":[{"all":true}]}`,
	} {
		assert.Equal(t, want, string(loose.Arguments([]byte(schema), []byte(sent))))
	}
}

func TestAllElseIsLeftForTheValidator(t *testing.T) {
	for _, sent := range []string{
		`{"text":"3","either":"3","unknown":"true"}`,
		`{"count":"many","cost":"0x10","on":"yes","edits":"[1,"}`,
		`{"count":"","cost":"1,5","on":"1","edits":"{}"}`,
		`{"count":"NaN","text":7,"cost":12345678901234567890.10}`,
		`{"count":"3`, `[]`, `null`, ``,
	} {
		assert.Equal(t, sent, string(loose.Arguments([]byte(schema), []byte(sent))))
	}
}

func TestNullMembersAreLeftOut(t *testing.T) {
	assert.JSONEq(t, `{"b":"null","c":[null]}`, string(loose.WithoutNulls([]byte(`{"a":null,"b":"null","c":[null]}`))))
	assert.Equal(t, `[null]`, string(loose.WithoutNulls([]byte(`[null]`))))
}
