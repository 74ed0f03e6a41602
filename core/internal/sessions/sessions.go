// Package sessions gives one view of what every agent on this machine did and cost: mcode's sessions, our own tasks
// and Paperclip runs. It is for the command line. The MCP tools see only mcode's histories, through package trajectory.
package sessions

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/task"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/redact"
)

const (
	// All stands for every source.
	All = "all"
	// Tools is the source of what the other MCP tools and their commands cost. They have no sessions.
	Tools = "tools"
)

// Sources lists those that have sessions.
var Sources = []string{trajectory.OriginMcode, trajectory.OriginTasks, trajectory.OriginPaperclip}

// A Library is the places where sessions are kept.
type Library struct {
	Mcode     trajectory.Store // also masks the sessions of the other sources
	Tasks     task.Store
	Paperclip string // the folder of the agents' histories
	Usage     usage.Options
}

// A Filter chooses sessions, or requests.
type Filter struct {
	Source  string // one of [Sources], or [All]
	Period  usage.Period
	Project string // a folder, which takes in those below it, or a bare name that is a part of the folder's path
}

func (f Filter) wants(source string) bool { return f.Source == All || f.Source == source }

func (f Filter) checkSource(known []string) error {
	if f.Source == All || slices.Contains(known, f.Source) {
		return nil
	}
	return fmt.Errorf("there is no source %q; choose %s or %s", f.Source, strings.Join(known, ", "), All)
}

// inProject returns the test of a session's folder. An unknown folder, which is empty, is the project "unknown".
func (f Filter) inProject() func(dir string) bool {
	if f.Project == "" {
		return func(string) bool { return true }
	}
	enclosed := func(path string) string {
		return strings.TrimSuffix("/"+strings.Trim(filepath.ToSlash(path), "/"), "/") + "/"
	}
	if filepath.Base(f.Project) == f.Project && strings.Trim(f.Project, `./\`) != "" {
		return func(dir string) bool { return strings.Contains(enclosed(cmp.Or(dir, unknown)), enclosed(f.Project)) }
	}
	named, _ := filepath.Abs(f.Project)
	resolved, _ := filepath.EvalSymlinks(named) // empty if the folder is gone
	return func(dir string) bool {
		within := func(root string) bool { return root != "" && strings.HasPrefix(enclosed(dir), enclosed(root)) }
		return dir != "" && (within(named) || within(resolved))
	}
}

const unknown = "unknown"

// An entry is a session that has been found, and not yet read.
type entry struct {
	trajectory.Session
	project string // empty if unknown
	file    string // if it shares one with other sessions, which are then quickest to read together
	read    func(context.Context, trajectory.Query) (*trajectory.Trajectory, error)
}

// An index is the sessions of some sources, the most recently active first.
type index struct {
	entries     []entry
	unavailable int
	warnings    []string
	catalog     *trajectory.Catalog // nil unless mcode is among the sources
}

func (x *index) warn(code string) {
	if !slices.Contains(x.warnings, code) {
		x.warnings = append(x.warnings, code)
	}
}

func (x *index) close() {
	if x.catalog != nil {
		x.catalog.Close()
	}
}

// index finds the sessions of the filter's source. What cannot be read gives a warning. The caller closes the result.
func (l Library) index(ctx context.Context, filter Filter) (*index, error) {
	if err := filter.checkSource(Sources); err != nil {
		return nil, err
	}
	x := &index{warnings: []string{}}
	if filter.wants(trajectory.OriginMcode) {
		if err := l.addMcode(ctx, x); err != nil {
			return nil, err
		}
	}
	if filter.wants(trajectory.OriginTasks) {
		l.addTasks(x)
	}
	if filter.wants(trajectory.OriginPaperclip) {
		l.addPaperclip(x)
	}
	slices.SortStableFunc(x.entries, func(a, b entry) int { return cmp.Compare(b.ActiveAt, a.ActiveAt) })
	return x, nil
}

// Read returns the session of a source whose id is, or else begins with, the query's. Without one it is the latest.
func (l Library) Read(ctx context.Context, source string, query trajectory.Query) (*trajectory.Trajectory, error) {
	x, err := l.index(ctx, Filter{Source: source})
	if err != nil {
		return nil, err
	}
	defer x.close()
	id := query.SessionID
	matches := slices.DeleteFunc(slices.Clone(x.entries), func(e entry) bool { return !strings.HasPrefix(e.ID, id) })
	if exact := slices.IndexFunc(matches, func(e entry) bool { return e.ID == id }); exact >= 0 {
		matches = matches[exact : exact+1]
	}
	switch {
	case len(matches) > 1 && id != "":
		const format = "%d sessions have an id that begins with %q, such as %q and %q; give more of it"
		return nil, fmt.Errorf(format, len(matches), id, matches[0].ID, matches[1].ID)
	case len(matches) > 0:
		return matches[0].read(ctx, query)
	case x.catalog != nil:
		return x.catalog.Get(ctx, query) // which knows the sessions that have no history, and why
	case id == "":
		return nil, fmt.Errorf("%w: the source %s has no session yet", trajectory.ErrNotFound, source)
	}
	return nil, fmt.Errorf("%w: %.200s; list the sessions to see their ids", trajectory.ErrNotFound, id)
}

// masked is for the few texts that reach a result without passing through package trajectory.
func (l Library) masked(text string) string { return redact.Tokens(text, l.Mcode.Secrets...) }

// folderName returns the last name of a folder, or "" for none.
func folderName(dir string) string {
	dir = strings.TrimRight(dir, `/\`)
	return dir[strings.LastIndexAny(dir, `/\`)+1:]
}
