package regression

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// A run is as much of a past run as can be replayed.
type run struct {
	task.PastRun
	cutShort bool // by the clock, the user or a crash; the replay ends at an iteration limit in its place
}

func newRun(past task.PastRun) run {
	r := run{PastRun: past}
	r.cutShort = slices.Contains([]agent.Reason{"", agent.Timeout, agent.Cancelled}, r.Reason)
	if !r.cutShort {
		return r
	}
	// A call that was stopped would run on in a replay.
	last := len(r.Messages)
	for last > 0 && r.Messages[last-1].Role != transcript.RoleAssistant {
		last--
	}
	if last > 0 && slices.ContainsFunc(r.Messages[last:], wasStopped) {
		r.Messages = r.Messages[:last-1]
	}
	r.MaxIterations = r.replies()
	return r
}

func wasStopped(result transcript.Message) bool {
	return strings.Contains(result.Content, "Killed, with its children") ||
		strings.Contains(result.Content, "because the task ended first")
}

func (r run) recordedEnding() agent.Reason { return cmp.Or(r.Reason, task.Interrupted) }

// ending returns how the replay is to end.
func (r run) ending() agent.Reason {
	if r.cutShort {
		return agent.IterationLimit
	}
	return r.Reason
}

func (r run) replies() (n int) {
	for _, m := range r.Messages {
		if m.Role == transcript.RoleAssistant {
			n++
		}
	}
	return n
}

// A step is a tool call with its result.
type step struct {
	reply  int // from 1
	call   transcript.FunctionCall
	result transcript.Message
}

func steps(history []transcript.Message) (all []step) {
	calls := map[string]transcript.FunctionCall{}
	reply := 0
	for _, m := range history {
		switch m.Role {
		case transcript.RoleAssistant:
			reply++
			for _, call := range m.ToolCalls {
				calls[call.ID] = call.Function
			}
		case transcript.RoleTool:
			all = append(all, step{reply, calls[m.ToolCallID], m})
		}
	}
	return all
}

// A chunk is a whole reply, as one event of a stream.
type chunk struct {
	Object  string   `json:"object"`
	Model   string   `json:"model"`
	Choices []choice `json:"choices"`
	Usage   *usage   `json:"usage,omitempty"`
}

type choice struct {
	Delta  delta  `json:"delta"`
	Finish string `json:"finish_reason"`
}

type delta struct {
	transcript.Message
	ToolCalls []indexedCall `json:"tool_calls,omitempty"`
}

type indexedCall struct {
	Index int `json:"index"`
	transcript.ToolCall
}

type usage struct {
	Input   int64 `json:"prompt_tokens"`
	Output  int64 `json:"completion_tokens"`
	Total   int64 `json:"total_tokens"`
	Details struct {
		Cached int64 `json:"cached_tokens"`
	} `json:"prompt_tokens_details"`
}

func newChunk(m transcript.Message) chunk {
	c := chunk{Object: "chat.completion.chunk", Model: m.Facts.Model}
	if used := m.Facts.Tokens; used.Total() > 0 {
		c.Usage = &usage{Input: used.Input, Output: used.Output, Total: used.Total()}
		c.Usage.Details.Cached = used.Cached
	}
	m.Facts = transcript.Facts{}
	answer := choice{Delta: delta{Message: m}, Finish: "stop"}
	for i, call := range m.ToolCalls {
		answer.Delta.ToolCalls = append(answer.Delta.ToolCalls, indexedCall{i, call})
		answer.Finish = "tool_calls"
	}
	c.Choices = []choice{answer}
	return c
}

const (
	chatPath   = "/chat/completions"
	searchPath = "/coding_plan/search"
)

// replyLines scripts all that the API answered in a run.
func (d *draft) replyLines(r run) (lines []string) {
	for _, m := range r.Messages {
		if m.Role == transcript.RoleAssistant {
			event := d.word(jsonenc.Text(newChunk(d.masker.message(m))))
			lines = append(lines, fmt.Sprintf("reply -path %s sse %s '[DONE]'", chatPath, event))
		}
	}
	if r.Reason == agent.APIError || r.Reason == agent.ContextOverflow {
		const refusal = `'{"error": {"message": "the request that failed in the recorded task"}}'`
		lines = append(lines, fmt.Sprintf("reply -path %s http 400 %s", chatPath, refusal))
	}
	for _, s := range steps(r.Messages) {
		query := gjson.Get(s.call.Arguments, "query").Str
		if s.call.Name != "web_search" || query == "" || strings.Contains(s.result.Content, "web searches") {
			continue // or else it was refused at the limit, and never sent
		}
		// Searches run side by side, so each reply names its query.
		match := quote(regexp.QuoteMeta(jsonenc.Text(d.masker.text(query))))
		answer := "200 " + d.word(searchResults(d.masker.text(withoutNotes(s.result.Content))))
		if s.result.Facts.Failed {
			answer = "400"
		}
		lines = append(lines, fmt.Sprintf("reply -path %s -match %s http %s", searchPath, match, answer))
	}
	return lines
}

// searchResults returns an answer of the search API that the tool shows as the given text.
func searchResults(shown string) string {
	type result struct {
		Title   string `json:"title"`
		Link    string `json:"link"`
		Date    string `json:"date"`
		Snippet string `json:"snippet"`
	}
	var first result
	var source string
	first.Title, shown, _ = strings.Cut(shown, "\n")
	source, first.Snippet, _ = strings.Cut(shown, "\n") // the other results come along in the snippet
	first.Link, first.Date, _ = strings.Cut(source, " ")
	return jsonenc.Text(struct {
		Organic []result `json:"organic"`
	}{[]result{first}})
}

// withoutNotes drops what the loop adds to a result about the budget.
func withoutNotes(result string) string {
	result, _, _ = strings.Cut(result, "\n[Budget: ")
	return result
}
