package journal

import (
	"cmp"
	"time"
)

// A Copy is a content that a file once had.
type Copy struct {
	Path string    `json:"path"`
	Time time.Time `json:"modified,omitzero"`
	File string    `json:"savedAs"`
}

// Copies lists every saved content of a file, or of those in a folder, the oldest first.
func (j *Journal) Copies(only string) []Copy {
	copies := []Copy{}
	listed := map[Copy]bool{}
	for _, s := range j.steps {
		target := string(cmp.Or(s.To, s.Path))
		if !covers(only, target) {
			continue
		}
		for _, v := range []*Version{s.Before, s.outcome.After} {
			if !v.isFile() || !j.store.has(v.Digest) {
				continue
			}
			if c := (Copy{Path: target, File: j.store.path(v.Digest)}); !listed[c] {
				listed[c] = true
				c.Time = v.ModTime
				copies = append(copies, c)
			}
		}
	}
	return copies
}
