// Package harness runs scenarios: testscript files that drive an MCP server or an
// agent as a real process, while a proxy records or replays its HTTP calls.
//
// [Run] runs them and returns a report; [Test] runs them as subtests of a Go test.
// The scenario language is described in docs/scenarios.md.
package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/retake-harness/retake/harness/proxy"
	"github.com/retake-harness/retake/reports"
)

// Options say which scenarios to run, and how. The zero value replays ./scenarios.
type Options struct {
	Paths     []string          // scenario files, or folders to search
	Run       *regexp.Regexp    // if set, run only the scenarios whose names match
	Mode      proxy.Mode        // empty means proxy.Replay
	Jobs      int               // scenarios at once; 0 means twice the number of CPUs
	Timeout   time.Duration     // if set, each scenario's deadline in place of the suite's
	Upstreams map[string]string // URLs by upstream name, in place of the suite's
	KeepWork  bool              // leave the folders of failed scenarios for inspection

	OnStart  func(scenarios int)     // called once, before anything is built
	OnResult func(*reports.Scenario) // called as each scenario ends, possibly from several goroutines
}

// ErrNoScenarios means that the paths and the filter left nothing to run.
var ErrNoScenarios = errors.New("no scenario found")

// Run runs the scenarios in parallel. A failing scenario is a part of the report;
// an error means that none could run.
func Run(ctx context.Context, opts Options) (*reports.Report, error) {
	started := time.Now()
	r, err := newRunner(opts)
	if err != nil {
		return nil, err
	}
	defer r.close()
	if opts.OnStart != nil {
		opts.OnStart(len(r.files))
	}
	results := make([]*reports.Scenario, len(r.files))
	var group errgroup.Group
	group.SetLimit(cmp.Or(opts.Jobs, 2*runtime.GOMAXPROCS(0)))
	for i, file := range r.files {
		group.Go(func() error {
			results[i] = r.run(ctx, file)
			if opts.OnResult != nil {
				opts.OnResult(results[i])
			}
			return nil
		})
	}
	_ = group.Wait()
	return reports.New(string(r.opts.Mode), started, results), nil
}

// A runner holds what the scenarios of one run share.
type runner struct {
	opts   Options
	dir    string // temporary; holds the built binaries and each scenario's folder
	suites map[string]*suite
	files  []scenarioFile
}

// A scenarioFile is a scenario that has been found but not yet read.
type scenarioFile struct {
	name  string // its path within the suite, without the extension
	path  string // as the user would write it
	suite *suite
}

const scenarioExt = ".txtar"

func newRunner(opts Options) (*runner, error) {
	opts.Mode = cmp.Or(opts.Mode, proxy.Replay)
	if len(opts.Paths) == 0 {
		opts.Paths = []string{"scenarios"}
	}
	r := &runner{opts: opts, suites: map[string]*suite{}}
	if err := r.find(); err != nil {
		return nil, err
	}
	if len(r.files) == 0 {
		if opts.Run != nil {
			return nil, fmt.Errorf("%w in %s with a name that matches %q", ErrNoScenarios, strings.Join(opts.Paths, ", "), opts.Run)
		}
		return nil, fmt.Errorf("%w in %s: a scenario is a file that ends in %s", ErrNoScenarios, strings.Join(opts.Paths, ", "), scenarioExt)
	}
	for name := range opts.Upstreams {
		if !slices.ContainsFunc(r.files, func(f scenarioFile) bool { return f.suite.Upstreams[name] != nil }) {
			return nil, fmt.Errorf("no %s declares an upstream named %q", suiteFile, name)
		}
	}
	dir, err := os.MkdirTemp("", "retake-")
	if err != nil {
		return nil, err
	}
	r.dir, err = filepath.EvalSymlinks(dir)
	return r, err
}

func (r *runner) find() error {
	seen := map[string]bool{}
	for _, root := range r.opts.Paths {
		info, err := os.Stat(root)
		if err != nil {
			return fmt.Errorf("%w: %w", ErrNoScenarios, err)
		}
		if info.IsDir() {
			root += string(filepath.Separator) // follows a link
		}
		err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.IsDir() && path != root && (entry.Name() == "node_modules" || entry.Name()[0] == '.'):
				return fs.SkipDir
			case entry.IsDir() || !strings.EqualFold(filepath.Ext(path), scenarioExt):
				return nil
			}
			absolute, err := filepath.Abs(path)
			if err != nil || seen[absolute] {
				return err
			}
			seen[absolute] = true
			return r.add(path, absolute)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *runner) add(path, absolute string) error {
	suite, err := r.suiteOf(filepath.Dir(absolute))
	if err != nil {
		return err
	}
	name, err := filepath.Rel(suite.dir, strings.TrimSuffix(absolute, filepath.Ext(absolute)))
	if name = filepath.ToSlash(name); err == nil && (r.opts.Run == nil || r.opts.Run.MatchString(name)) {
		r.files = append(r.files, scenarioFile{name, filepath.ToSlash(path), suite})
	}
	return err
}

// close removes the run's folder, unless it holds the work of failed scenarios.
func (r *runner) close() {
	if kept, _ := filepath.Glob(filepath.Join(r.dir, scenarioDirPrefix+"*")); !r.opts.KeepWork || len(kept) == 0 {
		removeAll(r.dir)
	}
}

// removeAll also removes read-only folders, such as those of Go's module cache.
func removeAll(dir string) {
	if os.RemoveAll(dir) == nil {
		return
	}
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(dir)
}

// relative shortens a path for messages, if it can be reached from the current folder.
func relative(path string) string {
	if cwd, err := os.Getwd(); err == nil {
		if short, err := filepath.Rel(cwd, path); err == nil && len(short) < len(path) {
			return filepath.ToSlash(short)
		}
	}
	return path
}
