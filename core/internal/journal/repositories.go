package journal

import (
	"cmp"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/rules"
)

// gitFolder returns the folder of git's own data that is or holds target, or "".
func gitFolder(target string) string {
	names := strings.Split(target, "/")
	return strings.Join(names[:slices.Index(names, ".git")+1], "/")
}

// leaveUsedRepositories takes a repository's data out of the reversal if someone has used it since.
// Their commits and their index may need the objects that the steps added.
func (r *reversal) leaveUsedRepositories() {
	changed := map[string][]*history{}
	for _, h := range r.pending {
		if folder := gitFolder(h.path); folder != "" {
			changed[folder] = append(changed[folder], h)
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(changed)) {
		if r.usedSince(folder, changed[folder]) {
			r.pending = slices.DeleteFunc(r.pending, func(h *history) bool { return gitFolder(h.path) == folder })
			conflict := Conflict{Path: folder, Reason: "git has been used since; take the rest back with git"}
			r.result.Conflicts = append(r.result.Conflicts, conflict)
		}
	}
}

// usedSince reports whether anyone else has written to git's folder since the first of the histories did.
func (j *Journal) usedSince(folder string, histories []*history) (used bool) {
	left := map[string]*Version{} // what the steps last put at each path
	began := time.Now()
	// A file that was written again as it was has steps, but no history.
	for _, s := range j.steps {
		if s.Mark == "" && !s.outcome.Failed {
			left[cmp.Or(string(s.To), s.place())] = cmp.Or(s.Moved, s.outcome.After)
		}
	}
	for _, h := range histories {
		final := h.final()
		if final.isFile() && !final.sameContent(h.first()) && final.ModTime.Before(began) {
			began = final.ModTime
		}
	}
	_ = filepath.WalkDir(j.files.Abs(folder), func(path string, entry fs.DirEntry, err error) error {
		target, _ := rules.Within(j.files.Dir(), path)
		// Git refreshes the times of objects, and whatever needs one is written elsewhere.
		if err == nil && entry.IsDir() && target == folder+"/objects" {
			return fs.SkipDir
		}
		if now := j.look(target); now.isFile() && now.ModTime.After(began) && !now.sameContent(left[target]) {
			used = true
		}
		return nil
	})
	return used
}
