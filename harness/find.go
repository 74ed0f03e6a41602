package harness

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/scenario"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/suite"
)

const scenarioExt = ".txtar"

// A finder collects scenario files, and loads each suite once.
type finder struct {
	opts     Options
	files    []scenario.File
	seen     map[string]bool         // by absolute path
	searched []string                // the roots so far, without links
	suites   map[string]*suite.Suite // by the folders that they govern
}

// find returns the scenarios that the options name, of which there is at least one.
func find(opts Options) ([]scenario.File, error) {
	f := &finder{opts: opts, seen: map[string]bool{}, suites: map[string]*suite.Suite{}}
	for _, root := range opts.Paths {
		if err := f.search(root); err != nil {
			return nil, err
		}
	}
	paths := strings.Join(opts.Paths, ", ")
	switch {
	case len(f.files) == 0 && opts.Run != nil:
		return nil, fmt.Errorf("%w in %s with a name that matches %q", ErrNoScenarios, paths, opts.Run)
	case len(f.files) == 0:
		return nil, fmt.Errorf("%w in %s: a scenario is a file that ends in %s", ErrNoScenarios, paths, scenarioExt)
	}
	for name := range opts.Upstreams {
		declares := func(file scenario.File) bool { return file.Suite.Upstreams[name] != nil }
		if !slices.ContainsFunc(f.files, declares) {
			return nil, fmt.Errorf("no %s declares an upstream named %q", suite.File, name)
		}
	}
	if opts.Faults != nil {
		return withCassettes(f.files)
	}
	return f.files, nil
}

func (f *finder) search(root string) error {
	info, err := os.Stat(root)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNoScenarios, err)
	}
	f.searched = append(f.searched, resolved(root))
	if info.IsDir() {
		root += string(filepath.Separator) // follows a link
	}
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		passedOver := path != root && (entry.Name() == "node_modules" || entry.Name()[0] == '.')
		switch {
		case passedOver && entry.IsDir():
			return fs.SkipDir
		case !passedOver && entry.Type() == fs.ModeSymlink && f.isNewFolder(path):
			return f.search(path)
		case entry.IsDir() || !strings.EqualFold(filepath.Ext(path), scenarioExt):
			return nil
		}
		return f.add(path)
	})
}

// isNewFolder reports whether a link leads to a folder that lies neither within nor around one that is searched.
func (f *finder) isNewFolder(link string) bool {
	target := resolved(link)
	overlaps := func(searched string) bool { return suite.Within(searched, target) || suite.Within(target, searched) }
	info, err := os.Stat(link)
	return err == nil && info.IsDir() && !slices.ContainsFunc(f.searched, overlaps)
}

// resolved returns a path as absolute and without links, or "" if it leads nowhere.
func resolved(path string) string {
	path, _ = filepath.Abs(path)
	path, _ = filepath.EvalSymlinks(path)
	return path
}

func (f *finder) add(path string) error {
	absolute, err := filepath.Abs(path)
	if err != nil || f.seen[absolute] {
		return err
	}
	f.seen[absolute] = true
	s, err := f.suiteOf(filepath.Dir(absolute))
	if err != nil {
		return err
	}
	name, err := filepath.Rel(s.Dir, strings.TrimSuffix(absolute, filepath.Ext(absolute)))
	if err != nil {
		return err
	}
	name = filepath.ToSlash(name)
	if f.opts.Run == nil || f.opts.Run.MatchString(name) {
		f.files = append(f.files, scenario.File{Name: name, Path: filepath.ToSlash(path), Suite: s})
	}
	return nil
}

// suiteOf returns the suite that governs the scenarios in dir.
func (f *finder) suiteOf(dir string) (*suite.Suite, error) {
	if known := f.suites[dir]; known != nil {
		return known, nil
	}
	root := suite.Root(dir)
	if f.suites[root] == nil {
		loaded, err := suite.Load(root, suite.Overrides{
			Timeout: f.opts.Timeout, Upstreams: f.opts.Upstreams, Mode: proxy.Mode(f.opts.Mode),
		})
		if err != nil {
			return nil, err
		}
		f.suites[root] = loaded
	}
	f.suites[dir] = f.suites[root]
	return f.suites[dir], nil
}

// withCassettes keeps the scenarios that faults can be tried on, and those that cannot be read, which then fail.
func withCassettes(files []scenario.File) ([]scenario.File, error) {
	files = slices.DeleteFunc(files, func(file scenario.File) bool {
		parsed, err := script.Read(file.Path)
		return err == nil && !parsed.Uses("cassette")
	})
	if len(files) == 0 {
		return nil, fmt.Errorf("%w that uses a cassette, which faults need", ErrNoScenarios)
	}
	return files, nil
}

// of returns the shard's part of the files, which may be empty. The digest of all
// their names lets a merge check that the shards divided the same list.
func (s Shard) of(files []scenario.File) (part []scenario.File, digest string) {
	slices.SortFunc(files, func(a, b scenario.File) int { return cmp.Compare(a.Path, b.Path) })
	names := sha256.New()
	for i, file := range files {
		fmt.Fprintln(names, file.Name)
		if i%s.Count == s.Index-1 {
			part = append(part, file)
		}
	}
	return part, hex.EncodeToString(names.Sum(nil)[:8])
}
