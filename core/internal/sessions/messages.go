package sessions

import (
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/trajectory"
)

// newTurn converts the messages of one run. The first of the user's is its prompt, and any other is a notice of ours.
func newTurn(id string, history []transcript.Message) trajectory.Turn {
	turn := trajectory.Turn{ID: id}
	tools := map[string]string{} // by the id of their call
	for _, stored := range history {
		if stored.Role == transcript.RoleSystem {
			continue
		}
		facts := stored.Facts
		if facts.Compacted {
			compaction := &trajectory.Message{At: millis(facts.Time) - facts.Duration.Milliseconds()}
			compaction.Role = trajectory.RoleCompaction
			turn.Messages = append(turn.Messages, compaction)
		}
		m := &trajectory.Message{At: millis(facts.Time), Duration: facts.Duration.Milliseconds()}
		m.Role = stored.Role
		m.Chars = len(utf16.Encode([]rune(stored.Content)))
		switch stored.Role {
		case transcript.RoleUser:
			m.Preview = stored.Content
			m.Notice = len(turn.Messages) > 0
		case transcript.RoleAssistant:
			fillResponse(m, stored)
			for _, call := range m.Calls {
				tools[call.ID] = call.Name
			}
		case transcript.RoleTool:
			fillResult(m, stored, tools[stored.ToolCallID])
		}
		turn.Messages = append(turn.Messages, m)
	}
	return turn
}

func fillResponse(m *trajectory.Message, stored transcript.Message) {
	m.Preview = trajectory.Spoken(trajectory.RoleAssistant, stored.Content)
	m.Model = stored.Facts.Model
	m.Usage = stored.Facts.Tokens
	m.Tokens = m.Usage.Total()
	m.Unmetered = m.Tokens == 0
	m.Cost = stored.Facts.Cost
	m.ToolCalls = len(stored.ToolCalls)
	for _, call := range stored.ToolCalls {
		name := call.Function.Name
		m.Calls = append(m.Calls, trajectory.Call{ID: call.ID, Name: name, Arguments: call.Function.Arguments})
		if name == string(task.Complete) { // its summary is the task's answer
			summary := trajectory.Spoken(trajectory.RoleAssistant, gjson.Get(call.Function.Arguments, "summary").Str)
			m.Preview = strings.TrimSpace(m.Preview + "\n\n" + summary)
		}
		if !slices.Contains(m.ToolNames, name) {
			m.ToolNames = append(m.ToolNames, name)
		}
	}
}

func fillResult(m *trajectory.Message, stored transcript.Message, tool string) {
	m.Role = trajectory.RoleToolResult
	m.CallID = stored.ToolCallID
	m.Result = stored.Content
	m.IsError = new(failed(stored))
	if tool != "" {
		m.ToolNames = []string{tool}
	}
}

// millis returns 0 for a time that is not known.
func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

// endTurn gives a turn the ending that its run recorded, if any. summary is kept only as the reason for a failure.
func endTurn(turn *trajectory.Turn, ending agent.Reason, summary string) {
	if ending == "" || ending == unknown {
		endedByTool(turn)
		return
	}
	turn.Ending = string(ending)
	switch ending {
	case task.Complete, task.Running, "finished", "waiting": // the last two are Paperclip's
		return
	case agent.Cancelled, agent.Timeout, task.Interrupted:
		turn.Unanswered = trajectory.Aborted
	case agent.APIError, agent.ContextOverflow, agent.UnusableReplies:
		turn.Unanswered = trajectory.Errored
	default:
		turn.Unanswered = trajectory.Unfinished
	}
	turn.Error = trajectory.Spoken(trajectory.RoleAssistant, strings.TrimSpace(summary))
}

// endedByTool takes the ending of a run that recorded none from its last call, if that was one that ends a task.
func endedByTool(turn *trajectory.Turn) {
	if len(turn.Messages) == 0 {
		return
	}
	last := turn.Messages[len(turn.Messages)-1]
	for _, ending := range []agent.Reason{task.Complete, task.Failed} {
		if last.Role == trajectory.RoleToolResult && !last.Failed() && slices.Contains(last.ToolNames, string(ending)) {
			endTurn(turn, ending, "")
		}
	}
}

// failed reports whether a message is the result of a call that failed. Earlier releases left only the text to tell.
func failed(result transcript.Message) bool {
	return result.Facts.Failed || result.Facts.Time.IsZero() && strings.HasPrefix(result.Content, "Error: ")
}
