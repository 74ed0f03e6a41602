package api

import (
	"context"
	"encoding/json"
	"net/http"
)

// The kinds of interaction that an agent begins.
const (
	Questions    = "ask_user_questions"
	Confirmation = "request_confirmation"
)

// An Interaction is a card in an issue's thread that waits for a person.
type Interaction struct {
	ID      string
	Kind    string
	Status  string // pending, answered, accepted, rejected, expired, cancelled or failed
	Title   string
	Payload Request
	Result  json.RawMessage // its form depends on the kind
}

// Pending reports whether nobody has answered yet.
func (i Interaction) Pending() bool { return i.Status == "pending" }

// A Request is what an interaction asks: questions, or else the confirmation of a prompt.
type Request struct {
	Version   int      `json:"version"`
	Questions []Choice `json:"questions,omitempty"`
	Prompt    string   `json:"prompt,omitempty"`
	Details   string   `json:"detailsMarkdown,omitempty"`
	Target    *Target  `json:"target,omitempty"`
}

// A Choice is one question.
type Choice struct {
	ID      string   `json:"id"`
	Prompt  string   `json:"prompt"`
	Mode    string   `json:"selectionMode"` // single or multi
	Options []Option `json:"options"`
}

// An Option is an answer that can be picked.
type Option struct {
	ID       string `json:"id"`
	Label    string `json:"label"`
	FreeText bool   `json:"freeText,omitempty"` // picking it opens a field to write in
}

// A Target is the revision of a document that a confirmation is about. A later revision ends the request.
type Target struct {
	Type       string `json:"type"`
	Key        string `json:"key"`
	RevisionID string `json:"revisionId"`
	Revision   int    `json:"revisionNumber"`
}

// Target returns the document's latest revision as a target.
func (d Document) Target() *Target { return &Target{"issue_document", d.Key, d.RevisionID, d.Revision} }

// Interactions lists an issue's interactions, the oldest first.
func (c *Client) Interactions(ctx context.Context, issue Ref) ([]Interaction, error) {
	return listIfAllowed[Interaction](ctx, c, issue.path()+"/interactions")
}

// Interact puts a request in an issue's thread. Any answer wakes the assignee. Equal keys put it there once.
func (c *Client) Interact(ctx context.Context, issue Ref, kind, key string, request Request) (Interaction, error) {
	request.Version = 1
	return call[Interaction](ctx, c, http.MethodPost, issue.path()+"/interactions", struct {
		Kind         string  `json:"kind"`
		Key          string  `json:"idempotencyKey"`
		Continuation string  `json:"continuationPolicy"`
		Payload      Request `json:"payload"`
	}{kind, key, "wake_assignee", request})
}
