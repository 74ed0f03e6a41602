package regression

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"maps"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/textfile"
)

const (
	maxFileBytes    = 1 << 20
	maxProjectBytes = 4 << 20
)

// The reasons for which a file is not held as the task found it.
const (
	notText    = "Left out as binary, or oddly named"
	tooLarge   = "Left out as too large, or not to be read"
	secretFile = "Left out as secret"
	linkOut    = "Left out as links that lead out of the project"
	newer      = "Taken as they are now, though changed since the task began"
	ignored    = "Held although git ignores them, since the task read or changed them"
	gone       = "Left out as deleted since the task read them"
)

// projectFiles are the project before and after a task, by slash-separated path.
type projectFiles struct {
	before  map[string]*journal.File
	after   map[string]*journal.File // only what the task changed; nil for what it deleted
	inexact map[string][]string      // paths, by reason
	room    int
}

// loadFiles takes what the task changed from its journal, and the rest from its folder.
func (d *draft) loadFiles(ctx context.Context, record *task.Record, files *workspace.Workspace) error {
	log, err := record.Journal(files)
	if err != nil {
		return err
	}
	listed, _, err := files.List(ctx, "**", math.MaxInt32)
	if err != nil {
		return err
	}
	changed, after := log.Ends(maxFileBytes)
	p := &projectFiles{map[string]*journal.File{}, map[string]*journal.File{}, map[string][]string{}, maxProjectBytes}
	// If there is not room for all, those that the task read or changed come first.
	touched := slices.Concat(slices.Sorted(maps.Keys(changed)), slices.Sorted(maps.Keys(record.Seen)))
	done := map[string]bool{}
	for _, name := range slices.Concat(touched, listed) {
		if done[name] || strings.HasPrefix(name, ".git/") || name == ".git" {
			continue
		}
		done[name] = true
		file, inJournal := changed[name]
		modified := false
		if info, err := files.Root().Lstat(name); !inJournal && err == nil {
			file = readFile(files, name, info, min(p.room, maxFileBytes))
			modified = info.ModTime().After(d.runs[0].Began)
		}
		p.add(files, name, file, modified)
		if _, read := record.Seen[name]; read && !inJournal && file == nil {
			p.inexact[gone] = append(p.inexact[gone], name)
		}
	}
	ignores := files.Ignores()
	for _, name := range slices.Compact(slices.Sorted(slices.Values(touched))) {
		if p.before[name] != nil && ignores.Covering(name, false) != "" {
			p.inexact[ignored] = append(p.inexact[ignored], name)
		}
	}
	for name, file := range after {
		wasLeftOut := changed[name] != nil && p.before[name] == nil
		checkable := file == nil || file.Mode.IsRegular() && !file.Ignored && obstacle(files, name, file) == ""
		if checkable && !wasLeftOut && isPlainName(name) {
			p.after[name] = file
		}
	}
	d.files = p
	return nil
}

func readFile(files *workspace.Workspace, name string, info fs.FileInfo, maxBytes int) *journal.File {
	file := &journal.File{Mode: info.Mode()}
	var err error
	switch {
	case info.Mode()&fs.ModeSymlink != 0:
		var target string
		target, err = files.Root().Readlink(name)
		file.Content = []byte(target)
	case !info.Mode().IsRegular():
		return nil
	case info.Size() > int64(maxBytes):
		file.Unknown = true
	default:
		file.Content, err = files.Root().ReadFile(name)
	}
	file.Unknown = file.Unknown || err != nil
	return file
}

func (p *projectFiles) add(files *workspace.Workspace, name string, file *journal.File, modified bool) {
	if file == nil {
		return
	}
	reason := obstacle(files, name, file)
	if reason == "" {
		p.before[name] = file
		p.room -= len(file.Content)
	}
	if modified {
		reason = cmp.Or(reason, newer)
	}
	if reason != "" {
		p.inexact[reason] = append(p.inexact[reason], name)
	}
}

// obstacle says why a file cannot go into a scenario, or "". A binary one could hold secrets that we cannot see.
func obstacle(files *workspace.Workspace, name string, file *journal.File) string {
	target := string(file.Content)
	switch {
	case files.IsSecret(name):
		return secretFile
	case file.Unknown:
		return tooLarge
	case !isPlainName(name) || !utf8.Valid(file.Content) || bytes.IndexByte(file.Content, 0) >= 0:
		return notText
	case file.Mode&fs.ModeSymlink == 0:
		return ""
	case path.IsAbs(target) || !isPlainName(target) || !filepath.IsLocal(path.Join(path.Dir(name), target)):
		return linkOut
	}
	return ""
}

func isPlainName(name string) bool {
	return utf8.ValidString(name) && !strings.ContainsFunc(name, unicode.IsControl)
}

// secretFiles returns the text of the files in a project that tasks may not read, and notes them as left out.
func (d *draft) secretFiles() (texts []string) {
	files := sandbox.SecretFilesAbove(d.project)
	_ = filepath.WalkDir(d.project, func(file string, entry fs.DirEntry, _ error) error {
		if entry == nil { // the project itself is gone
			return nil
		}
		if entry.IsDir() && slices.Contains([]string{".git", "node_modules", "site-packages"}, entry.Name()) {
			return fs.SkipDir
		}
		name, _ := filepath.Rel(d.project, file)
		name = filepath.ToSlash(name)
		if entry.IsDir() || !rules.Lifted(nil).IsSecret(name) {
			return nil
		}
		if !slices.Contains(d.files.inexact[secretFile], name) {
			d.files.inexact[secretFile] = append(d.files.inexact[secretFile], name)
		}
		files = append(files, file)
		return nil
	})
	for _, file := range files {
		if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() && info.Size() <= maxFileBytes {
			content, _ := textfile.Read(file)
			texts = append(texts, string(content))
		}
	}
	return texts
}
