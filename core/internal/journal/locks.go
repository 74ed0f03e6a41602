package journal

import (
	"time"

	"github.com/retake-harness/retake/core/internal/rules"
)

// lockPatience is how long a writer waits for another. Two commands may each hold what the other wants.
const lockPatience = 10 * time.Second

// hold makes this journal the one writer of target, among all tasks in all processes, until release.
func (j *Journal) hold(target string) error {
	deadline := time.Now().Add(lockPatience)
	for pause := 50 * time.Microsecond; !j.locks.try(j.files.Abs(target)); pause = min(2*pause, 20*time.Millisecond) {
		if time.Now().After(deadline) {
			return rules.Conflict.Refuse("%s is being written by another task, so it was not changed", target)
		}
		time.Sleep(pause)
	}
	return nil
}

func (j *Journal) release(target string) { j.locks.release(j.files.Abs(target)) }
