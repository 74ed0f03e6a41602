package capture

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestChecksSayWhatOutputsShare(t *testing.T) {
	for _, test := range []struct{ first, second, want string }{
		{"took 12ms (cached)", "took 13ms (cached)", `stdout '\Atook \S+ \(cached\)\z'`},
		{"due 2 Jan, 9:05 PM CET!", "due 2 Jan, 9:06 PM CET!", `stdout '\Adue .+, .+ CET!\z'`},
		{"found a b in all", "found c in all", `stdout '\Afound .* in all\z'`},
		{"a\nb", "b\na", "stdout '^a$'\nstdout '^b$'\nstdout -count=1 '\\n'"},
		{"head\none", "head\ntwo\nthree", `stdout '^head$'`},
		{"17", "18", "stdout ."},
		{`{"a.b":[1,2],"n":1}`, `{"a.b":[1,3],"n":1}`,
			`json '@keys' == '["a.b","n"]'` + "\n" + `json 'a\.b.#' == 2` + "\n" + `json 'a\.b.0' == 1` + "\n" +
				`json 'a\.b.1' exists` + "\njson n == 1"},
		{`["x","y"]`, `["y","x"]`, "json '#' == 2\njson '@this' contains x\njson '@this' contains y"},
		{`["[1,\"a\"]"]`, `["[2,\"a\"]"]`,
			"json '#' == 1\njson '0.@fromstr.#' == 2\njson '0.@fromstr.0' exists\njson '0.@fromstr.1' == a"},
	} {
		assert.Equal(t, test.want, strings.Join(newChecks("f", []string{test.first, test.second}).lines, "\n"))
	}
}

func TestShrinkKeepsExactlyWhatIsNeeded(t *testing.T) {
	candidates := strings.Split("abcdefghijk", "")
	for _, needed := range []string{"a", "k", "ak", "def", "abcdefghijk"} {
		want := strings.Split(needed, "")
		suffice := func(kept []string) bool { return all(want, func(name string) bool { return setOf(kept)[name] }) }
		assert.Equal(t, want, shrink(nil, candidates, suffice))
	}
}
