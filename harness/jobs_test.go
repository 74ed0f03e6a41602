package harness

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"golang.org/x/sync/semaphore"
)

func TestAJobLendsItsSlotWhileItSleeps(t *testing.T) {
	for lentFor, wantBack := range map[time.Duration]time.Duration{
		time.Millisecond: time.Second,
		3 * time.Second:  3 * time.Second,
		time.Hour:        time.Second + longestQueue,
	} {
		synctest.Test(t, func(t *testing.T) {
			slots, started := semaphore.NewWeighted(1), time.Now()
			sleeper := startJob(slots)
			go func() {
				defer sleeper.release()
				sleeper.sleep(time.Second)
				assert.Equal(t, wantBack, time.Since(started))
			}()
			borrower := startJob(slots)
			assert.Zero(t, time.Since(started))
			time.Sleep(lentFor)
			borrower.release()

			time.Sleep(time.Minute)
			assert.True(t, slots.TryAcquire(1))
			assert.False(t, slots.TryAcquire(1))
		})
	}
}
