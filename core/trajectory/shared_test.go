package trajectory_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/testenv"
)

func recorded(t *testing.T, name string) (trajectory.Store, gjson.Result) {
	dir := testenv.Shared(t, "data/mcode/"+name)
	expected, err := os.ReadFile(filepath.Join(dir, "expected.json"))
	require.NoError(t, err)
	return trajectory.Store{DataDir: filepath.Join(dir, "data"), Home: "/home/dev"}, gjson.ParseBytes(expected)
}

func asJSON(t testing.TB, value any) gjson.Result {
	encoded, err := json.Marshal(value)
	require.NoError(t, err)
	return gjson.ParseBytes(encoded)
}

func TestRealSessions(t *testing.T) {
	for _, version := range []string{"0.1.0", "0.9.3"} {
		store, expected := recorded(t, version)
		sessions, empty := expected.Get("sessions").Map(), 0
		require.Greater(t, len(sessions), 20)
		for id, want := range sessions {
			result, err := store.Get(t.Context(), trajectory.Query{SessionID: id})
			require.NoError(t, err)
			assert.Empty(t, result.Warnings)
			got := asJSON(t, result.Summary)
			for ours, theirs := range map[string]string{
				"finalPiMessageCount":           "currentHistoryLines",
				"piUsageTotalTokens":            "currentHistoryTokens",
				"totalRecords":                  "lifetime.messages",
				"displayUsageTotalTokens":       "sqlite.totalTokens",
				"lifetime.compactions":          "compactions",
				"lifetime.messages":             "lifetime.messages",
				"lifetime.toolCalls":            "lifetime.toolCalls",
				"lifetime.failedToolCalls":      "lifetime.failedToolResults",
				"lifetime.childToolCalls":       "lifetime.childToolCalls",
				"lifetime.failedChildToolCalls": "lifetime.failedChildToolCalls",
				"lifetime.totalTokens":          "lifetime.totalTokens",
			} {
				assert.Equal(t, want.Get(theirs).Raw, got.Get(ours).Raw, "%s %s %s", version, id, ours)
			}
			roles, lastTurn := map[string]any{}, ""
			for _, event := range result.Events {
				m := event.Messages[0]
				count, _ := roles[m.Role].(float64)
				if roles[m.Role] = count + 1; m.Role == trajectory.RoleUser && !m.Notice {
					lastTurn = m.Unanswered
				}
			}
			assert.Equal(t, want.Get("lifetime.roles").Value(), roles, id)
			// mcode's database knows how the last turn ended, and we do not read it.
			assert.Equal(t, want.Get("sqlite.status").Str != "idle", lastTurn != "", "%s %s: %q", version, id, lastTurn)
			if len(roles) == 0 {
				empty++
			}
		}
		list, err := store.List(t.Context(), 100)
		require.NoError(t, err)
		assert.Len(t, list.Sessions, len(sessions)-empty)
		assert.Equal(t, empty, list.Unavailable)
		for id, other := range sessions {
			assert.LessOrEqual(t, other.Get("sqlite.updatedAtMs").Int(), sessions[list.Sessions[0].ID].Get("sqlite.updatedAtMs").Int(), id)
		}
	}
}

// assertHolds checks that got has every field of want. Previews are masked in our own way, and are checked apart.
func assertHolds(t *testing.T, want, got gjson.Result, path string) {
	t.Helper()
	if !want.IsObject() && !want.IsArray() {
		assert.Equal(t, want.Value(), got.Value(), path)
		return
	}
	if want.IsArray() {
		require.True(t, got.IsArray(), path)
		assert.Len(t, got.Array(), len(want.Array()), path)
	}
	want.ForEach(func(key, value gjson.Result) bool {
		if name := key.String(); name == "contentPreview" || name == "titlePreview" {
			assert.NotEmpty(t, got.Get(name).Str, path)
		} else {
			assertHolds(t, value, got.Get(gjson.Escape(name)), path+"."+name)
		}
		return true
	})
}

func TestLedgersGiveThePublishedResults(t *testing.T) {
	store, expected := recorded(t, "legacy-ledger-synthetic")
	list, err := store.List(t.Context(), 20)
	require.NoError(t, err)
	assertHolds(t, expected.Get("list"), asJSON(t, list), "list")
	for _, detail := range []string{trajectory.Brief, trajectory.Full} {
		require.NotEmpty(t, expected.Get(detail).Map())
		for id, want := range expected.Get(detail).Map() {
			result, err := store.Get(t.Context(), trajectory.Query{SessionID: id, Detail: detail})
			require.NoError(t, err)
			assertHolds(t, want, asJSON(t, result), detail+"."+id)
			if detail == trajectory.Full {
				assert.Equal(t, "My settings are api_key=***REDACTED*** and sk-***REDACTED*** with Authorization: Bearer ***REDACTED***", result.Events[2].Messages[0].Preview)
				assert.Equal(t, "Noted ~/project/notes.txt and <PATH>, password: ***REDACTED***", result.Events[3].Messages[0].Preview)
			}
		}
	}
}

// The ledgers wrap the messages of four real sessions.
func TestBothLayoutsAgree(t *testing.T) {
	ledgers, expected := recorded(t, "legacy-ledger-synthetic")
	messages, _ := recorded(t, "0.1.0")
	for id := range expected.Get("summary").Map() {
		old, err := ledgers.Get(t.Context(), trajectory.Query{SessionID: id})
		require.NoError(t, err)
		current, err := messages.Get(t.Context(), trajectory.Query{SessionID: id})
		require.NoError(t, err)
		assert.Equal(t, current.Summary.Lifetime, old.Summary.Lifetime, id)
	}
}
