package trajectory

import "github.com/retake-harness/retake/internal/pricing"

// A List is the most recently active sessions, newest first.
type List struct {
	SchemaVersion int       `json:"schemaVersion"`
	Sessions      []Session `json:"sessions"`
	Returned      int       `json:"returned"`    // the length of Sessions
	Discovered    int       `json:"discovered"`  // sessions with a history
	Unavailable   int       `json:"unavailable"` // those whose history is empty, gone or refused
	Warnings      []string  `json:"warnings"`    // codes, such as "invalid_manifest_ignored", each once
}

// The programs whose sessions can be read.
const (
	OriginMcode     = "mcode"
	OriginTasks     = "tasks"     // the coding agent of minimax-bridge
	OriginPaperclip = "paperclip" // its Paperclip adapter
)

// The ways in which a session is stored. Any but a ledger has one event for each message.
const (
	LayoutMessages = "messages"
	LayoutLedger   = "ledger"
)

// A Session is what is known of a session without reading its history through.
// Its times, like all in this package, are Unix milliseconds.
type Session struct {
	ID        string `json:"sessionId"`
	CreatedAt int64  `json:"createdAtMs,omitempty"` // 0 if unknown
	// UpdatedAt is the manifest's for a ledger. Beside messages.jsonl, mcode never
	// updates the manifest, so there it is ActiveAt.
	UpdatedAt int64  `json:"updatedAtMs"`
	ActiveAt  int64  `json:"lastActivityAtMs"` // the time of the last record
	Origin    string `json:"origin"`           // [OriginMcode], [OriginTasks] or [OriginPaperclip]
	Source    string `json:"source"`           // the part of mcode that wrote it, "unknown", or else Origin
	Layout    string `json:"layout"`           // [LayoutMessages] or [LayoutLedger]
	Metadata
}

// Metadata is what is said of a session outside its messages. Any of it may be unknown.
type Metadata struct {
	Agent     string `json:"agentName,omitempty"`
	Runtime   string `json:"runtime,omitempty"`
	Type      string `json:"sessionType,omitempty"`
	Status    string `json:"status,omitempty"`
	Archived  *bool  `json:"archived,omitempty"`
	Title     string `json:"titlePreview,omitempty"`  // only at the [Full] level
	Workspace string `json:"workspaceName,omitempty"` // the folder's own name; only at the [Full] level
	Error     string `json:"errorPreview,omitempty"`  // why its last turn failed; only at the [Full] level
}

// A Trajectory is one session's totals and its newest events.
type Trajectory struct {
	SchemaVersion int      `json:"schemaVersion"`
	Privacy       Privacy  `json:"privacy"`
	Session       Session  `json:"session"`
	Summary       Summary  `json:"summary"`
	Events        []*Event `json:"events"`   // oldest first
	Warnings      []string `json:"warnings"` // codes, such as "malformed_jsonl_line", each once

	FirstPrompt string `json:"-"` // its preview, even if its event is not among Events
}

// Privacy tells the reader what a result holds. Raw records and thinking are left out at every level.
type Privacy struct {
	Detail        string `json:"detailLevel"`
	Previews      bool   `json:"contentPreviews"`
	Redacted      bool   `json:"previewsAreRedacted"`
	RawRecords    bool   `json:"rawRecordsReturned"`
	Thinking      bool   `json:"thinkingReturned"`
	ToolArguments bool   `json:"toolArgumentsReturned"`
	ToolResults   bool   `json:"toolResultsReturned"`
	AbsolutePaths bool   `json:"absolutePathsReturned"`
}

// A Summary counts a session. "Display" is the transcript that the user sees, and "pi" the
// history that the model is sent now, which a compaction shortens.
type Summary struct {
	Records     int            `json:"totalRecords"`
	Returned    int            `json:"returnedRecords"`
	Truncated   bool           `json:"truncated"`                  // some events, messages or long lines are left out
	Skipped     int            `json:"skippedLineCount,omitempty"` // lines that were damaged or too long
	FirstAt     int64          `json:"firstEventAtMs,omitempty"`
	LastAt      int64          `json:"lastEventAtMs,omitempty"`
	Duration    int64          `json:"durationMs"`  // from FirstAt to LastAt
	EventCounts map[string]int `json:"eventCounts"` // by kind; past 50 kinds, the rest are "other"

	DisplayMessages  int   `json:"finalDisplayMessageCount"`
	PiMessages       int   `json:"finalPiMessageCount"`
	DisplayToolCalls int   `json:"displayToolCallCount"`
	PiToolCalls      int   `json:"piToolCallCount"`
	PiToolResults    int   `json:"piToolResultCount"`
	Compactions      int   `json:"compactionCount"`
	DisplayTokens    int64 `json:"displayUsageTotalTokens"`
	PiTokens         int64 `json:"piUsageTotalTokens"`

	Lifetime Lifetime `json:"lifetime"`
}

// Lifetime counts everything that ever happened, compacted or retracted since or not.
type Lifetime struct {
	Messages             int `json:"messages"`
	Turns                int `json:"turns"`
	UnansweredTurns      int `json:"unansweredTurns"`
	ToolCalls            int `json:"toolCalls"` // made by the model; a run_code is one
	FailedToolCalls      int `json:"failedToolCalls"`
	ChildToolCalls       int `json:"childToolCalls"` // made by programs within run_code
	FailedChildToolCalls int `json:"failedChildToolCalls"`
	Compactions          int `json:"compactions"`

	TotalTokens int64 `json:"totalTokens"`
	pricing.Tokens
	PeakContext int64 `json:"peakContextTokens"`               // the largest input of one response
	Unmetered   int   `json:"responsesWithoutUsage,omitempty"` // or lines that cannot be read; the sums leave these out
	Inherited   int   `json:"inheritedResponses,omitempty"`    // and these, which a fork copied from another session

	Cost       *pricing.USD `json:"costUsd"` // nil if any price is unknown, or all usage
	Unpriced   int          `json:"unpricedResponses,omitempty"`
	PricedCost pricing.USD  `json:"pricedCostUsd,omitempty"` // the known part, when Cost is nil

	assembled bool // from a [Recording]
}

// The kinds of event. A line of messages.jsonl is KindAppended, or KindReplaced if it is a compaction.
const (
	KindCreated      = "session.created"
	KindUpdated      = "session.metadata_updated"
	KindDeleted      = "session.deleted"
	KindSnapshot     = "session.snapshot_created"
	KindDisplay      = "message.display_upserted"
	KindAppended     = "message.pi_history_appended"
	KindReplaced     = "message.pi_history_replaced"
	KindRetracted    = "message.turn_retracted"
	KindStateDeleted = "message.state_deleted"
	KindUploaded     = "media.file_api_uploaded"
)

// An Event is one record of a session.
type Event struct {
	Seq    int64  `json:"seq"` // its place in the session, from 1
	ID     string `json:"eventId"`
	Kind   string `json:"kind"` // one of the kinds above, or any other that a ledger has
	At     int64  `json:"createdAtMs"`
	TurnID string `json:"turnId,omitempty"`

	Untimed bool `json:"timeUnknown,omitempty"`        // At is that of an earlier event, or 0
	Skipped int  `json:"skippedLinesBefore,omitempty"` // lines just before it that were damaged or too long

	Session  *SessionRecord  `json:"session,omitempty"`             // for [KindCreated] and [KindUpdated]
	Display  *DisplayMessage `json:"message,omitempty"`             // for [KindDisplay]
	Messages []*Message      `json:"messages,omitzero"`             // for [KindAppended] and [KindReplaced]
	Omitted  int             `json:"omittedMessageCount,omitempty"` // older than those in Messages

	// The counts are for [KindRetracted], TTL and ExpiresAt for [KindUploaded], and Snapshot for [KindSnapshot].
	Removed   *int  `json:"removedDisplayMessageCount,omitempty"`
	Restored  *int  `json:"restoredPiMessageCount,omitempty"`
	TTL       int64 `json:"ttlSec,omitempty"`
	ExpiresAt int64 `json:"expiresAtMs,omitempty"`
	Snapshot  bool  `json:"snapshotCreated,omitempty"`

	removedIDs []string
}

// A SessionRecord is the metadata as one ledger event set it.
type SessionRecord struct {
	Metadata
	CreatedAt int64 `json:"createdAtMs,omitempty"`
	UpdatedAt int64 `json:"updatedAtMs,omitempty"`
}

// Content is what both kinds of message have. Lengths count UTF-16 units, as mcode does.
type Content struct {
	Role      string   `json:"role"`
	Chars     int      `json:"contentChars"`
	ToolCalls int      `json:"toolCallCount"`
	Tokens    int64    `json:"totalTokens"`
	Preview   string   `json:"contentPreview,omitempty"` // the start of what was said, masked; only at the [Full] level
	ToolNames []string `json:"toolNames,omitzero"`       // each once; only at the [Full] level
}

// A DisplayMessage is a message of a ledger's transcript.
type DisplayMessage struct {
	Content
	Type          int64  `json:"messageType,omitempty"` // mcode's number; 3 is a message of the host's
	Kind          string `json:"messageKind,omitempty"` // set for notices, such as "compaction"
	ThinkingChars int    `json:"thinkingChars"`
	Attachments   int    `json:"attachmentCount"`

	id string
}

// The roles of a message that have a meaning here.
const (
	RoleUser       = "user"
	RoleAssistant  = "assistant"
	RoleToolResult = "toolResult"
	RoleCompaction = "compactionSummary"
)

// The reasons why a turn has no answer.
const (
	NoReply    = "no_reply"   // the model never responded, as after a provider error
	Aborted    = "aborted"    // the response was cancelled or timed out
	Errored    = "error"      // the response ended in an error
	Unfinished = "unfinished" // the turn stops among tool calls
)

// A Message is a message of the model's history.
type Message struct {
	Content
	Model          string `json:"model,omitempty"`
	StopReason     string `json:"stopReason,omitempty"`
	IsError        *bool  `json:"isError,omitempty"` // of a tool's result; see [Message.Failed]
	Images         int    `json:"imageCount"`
	Children       int    `json:"childToolCallCount,omitempty"` // the calls that a run_code program made
	FailedChildren int    `json:"failedChildToolCallCount,omitempty"`
	Unanswered     string `json:"unanswered,omitempty"` // such as [NoReply], on the message that began the turn
	Ending         string `json:"ending,omitempty"`     // there too, if the program has a name for it
	// Error is the model's or the turn's, at the [Full] level.
	// At the [Local] level it may also be that of a failed tool call.
	Error string `json:"errorPreview,omitempty"`

	FailedChildNames []string `json:"failedChildToolNames,omitempty"` // each once; only at the [Full] level
	Unmetered        bool     `json:"usageUnknown,omitempty"`         // a response whose tokens were not recorded
	Duration         int64    `json:"durationMs,omitempty"`           // of a response or a tool call; 0 if unknown

	// These are only at the [Local] level.
	Calls  []Call `json:"toolCalls,omitempty"`      // those that a response asks for
	CallID string `json:"toolCallId,omitempty"`     // of the call that a result answers
	Result string `json:"toolResult,omitempty"`     // of a call that did not fail; a long one has lost its middle
	Nested []Call `json:"childToolCalls,omitempty"` // those that a run_code program made

	// The rest is for the viewer. In results it would cost the caller's model tokens on every event.
	At           int64          `json:"-"` // 0 if unknown
	Usage        pricing.Tokens `json:"-"`
	Cost         *pricing.USD   `json:"-"` // nil if unknown, or if it used no tokens
	TokensSoFar  int64          `json:"-"` // the session's total, this message included
	TokensBefore int64          `json:"-"` // the size of the context that a compaction replaced
	Turn         int            `json:"-"` // from 1; 0 for a message that an earlier event brought
	Notice       bool           `json:"-"` // has the user's role, but the host wrote it

	thought bool   // it holds reasoning, which is billed
	callID  string // of the call that it answers, or the response that it is
}

// A Call is one call of a tool.
type Call struct {
	ID        string `json:"id,omitempty"`
	Name      string `json:"name"`
	Arguments string `json:"arguments"`        // JSON as text, which masking or shortening may have broken
	Failed    bool   `json:"failed,omitempty"` // only of a nested call; any other has a result of its own
}

// Failed reports whether m is the result of a tool call that failed.
func (m *Message) Failed() bool { return m.Role == RoleToolResult && m.IsError != nil && *m.IsError }
