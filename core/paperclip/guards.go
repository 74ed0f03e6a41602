package paperclip

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
)

// yieldToBoard reads the run's issue again before the model changes its status, and refuses if someone has changed
// it meanwhile: for good if they took it out of the agent's hands, and once if they rewrote or reopened it.
func (h *heartbeat) yieldToBoard(ctx context.Context, comment string) error {
	now, err := h.board.Issue(ctx, h.issue.Ref())
	if err != nil {
		return err
	}
	seen := h.issue
	moved := now.AssigneeAgentID != seen.AssigneeAgentID || now.Status != seen.Status && (!now.Active() || !seen.Active())
	ours := now.Active() && now.AssigneeAgentID == h.me.ID
	h.issue, h.overruled = now, (h.overruled || moved) && !ours
	switch {
	case h.overruled:
		kept := ""
		if strings.TrimSpace(comment) != "" { // it may be all the work
			if _, err := h.comment(ctx, now.Ref(), comment); err != nil {
				return err
			}
			kept = " Your comment was posted."
		}
		return fmt.Errorf("the status was not set: someone changed the issue during this run, and that stands.%s Stop work on it. It is now:\n%s", kept, h.showIssue(now, 0))
	case moved || now.Title != seen.Title || now.Description != seen.Description:
		return fmt.Errorf("nothing was set or posted: someone changed the issue during this run. See that your work fits it, then call again. It is now:\n%s", h.showIssue(now, 0))
	}
	return nil
}

// mindingCode gives the model one chance in a run to reword an argument whose code Paperclip cannot show as it is.
func (h *heartbeat) mindingCode(argument string, tool agent.Tool) agent.Tool {
	const problem = `Paperclip cannot store a backslash before n or r, so within a code span or block the reader gets &#92; in its place, with a note`
	run := tool.Run
	tool.Run = func(ctx context.Context, arguments json.RawMessage) (string, *agent.Stop, error) {
		if !api.SpoilsCode(gjson.GetBytes(arguments, argument).Str) {
			return run(ctx, arguments)
		}
		if !h.toldOfCode {
			h.toldOfCode = true
			return "", nil, errors.New("not run: " + problem + `. Reword the code (such as \x0a, or / in a path), move it out of code formatting, or call again to accept that`)
		}
		text, stop, err := run(ctx, arguments)
		return text + " " + problem + ".", stop, err
	}
	return tool
}

// maxSignOff is the length of the one short sentence with which the model is told to end.
const maxSignOff = 200

// addsNews reports whether the model's last words are worth a comment of their own. In doubt they are.
func (h *heartbeat) addsNews(words string) bool {
	if h.lastComment == "" {
		return true
	}
	return words != strings.TrimSpace(h.lastComment) && !onlySaysDone(words) && (!h.reported || len(words) > maxSignOff)
}

// onlySaysDone reports whether a text says no more than that the work has ended.
func onlySaysDone(text string) bool {
	filler := strings.Fields("done finished complete completed closed marked posted all the this task issue work it is as now and i have has been 完成 已完成")
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
	return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(filler, word) })
}
