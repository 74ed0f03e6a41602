package paperclip

import (
	"context"
	"encoding/json"
	"os"
	"time"
)

// A lifeline tells a run that it is to stop, and why.
type lifeline struct {
	lost context.Context // ends when the server has gone or is going, so that nobody may read the result
	run  context.Context // ends then too, and when Paperclip cancels the run

	lose, cancel context.CancelFunc
}

// newLifeline watches the parent process. orders is the rest of stdin if the shim keeps that open: it sends "cancel"
// there, and closes it at shutdown. A signal is then from the system, which is stopping the server too. Without
// orders, a signal is how Paperclip cancels. Call lose when the run has ended.
func newLifeline(signals context.Context, orders *json.Decoder) *lifeline {
	l := &lifeline{}
	l.lost, l.lose = context.WithCancel(context.WithoutCancel(signals))
	l.run, l.cancel = context.WithCancel(l.lost)
	go l.watchParent(os.Getppid())
	if orders == nil {
		context.AfterFunc(signals, l.cancel)
		return l
	}
	context.AfterFunc(signals, l.lose)
	go l.follow(orders)
	return l
}

func (l *lifeline) follow(orders *json.Decoder) {
	defer l.lose()
	for order := ""; orders.Decode(&order) == nil; {
		if order == "cancel" {
			l.cancel()
		}
	}
}

// watchParent notices when the process is orphaned, which Unix tells in no other way.
func (l *lifeline) watchParent(parent int) {
	defer l.lose()
	ticks := time.Tick(250 * time.Millisecond)
	for os.Getppid() == parent {
		select {
		case <-ticks:
		case <-l.lost.Done():
			return
		}
	}
}

func (l *lifeline) serverLost() bool { return l.lost.Err() != nil }
