package workspace

import (
	"io"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// ignoreFiles are read in this order, so the later overrides the earlier.
var ignoreFiles = []string{".gitignore", ".ignore"}

// alwaysIgnored are the folders that are noise whatever the ignore files say.
var alwaysIgnored = []string{".git", "node_modules", "__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".venv"}

// pytestDraft begins the name under which pytest fills its cache, before it renames that.
const pytestDraft = "pytest-cache-files-"

// An ignorePattern is one line of an ignore file. Ready-made matchers try each pattern on each
// part of a path, which takes longer than the rest of a search; a walk needs only the last part.
type ignorePattern struct {
	glob             string
	start, end       string // literal text that a match must have, to spare most globbing
	depth            int    // of the ignore file's folder
	anchored         bool   // it matches the path from that folder, and not the name
	negated, dirOnly bool
}

func parseIgnorePattern(line string, depth int) ignorePattern {
	p := ignorePattern{depth: depth}
	// Final spaces do not count, but for one after a backslash.
	if trimmed := strings.TrimRight(line, " "); strings.HasSuffix(trimmed, `\`) && trimmed != line {
		line = trimmed + " "
	} else {
		line = trimmed
	}
	line, p.negated = strings.CutPrefix(line, "!")
	line, p.dirOnly = strings.CutSuffix(line, "/")
	if name, ok := strings.CutPrefix(line, "**/"); ok && !strings.Contains(name, "/") {
		line = name
	}
	p.anchored = strings.Contains(line, "/")
	line = strings.TrimPrefix(line, "/")
	if strings.HasSuffix(line, "/**") {
		line += "/*" // what is in the folder, but not the folder
	}
	const special = `*?[]\/`
	p.start = line[:strings.IndexAny(line+"*", special)]
	p.end = line[strings.LastIndexAny(line, special)+1:]
	// Braces are plain characters to git.
	p.glob = strings.NewReplacer("{", `\{`, "}", `\}`).Replace(line)
	return p
}

func (p *ignorePattern) matches(names []string, isDir bool) bool {
	name := names[len(names)-1]
	switch {
	case p.dirOnly && !isDir || !strings.HasSuffix(name, p.end):
		return false
	case p.anchored:
		below := names[p.depth:]
		return strings.HasPrefix(below[0], p.start) && doublestar.MatchUnvalidated(p.glob, strings.Join(below, "/"))
	}
	return strings.HasPrefix(name, p.start) && doublestar.MatchUnvalidated(p.glob, name)
}

// ignoreRules are the patterns in force in one folder. They match paths from the base directory.
type ignoreRules []ignorePattern

// ignores applies the rules to the last element of names. The last pattern that matches decides.
func (r ignoreRules) ignores(names []string, isDir bool) bool {
	if name := names[len(names)-1]; slices.Contains(alwaysIgnored, name) || strings.HasPrefix(name, pytestDraft) {
		return true
	}
	for i := len(r) - 1; i >= 0; i-- {
		if r[i].matches(names, isDir) {
			return !r[i].negated
		}
	}
	return false
}

// with returns the rules plus those in an ignore file of the folder at that depth. It closes the file.
func (r ignoreRules) with(depth int, file io.ReadCloser) ignoreRules {
	const maxBytes = 1 << 20
	defer file.Close()
	content, _ := io.ReadAll(io.LimitReader(file, maxBytes))
	r = slices.Clip(r)
	for line := range strings.SplitSeq(Shown(string(content)), "\n") {
		if strings.TrimSpace(line) != "" && line[0] != '#' {
			r = append(r, parseIgnorePattern(line, depth))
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

// rulesIn collects the rules in force in the folder at names. If that lies in an ignored
// folder, it has been asked for by name, so the rules above that one cease to count.
func (w *Workspace) rulesIn(names []string) (r ignoreRules) {
	for depth := range len(names) + 1 {
		if depth > 0 && r.ignores(names[:depth], true) {
			r = nil
		}
		for _, name := range slices.Concat([]string{".git/info/exclude"}, ignoreFiles) {
			if file, err := w.base.OpenFile(path.Join(path.Join(names[:depth]...), name), noWait, 0); err == nil {
				r = r.with(depth, file)
			}
		}
	}
	return r
}
