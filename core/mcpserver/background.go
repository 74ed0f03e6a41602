package mcpserver

import (
	"context"
	"errors"
	"fmt"
	"sync"
)

// lifetime is how long the server's calls may run. Some outlive their request, but none the server.
type lifetime struct {
	ctx    context.Context
	cancel context.CancelFunc

	mu      sync.Mutex // keeps a call from beginning while the server ends
	running sync.WaitGroup
}

func newLifetime() *lifetime {
	l := new(lifetime)
	l.ctx, l.cancel = context.WithCancel(context.Background())
	return l
}

// end cancels the calls that are running, and returns once each has stopped and saved its state.
func (l *lifetime) end() {
	l.mu.Lock()
	l.cancel()
	l.mu.Unlock()
	l.running.Wait()
}

// An answer is what a call returns.
type answer struct {
	result any
	err    error
}

// serve runs work until it ends, the request is cancelled or the server ends. Work may answer the request early
// with detach, and from then on only the server's end cancels it.
func (l *lifetime) serve(request context.Context, work func(ctx context.Context, detach func(any)) answer) answer {
	ctx, cancel := context.WithCancelCause(context.WithoutCancel(request))
	unlinkRequest := context.AfterFunc(request, func() { cancel(context.Cause(request)) })
	unlinkServer := context.AfterFunc(l.ctx, func() { cancel(nil) })
	answers := make(chan answer, 2)
	detach := func(result any) {
		unlinkRequest()
		answers <- answer{result: result}
	}
	l.mu.Lock()
	if l.ctx.Err() != nil {
		l.mu.Unlock()
		return answer{err: errors.New("the server is shutting down")}
	}
	l.running.Go(func() {
		defer cancel(nil)
		defer unlinkServer()
		defer unlinkRequest()
		defer func() { // mcp-go's recovery does not reach this goroutine
			if cause := recover(); cause != nil {
				answers <- answer{err: fmt.Errorf("internal error: %v", cause)}
			}
		}()
		answers <- work(ctx, detach)
	})
	l.mu.Unlock()
	return <-answers
}
