package reports

// A Turn is an exchange with a model, read as a step of a conversation. It holds only what the request adds, so
// that a report grows in line with the conversation, and not with the bytes that were sent.
type Turn struct {
	Continues int `json:"continues,omitempty"` // the number of the exchange that it follows on, from 1
	Repeated  int `json:"repeated,omitempty"`  // parts of that exchange which the request holds again
	Dropped   int `json:"dropped,omitempty"`   // parts of that exchange's request which it leaves out or changes

	Tools []string      `json:"tools,omitzero"` // those on offer; nil if they are as in the exchange that it continues
	Added []MessagePart `json:"added,omitempty"`
	Answer
}

// An Answer is a model's reply, put together.
type Answer struct {
	Parts        []MessagePart `json:"answer,omitempty"`
	Finish       string        `json:"finish,omitempty"` // the reason for stopping, in the API's own word
	Error        string        `json:"error,omitempty"`
	OtherChoices int           `json:"otherChoices,omitempty"` // further answers, which are not in Parts
}

// A MessagePart is one thing that a message holds.
type MessagePart struct {
	Role    string   `json:"role"`
	Kind    PartKind `json:"kind"`
	Text    string   `json:"text,omitempty"`
	Label   string   `json:"label,omitempty"` // a tool's name, or the API's word for a part of another kind
	CallID  string   `json:"callId,omitempty"`
	IsError bool     `json:"isError,omitempty"`
	SameAs  []int    `json:"sameAs,omitempty"` // in place of Text: the numbers of an exchange and of a part it added
}

// The roles that every API has, under one name or another. A tool's result has the role [RoleTool].
const (
	RoleSystem    = "system"
	RoleUser      = "user"
	RoleAssistant = "assistant"
	RoleTool      = "tool"
)

// A PartKind says what a part's text is.
type PartKind string

// The kinds of part.
const (
	TextPart      PartKind = "text"
	ReasoningPart PartKind = "reasoning"
	CallPart      PartKind = "call"   // a tool's arguments
	ResultPart    PartKind = "result" // what the tool returned
	OtherPart     PartKind = "other"  // the JSON of anything else, such as an image
)
