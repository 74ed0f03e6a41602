package scenario

import (
	"context"
	"fmt"
	"time"

	"github.com/retake-harness/retake/harness/internal/script"
)

// A deadline ends a scenario that runs too long.
type deadline struct {
	stretched bool // a real upstream answers, so each limit counts ten times

	ctx    context.Context // ends with the scenario; held here since testscript passes none to verbs
	cancel context.CancelCauseFunc
	timer  *time.Timer
}

func (d *deadline) start(ctx context.Context, limit time.Duration) {
	d.ctx, d.cancel = context.WithCancelCause(ctx)
	d.arm(limit)
}

func (d *deadline) arm(limit time.Duration) {
	if d.stretched {
		limit *= 10
	}
	d.timer = time.AfterFunc(limit, func() {
		d.cancel(fmt.Errorf("timed out after %s; if the scenario needs longer, raise it with the timeout verb", limit))
	})
}

// stop ends the scenario in time.
func (d *deadline) stop() {
	d.timer.Stop()
	d.cancel(nil)
}

// onEnd calls f, in a goroutine of its own, when the scenario ends or runs out of time.
func (d *deadline) onEnd(f func()) { context.AfterFunc(d.ctx, f) }

// timeout gives the scenario a new limit, from now.
func (d *deadline) timeout(_ bool, args []string) error {
	limit, err := duration(args)
	if err != nil {
		return err
	}
	d.timer.Stop()
	d.arm(limit)
	return nil
}

func (d *deadline) sleep(_ bool, args []string) error {
	pause, err := duration(args)
	if err != nil {
		return err
	}
	select {
	case <-time.After(pause):
		return nil
	case <-d.ctx.Done():
		return d.ctx.Err()
	}
}

func duration(args []string) (time.Duration, error) {
	if len(args) != 1 {
		return 0, script.ErrUsage
	}
	return time.ParseDuration(args[0])
}
