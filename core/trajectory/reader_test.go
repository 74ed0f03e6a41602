package trajectory_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/core/trajectory"
)

// A fixture is a data folder with one session, whose id is "s".
type fixture struct {
	trajectory.Store
	dir string
}

func newFixture(t testing.TB) fixture {
	data := t.TempDir()
	f := fixture{trajectory.Store{DataDir: data}, filepath.Join(data, "v2/sessions/2027/01/02/s")}
	require.NoError(t, os.MkdirAll(filepath.Join(f.dir, "snapshots"), 0o700))
	f.write(t, "manifest.json", `{"sessionId": "s", "createdAtMs": 1}`)
	return f
}

func (f fixture) write(t require.TestingT, name string, lines ...string) {
	require.NoError(t, os.WriteFile(filepath.Join(f.dir, name), []byte(strings.Join(lines, "\n")), 0o600))
}

func (f fixture) get(t testing.TB, detail string) *trajectory.Trajectory {
	result, err := f.Get(t.Context(), trajectory.Query{SessionID: "s", Detail: detail})
	require.NoError(t, err)
	return result
}

func messageLine(n int, message string) string {
	return fmt.Sprintf(`{"message_id":"m%d","turn_id":"t","message":{"timestamp":%d,%s}}`, n, 1000+n, message)
}

func ledgerLine(seq int, kind, payload string) string {
	return fmt.Sprintf(`{"schemaVersion":1,"sessionId":"s","seq":%d,"eventId":"e%[1]d","createdAtMs":%[1]d,"kind":%q,%s}`, seq, kind, payload)
}

func said(role, text string) string {
	quoted, _ := json.Marshal(text)
	return fmt.Sprintf(`"role":%q,"content":[{"type":"text","text":%s}]`, role, quoted)
}

// Compactions cut a history anywhere and keep any tail of it. The totals must not notice.
func TestCompactionsLoseAndRepeatNothing(t *testing.T) {
	f := newFixture(t)
	rapid.Check(t, func(rt *rapid.T) {
		require.NoError(rt, os.RemoveAll(filepath.Join(f.dir, "snapshots")))
		require.NoError(rt, os.Mkdir(filepath.Join(f.dir, "snapshots"), 0o700))
		numbered := rapid.Bool().Draw(rt, "numbered snapshots")
		var live []string
		var tokens, compactions int
		steps := rapid.SliceOfN(rapid.IntRange(-4, 30), 1, 80).Draw(rt, "tokens, or messages kept")
		for n, step := range steps {
			if step > 0 {
				tokens += step
				live = append(live, messageLine(n, fmt.Sprintf(`"role":"assistant","usage":{"totalTokens":%d}`, step)))
				continue
			}
			name := fmt.Sprintf("ctx_%d.jsonl", 999-n)
			if numbered {
				name = fmt.Sprintf("g%012d--%s", compactions, name)
			}
			f.write(rt, "snapshots/"+name, live...)
			compactions++
			live = append([]string{messageLine(n, `"role":"compactionSummary"`)}, live[max(len(live)+step, 0):]...)
		}
		f.write(rt, "messages.jsonl", live...)
		result := f.get(t, "")
		require.EqualValues(rt, tokens, result.Summary.Lifetime.TotalTokens)
		require.Equal(rt, compactions, result.Summary.Lifetime.Compactions)
		require.Equal(rt, len(live), result.Summary.PiMessages)
		require.Len(rt, result.Events, min(len(steps), 50))
		for i, event := range result.Events {
			require.Equal(rt, fmt.Sprint("m", len(steps)-len(result.Events)+i), event.ID)
		}
	})
}

func TestLengthsAreInUTF16Units(t *testing.T) {
	f := newFixture(t)
	rapid.Check(t, func(rt *rapid.T) {
		text := rapid.String().Draw(rt, "text")
		f.write(rt, "messages.jsonl", messageLine(1, said("user", text)))
		require.Equal(rt, len(utf16.Encode([]rune(text))), f.get(t, "").Events[0].Messages[0].Chars)
	})
}

func TestPreviews(t *testing.T) {
	key := "ghp" + "_" + strings.Repeat("k9", 18)
	for name, c := range map[string]struct{ message, want string }{
		"typed text, after an emoji": {said("user", "🎉 host typed host") + `,"canonicalTextRange":{"startOffset":8,"endOffset":13}`, "typed"},
		"a range past the end":       {said("user", "host") + `,"canonicalTextRange":{"startOffset":8,"endOffset":13}`, ""},
		"no range":                   {said("user", "<system-reminder>host</system-reminder>\ntyped"), "[context left out] typed"},
		"inline thinking":            {said("assistant", "<think>a</think>One <think>b</think>two<think>c"), "[thinking left out] One [thinking left out] two[thinking left out]"},
		"thinking without its start": {said("assistant", "a</think>One"), "[thinking left out] One"},
		"the user's tags":            {said("user", "Why is </think> before <think>a</think>, or <system-reminder> open?"), "Why is </think> before <think>a</think>, or <system-reminder> open?"},
		"the host's tags, typed":     {said("user", "<system-reminder>a</system-reminder>") + `,"canonicalTextRange":{"startOffset":0,"endOffset":36}`, "<system-reminder>a</system-reminder>"},
		"tags that the model quotes": {said("assistant", "<think>is `</think>` a</think>Put `<think>` before '</think>'."), "[thinking left out] Put `<think>` before '</think>'."},
		"plain string":               {`"role":"user","content":"typed"`, "typed"},
		"long":                       {said("user", strings.Repeat("完", 3000)), strings.Repeat("完", 500) + "…"},
		"a key across the cut":       {said("user", strings.Repeat("a", 490)+" "+key), strings.Repeat("a", 490) + " ***REDACT…"},
		"a key across the excerpt":   {said("user", "token="+strings.Repeat("a", 4080)+" "+key), "token=***REDACTED*** …"},
		"one long word":              {said("user", strings.Repeat("a", 9000)), strings.Repeat("a", 500) + "…"},
	} {
		f := newFixture(t)
		f.write(t, "messages.jsonl", messageLine(1, c.message))
		assert.Equal(t, c.want, f.get(t, trajectory.Full).Events[0].Messages[0].Preview, name)
	}
}

func TestLedgerDeletionsClearTheStateButNotTheLifetime(t *testing.T) {
	f := newFixture(t)
	const answer = `{"role":"assistant","timestamp":5,"usage":{"totalTokens":7}}`
	lines := []string{
		ledgerLine(1, "session.created", `"record":{"status":"idle"}`),
		ledgerLine(2, "message.display_upserted", `"message":{"msg_id":"a","usage":{"total_tokens":1}}`),
		ledgerLine(3, "message.display_upserted", `"message":{"msg_id":"a","usage":{"total_tokens":7}}`),
		ledgerLine(4, "message.pi_history_appended", `"messages":[`+answer+`]`),
		ledgerLine(5, "message.pi_history_replaced", `"messages":[{"role":"compactionSummary","timestamp":6},`+answer+`]`),
		ledgerLine(6, "message.state_deleted", `"x":0`),
		ledgerLine(7, "session.deleted", `"x":0`),
	}
	for count, want := range map[int]string{5: "idle 7 7 7", 6: "idle 0 0 7", 7: " 0 0 7"} {
		f.write(t, "ledger.jsonl", lines[:count]...)
		r := f.get(t, "")
		assert.Equal(t, want, fmt.Sprintf("%s %d %d %d", r.Session.Status, r.Summary.DisplayTokens, r.Summary.PiTokens, r.Summary.Lifetime.TotalTokens))
	}
}

func TestAFieldOfTheWrongTypeCostsOnlyItself(t *testing.T) {
	f := newFixture(t)
	f.write(t, "messages.jsonl",
		messageLine(1, `"role":"user","content":"Hi","canonicalTextRange":null`),
		messageLine(2, `"role":"assistant","usage":{"input":"many","output":7}`),
		messageLine(3, `"role":"toolResult","isError":"no","details":{"ptc":{"child_calls":null}}`),
		messageLine(4, `"role":"toolResult","details":{"ptc":{"child_calls":[{"is_error":true},{"is_error":false}]}}`),
		messageLine(5, `"content":"It has no role."`))
	result := f.get(t, trajectory.Full)
	assert.Equal(t, "Hi", result.Events[0].Messages[0].Preview)
	assert.JSONEq(t, `[4, 7, 0, 2, 1]`,
		asJSON(t, result.Summary.Lifetime).Get(`[messages,totalTokens,failedToolCalls,childToolCalls,failedChildToolCalls]`).Raw)
	assert.Equal(t, []string{"invalid_ledger_record_ignored"}, result.Warnings)
}

func TestADataFolderWithoutSessionsSaysWhy(t *testing.T) {
	f := newFixture(t)
	require.NoError(t, os.Remove(filepath.Join(f.dir, "manifest.json")))
	_, err := f.Get(t.Context(), trajectory.Query{})
	assert.ErrorContains(t, err, "no session has any history yet")

	f.write(t, "v2", "A file.")
	_, err = trajectory.Store{DataDir: f.dir}.Get(t.Context(), trajectory.Query{})
	assert.ErrorContains(t, err, "sessions_root_unreadable")
}

func TestReplacedHistoriesStayBounded(t *testing.T) {
	f := newFixture(t)
	history := `"messages":[` + strings.Repeat(`{"role":"user"},`, 299) + `{"role":"assistant"}]`
	f.write(t, "ledger.jsonl", strings.Repeat(ledgerLine(1, "message.pi_history_replaced", history)+"\n", 50))
	result := f.get(t, "")
	assert.Equal(t, 300, result.Summary.PiMessages)
	assert.JSONEq(t, `[1, 299, 100, 200, "assistant"]`,
		asJSON(t, result.Events).Get(`[0.messages.#,0.omittedMessageCount,49.messages.#,49.omittedMessageCount,49.messages.99.role]`).Raw)
}

func FuzzReader(f *testing.F) {
	f.Add(messageLine(1, said("user", "Hi \u2028 /a/b token=c")+`,"canonicalTextRange":{"startOffset":1,"endOffset":99}`), false)
	f.Add(messageLine(2, `"role":"toolResult","isError":true,"details":{"ptc":{"child_calls":[{"status":"failed"}]}}`)+"\n{", false)
	f.Add(messageLine(3, `"role":"assistant","model":"MiniMax-M3","content":[{"type":"toolCall","name":"a"}],"usage":{"input":1e30,"cacheRead":-1}`), false)
	f.Add(ledgerLine(1, "message.turn_retracted", `"removedDisplayMsgIds":["a",1],"messages":[null,{"role":"user"}]`), true)
	f.Add(ledgerLine(2, "message.display_upserted", `"message":{"role":"user","msg_content":"\ud83c","tool_calls":[{}]}`)+"x}", true)
	messages, ledger := newFixture(f), newFixture(f)
	f.Fuzz(func(t *testing.T, data string, legacy bool) {
		session, name := messages, "messages.jsonl"
		if legacy {
			session, name = ledger, "ledger.jsonl"
		}
		session.write(t, name, data)
		brief, full := session.get(t, trajectory.Brief), session.get(t, trajectory.Full)
		require.Equal(t, brief.Summary, full.Summary)
		require.Empty(t, asJSON(t, brief).Get(`[@dig:contentPreview,@dig:errorPreview,@dig:titlePreview]|@flatten`).Array())
		for _, preview := range asJSON(t, full).Get(`@dig:contentPreview`).Array() {
			require.LessOrEqual(t, len([]rune(preview.Str)), 501)
		}
		valid := 0
		for line := range strings.Lines(data) {
			if json.Valid([]byte(strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")))) {
				valid++
			}
		}
		require.LessOrEqual(t, brief.Summary.Records, valid, "a line that is not JSON became an event")
	})
}

func TestTheCostOfAnAbortedTurnWithoutAResponseIsUnknown(t *testing.T) {
	f := newFixture(t)
	f.write(t, "messages.jsonl", messageLine(1, said("user", "Think")))
	for status, unknown := range map[string]bool{trajectory.Aborted: true, "idle": false} {
		result, err := f.Get(t.Context(), trajectory.Query{SessionID: "s", Known: trajectory.Metadata{Status: status}})
		require.NoError(t, err)
		assert.Equal(t, unknown, result.Summary.Lifetime.Cost == nil, status)
	}
}
