package workspace

import (
	"path"
	"sync"

	"github.com/retake-harness/retake/core/internal/repository"
	"github.com/retake-harness/retake/core/internal/rules"
)

// Ignores says which paths the ignore files cover. It reads each folder's rules once, and is not for concurrent use.
type Ignores struct {
	files   *Workspace
	folders map[string]folderRules
	tracked func() map[string]bool
}

type folderRules struct {
	rules ignoreRules
	cover string // the outermost ignored folder that is or holds this one
}

// Ignores returns the rules as they are when each is first needed.
func (w *Workspace) Ignores() *Ignores {
	return &Ignores{w, map[string]folderRules{}, sync.OnceValue(w.trackedByGit)}
}

// Covering returns the outermost ignored folder that holds target, or target if it is ignored itself.
// It returns "" for any other path, and for one that git tracks all the same.
func (i *Ignores) Covering(target string, isDir bool) string {
	in := i.folder(path.Dir(target))
	cover := in.cover
	if cover == "" && in.rules.ignores(i.files.fromBase(target), isDir) {
		cover = target
	}
	if cover == "" || i.tracked()[target] {
		return ""
	}
	return cover
}

// InFolder reports whether target lies in an ignored folder.
func (i *Ignores) InFolder(target string) bool { return i.folder(path.Dir(target)).cover != "" }

func (i *Ignores) folder(dir string) folderRules {
	in, known := i.folders[dir]
	if known {
		return in
	}
	if dir != "." {
		parent := i.folder(path.Dir(dir))
		in.cover = parent.cover
		if in.cover == "" && parent.rules.ignores(i.files.fromBase(dir), true) {
			in.cover = dir
		}
	}
	if in.cover == "" {
		in.rules = i.files.rulesIn(i.files.fromBase(dir))
	}
	i.folders[dir] = in
	return in
}

// trackedByGit returns the files in git's index.
func (w *Workspace) trackedByGit() map[string]bool {
	tracked := map[string]bool{}
	if repo, ok := repository.Around(w.dir); ok {
		for file := range repo.Index() {
			if target, inside := rules.Within(w.dir, file); inside {
				tracked[target] = true
			}
		}
	}
	return tracked
}
