package paperclip

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
)

// revisionKey is the key under which the history notes that the model has seen a document's revision.
func revisionKey(document api.Document) string { return "revision " + document.RevisionID }

func documentKey(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

func (h *heartbeat) readDocument() agent.Tool {
	type arguments struct {
		IssueID, Key string
		Offset       int
	}
	return agent.ReadOnly(agent.NewTool("read_document", "Read one of an issue's documents.",
		`{"type": "object", "properties": {
			"issueId": {"type": "string"},
			"key": {"type": "string"},
			"offset": {"type": "integer"}
		}, "required": ["key"]}`,
		func(ctx context.Context, in arguments) (string, error) {
			ref, err := h.ref(in.IssueID)
			if err != nil {
				return "", err
			}
			document, err := h.board.Document(ctx, ref, documentKey(in.Key))
			if err != nil {
				return "", err
			}
			h.past.markTold(revisionKey(document))
			return h.showDocument(ref, document, in.Offset), nil
		}))
}

func (h *heartbeat) writeDocument() agent.Tool {
	type arguments struct{ IssueID, Key, Title, Body, ChangeSummary string }
	return agent.NewTool("write_document",
		"Create or replace a Markdown document on an issue. A plan has the key plan.",
		`{"type": "object", "properties": {
			"issueId": {"type": "string"},
			"key": {"type": "string"},
			"title": {"type": "string"},
			"body": {"type": "string"},
			"changeSummary": {"type": "string"}
		}, "required": ["key", "body"]}`,
		func(ctx context.Context, in arguments) (string, error) {
			ref, err := h.ref(in.IssueID)
			if err != nil {
				return "", err
			}
			if strings.TrimSpace(in.Body) == "" {
				return "", errors.New("the body is empty")
			}
			key := documentKey(in.Key)
			if h.log.mask(in.Body) != in.Body {
				old, _ := h.board.Document(ctx, ref, key) // without it, all is masked
				ctx = h.replacing(ctx, old.Body)
			}
			body := h.prepare(ctx, in.Body)
			draft := api.Draft{Title: in.Title, Body: body, ChangeSummary: in.ChangeSummary}
			seen := func(latest api.Document) bool { return h.mayReplace(latest.Body) }
			document, err := h.board.WriteDocument(ctx, ref, key, draft, seen)
			if err != nil {
				return "", err
			}
			h.past.markTold(revisionKey(document))
			h.past.markTold(readKey(string(body)))
			// The key may be a new one: Paperclip keeps what is written to a locked document beside it.
			return fmt.Sprintf("Saved as %s, revision %d.", document.Key, document.Revision), nil
		})
}

func (h *heartbeat) addWorkProduct() agent.Tool {
	type arguments struct{ Type, Title, URL, Summary string }
	return agent.NewTool("add_work_product",
		"List a result that lives elsewhere, such as a pull request, on the current issue.",
		`{"type": "object", "properties": {
			"type": {"type": "string", "enum": ["`+strings.Join(api.ProductTypes, `","`)+`"]},
			"title": {"type": "string"},
			"url": {"type": "string"},
			"summary": {"type": "string"}
		}, "required": ["type", "title"]}`,
		func(ctx context.Context, in arguments) (_ string, err error) {
			product := api.WorkProduct{Provider: "custom", Title: in.Title, URL: in.URL, Summary: in.Summary}
			if product.Type, err = choose("type", in.Type, api.ProductTypes); err != nil {
				return "", err
			}
			// Paperclip takes any scheme, and makes a link of it.
			address, err := url.Parse(in.URL)
			if in.URL != "" && (err != nil || address.Scheme != "http" && address.Scheme != "https") {
				return "", errors.New("the url must begin with https:// or http://; attach_file delivers a file")
			}
			product, err = h.board.AddWorkProduct(ctx, h.issue.Ref(), product)
			return "Listed " + showProduct(product), err
		})
}
