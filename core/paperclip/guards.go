package paperclip

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/retake-harness/retake/core/paperclip/internal/api"
)

// checkIssueUnchanged reads the run's issue again before the model changes it, and refuses if someone has
// changed it meanwhile: for good if they took it out of the agent's hands, and once if they rewrote or reopened
// it.
func (h *heartbeat) checkIssueUnchanged(ctx context.Context, comment string) error {
	now, err := h.board.Issue(ctx, h.issue.Ref())
	if err != nil {
		h.unposted.refused = cmp.Or(comment, h.unposted.refused)
		return err
	}
	moved, rewritten := compare(h.issue, now)
	ours := now.Active() && now.AssigneeAgentID == h.me.ID
	h.issue = now
	h.overruled = (h.overruled || moved) && !ours
	switch {
	case h.overruled:
		kept := ""
		if strings.TrimSpace(comment) != "" { // it may be all the work
			if err := h.comment(ctx, now.Ref(), comment); err != nil {
				return err
			}
			kept = " Your comment was posted."
		}
		return fmt.Errorf("nothing was set: someone changed the issue during this run, and that stands.%s "+
			"Stop work on it. It is now:\n%s", kept, h.showIssue(now, 0))
	case moved || rewritten:
		return fmt.Errorf("nothing was set or posted: someone changed the issue during this run. "+
			"See that your work fits it, then call again. It is now:\n%s", h.showIssue(now, 0))
	}
	return nil
}

func (h *heartbeat) checkUnchanged(ctx context.Context, ref api.Ref, comment string) error {
	if ref == h.issue.Ref() {
		return h.checkIssueUnchanged(ctx, comment)
	}
	return h.checkOtherUnchanged(ctx, ref)
}

// checkOtherUnchanged refuses, once, a change to another issue that someone has changed since the model read it.
func (h *heartbeat) checkOtherUnchanged(ctx context.Context, ref api.Ref) error {
	seen, read := h.reading.issues[ref]
	if !read {
		return nil
	}
	now, err := h.board.Issue(ctx, ref)
	if err != nil {
		return err
	}
	if moved, rewritten := compare(seen, now); moved || rewritten {
		return fmt.Errorf("nothing was set or posted: someone has changed that issue since you read it. "+
			"Call again if your change still fits. It is now:\n%s", h.showIssue(now, 0))
	}
	return nil
}

// compare reports whether an issue has got another status or assignee, and whether another text.
func compare(seen, now api.Issue) (moved, rewritten bool) {
	reassigned := now.AssigneeAgentID != seen.AssigneeAgentID
	bothActive := now.Active() && seen.Active() // a move between todo and in_progress changes nothing
	moved = reassigned || now.Status != seen.Status && !bothActive
	return moved, now.Title != seen.Title || now.Description != seen.Description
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
