package journal

import "github.com/retake-harness/retake/core/internal/workspace"

// readUnignored saves the files that were only counted when they were written, but that are ignored no longer.
// A step that changes nothing takes each out of the ignored ones, and gives its history the content.
func (j *Journal) readUnignored() {
	ignores := j.files.Ignores()
	for _, h := range histories(j.steps, undoneMark) {
		left := h.final()
		isUnread := h.ignored != "" && left.isFile() && left.Digest == "" && left.Size <= workspace.MaxFileBytes
		if !isUnread || ignores.Covering(h.path, false) != "" {
			continue
		}
		if now, err := j.save(h.path); err == nil && now.sameFile(left) {
			s := &step{Path: name(h.path), Before: now, ModeOnly: true}
			j.recordOutcome(record{Step: s}, record{End: &ending{Step: len(j.steps), After: now}})
		}
	}
}
