package paperclip

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/pricing"
)

func TestAHundredConcurrentRunsOfFourTenthsOfACentBookFortyCents(t *testing.T) {
	remainder := carry(filepath.Join(t.TempDir(), "agent", "carry.json"))
	var booked atomic.Int64
	var runs sync.WaitGroup
	for range 100 {
		runs.Go(func() {
			due, err := remainder.take(pricing.Cent * 4 / 10)
			assert.NoError(t, err)
			assert.Zero(t, due%pricing.Cent)
			booked.Add(int64(due / pricing.Cent))
		})
	}
	runs.Wait()
	assert.EqualValues(t, 40, booked.Load())
}

func TestOnlyTheTabsOfRunsThatHaveEndedAreCollectedAndEachOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "unbooked")
	live := newTab(dir)
	require.NoError(t, live.note(1000*pricing.Cent))
	for range 20 {
		ended := newTab(dir)
		require.NoError(t, ended.note(pricing.Cent))
		require.NoError(t, ended.note(2*pricing.Cent))
		require.NoError(t, ended.lock.Close()) // as the end of its process does
	}
	var collected atomic.Int64
	var runs sync.WaitGroup
	for range 8 {
		runs.Go(func() { collected.Add(int64(collectTabs(dir) / pricing.Cent)) })
	}
	runs.Wait()
	assert.EqualValues(t, 40, collected.Load())
	assert.True(t, live.remove())
}

func TestACarryFromALaterReleaseIsLeftAlone(t *testing.T) {
	const later = `{"version": 2, "unbookedUsd": 0.009}`
	path := filepath.Join(t.TempDir(), "carry.json")
	require.NoError(t, os.WriteFile(path, []byte(later), 0o600))
	_, err := carry(path).take(pricing.Cent)
	require.ErrorContains(t, err, "later release")
	kept, _ := os.ReadFile(path)
	assert.Equal(t, later, string(kept))
}

func TestHistory(t *testing.T) {
	path := filepath.Join(t.TempDir(), "issue.jsonl")
	reopen := func(wantSkipped int, want ...transcript.Message) *history {
		t.Helper()
		h := newHistory(path, "run")
		skipped, err := h.resume()
		require.NoError(t, err)
		assert.Equal(t, wantSkipped, skipped)
		assert.Equal(t, want, h.messages)
		return h
	}
	one, two, short := transcript.User("one"), transcript.User("two"), transcript.User("short")

	h := reopen(0)
	assert.True(t, h.markTold("comment"))
	require.NoError(t, h.save([]transcript.Message{one}))

	// A process that dies within a line costs only that line.
	file, err := os.OpenFile(path, os.O_APPEND|os.O_WRONLY, 0)
	require.NoError(t, err)
	_, err = file.WriteString(`{"version":1,"messages":[{"ro`)
	require.NoError(t, err)
	require.NoError(t, file.Close())
	require.NoError(t, reopen(1, one).save([]transcript.Message{one, two}))

	h = reopen(1, one, two)
	h.rewritten()
	require.NoError(t, h.save([]transcript.Message{short}))
	h = reopen(1, short)
	assert.False(t, h.markTold("comment"), "what was told outlives a compaction")

	require.NoError(t, h.forget())
	assert.True(t, reopen(1).markTold("comment"))
}

func TestAHistoryFromALaterReleaseIsLeftAlone(t *testing.T) {
	const later = `{"version":1,"told":["comment"],"messages":[{"role":"user","content":"one"}]}
{"version":2,"messages":"in another form"}
`
	var log strings.Builder
	run := &heartbeat{cfg: &config.Paperclip{Config: &config.Config{StateDir: t.TempDir()}}, log: runLog{w: &log}}
	run.me.ID, run.issue.ID = "agent", "issue"
	path := run.stateFile("issue.jsonl")
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(later), 0o600))

	past := run.openHistory()
	assert.Regexp(t, `^Warning: .* is not saved: .*issue.jsonl has format version 2, .*upgrade\n$`, log.String())
	assert.Empty(t, past.messages)
	assert.True(t, past.markTold("comment"))
	conversation := []transcript.Message{transcript.User("two")}
	require.NoError(t, past.save(conversation))
	kept, _ := os.ReadFile(path)
	assert.Equal(t, later, string(kept))

	// A new assignment ends that conversation, and the one that it begins can be resumed.
	run.Context.Reason = "issue_assigned"
	require.NoError(t, run.openHistory().save(conversation))
	run.Context.Reason = "issue_commented"
	assert.Equal(t, conversation, run.openHistory().messages)
}
