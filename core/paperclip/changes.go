package paperclip

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/redact"
)

const (
	maxFilesNamed = 30
	maxDiffBytes  = 4 << 20
)

// A changeReport tells the board what the journal holds, whatever the model says. It is empty if the board knows.
type changeReport struct {
	text   api.Markdown
	digest string
}

// under returns a comment with the report below it.
func (r changeReport) under(comment api.Markdown) api.Markdown {
	if comment == "" || r.text == "" {
		return comment + r.text
	}
	return comment + "\n\n---\n\n" + r.text
}

// reportChanges attaches the diff, and returns the report. Call [heartbeat.noteReported] once that is posted.
func (h *heartbeat) reportChanges(ctx context.Context) changeReport {
	if h.bench == nil {
		return changeReport{}
	}
	// The workbench has opened the journal, and only a narrower path can be wrong.
	opened, _ := h.bench.Record.Journal(h.bench.Files)
	changes, _ := opened.Changes(".", 0)
	digest := digestOf(changes)
	if digest == h.bench.link.Reported {
		return changeReport{}
	}
	if digest == "" {
		return changeReport{text: "The changes that were reported earlier have been taken back."}
	}
	undo := "minimax-bridge changes " + h.bench.Record.ID + " --undo"
	text := listChanges(task.Summarize(changes)) + "\n" + h.attachDiff(ctx, changes) +
		"Nothing is committed. To undo, run " + codeSpan(undo) + " in " + codeSpan(h.bench.Files.Dir()) +
		", as the user who runs Paperclip."
	return changeReport{h.prepare(ctx, text), digest}
}

func (h *heartbeat) noteReported(report changeReport) {
	if report.text != "" {
		h.bench.link.Reported = report.digest
		h.warnUnsaved(h.bench.saveLink())
	}
}

// digestOf is empty if no file has changed. New build output alone is no change.
func digestOf(changes journal.Changes) string {
	if len(changes.Files) == 0 {
		return ""
	}
	digest := sha256.New()
	for _, change := range changes.Files {
		fmt.Fprintf(digest, "%q %s %q\n", change.Path, change.Status, change.Patch)
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}

func listChanges(changed task.Changed) string {
	var text strings.Builder
	stat := changed.Diffstat
	const heading = "**Changed for this issue:** %s, +%d −%d\n\n"
	fmt.Fprintf(&text, heading, usage.Count(stat.Files, "file"), stat.Added, stat.Removed)
	for _, change := range stat.ByFile[:min(stat.Files, maxFilesNamed)] {
		name := codeSpan(change.Path)
		if change.From != "" {
			name = codeSpan(change.From) + " to " + name
		}
		fmt.Fprintf(&text, "- %s %s +%d −%d\n", change.Status, name, change.Added, change.Removed)
	}
	if more := stat.Files - maxFilesNamed; more > 0 {
		fmt.Fprintf(&text, "- and %d more\n", more)
	}
	for _, folder := range changed.Ignored {
		const format = "- in the ignored %s: %d added, %d modified, %d deleted\n"
		fmt.Fprintf(&text, format, codeSpan(folder.Path), folder.Added, folder.Modified, folder.Deleted)
	}
	return text.String()
}

// attachDiff returns a sentence that links to the diff. What git ignores is often private, so that is left out.
func (h *heartbeat) attachDiff(ctx context.Context, changes journal.Changes) string {
	changes.Files = slices.DeleteFunc(slices.Clone(changes.Files), func(c journal.Change) bool { return c.Ignored })
	diff := task.DiffWithin(changes, maxDiffBytes)
	if diff.Patches == "" {
		return ""
	}
	secrets := slices.Concat(h.log.secrets, h.bench.Secrets(), redact.RandomLabelled(diff.Patches))
	text := diff.Masked(secrets).Patches
	attachment, err := h.board.Attach(ctx, h.me.CompanyID, h.issue.Ref(), h.issue.Identifier+".diff", []byte(text))
	if err != nil {
		h.log.warn("the diff is not attached: " + err.Error())
		return ""
	}
	if diff.LeftOut > 0 {
		return fmt.Sprintf("The diff, without %s: %s. ", usage.Count(diff.LeftOut, "large file"), attachment.Link())
	}
	return "The diff: " + attachment.Link() + ". "
}

// codeSpan shows any text as it is, on one line of Markdown.
func codeSpan(text string) string {
	text = clip.Printable(strings.ReplaceAll(text, "\n", " "))
	marks := "`"
	for strings.Contains(text, marks) {
		marks += "`"
	}
	if len(marks) > 1 {
		text = " " + text + " "
	}
	return marks + text + marks
}
