package api

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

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
	return Markdown(backslash.Protect(c.masker(ctx)(text), attach))
}

type sparedKey struct{}

// Sparing returns a context in which writes leave some words unmasked.
func Sparing(ctx context.Context, words []string) context.Context {
	return context.WithValue(ctx, sparedKey{}, words)
}

func (c *Client) masker(ctx context.Context) func(string) string {
	spared, _ := ctx.Value(sparedKey{}).([]string)
	if len(spared) == 0 {
		return c.opts.Mask
	}
	var hide, restore []string
	for i, word := range spared {
		standIn := fmt.Sprintf("\uE000%d\uE000", i) // a character for private use
		hide, restore = append(hide, word, standIn), append(restore, standIn, word)
	}
	hider, restorer := strings.NewReplacer(hide...), strings.NewReplacer(restore...)
	return func(text string) string { return restorer.Replace(c.opts.Mask(hider.Replace(text))) }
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
