package workspace

import (
	"context"
	"fmt"
	"io/fs"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/retake-harness/retake/core/internal/rules"
)

// A walk visits the files below a folder, in parallel and in no order. It follows no
// link, and passes over what is ignored, secret or unreadable.
type walk struct {
	guard rules.Guard
	visit visitFunc
	group errgroup.Group
}

// A visitFunc is called for each entry but a folder, from several goroutines. in is open only during the call.
type visitFunc func(in *folder, entry fs.DirEntry, path string)

// walk visits what lies at most depth levels below start, a folder's path in the workspace.
func (w *Workspace) walk(ctx context.Context, start string, depth int, visit visitFunc) error {
	dir, err := w.openFolder(start)
	if err != nil {
		return fmt.Errorf("open %s: %w", start, Cause(err))
	}
	k := &walk{guard: w.guard, visit: visit}
	k.group.SetLimit(2 * runtime.GOMAXPROCS(0))
	at := position{names: w.fromBase(start), depth: depth}
	at.rules = w.rulesIn(at.names)
	if start != "." {
		at.prefix = start + "/"
	}
	k.descend(ctx, dir, at)
	_ = k.group.Wait()
	return context.Cause(ctx)
}

// A position is where in the tree a walk stands.
type position struct {
	prefix string   // of the paths here, in the workspace
	names  []string // from the base directory
	rules  ignoreRules
	depth  int // levels left
}

func (k *walk) descend(ctx context.Context, dir *folder, at position) {
	defer dir.close()
	entries, _ := dir.entries()
	for _, name := range ignoreFiles {
		if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == name }) {
			if file, err := dir.openFile(name); err == nil {
				at.rules = at.rules.with(len(at.names), file)
			}
		}
	}
	names := append(slices.Clip(at.names), "")
	for _, entry := range entries {
		if ctx.Err() != nil {
			return
		}
		name, path := entry.Name(), at.prefix+entry.Name()
		names[len(names)-1] = name
		if k.guard.Hides(name, path) || at.rules.ignores(names, entry.IsDir()) {
			continue
		}
		if !entry.IsDir() {
			k.visit(dir, entry, path)
		} else if at.depth > 1 {
			k.enter(ctx, dir, position{path + "/", slices.Clone(names), at.rules, at.depth - 1})
		}
	}
}

func (k *walk) enter(ctx context.Context, parent *folder, at position) {
	dir, err := parent.child(at.names[len(at.names)-1])
	if err != nil {
		return
	}
	// Waiting for a free goroutine could deadlock, since each may be waiting here too.
	started := k.group.TryGo(func() error {
		k.descend(ctx, dir, at)
		return nil
	})
	if !started {
		k.descend(ctx, dir, at)
	}
}
