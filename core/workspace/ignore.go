package workspace

import (
	"io"
	"path"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"
)

// ignoreFiles are read in this order, so the later overrides the earlier.
var ignoreFiles = []string{".gitignore", ".ignore"}

// alwaysIgnored are the folders that are noise whatever the ignore files say.
var alwaysIgnored = []string{".git", "node_modules", "__pycache__", ".pytest_cache", ".venv"}

// ignoreRules are the patterns in force in one folder. They match paths from the base directory.
type ignoreRules []gitignore.Pattern

// ignores applies the rules to the last element of names. The last pattern that matches decides.
func (r ignoreRules) ignores(names []string, isDir bool) bool {
	return slices.Contains(alwaysIgnored, names[len(names)-1]) || len(r) > 0 && gitignore.NewMatcher(r).Match(names, isDir)
}

// with returns the rules plus those in an ignore file of the folder at names. It closes the file.
func (r ignoreRules) with(names []string, file io.ReadCloser) ignoreRules {
	const maxBytes = 1 << 20
	defer file.Close()
	content, _ := io.ReadAll(io.LimitReader(file, maxBytes))
	r, domain := slices.Clip(r), slices.Clone(names)
	for line := range strings.SplitSeq(Shown(string(content)), "\n") {
		if strings.TrimSpace(line) != "" && line[0] != '#' {
			r = append(r, gitignore.ParsePattern(line, domain))
		}
	}
	return r
}

// fromBase splits a path of the workspace into its names from the base directory.
func (w *Workspace) fromBase(target string) []string {
	if joined := path.Join(w.inBase, target); joined != "." {
		return strings.Split(joined, "/")
	}
	return nil
}

// rulesIn collects the rules in force in the folder at names, from the base directory down.
// A folder that is itself ignored has been asked for by name, so those above it cease to count.
func (w *Workspace) rulesIn(names []string) (r ignoreRules, ignored bool) {
	for depth := range len(names) + 1 {
		if depth > 0 && r.ignores(names[:depth], true) {
			r, ignored = nil, ignored || depth > len(w.fromBase("."))
		}
		for _, name := range slices.Concat([]string{".git/info/exclude"}, ignoreFiles) {
			if file, err := w.base.OpenFile(path.Join(path.Join(names[:depth]...), name), noWait, 0); err == nil {
				r = r.with(names[:depth], file)
			}
		}
	}
	return r, ignored
}

// ignored reports whether a walk of the whole workspace would pass over target.
func (w *Workspace) ignored(target string, isDir bool) bool {
	names := w.fromBase(target)
	r, inIgnored := w.rulesIn(names[:len(names)-1])
	return inIgnored || r.ignores(names, isDir)
}
