package harness

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"
)

// longestQueue is how long a job that has slept waits for a slot before it goes on without one. It has a recording to
// prove, which must not stay unsaved, or grow stale, behind scenarios that take minutes.
const longestQueue = 10 * time.Second

// A job is a scenario's claim to one of the slots that bound how many run at once. It belongs to one goroutine.
type job struct {
	slots *semaphore.Weighted
	held  bool
}

// startJob waits for a slot.
func startJob(slots *semaphore.Weighted) *job {
	return &job{slots: slots, held: slots.Acquire(context.Background(), 1) == nil}
}

// sleep lets another scenario have the slot meanwhile.
func (j *job) sleep(pause time.Duration) {
	j.release()
	time.Sleep(pause)
	ctx, cancel := context.WithTimeout(context.Background(), longestQueue)
	defer cancel()
	j.held = j.slots.Acquire(ctx, 1) == nil
}

func (j *job) release() {
	if j.held {
		j.slots.Release(1)
	}
	j.held = false
}
