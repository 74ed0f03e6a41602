//go:build unix

package journal

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/workspace"
)

// A project is a folder with one running task, for cases that are spelled out. It ignores out/ and *.log.
type project struct {
	*testing.T
	*Journal
	dir string
}

// newProject takes names and contents in turn.
func newProject(t *testing.T, files ...string) *project {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	state := t.TempDir()
	p := &project{T: t, dir: dir}
	p.user(".gitignore", "out/\n*.log\n")
	for i := 0; i < len(files); i += 2 {
		p.user(files[i], files[i+1])
	}
	p.start(Options{Folder: filepath.Join(state, "task"), Shared: filepath.Join(state, "shared")})
	require.NoError(t, p.BeginRun())
	return p
}

func (p *project) start(opts Options) {
	files, err := workspace.Open(p.dir, ".", nil)
	require.NoError(p, err)
	j, err := Open(files, opts)
	require.NoError(p, err)
	p.Journal = j
	p.Cleanup(func() { j.Close(); _ = files.Close() })
}

// restart opens the journal as the next process would.
func (p *project) restart() {
	p.Close()
	p.start(p.opts)
}

func (p *project) abs(name string) string { return filepath.Join(p.dir, name) }

// user writes a file behind the journal's back.
func (p *project) user(name, content string) {
	require.NoError(p, os.MkdirAll(filepath.Dir(p.abs(name)), 0o755))
	require.NoError(p, os.WriteFile(p.abs(name), []byte(content), 0o644))
}

func (p *project) text(name string) string {
	content, _ := os.ReadFile(p.abs(name))
	return string(content)
}

// An act is one change by a command.
type act struct {
	observe.Change
	do func() error
}

func (p *project) write(name, content string) act {
	return act{observe.Change{Path: name}, func() error { return os.WriteFile(p.abs(name), []byte(content), 0o644) }}
}

func (p *project) remove(name string) act {
	return act{observe.Change{Path: name}, func() error { return os.Remove(p.abs(name)) }}
}

func (p *project) link(name, target string) act {
	return act{observe.Change{Path: name}, func() error { return os.Symlink(target, p.abs(name)) }}
}

func (p *project) mkdir(name string) act {
	return act{observe.Change{Path: name}, func() error { return os.Mkdir(p.abs(name), 0o755) }}
}

func (p *project) move(from, to string) act {
	return act{observe.Change{Path: from, MoveTo: to}, func() error { return os.Rename(p.abs(from), p.abs(to)) }}
}

func (p *project) mode(name string, mode os.FileMode) act {
	return act{observe.Change{Path: name, ModeOnly: true}, func() error { return os.Chmod(p.abs(name), mode) }}
}

// try runs a command as far as the journal lets it.
func (p *project) try(acts ...act) (refusal error) {
	require.NoError(p, p.Observe(func(observer observe.Observer) {
		for _, a := range acts {
			if _, refusal = observer.Before(a.Change); refusal != nil {
				return
			}
			require.NoError(p, a.do())
			observer.After([]string{a.Path}, false)
		}
	}))
	return refusal
}

func (p *project) run(acts ...act) { require.NoError(p, p.try(acts...)) }

// unobserved runs a command as the levels without a broker do.
func (p *project) unobserved(acts ...act) error {
	return p.Around(p.Context(), true, func() {
		for _, a := range acts {
			require.NoError(p, a.do())
		}
	})
}

func (p *project) changes() Changes {
	changes, err := p.Changes(".", 8)
	require.NoError(p, err)
	return changes
}

// summary has a clause for each change, such as "renamed a b +1-0".
func (p *project) summary() string {
	var clauses []string
	for _, c := range p.changes().Files {
		clauses = append(clauses, fmt.Sprintf("%s %s +%d-%d", c.Status, strings.TrimSpace(c.From+" "+c.Path), c.Added, c.Removed))
	}
	return strings.Join(clauses, ", ")
}

func (p *project) undo() UndoResult {
	result, err := p.Undo(".")
	require.NoError(p, err)
	return result
}
