package mcode

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"
)

// A Status is how a run ended.
type Status string

// The ends of a run. Succeeded says nothing of its tool calls.
const (
	Succeeded     Status = "succeeded"
	Failed        Status = "failed"
	Blocked       Status = "blocked"
	TimedOut      Status = "timeout"
	LimitExceeded Status = "limit_exceeded"
	Cancelled     Status = "cancelled"
)

// A Result sums up a run.
type Result struct {
	Status          Status   `json:"status"`
	Answer          Answer   `json:"answer"`
	SessionID       string   `json:"sessionId,omitempty"`
	TurnID          string   `json:"turnId,omitempty"`
	DurationMS      int64    `json:"durationMs"`
	Model           *Model   `json:"model,omitempty"`           // nil in 0.1
	Usage           *Usage   `json:"usage,omitempty"`           // nil in 0.1, whose messages have it
	UsageIncomplete bool     `json:"usageIncomplete,omitempty"` // mcode says that Usage may be too low
	Failure         *Failure `json:"error,omitempty"`           // nil unless a reason is known
}

// A Model names what answered.
type Model struct {
	ProviderID string `json:"providerId"`
	ModelID    string `json:"modelId"`
	Variant    string `json:"variant,omitempty"`
}

// UnmarshalJSON also accepts the form "provider/model".
func (m *Model) UnmarshalJSON(data []byte) error {
	if name := gjson.ParseBytes(data); name.Type == gjson.String {
		provider, model, qualified := strings.Cut(name.Str, "/")
		if !qualified {
			provider, model = "", name.Str
		}
		m.ProviderID, m.ModelID = provider, model
		return nil
	}
	type fields Model // without this method
	return json.Unmarshal(data, (*fields)(m))
}

// String returns the name that [Options.Model] takes.
func (m Model) String() string { return strings.TrimPrefix(m.ProviderID+"/"+m.ModelID, "/") }

// An Answer is a run's last word: text, or any JSON value if the run had an output schema.
// The zero value is no answer.
type Answer struct{ raw string }

// String returns the text, or the JSON of any other value.
func (a Answer) String() string { return gjson.Parse(a.raw).String() }

// Decode stores the answer in the value that v points to, as [json.Unmarshal] does.
func (a Answer) Decode(v any) error {
	data, _ := a.MarshalJSON()
	return json.Unmarshal(data, v)
}

// MarshalJSON returns the value as mcode wrote it, or null.
func (a Answer) MarshalJSON() ([]byte, error) {
	if a.raw == "" {
		return []byte("null"), nil
	}
	return []byte(a.raw), nil
}

// UnmarshalJSON keeps any value.
func (a *Answer) UnmarshalJSON(data []byte) error {
	a.raw = string(data)
	if a.raw == "null" {
		a.raw = ""
	}
	return nil
}
