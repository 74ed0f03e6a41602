package trajectory

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

const (
	manifestFile = "manifest.json"
	messagesFile = "messages.jsonl"
	ledgerFile   = "ledger.jsonl"
	snapshotsDir = "snapshots"

	maxManifest = 1 << 20
	maxLine     = 2 << 20

	sessionDepth = 4 // YYYY/MM/DD/session
)

// An entry is a folder with a valid manifest.
type entry struct {
	Session
	dir      string // relative to the sessions root
	empty    bool
	problem  error // why its history cannot be read
	warnings warnings
}

func (e *entry) active() bool { return e.problem == nil && !e.empty }

// A Catalog is the sessions of a data folder, found once so that many can be read. It is safe for concurrent use.
type Catalog struct {
	store    Store
	root     *os.Root          // nil if there are none
	entries  []*entry          // the most recently active first
	byID     map[string]*entry // and under "" the latest that has a history
	warnings warnings
}

// Close frees the data folder.
func (c *Catalog) Close() {
	if c.root != nil {
		_ = c.root.Close()
	}
}

// Open finds the sessions. It fails only if ctx ends: what cannot be read becomes a warning.
func (s Store) Open(ctx context.Context) (*Catalog, error) {
	c := &Catalog{store: s, byID: map[string]*entry{}, warnings: warnings{}}
	root, err := openSessions(s.DataDir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		c.warnings.add(warnRootMissing)
	case errors.Is(err, ErrSymlink):
		c.warnings.add(warnRootMissing, warnSymlink)
	case err != nil:
		c.warnings.add(warnRootUnreadable)
	default:
		c.root = root
		c.walk(ctx, root, "", 1)
	}
	if ctx.Err() != nil {
		c.Close()
		return nil, context.Cause(ctx)
	}
	slices.SortStableFunc(c.entries, func(a, b *entry) int {
		return cmp.Or(cmp.Compare(b.ActiveAt, a.ActiveAt), cmp.Compare(b.CreatedAt, a.CreatedAt))
	})
	for _, e := range slices.Backward(c.entries) {
		if e.active() {
			c.byID[e.ID], c.byID[""] = e, e
		} else if c.byID[e.ID] == nil {
			c.byID[e.ID] = e
		}
	}
	return c, nil
}

// openSessions opens v2/sessions. The data folder is the user's choice, and may itself be a link.
func openSessions(dataDir string) (*os.Root, error) {
	data, err := os.OpenRoot(dataDir)
	if err != nil {
		return nil, err
	}
	defer data.Close()
	v2, err := openFolder(data, "v2")
	if err != nil {
		return nil, err
	}
	defer v2.Close()
	return openFolder(v2, "sessions")
}

// walk adds the sessions below dir, whose children lie at the given depth.
func (c *Catalog) walk(ctx context.Context, dir *os.Root, path string, depth int) {
	children, err := fs.ReadDir(dir.FS(), ".")
	if err != nil {
		c.warnings.add(warnRootUnreadable)
	}
	var found []*entry
	var group errgroup.Group
	group.SetLimit(2 * runtime.GOMAXPROCS(0))
	for _, child := range children {
		childPath := filepath.Join(path, child.Name())
		switch {
		case child.Type()&fs.ModeSymlink != 0:
			c.warnings.add(warnSymlink)
		case !child.IsDir() || ctx.Err() != nil:
		case depth == sessionDepth:
			e := &entry{dir: childPath}
			found = append(found, e)
			group.Go(func() error {
				e.inspect(dir, child.Name())
				return nil
			})
		default:
			if below, err := dir.OpenRoot(child.Name()); err != nil {
				c.warnings.add(warnRootUnreadable)
			} else {
				c.walk(ctx, below, childPath, depth+1)
				_ = below.Close()
			}
		}
	}
	_ = group.Wait()
	for _, e := range found {
		c.warnings.add(e.warnings...)
		if e.ID != "" {
			c.entries = append(c.entries, e)
		}
	}
}

// inspect fills e from a session's folder. It leaves the ID empty if that holds no session.
func (e *entry) inspect(parent *os.Root, name string) {
	dir, err := parent.OpenRoot(name)
	if err != nil {
		e.warnings.add(warnRootUnreadable)
		return
	}
	defer dir.Close()
	e.readManifest(dir)
	if e.ID == "" {
		return
	}
	e.ActiveAt = e.CreatedAt
	// mcode imports a ledger and leaves it in place, so messages win whenever there are any.
	e.probe(dir, LayoutMessages, messagesFile)
	if e.empty || errors.Is(e.problem, ErrNoHistory) {
		legacy := *e
		legacy.probe(dir, LayoutLedger, ledgerFile)
		if !errors.Is(legacy.problem, ErrNoHistory) {
			*e = legacy
		}
	}
	if errors.Is(e.problem, ErrSymlink) {
		e.warnings.add(warnSymlink)
	}
	if e.Layout == LayoutMessages {
		e.UpdatedAt = max(e.UpdatedAt, e.ActiveAt)
	}
}

func (e *entry) readManifest(dir *os.Root) {
	file, info, err := openFile(dir, manifestFile)
	switch {
	case errors.Is(err, ErrNoHistory):
		return
	case errors.Is(err, ErrSymlink):
		e.warnings.add(warnSymlink)
		return
	case err != nil:
		e.warnings.add(warnInvalidManifest)
		return
	}
	defer file.Close()
	if info.Size() > maxManifest {
		e.warnings.add(warnOversizedManifest)
		return
	}
	data := make([]byte, info.Size())
	n, _ := io.ReadFull(file, data)
	e.Session = decodeManifest(data[:n])
	if e.ID == "" {
		e.warnings.add(warnInvalidManifest)
	}
	e.CreatedAt = cmp.Or(e.CreatedAt, info.ModTime().UnixMilli())
	e.UpdatedAt = cmp.Or(e.UpdatedAt, e.CreatedAt)
}

// probe takes the time of the last record from the end of a history.
// A file's own time is only the fallback, because copying or restoring it changes that.
func (e *entry) probe(dir *os.Root, layout, name string) {
	file, info, err := openFile(dir, name)
	e.Layout = layout
	e.problem = err
	e.empty = false
	if err != nil {
		return
	}
	defer file.Close()
	reader := lineReader{layout: layout, sessionID: e.ID}
	// The window grows until it holds a whole record, which the first nearly always does.
	for window := int64(2 << 10); ; window *= 8 {
		tail := make([]byte, min(window, info.Size()))
		n, _ := file.ReadAt(tail, info.Size()-int64(len(tail)))
		whole := int64(len(tail)) == info.Size()
		tail = trim(tail[:n])
		if whole && len(tail) == 0 {
			e.empty = true
			return
		}
		for end := len(tail); end > 0; {
			start := bytes.LastIndexByte(tail[:end], '\n')
			if event, _ := reader.decode(tail[start+1 : end]); event != nil && event.At > 0 {
				e.ActiveAt = event.At
				return
			}
			end = start
		}
		if whole || window > maxLine {
			e.ActiveAt = info.ModTime().UnixMilli()
			return
		}
	}
}

// choose returns the session with the id, or without one the most recently active.
func (c *Catalog) choose(id string) (*entry, error) {
	const hint = "MINIMAX_DATA_DIR chooses the data folder"
	switch e := c.byID[id]; {
	case e != nil:
		return e, e.problem
	case id != "":
		return nil, fmt.Errorf("%w: %.200s; list the sessions to see their ids", ErrNotFound, id)
	case len(c.warnings) > 0:
		return nil, fmt.Errorf("%w: no session could be read %v; %s", ErrNotFound, c.warnings, hint)
	}
	return nil, fmt.Errorf("%w: no session has any history yet; %s", ErrNotFound, hint)
}
