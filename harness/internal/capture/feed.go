package capture

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/retake-harness/retake/harness/internal/tap"
	"github.com/retake-harness/retake/internal/process"
)

// An event is one thing that [Run] saw. One field is set.
type event struct {
	FromClient, FromServer []byte
	Traffic                *tap.Event
	Fetched                []string // the command that a fetcher has started
	Trouble                string   // why no scenario can be written
}

const (
	// maxSession is the size of the largest session that is captured.
	maxSession = 512 << 20
	// patience is how long a finisher may take over an event before the session goes on without waiting for it.
	patience = 100 * time.Millisecond
)

// A feed carries the options and then the events to the finisher, in order. It is safe for concurrent use.
type feed struct {
	mu      sync.Mutex
	encoded bytes.Buffer
	encoder *gob.Encoder
	size    int
	written chan struct{} // closed once all that has been sent is in the pipe
	lagging chan struct{} // the same, of the last event that outlasted our patience
	pipe    *os.File      // nil if there is no finisher, or no more to tell it
}

// startFeed starts the finisher. If it cannot, it says so, and the feed takes events and drops them.
func startFeed(opts Options) *feed {
	f := &feed{written: make(chan struct{})}
	close(f.written)
	f.lagging = f.written
	f.encoder = gob.NewEncoder(&f.encoded)
	theirs, ours, err := os.Pipe()
	if err == nil {
		defer theirs.Close()
		err = startDetached(launcher, theirs)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "retake: this session is not captured:", err)
		return f
	}
	f.pipe = ours
	f.enqueue(opts)
	return f
}

func startDetached(role process.Helper, stdin *os.File) error {
	cmd := role.Command()
	cmd.Stdin = stdin
	process.Detach(cmd)
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }()
	return nil
}

// send returns once the event is beyond the reach of a kill, unless the finisher is slow to take it.
func (f *feed) send(e event) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.pipe == nil {
		return
	}
	f.enqueue(e)
	if f.size > maxSession {
		f.enqueue(event{Trouble: fmt.Sprintf("the session is above the limit of %d MiB", maxSession>>20)})
		f.pipe = nil
	}
	select {
	case <-f.lagging:
		f.await(patience)
	default:
	}
}

// enqueue needs the lock, as does await.
func (f *feed) enqueue(value any) {
	_ = f.encoder.Encode(value) // plain fields, into memory
	data := bytes.Clone(f.encoded.Bytes())
	f.encoded.Reset()
	f.size += len(data)
	pipe, earlier, written := f.pipe, f.written, make(chan struct{})
	f.written = written
	go func() {
		<-earlier
		_, _ = pipe.Write(data) // a finisher that has died is no concern of the session's
		close(written)
	}()
}

func (f *feed) await(limit time.Duration) {
	select {
	case <-f.written:
	case <-time.After(limit):
		f.lagging = f.written
	}
}

// close gives a finisher that lags a last moment. It takes the end of this process for that of the session.
func (f *feed) close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.await(5 * patience)
}

// readFeed reads to the end, which may lie within an event. It does nothing else, so that the session never waits.
func readFeed(feed io.Reader) (opts Options, events []event, err error) {
	decoder := gob.NewDecoder(feed)
	err = decoder.Decode(&opts)
	for e := (event{}); decoder.Decode(&e) == nil; e = (event{}) {
		events = append(events, e)
	}
	return opts, events, err
}
