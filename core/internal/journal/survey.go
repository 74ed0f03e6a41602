package journal

import (
	"cmp"
	"context"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// surveyFile holds the tree as it was before a command, for as long as that runs.
const surveyFile = "survey.json"

// A tree has a version for each path.
type tree map[name]*Version

// A survey is the tree before a command.
type survey struct {
	Tree    tree `json:"tree"`
	Guarded bool `json:"guarded"` // the command cannot change protected paths, so they are left out
}

// Around records what run changes where no sandbox can tell, by saving every file first. Ignored files
// come last, as far as the limit allows. It cannot tell those changes from any that others make meanwhile.
// guarded says that a sandbox keeps run from the protected paths.
func (j *Journal) Around(ctx context.Context, guarded bool, run func()) error {
	before := survey{j.lookAtTree(guarded), guarded}
	if err := j.saveTree(ctx, before.Tree); err != nil {
		return err
	}
	encoded, _ := jsonenc.Marshal(before) // these types cannot fail
	path := filepath.Join(j.opts.Folder, surveyFile)
	if err := os.WriteFile(path, encoded, 0o600); err != nil {
		return rules.Unsaved.Refuse("the command was not run, since its changes could not be recorded for undo (%v)", workspace.Cause(err))
	}
	stopBeating := beat(path)
	run()
	stopBeating()
	j.recordDifferences(before, time.Now().Add(time.Hour))
	return os.Remove(path)
}

const heartbeat = 100 * time.Millisecond

// beat keeps a file's time current, so that it tells when this process died.
func beat(path string) (stop func()) {
	ticker, stopped := time.NewTicker(heartbeat), make(chan struct{})
	go func() {
		for {
			select {
			case now := <-ticker.C:
				_ = os.Chtimes(path, now, now)
			case <-stopped:
				return
			}
		}
	}()
	return func() { close(stopped) }
}

func (j *Journal) lookAtTree(guarded bool) tree {
	found := tree{}
	_ = filepath.WalkDir(j.files.Dir(), func(path string, entry fs.DirEntry, err error) error {
		target, _ := rules.Within(j.files.Dir(), path)
		if err != nil || target == "." {
			return nil //nolint:nilerr // a folder that cannot be listed is recorded as itself
		}
		leftOut := guarded && j.files.ReadOnly(target)
		if leftOut && entry.IsDir() {
			return fs.SkipDir
		}
		info, err := entry.Info()
		if err != nil || leftOut {
			return nil //nolint:nilerr // it is gone
		}
		if v := describe(info); v != nil {
			found[name(target)] = v
		}
		return nil
	})
	return found
}

// saveTree saves the files of a tree, and gives each its digest.
func (j *Journal) saveTree(ctx context.Context, now tree) error {
	ignores := j.files.Ignores()
	var wanted, ignored []name
	for target, v := range now {
		switch earlier := j.surveyed[target]; {
		case !v.isFile():
		case v.untouched(earlier) && earlier.Digest != "":
			v.Digest = earlier.Digest
		case ignores.Covering(string(target), false) == "":
			wanted = append(wanted, target)
		default:
			ignored = append(ignored, target)
		}
	}
	slices.SortFunc(ignored, func(a, b name) int { return cmp.Compare(now[a].Size, now[b].Size) })
	j.store.flushes = 0
	for i, target := range append(wanted, ignored...) {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		saved, err := j.saveEarlier(string(target))
		if err != nil && i < len(wanted) {
			return err
		}
		if saved != nil {
			now[target] = saved
		}
	}
	j.surveyed = maps.Clone(now)
	return nil
}

// recordDifferences logs whole steps for all that differs from before. A file that has kept its inode has been moved.
// What has changed after until may be someone else's.
func (j *Journal) recordDifferences(earlier survey, until time.Time) {
	before, now := earlier.Tree, j.lookAtTree(earlier.Guarded)
	c := j.newCommand(nil, 0)
	departed := map[uint64]name{}
	for target, v := range before {
		if v.isFile() && v.Inode != 0 && now[target] == nil {
			departed[v.Inode] = target
		}
	}
	all := maps.Clone(before)
	maps.Copy(all, now)
	targets := slices.Sorted(maps.Keys(all))
	for _, target := range targets {
		v := now[target]
		if from, moved := departed[cmp.Or(v, &Version{}).Inode]; moved && !before[target].isDir() && v.sameContent(before[from]) && !v.changed.After(until) {
			s := &step{Path: from, To: target, Moved: before[from], Before: before[target]}
			if c.ignores.Covering(string(from), false) != "" {
				s.Ignored = name(c.ignores.Covering(string(target), false))
			}
			j.recordOutcome(record{Step: s}, record{End: &ending{Step: len(j.steps)}})
			before[target], before[from] = before[from], nil
			delete(departed, v.Inode)
		}
	}
	for _, target := range targets {
		if old, v := before[target], now[target]; !v.equal(old) || v.isFile() && !old.changed.IsZero() && !v.untouched(old) {
			s := &step{Path: target, Before: old, Ignored: name(c.ignores.Covering(string(target), cmp.Or(v, old).isDir()))}
			j.recordOutcome(record{Step: s})
			j.recordOutcome(c.outcomeOf(s, v.isFile() && v.changed.After(until)))
		}
	}
}

// recoverSurvey records what changed while a process, now dead, ran a command.
func (j *Journal) recoverSurvey() {
	path := filepath.Join(j.opts.Folder, surveyFile)
	info, err := os.Stat(path)
	if err != nil {
		return
	}
	encoded, _ := os.ReadFile(path)
	var before survey
	if json.Unmarshal(encoded, &before) == nil { // otherwise the command had not begun
		j.recordDifferences(before, info.ModTime().Add(2*heartbeat))
	}
	_ = os.Remove(path)
}
