package task

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/retake-harness/retake/core/internal/journal"
)

// A Retention says which tasks to keep. One that is running always is.
type Retention struct {
	Age   time.Duration // since it last ran, or was undone
	Bytes int64         // of all tasks together, beyond which the oldest go; zero means no limit
	// All also drops the tasks from before there was any limit, which are otherwise kept.
	All bool
}

// Pruned is what a pruning dropped.
type Pruned struct {
	Tasks []string `json:"tasks"`
	Bytes int64    `json:"bytes"`
}

const day = 24 * time.Hour

// PruneDaily prunes, unless that was done within the last day.
func (s Store) PruneDaily(keep Retention) {
	stamp := filepath.Join(s.shared(), "pruned")
	if info, err := os.Stat(stamp); err == nil && time.Since(info.ModTime()) < day {
		return
	}
	if os.WriteFile(stamp, []byte(time.Now().UTC().Format(time.RFC3339)), 0o600) == nil {
		_, _ = s.Prune(keep, false) // tomorrow will do
	}
}

// Prune drops the tasks that are not to be kept, with all that could undo them. For size alone it drops none of
// the last day's. A dry run only says what would go.
func (s Store) Prune(keep Retention, dryRun bool) (Pruned, error) {
	ids, err := s.ids()
	var statuses []Status
	var total int64
	sizes := map[string]int64{}
	for _, id := range ids {
		status, err := s.readStatus(id)
		if err != nil { // of format 1, of a later one, or damaged
			status.Kept = true
			status.Updated = modified(filepath.Join(s.folder(id), recordFile), s.folder(id))
		}
		sizes[id] = journal.DiskUsage(s.folder(id))
		total += sizes[id]
		statuses = append(statuses, status)
	}
	slices.SortFunc(statuses, func(a, b Status) int { return a.Updated.Compare(b.Updated) })
	pruned := Pruned{Tasks: []string{}}
	for _, status := range statuses {
		age := time.Since(status.Updated)
		overSize := keep.Bytes > 0 && total-pruned.Bytes > keep.Bytes && age > day
		due := age >= keep.Age || overSize
		exempt := status.Kept && !keep.All
		if !due || exempt {
			continue
		}
		if s.drop(status.ID, dryRun) {
			pruned.Tasks = append(pruned.Tasks, status.ID)
			pruned.Bytes += sizes[status.ID]
		}
	}
	if !dryRun {
		journal.DropUnused(s.shared())
	}
	return pruned, err
}

// modified returns the time of the first of the paths that exists.
func modified(paths ...string) time.Time {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			return info.ModTime()
		}
	}
	return time.Now()
}

// drop reports false for a task that is in use. It removes the record first, so that no one opens a task of which
// a part is gone.
func (s Store) drop(id string, dryRun bool) bool {
	lock := s.lock(id)
	locked, _ := lock.TryLock()
	if locked && !dryRun {
		_ = os.Remove(filepath.Join(s.folder(id), recordFile))
	}
	_ = lock.Close()
	return locked && (dryRun || os.RemoveAll(s.folder(id)) == nil)
}
