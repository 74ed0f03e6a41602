package mcpserver

import (
	"context"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/redact"
)

type sessionArguments struct {
	Command string `json:"command"`
	Notes   string `json:"notes"`
}

// sessionStanding is what the earlier sessions mean for this one.
type sessionStanding struct {
	Mode         usage.Mode  `json:"mode"`
	Trend        usage.Trend `json:"trend"`
	Streak       int         `json:"streak"`
	SkippedLines int         `json:"skippedLines,omitempty"`
}

type sessionStart struct {
	sessionStanding
	Message string          `json:"message"`
	Recent  []usage.Session `json:"recentSessions"`
}

type sessionStatus struct {
	sessionStanding
	Calls         int    `json:"currentCalls"`
	Target        int    `json:"target"`
	DynamicTarget int    `json:"dynamicTarget"` // the same; callers of the TypeScript server read it
	OnTrack       bool   `json:"onTrack"`
	Insight       string `json:"insight"`
}

type sessionEnd struct {
	Entry     usage.Session `json:"entry"`
	TargetMet bool          `json:"targetMet"`
	Message   string        `json:"message"`
}

func sessionTrackerTool() tool {
	return newTool(mcp.NewTool("minimax_session_tracker",
		mcp.WithDescription("Track how much each session delegates to MiniMax, against a target number of calls. "+
			"Sessions are recorded when the server stops, so no command is required. It is free."),
		mcp.WithString("command", mcp.Required(), mcp.Enum("start", "status", "end"),
			mcp.Description("start: the mode and the recent sessions. status: progress, trend and streak. "+
				"end: record the session now.")),
		mcp.WithString("notes", mcp.MaxLength(2000),
			mcp.Description("For end: why the target was missed, or anything else worth keeping.")),
		annotate("Session tracker", effects{idempotent: true}),
	), trackSession)
}

func trackSession(_ context.Context, c *call, in sessionArguments) (any, error) {
	target := c.config.SessionTarget
	if in.Command == "end" {
		entry, err := c.recorder.End(redact.Secrets(in.Notes, c.config.API.Key))
		return sessionEnd{entry, entry.TargetMet, entry.Verdict(target)}, err
	}
	history, err := c.config.UsageOptions().History()
	if err != nil {
		return nil, err
	}
	now := sessionStanding{history.Mode(), history.Trend(), history.Streak(), history.SkippedLines}
	totals, _ := c.recorder.Session()
	switch in.Command {
	case "start":
		return sessionStart{now, history.Advice(target), append([]usage.Session{}, history.Recent()...)}, nil
	case "status":
		return sessionStatus{
			sessionStanding: now,
			Calls:           totals.Calls,
			Target:          target,
			DynamicTarget:   target,
			OnTrack:         totals.Calls >= target,
			Insight:         history.Insight(totals.Calls, target),
		}, nil
	}
	return nil, fmt.Errorf("invalid arguments: command %q is not start, status or end", in.Command)
}
