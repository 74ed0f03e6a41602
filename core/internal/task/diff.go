package task

import (
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/internal/redact"
)

// A Diff is the patches of a task's files, as far as they fit.
type Diff struct {
	Patches string `json:"diff"`
	LeftOut int    `json:"filesLeftOutOfDiff,omitempty"`

	keyLines []string // of the private keys in those files
}

// DiffWithin joins whole patches, and leaves out each that would take it past maxBytes.
func DiffWithin(changes journal.Changes, maxBytes int) (diff Diff) {
	var text strings.Builder
	for _, change := range changes.Files {
		if len(change.Patch) > maxBytes-text.Len() {
			diff.LeftOut++
			continue
		}
		text.WriteString(change.Patch)
		diff.keyLines = append(diff.keyLines, change.KeyLines...)
	}
	diff.Patches = text.String()
	return diff
}

// Masked returns the diff without the given secrets, private keys and well-known kinds of token.
func (d Diff) Masked(secrets []string) Diff {
	d.Patches = redact.Lines(d.Patches, slices.Concat(d.keyLines, secrets)...)
	return d
}
