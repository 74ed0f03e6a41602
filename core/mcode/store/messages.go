package store

import (
	"cmp"
	"context"
	"encoding/json"
	"iter"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/mcode"
)

// A Message is one entry of a session's transcript, which compaction does not shorten.
type Message struct {
	Cursor int64 `json:"cursor"` // for [MessageOptions.After]
	mcode.Content
	TurnID    string       `json:"turnId,omitempty"`
	Kind      string       `json:"kind,omitempty"` // set for notices, such as "compaction"
	Usage     *mcode.Usage `json:"usage,omitempty"`
	CreatedAt time.Time    `json:"createdAt"`
}

// MessageOptions choose messages. The zero value means all, without the model's thinking.
type MessageOptions struct {
	Limit           int   // 0 means no limit
	Newest          bool  // Limit keeps the last messages rather than the first
	After           int64 // only those after this [Message.Cursor]
	IncludeThinking bool
}

// Messages returns a session's transcript, in order.
func (s *Store) Messages(ctx context.Context, id string, opts MessageOptions) ([]Message, error) {
	order := "ASC"
	if opts.Newest {
		order = "DESC"
	}
	fields := func(m *Message) []any {
		data := scanNull(func(data string) { m.fill(data, opts.IncludeThinking) })
		return []any{&m.Cursor, &m.MessageID, &m.Role, &m.TurnID, &m.CreatedAt, data}
	}
	query := `SELECT id, msg_id, role, turn_id, created_at_ms, data_json FROM local_runtime_message_rows
		WHERE session_id = ? AND id > ? ORDER BY id ` + order + ` LIMIT ?`
	messages, err := ofSession(ctx, s, id, fields, query, opts.After, noLimit(opts.Limit))
	if opts.Newest {
		slices.Reverse(messages)
	}
	return messages, wrap("read messages", err)
}

// fill reads a row's data_json. The role column has been scanned before it, and wins.
func (m *Message) fill(data string, thinking bool) {
	fields := gjson.Parse(data)
	m.Role = cmp.Or(m.Role, fields.Get("role").Str, "system")
	m.Text = fields.Get("msg_content").String()
	m.Kind = fields.Get("kind").Str
	m.FinishReason = fields.Get("finish_reason").Str
	if thinking {
		m.Thinking = fields.Get("thinking_content").Str
	}
	for _, call := range fields.Get("tool_calls").Array() {
		m.ToolCalls = append(m.ToolCalls, mcode.ToolCall{
			ID:       call.Get("tool_call_id").Str,
			ParentID: call.Get("parent_tool_call_id").Str,
			Name:     call.Get("tool_name").Str,
			Status:   mcode.ToolStatus(call.Get("tool_call_status").Int()),
			Input:    embedded(call.Get("tool_call_args")),
			Output:   embedded(call.Get("tool_call_result_data")),
		})
	}
	for _, file := range fields.Get("attachments").Array() {
		m.Attachments = append(m.Attachments, mcode.Attachment{
			Type:     file.Get("meta.attachmentType").Str,
			Name:     file.Get("meta.fileName").Str,
			MIMEType: file.Get("meta.mimeType").Str,
			Path:     file.Get("local.filePath").Str,
		})
	}
	if usage := fields.Get("usage"); usage.IsObject() {
		m.Usage = &mcode.Usage{
			InputTokens:      usage.Get("input_tokens").Int(),
			OutputTokens:     usage.Get("output_tokens").Int(),
			CacheReadTokens:  usage.Get("cache_read").Int(),
			CacheWriteTokens: usage.Get("cache_write").Int(),
			TotalTokens:      usage.Get("total_tokens").Int(),
		}
	}
}

// embedded returns the JSON within a string, or the field itself if it holds none.
func embedded(field gjson.Result) json.RawMessage {
	for _, text := range []string{field.Str, field.Raw} {
		if gjson.Valid(text) {
			return json.RawMessage(text)
		}
	}
	return nil
}

// TailOptions configure [Store.Tail]. The zero value follows a session from now, once a second.
type TailOptions struct {
	FromStart       bool          // begin with the messages that are there already
	After           int64         // or with those after this [Message.Cursor]
	Interval        time.Duration // between looks at the database; 0 means a second
	IncludeThinking bool
}

// Tail yields each message that is added to a session, once. It ends without an error when ctx does.
func (s *Store) Tail(ctx context.Context, id string, opts TailOptions) iter.Seq2[Message, error] {
	const batch = 500
	return func(yield func(Message, error) bool) {
		next := MessageOptions{After: opts.After, Limit: batch, IncludeThinking: opts.IncludeThinking}
		var err error
		if !opts.FromStart && opts.After == 0 {
			next.After, err = s.lastCursor(ctx, id)
		}
		for err == nil {
			var messages []Message
			messages, err = s.Messages(ctx, id, next)
			for _, message := range messages {
				next.After = message.Cursor
				if !yield(message, nil) {
					return
				}
			}
			if err == nil && len(messages) < batch {
				select {
				case <-ctx.Done():
					return
				case <-time.After(cmp.Or(max(opts.Interval, 0), time.Second)):
				}
			}
		}
		if ctx.Err() == nil {
			yield(Message{}, err)
		}
	}
}

func (s *Store) lastCursor(ctx context.Context, id string) (int64, error) {
	last, err := s.Messages(ctx, id, MessageOptions{Newest: true, Limit: 1})
	if len(last) == 0 {
		return 0, err
	}
	return last[0].Cursor, nil
}
