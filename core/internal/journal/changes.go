package journal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/retake-harness/retake/internal/redact"
)

// A Change is what a task did to one file, or to a folder's mode.
type Change struct {
	Path    string `json:"path"`
	Status  string `json:"status"`         // added, modified, deleted or renamed
	From    string `json:"from,omitempty"` // where a renamed file was
	Added   int    `json:"added"`
	Removed int    `json:"removed"`
	Mode    string `json:"mode,omitempty"` // if that changed, as in "0644 → 0755"
	Ignored bool   `json:"ignored,omitempty"`

	Patch    string   `json:"-"` // in git's format, or a line that says why there is none
	KeyLines []string `json:"-"` // of the file's private keys, which a hunk may quote without their markers

	replaces bool // it is renamed, perhaps to where a deleted file was
}

// An IgnoredFolder sums up a task's changes to an ignored folder, or to one ignored file.
type IgnoredFolder struct {
	Path     string   `json:"path"`
	Added    int      `json:"added"`
	Modified int      `json:"modified"`
	Deleted  int      `json:"deleted"`
	Examples []string `json:"examples,omitempty"` // the first few of those added
}

// Changes are a task's own, as its last run left them, without those that others made in between.
type Changes struct {
	Files   []Change // by path, with the ignored ones last
	Ignored []IgnoredFolder
}

// A pair is a file before and after a task.
type pair struct {
	from, to      string
	before, after *Version
	ignored, lost bool
	staged        bool // it is one of several stages of its file
}

// Changes describes what the task did to a file or folder. "." means all.
// A binary file's patch holds its content if that takes at most maxBinaryBytes.
func (j *Journal) Changes(only string, maxBinaryBytes int) (Changes, error) {
	all, err := narrow(histories(j.steps[:j.lastRunEnd()], undoneMark), only)
	if err != nil {
		return Changes{}, err
	}
	folders := map[string]*IgnoredFolder{}
	var pairs []pair
	for _, h := range all {
		if !h.worthNaming() {
			continue
		}
		if h.ignored != "" {
			if folders[h.ignored] == nil {
				folders[h.ignored] = &IgnoredFolder{Path: h.ignored}
			}
			named := folders[h.ignored].count(h)
			if !named {
				continue
			}
		}
		pairs = append(pairs, j.ownPairs(h)...)
	}
	changes := Changes{Files: []Change{}}
	for _, p := range j.findRenames(pairs) {
		changes.Files = append(changes.Files, j.describeChange(p, maxBinaryBytes))
	}
	changes.Files = joinStages(changes.Files)
	for _, path := range slices.Sorted(maps.Keys(folders)) {
		changes.Ignored = append(changes.Ignored, *folders[path])
	}
	return changes, nil
}

// Undone reports whether the task has made changes, and none of them stands.
func (j *Journal) Undone() bool {
	return j.lastRunEnd() < len(j.steps) && !slices.ContainsFunc(histories(j.steps, undoneMark), (*history).worthNaming)
}

// count adds a file to the sums, and reports whether it is to be named too.
func (f *IgnoredFolder) count(h *history) (named bool) {
	const examples = 3
	switch {
	case h.created():
		f.Added++
		if len(f.Examples) < examples && h.path != f.Path {
			f.Examples = append(f.Examples, h.path)
		}
		return false
	case h.final() == nil:
		f.Deleted++
	default:
		f.Modified++
	}
	return f.Modified+f.Deleted <= namedIgnored
}

// ownPairs returns one pair that differs by the task's changes alone or, if others have changed the same lines, one
// for each stretch.
func (j *Journal) ownPairs(h *history) (pairs []pair) {
	whole := pair{from: h.origin, to: h.path, before: h.first(), after: h.final(), ignored: h.ignored != ""}
	if len(h.stretches) <= 1 {
		whole.lost = len(h.stretches) == 1 && h.stretches[0].lost
		return []pair{whole}
	}
	if before, err := j.without(h, whole.after); err == nil {
		whole.before = before
		return []pair{whole}
	}
	whole.staged = true
	for _, s := range h.stretches {
		whole.before, whole.after = s.before, s.after
		pairs = append(pairs, whole)
		whole.from = whole.to
	}
	return pairs
}

// joinStages sorts the changes, and makes one of those to the same file.
func joinStages(changes []Change) (joined []Change) {
	rank := map[bool]int{true: 1}
	slices.SortStableFunc(changes, func(a, b Change) int {
		// A file must be gone before another is renamed to its place.
		return cmp.Or(rank[a.Ignored]-rank[b.Ignored], cmp.Compare(a.Path, b.Path), rank[a.replaces]-rank[b.replaces])
	})
	joined = changes[:0]
	for _, c := range changes {
		if n := len(joined) - 1; n >= 0 && joined[n].Path == c.Path && c.From == "" {
			joined[n].Added += c.Added
			joined[n].Removed += c.Removed
			joined[n].Patch += c.Patch
			joined[n].KeyLines = append(joined[n].KeyLines, c.KeyLines...)
		} else {
			joined = append(joined, c)
		}
	}
	return joined
}

func (j *Journal) describeChange(p pair, maxBinaryBytes int) Change {
	change := Change{Path: p.to, Status: "modified", Ignored: p.ignored}
	switch {
	case p.lost || p.before.isFile() && !p.after.isFile():
		change.Status = "deleted"
	case !p.before.isFile() && p.after.isFile():
		change.Status = "added"
	case p.from != p.to:
		change.Status = "renamed"
		change.From = p.from
		change.replaces = !p.staged
	}
	if p.before.sameType(p.after) && p.before.Mode != p.after.Mode {
		change.Mode = fmt.Sprintf("%04o → %04o", p.before.Mode.Perm(), p.after.Mode.Perm())
	}
	var patches []patch
	if p.before.isFile() && p.after.isFile() && p.before.isLink() != p.after.isLink() {
		// Git takes a change of kind as a deletion and an addition.
		deletion := pair{from: p.from, to: p.from, before: p.before}
		addition := pair{from: p.to, to: p.to, after: p.after}
		patches = []patch{j.patchOf(deletion), j.patchOf(addition)}
	} else {
		patches = []patch{j.patchOf(p)}
	}
	for _, part := range patches {
		text, diff := part.format(change.Mode, maxBinaryBytes)
		change.Patch += text
		change.KeyLines = slices.Concat(change.KeyLines, redact.KeyLines(string(part.old)), redact.KeyLines(string(part.new)))
		change.Added += diff.Added
		change.Removed += diff.Removed
	}
	return change
}
