package mcpserver

import (
	"context"
	"fmt"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/viewer"
	"github.com/retake-harness/retake/core/trajectory"
)

type sessionsArguments struct {
	Limit *float64 `json:"limit"`
}

type trajectoryArguments struct {
	SessionID  string   `json:"sessionId"`
	MaxRecords *float64 `json:"maxRecords"`
	Detail     string   `json:"detailLevel"`
}

// A ShownTrajectory is the result of show_minimax_trajectory.
type ShownTrajectory struct {
	SchemaVersion int    `json:"schemaVersion"`
	SessionID     string `json:"sessionId"`
	Detail        string `json:"detailLevel"`
	Warnings      int    `json:"warningCount"`
	Visualization struct {
		URL string `json:"fileUrl"`
	} `json:"visualization"`
}

// ShowTrajectory writes a session's page.
func ShowTrajectory(cfg *config.Config, t *trajectory.Trajectory) (shown *ShownTrajectory, err error) {
	shown = &ShownTrajectory{
		SchemaVersion: t.SchemaVersion,
		SessionID:     t.Session.ID,
		Detail:        t.Privacy.Detail,
		Warnings:      len(t.Warnings),
	}
	shown.Visualization.URL, err = viewer.Write(cfg.PluginDataDir(), t)
	return shown, err
}

// Trajectories returns the sessions in mcode's data folder.
func Trajectories(cfg *config.Config) trajectory.Store {
	return trajectory.Store{
		DataDir: cfg.McodeDataDir(),
		Home:    cfg.Home,
		Prices:  cfg.API.Prices(),
		Secrets: []string{cfg.API.Key},
	}
}

// These tools are kept out of telemetry: looking at a session leaves no trace but the page asked for.

func listSessionsTool() tool {
	return unlogged(newTool(mcp.NewTool("list_minimax_sessions",
		mcp.WithDescription("List local MiniMax Code sessions, most recently active first: ids and times, "+
			"no content. Empty sessions are left out."),
		annotate("List MiniMax Code sessions", effects{idempotent: true}),
		clampedNumber("limit", "How many sessions", trajectory.SessionLimit),
	), func(ctx context.Context, c *call, arguments sessionsArguments) (*trajectory.List, error) {
		return Trajectories(c.config).List(ctx, clamped(arguments.Limit, trajectory.SessionLimit))
	}))
}

func getTrajectoryTool() tool {
	return unlogged(newTool(trajectoryDefinition("get_minimax_trajectory", "Read a session's trajectory",
		"Summarise a local MiniMax Code session and return its newest events. summary.lifetime has the turns, "+
			"tool calls, failures, tokens and cost of the whole session, across compactions. "+
			"Never returns thinking, tool arguments, tool results or absolute paths.",
		clampedNumber("maxRecords", "How many of the newest events", trajectory.EventLimit)),
		func(ctx context.Context, c *call, arguments trajectoryArguments) (*trajectory.Trajectory, error) {
			return c.readTrajectory(ctx, arguments, false)
		}))
}

func showTrajectoryTool() tool {
	return unlogged(newTool(trajectoryDefinition("show_minimax_trajectory", "Show a session's timeline",
		"Write a local MiniMax Code session's timeline as an offline HTML page, "+
			"and return its file:// URL to open in a browser. "+
			"The page holds no more than get_minimax_trajectory's privacy rules allow.",
		mcp.WithNumber("maxRecords", mcp.Description("Not used: the page has the whole session."))),
		func(ctx context.Context, c *call, arguments trajectoryArguments) (*ShownTrajectory, error) {
			t, err := c.readTrajectory(ctx, arguments, true)
			if err != nil {
				return nil, err
			}
			return ShowTrajectory(c.config, t)
		}))
}

func trajectoryDefinition(name, title, description string, maxRecords mcp.ToolOption) mcp.Tool {
	return mcp.NewTool(name, mcp.WithDescription(description), annotate(title, effects{idempotent: true}),
		optionalText("sessionId", "An id from list_minimax_sessions. Default: the most recently active session."),
		maxRecords,
		mcp.WithString("detailLevel", mcp.Enum(trajectory.Brief, trajectory.Full), mcp.DefaultString(trajectory.Brief),
			mcp.Description("summary has counts, ids and states. "+
				"full adds tool names and short, redacted previews of messages; use it only if the user asks.")))
}

// clampedNumber states its range in words, since a schema's bounds would refuse what is to be clamped.
func clampedNumber(name, description string, limit trajectory.Limit) mcp.ToolOption {
	const format = "%s, from %d to %d. Other numbers are brought into that range."
	description = fmt.Sprintf(format, description, limit.Min, limit.Max)
	return mcp.WithNumber(name, mcp.DefaultNumber(float64(limit.Default)), mcp.Description(description))
}

func clamped(given *float64, limit trajectory.Limit) int {
	if given == nil {
		return limit.Default
	}
	return int(min(max(*given, float64(limit.Min)), float64(limit.Max)))
}

func (c *call) readTrajectory(
	ctx context.Context, arguments trajectoryArguments, whole bool,
) (*trajectory.Trajectory, error) {
	// The schema says so too, but the boundary must not rest on that.
	if !slices.Contains([]string{"", trajectory.Brief, trajectory.Full}, arguments.Detail) {
		const format = "detailLevel is %q; it must be %q or %q"
		return nil, fmt.Errorf(format, arguments.Detail, trajectory.Brief, trajectory.Full)
	}
	return Trajectories(c.config).Get(ctx, trajectory.Query{
		SessionID:  arguments.SessionID,
		MaxRecords: clamped(arguments.MaxRecords, trajectory.EventLimit),
		Whole:      whole,
		Detail:     arguments.Detail,
	})
}
