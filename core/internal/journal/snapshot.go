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
	"github.com/retake-harness/retake/internal/jsonenc"
)

// snapshotFile holds the tree as it was before a command, for as long as that runs.
const snapshotFile = "survey.json"

// A tree has a version for each path.
type tree map[name]*Version

// A snapshot is the tree before a command.
type snapshot struct {
	Tree    tree `json:"tree"`
	Guarded bool `json:"guarded"` // the command cannot change protected paths, so they are left out
}

// Around records what run changes where no sandbox can tell, by saving every file first.
// It cannot tell those changes from any that others make meanwhile.
// guarded says that a sandbox keeps run from the protected paths.
func (j *Journal) Around(ctx context.Context, guarded bool, run func()) error {
	before := snapshot{j.lookAtTree(guarded), guarded}
	if err := j.saveTree(ctx, before.Tree); err != nil {
		return err
	}
	path := filepath.Join(j.opts.Folder, snapshotFile)
	if err := os.WriteFile(path, []byte(jsonenc.Text(before)), 0o600); err != nil {
		return unrecordable(err)
	}
	stopHeartbeat := startHeartbeat(path)
	run()
	stopHeartbeat()
	j.recordDifferences(before, time.Now().Add(time.Hour)) // nothing is late enough to doubt
	return os.Remove(path)
}

const heartbeat = 100 * time.Millisecond

// startHeartbeat keeps a file's time current, so that it tells when this process died.
func startHeartbeat(path string) (stop func()) {
	ticker := time.NewTicker(heartbeat)
	stopped := make(chan struct{})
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
	var due []name
	var weight int64
	for target, v := range now {
		switch earlier := j.lastTree[target]; {
		case !v.isFile():
		case v.untouched(earlier) && earlier.Digest != "":
			v.Digest = earlier.Digest
		default:
			due = append(due, target)
			weight += j.weight(string(target), v)
		}
	}
	if !j.hasRoomFor(weight) {
		const reason = "the command was not run, since saving every file for undo would take this run past %d MiB; " +
			"the largest that is left is %s"
		largest := slices.MaxFunc(due, func(a, b name) int { return cmp.Compare(now[a].Size, now[b].Size) })
		return rules.Unsaved.Refuse(reason, j.opts.SaveLimit>>20, largest)
	}
	j.store.flushes = 0
	for _, target := range due {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		saved, err := j.saveEarlier(string(target))
		if err != nil {
			return err
		}
		if saved != nil {
			now[target] = saved
		}
	}
	j.lastTree = maps.Clone(now)
	return nil
}

// recordDifferences logs whole steps for all that differs from a snapshot. What has changed after until may be
// someone else's.
func (j *Journal) recordDifferences(earlier snapshot, until time.Time) {
	before, now := earlier.Tree, j.lookAtTree(earlier.Guarded)
	c := j.newCommand(nil, 0)
	all := maps.Clone(before)
	maps.Copy(all, now)
	targets := slices.Sorted(maps.Keys(all))
	c.recordMoves(targets, before, now, until)
	for _, target := range targets {
		old, v := before[target], now[target]
		if v.equal(old) && !rewritten(old, v) {
			continue
		}
		s := &step{Path: target, Before: old, Ignored: c.ignored(string(target), cmp.Or(v, old).isDir())}
		j.recordOutcome(record{Step: s})
		mixed := v.isFile() && v.changed.After(until)
		j.recordOutcome(c.outcomeOf(s, mixed))
	}
}

// rewritten reports whether a file that looks equal has been written all the same.
// A snapshot that was read back from the disk has no ctime to tell by.
func rewritten(old, now *Version) bool {
	return now.isFile() && !old.changed.IsZero() && !now.untouched(old)
}

// recordMoves logs a move for each file whose inode is at another path now, and makes that move in before too.
func (c *command) recordMoves(targets []name, before, now tree, until time.Time) {
	departed := map[uint64]name{}
	for target, v := range before {
		if v.isFile() && v.Inode != 0 && now[target] == nil {
			departed[v.Inode] = target
		}
	}
	for _, target := range targets {
		v := now[target]
		if v == nil || before[target].isDir() {
			continue
		}
		from, moved := departed[v.Inode]
		if !moved || !v.sameContent(before[from]) || v.changed.After(until) {
			continue
		}
		s := &step{Path: from, To: target, Moved: before[from], Before: before[target]}
		if c.ignored(string(from), false) != "" {
			s.Ignored = c.ignored(string(target), false)
		}
		c.recordPastMove(s)
		before[target] = before[from]
		before[from] = nil
		delete(departed, v.Inode)
	}
}

// recoverSnapshot records what changed while a process, now dead, ran a command.
func (j *Journal) recoverSnapshot() {
	path := filepath.Join(j.opts.Folder, snapshotFile)
	info, err := os.Stat(path)
	if err != nil {
		return
	}
	encoded, _ := os.ReadFile(path)
	var before snapshot
	if json.Unmarshal(encoded, &before) == nil { // otherwise the command had not begun
		j.recordDifferences(before, info.ModTime().Add(2*heartbeat))
	}
	_ = os.Remove(path)
}
