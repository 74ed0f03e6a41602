package journal

import (
	"slices"
)

// needed returns the digests of all contents but those that were only stages of one batch's own work.
func (j *Journal) needed() map[string]bool {
	digests := map[string]bool{}
	start := 0
	for end := 1; end <= len(j.steps); end++ {
		if end == len(j.steps) || slices.Contains([]mark{runMark, undoMark, redoMark}, j.steps[end].Mark) {
			addNeeded(digests, j.steps[start:end])
			start = end
		}
	}
	return digests
}

// addNeeded adds the contents that a batch replaced without having written them, and those that its histories name.
func addNeeded(digests map[string]bool, batch []*step) {
	written := map[string]bool{}
	for _, s := range batch {
		after := s.outcome.After
		if after.sameContent(s.Before) {
			continue
		}
		if s.Before.isFile() && !written[s.Before.Digest] {
			digests[s.Before.Digest] = true
		}
		if after.isFile() && !s.outcome.Mixed {
			written[after.Digest] = true
		}
	}
	for _, h := range histories(batch, runMark) {
		for _, v := range h.versions() {
			digests[v.Digest] = true
		}
	}
}

// versions lists the file's contents that the history knows, the oldest first.
func (h *history) versions() (versions []*Version) {
	for _, s := range h.stretches {
		versions = append(versions, s.before, s.after)
	}
	return slices.DeleteFunc(versions, func(v *Version) bool { return !v.isFile() })
}
