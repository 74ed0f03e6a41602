package check

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAValueIsOfOneType(t *testing.T) {
	for document, own := range map[string]string{
		`"1"`: "string", `1`: "number", `false`: "boolean", `[1]`: "array", `{}`: "object", `null`: "null",
	} {
		value, err := new(Finder).LookUp(document, "@this")
		require.NoError(t, err)
		for _, name := range types {
			assert.Equal(t, name == own, value.Test(false, "is", name) == nil, "%s is %s", document, name)
		}
		assert.ErrorContains(t, value.Test(true, "is", "text"), "unknown type")
	}
}

func TestChecksThatMustNotPassByChance(t *testing.T) {
	for _, c := range []struct {
		document, path, op, operand string
		neg, passes                 bool
	}{
		{document: `{"a":[1234567890123456789]}`, path: "a", op: "==", operand: `[1234567890123456700]`},
		{document: `{"a":{"x":1.0,"y":["\u0041",null,true]}}`, path: "a", op: "==", operand: `{"y":["A",null,true],"x":1}`, passes: true},
		{document: `{"a":["1",true]}`, path: "a", op: "==", operand: `[1,true]`},
		{document: `{"a":[true]}`, path: "a", op: "==", operand: `[false]`},
		{document: `{"a":{"x":1}}`, path: "a", op: "==", operand: `{"x":1,"y":2}`},
		{document: `{"a":[{"x":["\u003cb\u003e"]}]}`, path: "a", op: "contains", operand: "<b>", neg: true},
		{document: `{"a":[{"role":"admin"}]}`, path: "a.#.rol", op: "contains", operand: "admin", neg: true},
		{document: `{"a":[{"role":"guest"}]}`, path: "a.#.role", op: "contains", operand: "admin", neg: true, passes: true},
		{document: `{"a":[]}`, path: "a.#.role", op: "contains", operand: "admin", neg: true, passes: true},
		{document: "{\"a\":1}\r\n\r\n{\"a\":2}\n", path: "..#", op: "==", operand: "2", passes: true},
		{document: "{\"a\":\n{\"a\":2}\n", path: "..#", op: "==", operand: "1"},
		{document: `{"a":false}`, path: "a", op: "!=", operand: "False"},
		{document: `{"a":"x"}`, path: "a", op: "!=", operand: "None", passes: true},
		{document: "Error: no log", path: "..#", op: ">=", operand: "1"},
	} {
		value, err := new(Finder).LookUp(c.document, c.path)
		if err == nil {
			err = value.Test(c.neg, c.op, c.operand)
		}
		assert.Equal(t, c.passes, err == nil, "%+v: %v", c, err)
	}
}

func TestWhatExistsAndWhatIsAbsent(t *testing.T) {
	for path, want := range map[string]string{
		"a.0.n": "exists", "empty": "exists", `a.#(n=="x")#`: "exists", "a.#.n": "exists",
		"a.1": "absent", "$ref": "absent", `a.#(n=="z")#`: "absent", "a.#.email": "absent", `a.#(n=="b[0] (")`: "absent",
		"a[0].n": "neither", "$.a": "neither", `a.#(n=="x"`: "neither",
	} {
		value, err := new(Finder).LookUp(`{"a":[{"n":"x"}],"empty":[]}`, path)
		require.NoError(t, err)
		for _, op := range []string{"exists", "absent"} {
			assert.Equal(t, op == want, value.Test(false, op) == nil, "%s %s", path, op)
		}
	}
}

func TestAFinderValidatesEachNewDocument(t *testing.T) {
	var finder Finder
	for _, c := range []struct {
		document, path string
		valid          bool
	}{
		{"", "a", false},
		{`{"a":1}`, "a", true},
		{`{"a":1}`, "a", true},
		{`{"a":1]`, "a", false},
		{`{"a":1]`, "a", false},
		{"1\n2", "..0", true},
		{"1\n2", "0", false},
	} {
		_, err := finder.LookUp(c.document, c.path)
		assert.Equal(t, c.valid, err == nil, "%+v", c)
	}
}
