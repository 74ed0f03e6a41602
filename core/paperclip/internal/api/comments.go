package api

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// A Comment is one message on an issue.
type Comment struct {
	ID            string `json:"id"`
	AuthorType    string `json:"authorType"` // user, agent or system
	AuthorAgentID string `json:"authorAgentId"`
	Body          string `json:"body"`
	CreatedAt     string `json:"createdAt"`
}

// AddComment posts a comment. Paperclip keeps a run's equal comments once, so it is safe to repeat.
func (c *Client) AddComment(ctx context.Context, issue Ref, body Markdown) (Comment, error) {
	return call[Comment](ctx, c, http.MethodPost, issue.path()+"/comments", struct {
		Body Markdown `json:"body"`
	}{body})
}

// Comment reads one comment.
func (c *Client) Comment(ctx context.Context, issue Ref, id string) (Comment, error) {
	if _, err := ParseRef(id); err != nil {
		return Comment{}, fmt.Errorf("%q is not a comment's id", id)
	}
	return get[Comment](ctx, c, issue.path()+"/comments/"+strings.TrimSpace(id))
}

// LatestComments returns an issue's last comments, oldest first.
func (c *Client) LatestComments(ctx context.Context, issue Ref, limit int) ([]Comment, error) {
	comments, err := get[[]Comment](ctx, c, issue.path()+"/comments?limit="+strconv.Itoa(limit))
	slices.Reverse(comments)
	return comments, err
}

// Comments returns those that follow the one with the id after, or the first ones, and whether there are more.
func (c *Client) Comments(ctx context.Context, issue Ref, after string, limit int) ([]Comment, bool, error) {
	// Paperclip's page begins again at the anchor, or at any comment of the same millisecond.
	const overlap = 10
	query := url.Values{"order": {"asc"}, "limit": {strconv.Itoa(limit + 1 + overlap)}}
	if after != "" {
		query.Set("after", after)
	}
	page, err := get[[]Comment](ctx, c, issue.path()+"/comments?"+query.Encode())
	anchor := slices.IndexFunc(page, func(c Comment) bool { return c.ID == after }) // -1 keeps the whole page
	page = page[anchor+1:]
	return page[:min(len(page), limit)], len(page) > limit, err
}
