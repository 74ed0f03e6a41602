package task

import (
	"fmt"

	"github.com/retake-harness/retake/core/internal/agent"
)

// Diagnostics help the caller of a task that hit a limit to decide what to do.
type Diagnostics struct {
	LastActions      []string `json:"lastActions"`
	FilesModified    []string `json:"filesModified"`
	StillProgressing bool     `json:"stillProgressing"`
	Suggestion       string   `json:"suggestion"`
}

// An action is a tool call that succeeded.
type action struct {
	description string
	edits       bool
}

// diagnose returns nil unless the run ended at a limit that the caller can raise.
func (s *session) diagnose() *Diagnostics {
	var more string
	switch s.result.Reason {
	case agent.IterationLimit:
		more = fmt.Sprintf("maxIterations=%d", (3*s.opts.Limits.Iterations+1)/2)
	case agent.TokenLimit:
		more = "a higher maxInputTokens"
	case agent.CostLimit:
		more = "a higher maxCostUsd"
	case agent.Timeout:
		more = "a higher timeoutSeconds"
	case SearchLimit:
		more = "a higher MINIMAX_MAX_WEB_SEARCHES"
	default:
		return nil
	}
	last := s.actions[max(0, len(s.actions)-3):]
	d := &Diagnostics{LastActions: []string{}, FilesModified: s.result.Files}
	for _, a := range last {
		d.StillProgressing = d.StillProgressing || a.edits
		d.LastActions = append(d.LastActions, a.description)
	}
	advice := "Its last steps edited nothing. Split the task, or go on with resumeTaskId=" + s.Record.ID + " and a hint"
	if d.StillProgressing {
		advice = "It was still editing. Go on with resumeTaskId=" + s.Record.ID
	}
	d.Suggestion = advice + "; a new run would need " + more + "."
	return d
}
