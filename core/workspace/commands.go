package workspace

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"maps"
	"math"
	"path"
	"slices"
	"sync"

	"github.com/retake-harness/retake/core/internal/repository"
	"github.com/retake-harness/retake/core/rules"
)

// BeforeCommandWrite saves what is at target, and reports whether what lies below it matters.
// The content of an ignored folder, such as build output, does not, unless git tracks some of it.
func (j *Journal) BeforeCommandWrite(target string) bool {
	info, err := j.files.root.Lstat(target)
	isDir := err == nil && info.IsDir()
	ignored, inIgnored := j.ignored(target, isDir)
	if known := j.Entries[target]; known != nil && !known.Ignored || (ignored || inIgnored) && j.tracked()[target] {
		ignored, inIgnored = false, false
	}
	if inIgnored {
		return false
	}
	j.preserve(target)
	j.Entries[target].Ignored = ignored
	return !ignored || !isDir
}

// ignored applies the ignore files as they were before the task, which cannot hide a change by editing them.
func (j *Journal) ignored(target string, isDir bool) (itself, inFolder bool) {
	names, dir := j.files.fromBase(target), path.Dir(target)
	in, known := j.folders[dir]
	if !known {
		in.rules, in.ignored = j.files.rulesIn(names[:len(names)-1], func(name string) (io.ReadCloser, error) {
			if entry := j.Entries[below(j.files.inBase, name)]; entry != nil {
				content, err := j.content(entry.Before)
				return io.NopCloser(bytes.NewReader(content)), err
			}
			return j.files.openInBase(name)
		})
		j.folders[dir] = in
	}
	return in.rules.ignores(names, isDir), in.ignored
}

type folderRules struct {
	rules   ignoreRules
	ignored bool
}

// trackedByGit returns the files in git's index, and the folders above them.
func (w *Workspace) trackedByGit() map[string]bool {
	tracked := map[string]bool{}
	if repo, ok := repository.Around(w.dir); ok {
		for file := range repo.Index() {
			for target, inside := rules.Within(w.dir, file); inside && target != "." && !tracked[target]; target = path.Dir(target) {
				tracked[target] = true
			}
		}
	}
	return tracked
}

// Around records what run changes where nothing announces it, by saving every file first.
// It cannot tell those changes from any that others make meanwhile.
func (j *Journal) Around(ctx context.Context, run func()) {
	for _, target := range slices.Concat(j.everyFile(), slices.Collect(maps.Keys(j.Entries)), slices.Collect(maps.Keys(j.tracked()))) {
		if ctx.Err() != nil {
			return
		}
		j.preserve(target)
	}
	run()
	var found []string
	for _, target := range j.everyFile() {
		// A file that only a change to the ignore files has brought into view may be an old one.
		ignored, inIgnored := j.ignored(target, false)
		for ; !ignored && !inIgnored && target != "." && !j.pending[target]; target = path.Dir(target) {
			found = append(found, target)
		}
	}
	for _, target := range found {
		j.Entries[target], j.pending[target] = &Entry{}, true
	}
}

func (j *Journal) everyFile() (targets []string) {
	var mu sync.Mutex
	_ = j.files.walk(context.Background(), ".", math.MaxInt, func(_ *folder, _ fs.DirEntry, target string) {
		mu.Lock()
		defer mu.Unlock()
		targets = append(targets, target)
	})
	return targets
}
