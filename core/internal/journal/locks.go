package journal

import (
	"time"

	"github.com/retake-harness/retake/core/internal/rules"
)

// lockTimeout is how long a writer waits for another. Two commands may each hold what the other wants.
const lockTimeout = 10 * time.Second

// lock makes this journal the one writer of target, among all tasks in all processes, until unlock.
func (j *Journal) lock(target string) error {
	deadline := time.Now().Add(lockTimeout)
	pause := 50 * time.Microsecond
	for !j.locks.try(j.files.Abs(target)) {
		if time.Now().After(deadline) {
			return rules.Conflict.Refuse("%s is being written by another task, so it was not changed", target)
		}
		time.Sleep(pause)
		pause = min(2*pause, 20*time.Millisecond)
	}
	return nil
}

func (j *Journal) unlock(target string) { j.locks.release(j.files.Abs(target)) }
