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

// checkIssueUnchanged reads the run's issue again before the model changes its status, and refuses if someone has
// changed it meanwhile: for good if they took it out of the agent's hands, and once if they rewrote or reopened
// it.
func (h *heartbeat) checkIssueUnchanged(ctx context.Context, comment string) error {
	now, err := h.board.Issue(ctx, h.issue.Ref())
	if err != nil {
		return err
	}
	seen := h.issue
	reassigned := now.AssigneeAgentID != seen.AssigneeAgentID
	bothActive := now.Active() && seen.Active() // a move between todo and in_progress changes nothing
	moved := reassigned || now.Status != seen.Status && !bothActive
	rewritten := now.Title != seen.Title || now.Description != seen.Description
	ours := now.Active() && now.AssigneeAgentID == h.me.ID
	h.issue = now
	h.overruled = (h.overruled || moved) && !ours
	switch {
	case h.overruled:
		kept := ""
		if strings.TrimSpace(comment) != "" { // it may be all the work
			if _, err := h.comment(ctx, now.Ref(), comment); err != nil {
				return err
			}
			kept = " Your comment was posted."
		}
		return fmt.Errorf("the status was not set: someone changed the issue during this run, and that stands.%s "+
			"Stop work on it. It is now:\n%s", kept, h.showIssue(now, 0))
	case moved || rewritten:
		return fmt.Errorf("nothing was set or posted: someone changed the issue during this run. "+
			"See that your work fits it, then call again. It is now:\n%s", h.showIssue(now, 0))
	}
	return nil
}

// guardBackslashes gives the model one chance in a run to reword an argument whose code Paperclip cannot show as it is.
func (h *heartbeat) guardBackslashes(argument string, tool agent.Tool) agent.Tool {
	const problem = `Paperclip cannot store a backslash before n or r, ` +
		`so within a code span or block the reader gets &#92; in its place, with a note`
	run := tool.Run
	tool.Run = func(ctx context.Context, arguments json.RawMessage) (string, *agent.Stop, error) {
		if !api.SpoilsCode(gjson.GetBytes(arguments, argument).Str) {
			return run(ctx, arguments)
		}
		if !h.warnedOfBackslash {
			h.warnedOfBackslash = true
			return "", nil, errors.New("not run: " + problem + `. Reword the code (such as \x0a, or / in a path), ` +
				`move it out of code formatting, or call again to accept that`)
		}
		text, stop, err := run(ctx, arguments)
		return text + " " + problem + ".", stop, err
	}
	return tool
}

// maxClosingBytes is the length of the one short sentence with which the model is told to end.
const maxClosingBytes = 200

// worthPosting reports whether the model's last words are worth a comment of their own. In doubt they are.
func (h *heartbeat) worthPosting(words string) bool {
	if h.lastComment == "" {
		return true
	}
	repeats := words == strings.TrimSpace(h.lastComment)
	closesReport := h.reported && len(words) <= maxClosingBytes
	return !repeats && !closesReport && !onlySaysDone(words)
}

// onlySaysDone reports whether a text says no more than that the work has ended.
func onlySaysDone(text string) bool {
	filler := strings.Fields("done finished complete completed closed marked posted " +
		"all the this task issue work it is as now and i have has been 完成 已完成")
	separates := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }
	words := strings.FieldsFunc(strings.ToLower(text), separates)
	return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(filler, word) })
}
