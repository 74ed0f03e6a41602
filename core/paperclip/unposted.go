package paperclip

import (
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/minimax"
)

// unposted holds words of the model's that may be its work, and that no tool has put on the issue.
type unposted struct {
	said    string // the text of its latest reply, after that of any which were cut off just before
	goesOn  bool   // the latest was cut off
	refused string // the comment of a change that failed
}

func (u *unposted) note(reply *minimax.Reply) {
	if !u.goesOn {
		u.said = ""
	}
	if !minimax.HasLeakedCall(reply.Text) {
		u.said = paragraphs(u.said, reply.Text)
	}
	u.goesOn = reply.Truncated() && len(reply.Message.ToolCalls) == 0
}

// supersede forgets a refused comment once the model has posted another of substance.
func (u *unposted) supersede(posted string) {
	if !onlySaysDone(posted) {
		u.refused = ""
	}
}

// withWorkBeside leads the run's first comment with the text beside its call, unless that is a mere remark.
func (h *heartbeat) withWorkBeside(comment string) string {
	beside := h.unposted.said
	mayBeWork := len(beside) > maxClosingBytes || onlySaysDone(comment)
	if h.lastComment != "" || !mayBeWork || strings.Contains(comment, beside) {
		return comment
	}
	return paragraphs(beside, comment)
}

// withRefused leads the run's closing words with a comment that Paperclip did not take.
func (h *heartbeat) withRefused(closing string) string {
	if strings.Contains(h.lastComment+closing, h.unposted.refused) {
		return closing
	}
	return paragraphs(h.unposted.refused, closing)
}

// paragraphs joins those of the texts that are not empty.
func paragraphs(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n")
}
