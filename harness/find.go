package harness

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A scenarioFile is a scenario that has been found but not yet read.
type scenarioFile struct {
	name  string // its path within the suite, without the extension
	path  string // as the user would write it
	suite *suite
}

const scenarioExt = ".txtar"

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

// narrow keeps the scenarios that the faults and the shard call for. A shard may be empty.
func (r *runner) narrow() error {
	if r.opts.Faults != nil {
		r.files = slices.DeleteFunc(r.files, func(f scenarioFile) bool {
			s, err := readScript(f.path)
			return err == nil && !s.uses("cassette")
		})
		if len(r.files) == 0 {
			return fmt.Errorf("%w that uses a cassette, which faults need", ErrNoScenarios)
		}
	}
	if shard := r.opts.Shard; shard.Count > 0 {
		slices.SortFunc(r.files, func(a, b scenarioFile) int { return strings.Compare(a.path, b.path) })
		list := sha256.New()
		for _, file := range r.files {
			fmt.Fprintln(list, file.name)
		}
		r.shardList = hex.EncodeToString(list.Sum(nil)[:8])
		i := 0
		r.files = slices.DeleteFunc(r.files, func(scenarioFile) bool { i++; return (i-1)%shard.Count != shard.Index-1 })
	}
	return nil
}
