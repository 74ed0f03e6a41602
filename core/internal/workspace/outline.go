package workspace

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Of each kind, one folder's line names this many, so that a folder of data cannot crowd the others out.
const (
	outlinedFolders = 40
	outlinedFiles   = 30
)

// Outline shows the tree in at most maxBytes, the upper folders first, with a line for each. It holds names only,
// so it changes only when those do. What is ignored or secret is left out. whole says that no folder was.
func (w *Workspace) Outline(maxBytes int) (text string, whole bool) {
	var lines []string
	whole = true
	for queue := []string{"."}; len(queue) > 0; queue = queue[1:] {
		if len(queue[0]+"/: x") >= maxBytes { // not worth reading
			whole = false
			continue
		}
		dir, folders, files := w.firstFork(queue[0])
		names := slices.Concat(someNames(folders, "/", outlinedFolders), someNames(files, "", outlinedFiles))
		line := plainName(dir) + "/: " + strings.Join(names, " ")
		if len(line) >= maxBytes {
			whole = false
			continue
		}
		if len(names) > 0 {
			maxBytes -= len(line) + 1
			lines = append(lines, line)
		}
		whole = whole && len(folders) <= outlinedFolders
		for _, name := range folders[:min(len(folders), outlinedFolders)] {
			queue = append(queue, path.Join(dir, name))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n"), whole
}

// firstFork lists dir or, where that holds one folder and nothing else, as Java's do, the first below it with more.
func (w *Workspace) firstFork(dir string) (fork string, folders, files []string) {
	folders, files = w.Children(dir)
	if dir != "." && len(folders) == 1 && len(files) == 0 {
		return w.firstFork(path.Join(dir, folders[0]))
	}
	return dir, folders, files
}

// Children lists, in order, the names in a folder that are neither ignored nor secret. A link counts as a file.
func (w *Workspace) Children(dir string) (folders, files []string) {
	opened, err := w.openFolder(dir)
	if err != nil {
		return nil, nil
	}
	defer opened.close()
	entries, _ := opened.entries()
	names := w.fromBase(dir)
	rules := w.rulesIn(names)
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case w.guard.Hides(name, path.Join(dir, name)) || rules.ignores(append(names, name), entry.IsDir()):
		case entry.IsDir():
			folders = append(folders, name)
		default:
			files = append(files, name)
		}
	}
	slices.Sort(folders)
	slices.Sort(files)
	return folders, files
}

func someNames(names []string, suffix string, most int) (shown []string) {
	for _, name := range names[:min(len(names), most)] {
		shown = append(shown, plainName(name)+suffix)
	}
	if len(names) > most {
		shown = append(shown, fmt.Sprintf("(+%d)", len(names)-most))
	}
	return shown
}

// plainName quotes a name that could be taken for two, or for a line of its own.
func plainName(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) || r == '"' }) {
		return strconv.Quote(name)
	}
	return name
}
