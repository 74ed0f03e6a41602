package viewer

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/core/trajectory"
)

func TestEachMessageAndFailureOfALedgerHasOneRow(t *testing.T) {
	prompt := &trajectory.Message{Turn: 1, Unanswered: trajectory.Unfinished, Ending: "iteration_limit"}
	result := &trajectory.Message{Turn: 1, Nested: []trajectory.Call{{Name: "edit", Failed: true}}}
	prompt.Role, result.Role = trajectory.RoleUser, trajectory.RoleToolResult
	repeated := &trajectory.Message{} // which has no turn
	rows := newView(&trajectory.Trajectory{Events: []*trajectory.Event{
		{Seq: 1, Kind: trajectory.KindAppended, Messages: []*trajectory.Message{prompt, result}},
		{Seq: 2, Kind: trajectory.KindReplaced, Messages: []*trajectory.Message{repeated, repeated}},
		{Seq: 3, Kind: trajectory.KindUpdated, Session: &trajectory.SessionRecord{Metadata: trajectory.Metadata{Status: "error"}}},
		{Seq: 4, Kind: trajectory.KindDisplay, Display: &trajectory.DisplayMessage{Kind: "compaction_failed"}},
		{Seq: 5, Kind: trajectory.KindRetracted, Omitted: 1},
	}}).Rows
	var got [][2]string
	for _, r := range rows {
		got = append(got, [2]string{r.ID, r.Failure})
	}
	assert.Equal(t, [][2]string{
		{"1", "Turn not finished: iteration_limit"}, {"1.2", ""}, {"2", ""}, {"3", "Status: error"}, {"4", "Failed"}, {"5", ""},
	}, got)
	assert.Equal(t, []passage{{"Nested call of edit, which failed", "{}"}}, rows[1].Passages)
	assert.Equal(t, "2 messages kept", rows[2].Note)
	assert.Contains(t, rows[5].Passages[0].Text, "Not shown: 1 message")
}
