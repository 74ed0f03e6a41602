package match

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/secret"
)

func TestTheShapeOfADifference(t *testing.T) {
	const aNumber, aClock = `\d+(?:\.\d+)?`, `\d\d?:\d\d:\d\d(?:\.\d+)?`
	long := strings.Repeat(". ", 40)
	for _, c := range []struct {
		a, b    string
		pattern string // empty if the difference is one of words
		start   int
	}{
		{"id a9f0", "id 0e7b", `[0-9A-Fa-f]{4}`, 3},
		{"id AFfa", "id faAF", `[0-9A-Fa-f]{4}`, 3},
		{"id abc", "id fed", "", 0},
		{"id face", "id gage", "", 0},
		{"id a9f0", "id 0e7b1", "", 0},
		{"id x7k2m9", "id q4z8w1", `[\w-]{6}`, 3},
		{"id xKqLmZ", "id qWzRwP", `[\w-]{6}`, 3},
		{"id x7k2m", "id q4z8w", "", 0},
		{"id x7k2m9.", "id q4z8w1!", "", 0},
		{"id x7k2m9", "id q4z8w1v", "", 0},
		{"id x7+2m/9=", "id q4z8+w1=", `[\w+/=-]{8}`, 3},
		{"id x7_k2m9-log-file", "id q4z8_w1-log-file", `[\w-]{7}`, 3},
		{"id x7_k2m9-", "id q4z8_w1-", `[\w-]{8}`, 3},
		{"id -x7kqmzpwrtnb", "id -q4zhwvsdgjlc", `[\w-]{13}`, 3},
		{"id 7x-kqmzpwrtnb", "id 4x-zhwvsdgjlc", `[\w-]{13}`, 3},
		{"7x-kqmzpwrtnb", "4x-kqmzpwrtnc", aNumber, 0},
		{"7x-kqmzp", "4x-zhwvs", aNumber, 0},
		{"123456-789012", "654321-210987", aNumber, 0},
		{"qwrtzuipsdfghjkl", "mnbvcxylkjhgfdsp", `[\w-]{16}`, 0},
		{"took 12.5ms", "took 12.75ms", aNumber, 5},
		{"1.5", "1.7", aNumber, 0},
		{"page.5", "page.7", aNumber, 5},
		{"1 5", "1 7", aNumber, 2},
		{"took 5ms", "took 7kB", "", 0},
		{"size 5", "size ?", "", 0},
		{"size ?", "size 5", "", 0},
		{"5 a", "5-a", "", 0},
		{long + "10:00:01", long + "10:00:02", aClock, len(long)},
		{long + "10:00:01 x", long + "10:00:01 y", "", 0},
		{long + "x 10:00:01", long + "y 10:00:01", "", 0},
		{"10:00:01", "soon", "", 0},
		{"soon", "10:00:01", "", 0},
	} {
		at := 0
		for at < min(len(c.a), len(c.b)) && c.a[at] == c.b[at] {
			at++
		}
		found, _ := shapeAt(c.a, c.b, at)
		assert.Equal(t, []any{c.pattern, c.start}, []any{found.pattern, found.start}, "%s and %s", c.a, c.b)
	}
}

func TestAPlaceStandsForEveryIndex(t *testing.T) {
	assert.Equal(t, "messages.#.part2..#", place("messages.12.part2..0"))
}

func TestARuleHidesOnlyWholeValues(t *testing.T) {
	for _, c := range []struct{ kind, pattern, text, want string }{
		{kindID, `([0-9a-f]{4})`, "ab12 xab12 ab12x", "‹id› xab12 ab12x"},
		{kindID, `req([0-9a-f]{4})`, "reqab12", "req‹id›"},
		{kindNumber, `(\d+)`, "12ms v2", "‹number›ms v2"},
		{kindNumber, `none|(\d+)`, "none 1", "none ‹number›"},
	} {
		rules, err := Rules{}.With([]cassette.Varying{{Kind: c.kind, At: "a", Pattern: c.pattern}})
		require.NoError(t, err)
		assert.Equal(t, c.want, rules.finish(leaf{"a", c.text}).text)
	}
}

func TestAnEditedListOfWhatVariesIsChecked(t *testing.T) {
	known := []cassette.Varying{{Kind: "user", Was: "sam"}, {Kind: kindID, At: "a", Pattern: "(x)"}}
	assert.Equal(t, []string{"the user, which was sam", "ids at a"}, Describe(known))
	for _, bad := range []cassette.Varying{{Kind: kindID}, {Pattern: "("}, {Pattern: "x"}} {
		_, err := Rules{}.With(append(known, bad))
		assert.ErrorContains(t, err, "item 3 of varying")
	}
}

func TestAFactIsHiddenOnlyAsAWord(t *testing.T) {
	assert.Equal(t, "X sample awesam (X)", replaceWord("sam sample awesam (sam)", "sam", "X"))
	on := func(host string) run {
		machine := map[string]string{"host": host, "short host": "box"}
		return run{Facts{Machine: machine}, []string{"on " + host + " today"}}
	}
	c := on("box.local").record(t)
	assert.Equal(t, []cassette.Varying{{Kind: "host", Was: "box.local"}}, c.Varying)
	assert.Equal(t, []string{"on box.local today"}, on("box.local.example").replay(t, c, false), "only folders are put back")
	assert.Len(t, run{texts: on("box.local").texts}.replay(t, c, false), 1, "where the fact is unknown")
}

func TestRecordingAgainDropsWhatNoLongerVaries(t *testing.T) {
	c := learnedFrom(t, sending("get "+idA, "put "+idB), sending("get "+idC, "put "+idD))
	c.Varying = append(c.Varying, cassette.Varying{Kind: "user", Was: "sam"})
	c.Entries = c.Entries[:1]
	require.NoError(t, Rules{}.NoteFacts(c))
	require.Len(t, c.Varying, 1)
	assert.Equal(t, []string{idA}, c.Varying[0].Values)
}

func TestATimeWithoutSecondsIsOneRule(t *testing.T) {
	at := func(clock string) run {
		return run{Facts{Now: time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)}, []string{"Mar  1 " + clock + " a", "Mar  1 " + clock + " b"}}
	}
	c := at("12:00").record(t)
	assert.Len(t, at("12:07").replay(t, c, false), 2)
	assert.Len(t, c.Varying, 1)
}

func TestOnlyWholeValuesAreEchoed(t *testing.T) {
	var b bindings
	b.add("1800000001", "A")
	b.add("1800000001-x", "B")
	b.add("short", "C")
	assert.Equal(t, "A,A B 91800000001 18000000012 1800000002 short",
		b.replace("1800000001,1800000001 1800000001-x 91800000001 18000000012 1800000002 short"))
	b.add("/tmp/a/b/", "D")
	assert.Equal(t, "DD", b.replace("/tmp/a/b//tmp/a/b/"))
}

func TestOneRequestUsesAnIDAsItWasRecorded(t *testing.T) {
	move := func(from, to string) run { return sending("move " + from + " to " + to) }
	c := learnedFrom(t, move(idA, idB), move(idC, idD))
	assert.Len(t, move(idD, idE).replay(t, c, false), 1)
	assert.Empty(t, move(idE, idE).replay(t, c, false))

	c = learnedFrom(t, move("1800000001", "1800000002"), move("1800000003", "1800000004"))
	assert.Len(t, move("1800000005", "1800000005").replay(t, c, false), 1, "a time names nothing")
}

func TestAnEntryThatIsUsedTeachesNothing(t *testing.T) {
	c := sending("page 1").record(t)
	assert.Len(t, sending("page 1", "page 2").replay(t, c, true), 1)
	assert.Empty(t, c.Varying)
}

func TestLearningNotesOnlyTheValuesThatDiffer(t *testing.T) {
	c := learnedFrom(t, sending("1 of\n1 of\n7"), sending("1 of\n1 of\n75"))
	assert.Equal(t, []string{"7"}, c.Varying[0].Values)
	assert.Empty(t, sending("2 of\n1 of\n7").replay(t, c, false))
}

func TestARefreshedRequestHasItsValuesEchoed(t *testing.T) {
	c := learnedFrom(t, sending("get "+idA), sending("get "+idB))
	rules, err := Rules{}.With(c.Varying)
	require.NoError(t, err)
	for text, want := range map[string]string{"get " + idC + " now": "get " + idC, "get all": "get " + idA} {
		hit, _, _ := NewPlayer(c, rules, &secret.Scrubber{}).Refresh(note(text))
		assert.Equal(t, want, hit.Response.Body)
	}
}

func TestAPathsEscapes(t *testing.T) {
	assert.Equal(t, []string{"a.b", `c\`}, splitPath(`a\.b.c\`))
}

func TestTimesSideBySideAreEachHidden(t *testing.T) {
	assert.Equal(t, "TIME,TIME 3 TIME", hideTimes("1ms,2ms 3 4ms"))
}
