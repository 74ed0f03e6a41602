//go:build unix

package journal

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/workspace"
)

// A world is a project in which a user and some tasks change files at random.
type world struct {
	*testing.T
	random     *rand.Rand
	dir, state string
	lines      int
	story      []string // what has happened, for a failure's message
}

var paths = []string{"a", "b", "c", "d", "d/x", "d/y", "d/e/z", "new", "a/x", "out/o", "out/p", "out/deep/q", "x.log"}

func newWorld(t *testing.T, root string, seed uint64) *world {
	w := &world{T: t, random: rand.New(rand.NewPCG(seed, 0)), dir: filepath.Join(root, "project"), state: filepath.Join(root, "state")}
	w.tell("seed %d", seed)
	require.NoError(t, os.RemoveAll(w.state))
	require.NoError(t, os.RemoveAll(w.dir))
	for _, target := range []string{"a", "b", "d/x", "d/e/z", "out/o"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(w.abs(target)), 0o755))
		require.NoError(t, os.WriteFile(w.abs(target), []byte(w.line("user")+w.line("user")+w.line("user")+w.line("user")), 0o644))
	}
	require.NoError(t, os.WriteFile(w.abs(".gitignore"), []byte("out/\n*.log\n"), 0o644))
	require.NoError(t, os.Symlink("nowhere", w.abs("c")))
	return w
}

func (w *world) tell(format string, args ...any) {
	w.story = append(w.story, fmt.Sprintf(format, args...))
}
func (w *world) String() string           { return strings.Join(w.story, "\n") }
func (w *world) abs(target string) string { return filepath.Join(w.dir, target) }
func (w *world) anyPath() string          { return paths[w.random.IntN(len(paths))] }

// line returns one that no file has had, and that differs from the last in length.
func (w *world) line(author string) string {
	w.lines++
	return fmt.Sprintf("%s %d%s\n", author, w.lines, strings.Repeat(".", w.lines))
}

// edited returns a file's content with one line added, replaced or removed.
func (w *world) edited(target, author string) []byte {
	content, _ := os.ReadFile(w.abs(target))
	lines := strings.SplitAfter(string(content), "\n")
	at := w.random.IntN(len(lines))
	lines[at] = []string{w.line(author) + lines[at], w.line(author) + lines[at], w.line(author), ""}[w.random.IntN(4)]
	return []byte(strings.Join(lines, ""))
}

func (w *world) kind(target string) (kind fs.FileMode, exists bool) {
	info, err := os.Lstat(w.abs(target))
	if err != nil {
		return 0, false
	}
	return info.Mode().Type(), true
}

func (w *world) isWritable(target string) bool {
	kind, _ := w.kind(target)
	parent, exists := w.kind(path.Dir(target))
	return kind.IsRegular() && exists && parent.IsDir()
}

// tree returns each file's mode and content, and each folder's mode if folders is set.
func (w *world) tree(folders bool) map[string]string {
	tree := map[string]string{}
	require.NoError(w, filepath.WalkDir(w.dir, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && !folders {
			return err
		}
		info, err := entry.Info()
		content, _ := os.Readlink(file)
		if entry.Type().IsRegular() {
			data, _ := os.ReadFile(file)
			content = string(data)
		}
		tree[file[len(w.dir):]] = info.Mode().String() + "\n" + content
		return err
	}))
	return tree
}

// open returns a task's journal, as a new process would.
func (w *world) open(task int) (*Journal, *workspace.Workspace) {
	files, err := workspace.Open(w.dir, ".", nil)
	require.NoError(w, err)
	j, err := Open(files, Options{Folder: filepath.Join(w.state, fmt.Sprint(task)), Shared: filepath.Join(w.state, "shared")})
	require.NoError(w, err, w)
	return j, files
}

// A play is a command, played as the sandbox would announce it. Its pause comes wherever others get a turn.
type play struct {
	*world
	observer observe.Observer
	pause    func()
	quiet    map[string]bool
}

func (p *play) announced(change observe.Change, act func()) {
	_, exists := p.kind(change.Path)
	if !exists && p.quiet[path.Dir(change.Path)] && p.observer.Trail() != "" {
		trail, err := os.OpenFile(p.observer.Trail(), os.O_WRONLY|os.O_APPEND, 0)
		require.NoError(p, err)
		_, _ = trail.WriteString(change.Path + "\x00")
		require.NoError(p, trail.Close())
		act()
		return
	}
	quiet, err := p.observer.Before(change)
	require.NoError(p, err, p)
	p.quiet[path.Dir(change.Path)] = quiet
	p.pause()
	act()
	p.pause()
	if change.MoveTo != "" {
		p.observer.After(nil, false)
	} else {
		p.observer.After([]string{change.Path}, false)
	}
}

func (p *play) write(target string) {
	if p.isWritable(target) {
		p.announced(observe.Change{Path: target}, func() { _ = os.WriteFile(p.abs(target), p.edited(target, "task"), 0o644) })
	}
}

func (p *play) rename(from, to string) {
	_, exists := p.kind(from)
	if parent, _ := p.kind(path.Dir(to)); exists && parent.IsDir() {
		p.announced(observe.Change{Path: from, MoveTo: to}, func() { _ = syscall.Rename(p.abs(from), p.abs(to)) })
	}
}

func (p *play) remove(target string) {
	kind, exists := p.kind(target)
	if kind.IsDir() {
		entries, _ := os.ReadDir(p.abs(target))
		for _, entry := range entries {
			p.remove(path.Join(target, entry.Name()))
		}
	}
	if exists {
		p.announced(observe.Change{Path: target}, func() { _ = os.Remove(p.abs(target)) })
	}
}

func (p *play) step() {
	target, other := p.anyPath(), p.anyPath()
	kind, exists := p.kind(target)
	parent, _ := p.kind(path.Dir(target))
	action := []string{"write", "write", "save", "rename", "rename", "remove", "chmod", "mkdir", "link"}[p.random.IntN(9)]
	p.tell("  command: %s %s (%s)", action, target, other)
	switch {
	case action == "write":
		p.write(target)
	case action == "save" && p.isWritable(target):
		p.announced(observe.Change{Path: target + ".tmp"}, func() { _ = os.WriteFile(p.abs(target+".tmp"), []byte(p.line("task")), 0o644) })
		p.rename(target+".tmp", target)
	case action == "rename":
		p.rename(target, other)
	case action == "remove":
		p.remove(target)
	case action == "chmod" && exists && kind != fs.ModeSymlink:
		p.announced(observe.Change{Path: target, ModeOnly: true}, func() { _ = os.Chmod(p.abs(target), 0o700) })
	case action == "mkdir" && !exists && parent.IsDir():
		p.announced(observe.Change{Path: target}, func() { _ = os.Mkdir(p.abs(target), 0o755) })
	case action == "link" && !exists && parent.IsDir():
		p.announced(observe.Change{Path: target}, func() { _ = os.Symlink("nowhere else", p.abs(target)) })
	}
}

// work does a few things in a run of a task. between is called between them, and pause within a command's.
func (w *world) work(j *Journal, files *workspace.Workspace, between, pause func()) {
	require.NoError(w, j.BeginRun())
	for range 1 + w.random.IntN(4) {
		between()
		command := func(observer observe.Observer, between, pause func()) {
			p := &play{w, observer, pause, map[string]bool{}}
			for range 1 + w.random.IntN(4) {
				p.step()
				between()
			}
		}
		switch target := w.anyPath(); w.random.IntN(6) {
		case 0, 1:
			w.tell("  tool: write %s", target)
			if kind, _ := w.kind(target); kind.IsRegular() {
				_, _ = files.Write(target, w.edited(target, "task")) // it fails below a file
			}
		case 2:
			w.tell("  unobserved:")
			require.NoError(w, j.Around(w.Context(), true, func() { command(observe.Nobody{}, func() {}, func() {}) }))
		default:
			require.NoError(w, j.Observe(func(observer observe.Observer) { command(observer, between, pause) }))
		}
	}
	require.NoError(w, j.EndRun())
}
