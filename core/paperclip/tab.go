package paperclip

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/google/uuid"

	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/versioned"
)

// A tab is the file that holds what a run has spent so far. The run locks it while it lives, and removes it when
// it reports its cost. So a tab without a lock is of a run that could not, and the agent's next run reports it.
type tab struct {
	path string
	lock *flock.Flock
}

func tabAt(path string) tab { return tab{path, flock.New(path + ".lock")} }

func newTab(dir string) tab { return tabAt(filepath.Join(dir, uuid.NewString()+".json")) }

// note stores the run's cost so far.
func (t tab) note(spent pricing.USD) error {
	if err := os.MkdirAll(filepath.Dir(t.path), 0o700); err != nil {
		return err
	}
	if err := t.lock.Lock(); err != nil {
		return err
	}
	return versioned.Write(t.path, unbooked{formatVersion, spent})
}

// remove reports whether the tab was there, and is now gone.
func (t tab) remove() bool {
	removed := os.Remove(t.path) == nil
	_ = t.lock.Close()
	_ = os.Remove(t.lock.Path())
	return removed
}

// collectTabs removes the tabs that runs have left behind, and returns their sum. One that cannot be read stays.
func collectTabs(dir string) (sum pricing.USD) {
	entries, _ := os.ReadDir(dir) // there is no folder before the first request
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".json" {
			sum += tabAt(filepath.Join(dir, entry.Name())).collect()
		}
	}
	return sum
}

func (t tab) collect() pricing.USD {
	defer t.lock.Close()
	if free, _ := t.lock.TryLock(); !free {
		return 0
	}
	var left unbooked
	if versioned.Read(t.path, formatVersion, &left) != nil || !t.remove() {
		return 0
	}
	return left.Amount
}
