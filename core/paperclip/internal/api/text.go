package api

import (
	"context"
	"encoding/json"

	"github.com/retake-harness/retake/core/paperclip/internal/backslash"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

var jsonString = lazyregexp.New(`"(?:[^"\\]|\\.)*"`)

// Markdown is a comment, description or document in a form that Paperclip stores unharmed.
type Markdown string

// Prepare masks a text and protects its backslashes. A code block that needs it becomes an attachment of the issue.
func (c *Client) Prepare(ctx context.Context, companyID string, issue Ref, text string) Markdown {
	attach := func(name, code string) (string, error) {
		attachment, err := c.Attach(ctx, companyID, issue, name, []byte(code))
		return attachment.Link(), err
	}
	// It is masked first, since an entity could hide where a key begins.
	return Markdown(backslash.Protect(c.opts.Mask(text), attach))
}

// MarshalMasked encodes a value as JSON, with each of its strings passed through mask.
func MarshalMasked(value any, mask func(string) string) (json.RawMessage, error) {
	encoded, err := jsonenc.Marshal(value)
	return jsonString().ReplaceAllFunc(encoded, func(quoted []byte) []byte {
		var text string
		_ = json.Unmarshal(quoted, &text) // Marshal wrote it
		quoted, _ = jsonenc.Marshal(mask(text))
		return quoted
	}), err
}
