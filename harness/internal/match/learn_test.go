package match

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// A run is one of a program, on some machine and day. It sends each text as a request.
type run struct {
	facts Facts
	texts []string
}

func note(text string) cassette.Request {
	return cassette.Request{
		Method: http.MethodGet, URL: &url.URL{Path: "/notes"}, Body: `{"notes":[` + jsonenc.Text(text) + `]}`,
	}
}

// record returns the cassette of a run, whose upstream repeats each text.
func (r run) record(t *testing.T) *cassette.Cassette {
	c := &cassette.Cassette{Strict: true}
	for _, text := range r.texts {
		c.Entries = append(c.Entries, &cassette.Entry{Request: note(text), Response: cassette.Response{Body: text}})
	}
	require.NoError(t, Rules{Facts: r.facts}.NoteFacts(c))
	return c
}

// replay returns the answers up to the first miss.
func (r run) replay(t *testing.T, c *cassette.Cassette, learning bool) (answers []string) {
	rules, err := Rules{Facts: r.facts}.With(c.Varying)
	require.NoError(t, err)
	p := NewPlayer(c, rules, &secret.Scrubber{})
	for _, text := range r.texts {
		hit, found := p.Take(t.Context(), note(text))
		if !found && learning {
			hit, found = p.Learn(note(text))
		}
		if !found {
			break
		}
		answers = append(answers, hit.Response.Body)
	}
	return answers
}

func sending(texts ...string) run { return run{texts: texts} }

// learnedFrom records the first run, and learns from the second as often as record would.
func learnedFrom(t *testing.T, first, second run) *cassette.Cassette {
	c := first.record(t)
	for range 2 {
		require.Len(t, second.replay(t, c, true), len(second.texts), "%q is not learned from %q", second.texts, first.texts)
	}
	return c
}

func TestEachShapeIsLearnedAndTheWordsBesideItAreNot(t *testing.T) {
	var random *rand.Rand
	bytes := func(n int) []byte {
		data := make([]byte, n)
		for i := range data {
			data[i] = byte(random.Uint32())
		}
		return data
	}
	moment := func() time.Time { return time.Unix(1_800_000_000+random.Int64N(1e7), random.Int64N(1e9)).UTC() }
	for name, generate := range map[string]func() string{
		"uuid":      func() string { return fmt.Sprintf("%x-%x-%x-%x-%x", bytes(4), bytes(2), bytes(2), bytes(2), bytes(6)) },
		"hex":       func() string { return hex.EncodeToString(bytes(16)) },
		"prefixed":  func() string { return "req_" + hex.EncodeToString(bytes(8)) },
		"base64url": func() string { return base64.RawURLEncoding.EncodeToString(bytes(18)) },
		"RFC 3339":  func() string { return moment().Format(time.RFC3339Nano) },
		"HTTP date": func() string { return moment().Format(http.TimeFormat) },
		"compact":   func() string { return moment().Format("20060102T150405Z") },
		"Unix time": func() string { return fmt.Sprint(moment().UnixMilli()) },
		"with unit": func() string { return fmt.Sprintf("%.2fkB", 1000*random.Float64()) },
	} {
		t.Run(name, func(t *testing.T) {
			random = rand.New(rand.NewPCG(1, 2))
			for range 100 {
				text := func(before, after string) run { return sending(before + " " + generate() + " " + after) }
				c := text("keep", "safe").record(t)
				for range 3 { // as record does, until a replay teaches nothing
					require.Len(t, text("keep", "safe").replay(t, c, true), 1, c.Entries[0].Request.Body)
				}
				require.Len(t, text("keep", "safe").replay(t, c, false), 1, "%+v", c.Varying)
				require.Empty(t, text("drop", "safe").replay(t, c, false), "%+v", c.Varying)
				require.Empty(t, text("keep", "gone").replay(t, c, false), "%+v", c.Varying)
			}
		})
	}
}

func TestWordsAreNeverLearned(t *testing.T) {
	for first, second := range map[string]string{
		"it was heads": "it was tails", "Monday": "Friday", "a b": "b a", "one": "one more", "DELETE": "INSERT",
	} {
		c := sending(first).record(t)
		assert.Empty(t, sending(second).replay(t, c, true), second)
		assert.Empty(t, c.Varying)
	}
}

const (
	idA = "11111111-1111-4111-8111-111111111111"
	idB = "22222222-2222-4222-8222-222222222222"
	idC = "33333333-3333-4333-8333-333333333333"
	idD = "44444444-4444-4444-8444-444444444444"
	idE = "55555555-5555-4555-8555-555555555555"
)

func TestAnIDThatDidNotVaryMustBeEqual(t *testing.T) {
	c := learnedFrom(t, sending("get "+idA, "get "+idB), sending("get "+idA, "get "+idC))
	assert.Len(t, sending("get "+idA, "get "+idD).replay(t, c, false), 2)
	assert.Len(t, sending("get "+idE, "get "+idD).replay(t, c, false), 1, "only one entry takes any id")
}

func TestIDsKeepTheirIdentity(t *testing.T) {
	story := func(kept, dropped, deleted string) run {
		return sending("keep "+kept, "drop "+dropped, "delete "+deleted)
	}
	c := learnedFrom(t, story(idA, idB, idB), story(idC, idD, idD))
	assert.Len(t, story(idD, idE, idE).replay(t, c, false), 3)
	assert.Len(t, story(idD, idE, idD).replay(t, c, false), 2, "the other object")
	assert.Len(t, story(idD, idE, idC).replay(t, c, false), 2, "a third one")
	assert.Len(t, story(idD, idD, idD).replay(t, c, false), 1, "one id for both")
}

func TestAnEchoedValueIsPutBack(t *testing.T) {
	c := learnedFrom(t, sending("nonce "+idA+" at 1800000001"), sending("nonce "+idB+" at 1800000002"))
	assert.Equal(t, []string{"nonce " + idC + " at 1900000000"}, sending("nonce "+idC+" at 1900000000").replay(t, c, false))
}

func TestRequestsSideBySideTeachOnlyWhatVaries(t *testing.T) {
	c := learnedFrom(t, sending("item 1 "+idA, "item 2 "+idB), sending("item 2 "+idC, "item 1 "+idD))
	assert.Empty(t, sending("item 3 "+idE).replay(t, c, false))
}

func TestAnotherDayMachineAndUser(t *testing.T) {
	on := func(day int, user, kernel, folder string) run {
		now := time.Date(2027, time.March, day, 12, day, 0, 0, time.UTC)
		text := fmt.Sprintf("Today is %s (%s). Linux %s. -rw- %s %s a. Due 2027-05-05 in /p/%s-work, the root cause",
			now.Format(time.DateOnly), now.Format("January 2, 2006"), kernel, user, now.Format("Jan _2 15:04"), folder)
		facts := Facts{
			Now: now, Machine: map[string]string{"user": user, "kernel": kernel}, Folders: map[string]string{"folder": folder},
		}
		return run{facts, []string{text}}
	}
	c := learnedFrom(t, on(1, "root", "6.1.0-9", "-tmp-run-1"), on(1, "root", "6.1.0-9", "-tmp-run-2"))
	later := on(17, "sam", "7.3", "-var-folders-x")
	answers := later.replay(t, c, false)
	require.Len(t, answers, 1, "%+v", c.Varying)
	assert.Contains(t, answers[0], "/p/-var-folders-x-work")
	for was, now := range map[string]string{"2027-05-05": "2027-05-06", "Linux 7.3": "Linux 7.4", "root cause": "deep cause"} {
		changed := run{later.facts, []string{strings.Replace(later.texts[0], was, now, 1)}}
		assert.Empty(t, changed.replay(t, c, false), now)
	}
}

func TestOnlyTheValuesThatWereSeenToDifferMay(t *testing.T) {
	c := learnedFrom(t, sending("4121", "25", "3 files may go"), sending("977", "25", "3 files may go"))
	assert.Len(t, sending("5", "25", "3 files may go").replay(t, c, false), 3)
	assert.Len(t, sending("25", "25", "3 files may go").replay(t, c, false), 3, "by chance it is the constant")
	assert.Len(t, sending("5", "25", "3000 files may go").replay(t, c, false), 2)
	assert.Len(t, sending("5", "2500").replay(t, c, false), 1)
}

func TestAUnixTimeKeepsItsUnit(t *testing.T) {
	c := learnedFrom(t, sending("until 1800000000123"), sending("until 1800000002456"))
	assert.Len(t, sending("until 1900000000000").replay(t, c, false), 1)
	assert.Empty(t, sending("until 1900000000").replay(t, c, false))
	assert.Empty(t, sending("until 1900000000000000").replay(t, c, false))
}
