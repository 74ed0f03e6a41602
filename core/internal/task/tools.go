package task

import (
	"context"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/internal/clip"
)

func (s *session) tools() []agent.Tool {
	return append(s.Tools(), agent.ReadOnly(s.webSearch()), agent.Final(s.taskComplete()), agent.Final(taskFailed()))
}

// ToolNames lists the tools that a task's model can call.
func ToolNames() []string { return agent.Names((&session{Workbench: &Workbench{}}).tools()) }

func (s *session) webSearch() agent.Tool {
	type arguments struct{ Query string }
	return agent.NewStoppingTool("web_search", "Search the web.",
		`{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}`,
		func(ctx context.Context, in arguments) (string, *agent.Stop, error) {
			// The model is told that the searches are spent, and may still finish without.
			const ignoredRefusals = 3
			over := s.countSearch(1) - s.opts.Searches
			switch {
			case over >= ignoredRefusals:
				const format = "Reached the limit of %d web searches, and the model kept asking for more."
				return "", &agent.Stop{Reason: SearchLimit, Summary: fmt.Sprintf(format, s.opts.Searches)}, nil
			case over > 0:
				const format = "the limit of %d web searches is reached; go on without, or the task will be stopped"
				return "", nil, fmt.Errorf(format, s.opts.Searches)
			}
			results, err := s.opts.Client.Search(ctx, in.Query)
			if err != nil {
				s.countSearch(-1)
				return "", nil, err
			}
			var text strings.Builder
			for _, result := range gjson.GetBytes(results, "organic").Array() {
				fmt.Fprintf(&text, "%s\n%s %s\n%s\n\n",
					result.Get("title"), result.Get("link"), result.Get("date"), result.Get("snippet"))
			}
			return clip.Head(strings.TrimSpace(text.String()), maxListingBytes), nil, nil
		})
}

// countSearch adds change to the number of searches, and returns the sum. A search counts before it is made, so
// that parallel ones cannot pass the limit together.
func (s *session) countSearch(change int) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.searches += change
	return s.searches
}

func (s *session) taskComplete() agent.Tool {
	type arguments struct{ Summary string }
	return agent.NewStoppingTool("task_complete", "End the task as done.",
		`{"type":"object","properties":{"summary":{"type":"string"}},"required":["summary"]}`,
		func(ctx context.Context, in arguments) (string, *agent.Stop, error) {
			if err := s.CheckDone(); err != nil {
				return "", nil, err
			}
			if s.verify != nil {
				if err := s.runVerification(ctx, 0); err != nil {
					return "", nil, err
				}
			}
			return "Done.", &agent.Stop{Reason: Complete, Summary: in.Summary}, nil
		})
}

func taskFailed() agent.Tool {
	type arguments struct{ Reason string }
	return agent.NewStoppingTool("task_failed", "Give up, saying why.",
		`{"type":"object","properties":{"reason":{"type":"string"}},"required":["reason"]}`,
		func(_ context.Context, in arguments) (string, *agent.Stop, error) {
			return "Stopped.", &agent.Stop{Reason: Failed, Summary: in.Reason}, nil
		})
}
