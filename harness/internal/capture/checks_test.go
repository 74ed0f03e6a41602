package capture

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/check"
)

func TestChecksSayWhatOutputsShare(t *testing.T) {
	for _, test := range []struct{ first, second, want string }{
		{"took 12ms (cached)", "took 13ms (cached)", `stdout '\Atook \d\S* \(cached\)\z'`},
		{"found a b in all", "found c in all", `stdout '\Afound .* in all\z'`},
		{"a\nb", "b\na", "stdout '^a$'\nstdout '^b$'\nstdout -count=1 '\\n'"},
		{"head\none", "head\ntwo\nthree", `stdout '^head$'`},
		{"ab", "cd", "stdout ."},
		{`{"a.b":[1,2],"n":1}`, `{"a.b":[1,3],"n":1}`,
			`json '@keys' == '["a.b","n"]'` + "\n" + `json 'a\.b.#' == 2` + "\n" + `json 'a\.b.0' is number` + "\n" + `json 'a\.b.0' == 1` + "\n" +
				`json 'a\.b.1' is number` + "\njson n is number\njson n == 1"},
		{`["5","a",1]`, `["5","a",2]`, "json '#' == 3\njson 0 is string\njson 0 == 5\njson 1 == a\njson 2 is number"},
		{`[true,[],{},"a",1]`, `[false,[1],{"a":1},"b",null]`, "json '#' == 5\njson 0 is boolean\njson 1 is array\n" +
			"json 2 is object\njson 3 is string\njson 4 exists"},
		{`["x","y"]`, `["y","x"]`, "json '#' == 2\njson '@this' matches '\\Ax\\z'\njson '@this' matches '\\Ay\\z'"},
		{`{"zip":"021","n":1}`, `{"zip":"021","n":2}`, `json '@keys' == '["zip","n"]'` + "\njson zip is string\njson zip == 021\njson n is number"},
		{`["[1,\"a\"]"]`, `["[2,\"a\"]"]`,
			"json '#' == 1\njson '0.@fromstr.#' == 2\njson '0.@fromstr.0' is number\njson '0.@fromstr.1' == a"},
	} {
		assert.Equal(t, test.want, strings.Join(newChecks("f", []string{test.first, test.second}, nil).lines, "\n"))
	}
}

func TestWhatVariesKeepsItsShape(t *testing.T) {
	const a, b = "b76d61a4-5a46-446d-8711-61960d514b2a", "bf49e154-05ad-46d5-b63d-b43c82b7754b"
	for _, test := range []struct{ first, second, later, broken string }{
		{"Report " + a + ".", "Report " + b + ".", "Report " + strings.ToUpper(a) + ".", "Report FAILED."},
		{"see /n/" + a, "see /n/" + b, "see /n/" + strings.ToUpper(b), "see /undefined/" + b},
		{"/a/" + a + ".csv", "/b/" + b + ".csv", "/c/d/" + a + ".csv", "/a/" + a + ".undefined"},
		{"|" + a + "|Ada|12.50|", "|" + b + "|Ada|12.50|", "|" + strings.ToUpper(b) + "|Ada|12.50|", "|" + a + "|Ada|-999|"},
		{"log-2027-01-04.csv", "log-0000-00-00.csv", "log-2031-11-12.csv", "undefined-NaN.undefined"},
		{"2027-01-02T16:43:22Z|ok", "2027-01-02T16:43:23Z|ok", "2031-11-12T01:00:00.5+02:00|ok", "2027-01-02T16:43:22Z|failed"},
		{"tmp-1799073162000.db", "tmp-1799073163111.db", "tmp-1899073162000.db", "tmp-1799073162000.bak"},
		{"2027-01-02T16:43:22.8Z", "2027-01-02T16:43:23.1Z", "2031-11-12T01:00:00+02:00", "undefined"},
		{"Sat Jan  2 16:48:55 UTC 2027", "Sat Jan  2 16:48:56 UTC 2027", "Mon May 12 01:00:00 CEST 2031", "No Date"},
		{"due 12 Jan, 9:05 PM", "due 12 Jan, 9:06 PM", "due  1 May, 11:00 AM", "due 12 Jan, never PM"},
		{"market at 9:05", "market at 9:06", "market at 10:00", "monitor at 9:05"},
		{"Balance at 2027-01-02T16:43:22Z: 1250.75", "Balance at 2027-01-02T16:43:23Z: 1250.75", "Balance at 2031-11-12T01:00:00Z: 1250.75",
			"Balance at 2027-01-02T16:43:22Z: -3.00"},
		{"1/2/2027, 4:43:22 PM 3 errors", "1/2/2027, 4:43:23 PM 3 errors", "11/12/2031, 1:00:00 AM 3 errors", "1/2/2027, 4:43:22 PM 30 errors"},
		{"GET /a -25 on 02.01.27 16:43:22 +0000", "GET /a -25 on 02.01.27 16:43:23 +0000", "GET /a -25 on 12.11.31 01:00:00 -0500",
			"PUT /a -25 on 02.01.27 16:43:22 +0000"},
		{"Saturday, January 2nd, 2027, time 9:05, n 7", "Saturday, January 2nd, 2027, time 9:06, n 7",
			"Monday, May 13th, 2031, time 1:00, n 7", "Saturday, January 2nd, 2027, time 9:05, n 8"},
		{"17", "18", "-1,000.5", "NaN"},
		{"took 12ms", "took 13ms", "took 1.2s", "took NaNms"},
		{"req_0a1b2c3d", "req_ffe01234", "req_1234567", "req_None"},
		{"hit=true", "hit=false", "hit=true", "hit=null"},
		{"as Zk3Vb81Qw7Lx52Rt90Mn", "as tk7Qx92LmVb4Zr81Kd05", "as a+b/c92LmVb4Zr81Kd05", "as undefined"},
		{"use k b64 dQ== as s", "use ${retake.secret.K} b64 ${retake.sent.b} as t", "use a b64 b= as c", "use no"},
		{"17 for a b", "18 for c", "9 for d e f", "NaN for c"},
		{"got a b x y", "got b a z", "got b a", "lost a b"},
	} {
		patterns, _ := patternsOf([]string{test.first, test.second})
		require.Len(t, patterns, 1, test.first)
		pattern := regexp.MustCompile(patterns[0])
		for _, sound := range []string{test.first, test.second, test.later} {
			assert.Regexp(t, pattern, sound)
		}
		assert.NotRegexp(t, pattern, test.broken)
	}
}

// pass reports whether an output passes the checks, which must be of stdout or json.
func (c checks) pass(t *testing.T, output string) bool {
	for _, line := range c.lines {
		var words []string
		for _, word := range regexp.MustCompile(`'[^']*'|\S+`).FindAllString(line, -1) {
			words = append(words, strings.Trim(word, "'"))
		}
		if words[0] == "stdout" {
			if (check.Pattern{Expr: words[1]}).In("stdout", output) != nil {
				return false
			}
			continue
		}
		value, err := new(check.Finder).LookUp(output, words[1])
		require.NoError(t, err)
		if value.Test(false, words[2:]...) != nil {
			return false
		}
	}
	return true
}

func TestWhatIsConstantIsCheckedWhereverItStands(t *testing.T) {
	long := strings.Repeat("Role: viewer\n", 1200)
	for _, test := range []struct{ first, second, later, broken string }{
		{"at 1\na\nb\na\nb\nb\n", "at 2\na\nb\na\nb\nb\n", "at 3\na\nb\na\nb\nb\n", "at 1\na\nb\na\nb\na\n"},
		{long + "at 1", long + "at 2", long + "at 3", strings.TrimSuffix(long, "viewer\n") + "admin\nat 1"},
		{`{"j1":{"state":"done"}}`, `{"j2":{"state":"done"}}`, `{"j3":{"state":"done"}}`, `{"j1":{"state":"lost"}}`},
		{`{"j1":1}`, `{"j2":1}`, `{"j3":1}`, `{}`},
		{`["read","write"]`, `["write","read"]`, `["write","read"]`, `["read","no-write"]`},
		{`[{"id":1,"n":"a","b":5},{"id":2,"n":"b","b":6}]`, `[{"id":3,"n":"b","b":6},{"id":4,"n":"a","b":5}]`,
			`[{"id":7,"n":"b","b":6},{"id":8,"n":"a","b":5}]`, `[{"id":1,"n":"a","b":6},{"id":2,"n":"b","b":5}]`},
	} {
		c := newChecks("f", []string{test.first, test.second}, nil)
		for _, sound := range []string{test.first, test.second, test.later} {
			assert.True(t, c.pass(t, sound), "%.200s\n%.500s", sound, c.lines)
		}
		assert.False(t, c.pass(t, test.broken), "%.200s", test.broken)
	}
}

func TestChecksNameACapturedIDByItsVariable(t *testing.T) {
	ids := capturedIDs{{"NUMBER", "41", place{path: "number"}, nil}, {"ID", "note-12345", place{path: "id"}, nil}}
	const start = `{"number":41,"size":41,"link":"see note-12345","at":`
	assert.Subset(t, newChecks("f", []string{start + "1}", start + "2}"}, ids).lines,
		[]string{"json number == ${NUMBER}", "json size == 41", "json link == 'see '${ID}"})
}

func TestAValueThatFollowsAVaryingIDMustBeThatID(t *testing.T) {
	ids := capturedIDs{{variable: "ID", place: place{path: "note.id"}}}.in([]string{`{"note":{"id":"a1"}}`, `{"note":{"id":"b2"}}`})
	lines := newChecks("f", []string{`{"got":"a1","other":"a1"}`, `{"got":"b2","other":"c3"}`}, ids).lines
	assert.Contains(t, lines, "json got == ${ID}")
	assert.NotContains(t, lines, "json other == ${ID}")
}

func TestAWordThatFollowsAVaryingIDMustBeThatID(t *testing.T) {
	ids := capturedIDs{{variable: "ID", text: "note-2222", place: place{pattern: `Made ([\w-]+)`}}}.
		in([]string{"Made note-1111.", "Made note-2222."})
	for _, test := range []struct{ replayed, session, want string }{
		{"Gone: note-1111.", "Gone: note-2222.", `stdout '\AGone: '${ID}'\.\z'`},
		{`{"say":"see note-1111"}`, `{"say":"see note-2222"}`, `json say matches '\Asee '${ID}'\z'`},
	} {
		assert.Contains(t, newChecks("f", []string{test.replayed, test.session}, ids).lines, test.want)
	}
	another := newChecks("f", []string{"Gone: note-3333", "Gone: note-2222"}, ids)
	assert.NotContains(t, strings.Join(another.lines, "\n"), "${ID}")
}

func TestShrinkKeepsExactlyWhatIsNeeded(t *testing.T) {
	candidates := strings.Split("abcdefghijk", "")
	for _, needed := range []string{"a", "k", "ak", "def", "abcdefghijk"} {
		want := strings.Split(needed, "")
		suffice := func(kept []string) bool { return all(want, func(name string) bool { return setOf(kept)[name] }) }
		assert.Equal(t, want, shrink(nil, candidates, suffice))
	}
}
