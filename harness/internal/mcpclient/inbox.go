package mcpclient

import (
	"context"
	"encoding/json"
	"sync"
)

// A Message is a notification or a request that a server sent.
type Message struct {
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
}

// An inbox keeps messages in order. It is safe for concurrent use, and its zero value is empty.
type inbox struct {
	mu       sync.Mutex
	messages []Message
	grown    chan struct{} // if set, the next message closes it
}

func (b *inbox) add(method string, params any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.messages = append(b.messages, Message{method, json.RawMessage(encode(params))})
	if b.grown != nil {
		close(b.grown)
		b.grown = nil
	}
}

// await returns the messages with a method, or all for "", once there are at least so many.
func (b *inbox) await(ctx context.Context, method string, least int) ([]Message, error) {
	found := []Message{} // never null in JSON
	for seen := 0; ; {
		news, grown := b.since(seen)
		seen += len(news)
		for _, m := range news {
			if method == "" || m.Method == method {
				found = append(found, m)
			}
		}
		if len(found) >= least {
			return found, nil
		}
		select {
		case <-grown:
		case <-ctx.Done():
			return found, context.Cause(ctx)
		}
	}
}

func (b *inbox) since(seen int) (news []Message, grown <-chan struct{}) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.grown == nil {
		b.grown = make(chan struct{})
	}
	return b.messages[seen:], b.grown
}

// Notifications returns those with a method so far, or all for "", once there are at least so many.
func (c *Client) Notifications(ctx context.Context, method string, least int) ([]Message, error) {
	return c.notifications.await(ctx, method, least)
}
