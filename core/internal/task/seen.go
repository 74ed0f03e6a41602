package task

import (
	"fmt"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/lazyregexp"
	"github.com/retake-harness/retake/internal/redact"
)

// A seenContent is how much of one content of a file the model has seen.
type seenContent struct {
	Digest string   `json:"digest"`
	Whole  bool     `json:"whole,omitempty"`
	Lines  [][2]int `json:"lines,omitempty"` // otherwise the first and last of each range, in order
}

// noteSeen adds lines first to last, of a content with total lines, to what the model will have seen of a file
// when it gets this turn's results. The turn's other calls were written without them.
func (w *Workbench) noteSeen(target string, content []byte, first, last, total int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	seen, readInTurn := w.pendingSeen[target]
	if !readInTurn {
		seen = w.Record.Seen[target]
	}
	if digest := journal.DigestOf(content); seen.Digest != digest {
		seen = seenContent{Digest: digest}
	}
	seen.Lines = mergeRanges(append(seen.Lines, [2]int{first, last}))
	if seen.Whole || seen.Lines[0] == [2]int{1, total} {
		seen = seenContent{Digest: seen.Digest, Whole: true}
	}
	w.pendingSeen[target] = seen
}

// mergeRanges returns the same lines as a new list of ranges in order, of which none overlap or touch.
func mergeRanges(ranges [][2]int) [][2]int {
	byStart := func(a, b [2]int) int { return a[0] - b[0] }
	var merged [][2]int
	for _, next := range slices.SortedFunc(slices.Values(ranges), byStart) {
		if n := len(merged) - 1; n >= 0 && next[0] <= merged[n][1]+1 {
			merged[n][1] = max(merged[n][1], next[1])
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}

// noteEdited leaves the model knowing the whole file only if it knew the whole before.
func (w *Workbench) noteEdited(target string, before, after []byte) {
	for _, records := range []map[string]seenContent{w.Record.Seen, w.pendingSeen} {
		if seen, read := records[target]; read && seen.Digest == journal.DigestOf(before) {
			records[target] = seenContent{Digest: journal.DigestOf(after), Whole: seen.Whole}
		}
	}
}

func (w *Workbench) noteWritten(target string, content []byte) {
	w.Record.Seen[target] = seenContent{Digest: journal.DigestOf(content), Whole: true}
	delete(w.pendingSeen, target)
}

// refuseUnseen keeps write_file from replacing anything that the model has not seen.
func (w *Workbench) refuseUnseen(target string, before, after []byte) error {
	seen, read := w.Record.Seen[target]
	shown := workspace.Shown(string(before))
	switch {
	case len(before) == 0 || slices.Equal(before, after):
		return nil
	case workspace.IsBinary(before):
		return fmt.Errorf("%s is a binary file that you cannot read, so it was not replaced", target)
	case !read:
		return fmt.Errorf("%s exists and you have not read it, so it was not replaced; "+
			"read it in an earlier turn, or use edit_file", target)
	case seen.Digest != journal.DigestOf(before):
		return fmt.Errorf("%s has changed since you read it, so it was not replaced; read it again", target)
	case !seen.Whole:
		return fmt.Errorf("you have read only a part of %s, so it was not replaced; "+
			"use edit_file, or read the rest first", target)
	case w.masked(target, shown) != shown:
		return fmt.Errorf("%s holds a secret that is hidden from you, so it was not replaced; use edit_file", target)
	}
	return nil
}

// refuseStale keeps delete_file, once, from taking a change that was made after the model read the file. It may
// have copied the file from what it read.
func (w *Workbench) refuseStale(name string) error {
	content, target, _ := w.Files.Read(name) // without a target, it is no text that the model could have read
	seen, read := w.Record.Seen[target]
	if !read || seen.Digest == journal.DigestOf(content) {
		return nil
	}
	w.forget(target)
	return fmt.Errorf("%s has changed since you read it, so it was not deleted; read it again, or call again", target)
}

// notices matches what we put into a tool's result in the place of content, or beside it.
var notices = lazyregexp.New(`\*\*\*(JWT_)?REDACTED\*\*\*|(?m)^(` + strings.Join([]string{
	`\[lines \d+-\d+ (of \d+|left out).*\]`,
	`\[\d+ (bytes of output were not kept|more (files|matches), .*|files above .*)\]`,
	`\[read_file with path output:.*\]`,
	`\[The rest was dropped to make room.*\]`,
	`\[You have made this same call .*\]`,
	`\[Budget: .* task_complete.*\]`,
	`\[Ignored, since this tool has no such argument: .*\]`,
	`Unchanged since you last read it\.`,
	`Changed since you last read it:`,
	`\(the file is empty\)`,
}, "|") + `)$`)

// refuseNotices keeps the model from writing our words into a file as if they were its content.
// A file that holds one already, as a test of this product does, may have more of it.
func (w *Workbench) refuseNotices(target string, before, after []byte) error {
	shown := workspace.Shown(string(before))
	judged := map[string]bool{"": true} // a log may have the same mask on every line
	for line := range strings.Lines(workspace.Shown(string(after))) {
		// The pattern is slow, and few lines could match it.
		if !redact.HoldsMask(line) && !strings.ContainsAny(line[:1], "[(UC") {
			continue
		}
		notice := notices().FindString(line)
		if judged[notice] {
			continue
		}
		judged[notice] = true
		gained := strings.Count(string(after), notice) > strings.Count(shown, notice)
		if !gained {
			continue
		}
		isNew := !strings.Contains(shown, notice)
		// Then the mask may stand for a secret of this file, which the write would destroy.
		mayHideSecret := redact.HoldsMask(notice) && w.masked(target, shown) != shown
		if isNew || mayHideSecret {
			return fmt.Errorf("%s was not changed, because the new text holds %q, which a tool's result showed "+
				"in the place of the real content; use edit_file on the text around that", target, notice)
		}
	}
	return nil
}
