package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

// A Document is a text that belongs to an issue and has revisions, such as its plan.
type Document struct {
	Key        string `json:"key"`
	Title      string `json:"title"`
	Body       string `json:"body"`
	RevisionID string `json:"latestRevisionId"`
	Revision   int    `json:"latestRevisionNumber"`
}

var documentKey = lazyregexp.New(`^[a-z0-9][a-z0-9_-]{0,63}$`)

func documentPath(issue Ref, key string) (string, error) {
	if !documentKey().MatchString(key) {
		return "", fmt.Errorf("the key cannot be %q; use up to 64 of a-z, 0-9, - and _, as in plan", key)
	}
	return issue.path() + "/documents/" + key, nil
}

// Document reads a document's latest revision.
func (c *Client) Document(ctx context.Context, issue Ref, key string) (Document, error) {
	path, err := documentPath(issue, key)
	if err != nil {
		return Document{}, err
	}
	return get[Document](ctx, c, path)
}

// A Draft is the next revision of a document.
type Draft struct {
	Title         string   `json:"title,omitempty"`
	Body          Markdown `json:"body"`
	ChangeSummary string   `json:"changeSummary,omitempty"`
}

// ErrUnreadRevision means that writing a document would replace text that the agent has not seen.
var ErrUnreadRevision = errors.New("the document has a revision that you have not read to its end; " +
	"read it, then write again in a later turn")

// WriteDocument creates a document, or replaces a revision that the agent has seen. It is safe to repeat.
func (c *Client) WriteDocument(
	ctx context.Context, issue Ref, key string, draft Draft, seen func(Document) bool,
) (Document, error) {
	path, err := documentPath(issue, key)
	if err != nil {
		return Document{}, err
	}
	return retry(ctx, c, func() (Document, error) {
		latest, err := once[Document](ctx, c, http.MethodGet, path, nil)
		draft.Title = cmp.Or(draft.Title, latest.Title)
		switch {
		case Failure(err).Status == http.StatusNotFound:
		case err != nil:
			return latest, err
		case latest.Body == string(draft.Body) && latest.Title == c.masker(ctx)(draft.Title):
			return latest, nil
		case !seen(latest):
			return latest, ErrUnreadRevision
		}
		return once[Document](ctx, c, http.MethodPut, path, struct {
			Draft
			Format string `json:"format"`
			Base   string `json:"baseRevisionId,omitempty"`
		}{draft, "markdown", latest.RevisionID})
	})
}
