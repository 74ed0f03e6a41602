package api

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

// The statuses of an issue.
const (
	Backlog    = "backlog"
	Todo       = "todo"
	InProgress = "in_progress"
	InReview   = "in_review"
	Blocked    = "blocked"
	Done       = "done"
	Cancelled  = "cancelled"
)

// Statuses lists them all.
var Statuses = []string{Backlog, Todo, InProgress, InReview, Blocked, Done, Cancelled}

// An Issue is a task on the board.
type Issue struct {
	ID              string  `json:"id"`
	Identifier      string  `json:"identifier"` // such as ACM-1
	Title           string  `json:"title"`
	Description     string  `json:"description"`
	Status          string  `json:"status"`
	Priority        string  `json:"priority"`
	AssigneeAgentID string  `json:"assigneeAgentId"`
	AssigneeUserID  string  `json:"assigneeUserId"`
	Ancestors       []Issue `json:"ancestors"` // the parent first
	BlockedBy       []Issue `json:"blockedBy"`
	Unblock         Unblock `json:"unblockDescriptor"`
	Deduplicated    bool    `json:"deduplicated"` // creating it found that it was there
	Details
}

// The modes in which an issue asks for words rather than changes.
const (
	PlanningMode = "planning"
	AskMode      = "ask"
)

// Details are what Paperclip gives only for a single issue.
type Details struct {
	WorkMode          string
	CreatedByUserID   string
	ResponsibleUserID string
	Project           struct{ Name, Description string }
	Goal              struct{ Title, Description string }
	Labels            []struct{ Name string }
	Documents         []Document `json:"documentSummaries"` // without their bodies
	Plan              Document   `json:"planDocument"`
	WorkProducts      []WorkProduct

	Policy struct{ Stages []struct{} } `json:"executionPolicy"`
	Review struct {
		Status             string
		CurrentParticipant AgentOwner
		ReturnAssignee     AgentOwner
	} `json:"executionState"`

	// A conversation is a chat with one agent. Its comments up to the boundary were put aside with /new.
	ConversationAgentID  string
	ConversationBoundary string `json:"conversationBoundaryCommentId"`
}

// HasReviewStages reports whether Paperclip passes the issue to a reviewer when it is set to done or in_review.
func (i Issue) HasReviewStages() bool { return len(i.Policy.Stages) > 0 }

// AwaitsReviewBy reports whether the agent is to approve the issue or ask for changes.
func (i Issue) AwaitsReviewBy(agentID string) bool {
	return i.Status == InReview && i.Review.Status == "pending" && i.Review.CurrentParticipant.AgentID == agentID
}

// Closed reports whether nothing more is to be done about the issue.
func (i Issue) Closed() bool { return i.Status == Done || i.Status == Cancelled }

// Active reports whether Paperclip expects the issue's assignee to be at work on it.
func (i Issue) Active() bool { return i.Status == Todo || i.Status == InProgress }

// A Ref is an issue's UUID or identifier, safe to put in a path.
type Ref string

// Ref returns the issue's UUID.
func (i Issue) Ref() Ref { return Ref(i.ID) }

// ParseRef checks text that is meant to name an issue.
func ParseRef(text string) (Ref, error) {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
	text = strings.TrimSpace(text)
	if text == "" || strings.Trim(text, allowed) != "" {
		return "", fmt.Errorf("%q is not an issue's identifier, such as ACM-12, or its UUID", text)
	}
	return Ref(text), nil
}

func (r Ref) path() string { return "/issues/" + string(r) }

// Issue reads one issue.
func (c *Client) Issue(ctx context.Context, issue Ref) (Issue, error) {
	return get[Issue](ctx, c, issue.path())
}

// A Filter chooses a page of a company's issues. Empty fields choose all.
type Filter struct {
	Statuses, AssigneeAgentID, ParentID, Text string
	Offset, Limit                             int
}

// Issues returns a page, and whether there is another. They are in the order of their UUIDs,
// since Paperclip's default order shifts between pages. Its compact view is no use: it is cached, and
// so lacks an issue that was just created.
func (c *Client) Issues(ctx context.Context, companyID string, f Filter) (page []Issue, more bool, err error) {
	query := url.Values{
		"sortField": {"id"},
		"sortDir":   {"asc"},
		"limit":     {strconv.Itoa(f.Limit + 1)},
		"offset":    {strconv.Itoa(f.Offset)},
	}
	filters := map[string]string{
		"status":          f.Statuses,
		"assigneeAgentId": f.AssigneeAgentID,
		"parentId":        f.ParentID,
		"q":               f.Text,
	}
	for name, value := range filters {
		if value != "" {
			query.Set(name, value)
		}
	}
	page, err = get[[]Issue](ctx, c, "/companies/"+companyID+"/issues?"+query.Encode())
	return page[:min(len(page), f.Limit)], len(page) > f.Limit, err
}

// A NewIssue is an issue to create. Equal keys create it once.
type NewIssue struct {
	Title           string   `json:"title"`
	Description     Markdown `json:"description,omitempty"`
	Priority        string   `json:"priority,omitempty"`
	ParentID        string   `json:"parentId"`
	BlockedBy       []string `json:"blockedByIssueIds,omitempty"`
	AssigneeAgentID string   `json:"assigneeAgentId,omitempty"`
	IdempotencyKey  string   `json:"idempotencyKey"`
}

// CreateIssue creates an issue, or returns the one that is there.
func (c *Client) CreateIssue(ctx context.Context, companyID string, issue NewIssue) (Issue, error) {
	return call[Issue](ctx, c, http.MethodPost, "/companies/"+companyID+"/issues", issue)
}

// A Change holds what is to be set on an issue. Paperclip refuses Blocked without either BlockedBy or Unblock.
type Change struct {
	Status    string   `json:"status,omitempty"`
	Comment   Markdown `json:"comment,omitempty"`
	BlockedBy []string `json:"blockedByIssueIds,omitzero"` // replaces the issue's list, unless nil
	Unblock   *Unblock `json:"unblockDescriptor,omitempty"`

	Title       string   `json:"title,omitempty"`
	Description Markdown `json:"description,omitempty"`
	Priority    string   `json:"priority,omitempty"`
	*Assignee
}

// An Assignee is an agent or a person. The other is nil.
type Assignee struct {
	AgentID *string `json:"assigneeAgentId"`
	UserID  *string `json:"assigneeUserId"`
}

// Unblock says who is to do what about a blocked issue. An agent may name only itself.
type Unblock struct {
	Owner  any    `json:"owner"` // an [AgentOwner], a user's object, or the string "board"
	Action string `json:"action"`
}

// An AgentOwner names the agent who is to unblock, review or work on an issue.
type AgentOwner struct {
	AgentID string `json:"agentId"`
}

// Update changes an issue. Paperclip keeps a run's equal comments once, so it is safe to repeat.
func (c *Client) Update(ctx context.Context, issue Ref, change Change) (Issue, error) {
	return call[Issue](ctx, c, http.MethodPatch, issue.path(), change)
}

// Checkout claims an issue for this run, and sets it in progress.
func (c *Client) Checkout(ctx context.Context, issue Ref, agentID string) error {
	_, err := call[Issue](ctx, c, http.MethodPost, issue.path()+"/checkout", struct {
		AgentID  string   `json:"agentId"`
		Expected []string `json:"expectedStatuses"`
	}{agentID, []string{Todo, InProgress, InReview, Blocked}})
	return err
}
