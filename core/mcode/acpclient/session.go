package acpclient

import (
	"context"
	"fmt"

	"github.com/coder/acp-go-sdk"

	"github.com/retake-harness/retake/core/mcode"
)

// NewSession starts a session in the workspace, with any extra MCP servers.
func (c *Conn) NewSession(ctx context.Context, servers ...acp.McpServer) (acp.SessionId, error) {
	request := acp.NewSessionRequest{Cwd: c.opts.Dir, McpServers: append([]acp.McpServer{}, servers...)}
	session, err := call[acp.NewSessionResponse](ctx, c, acp.AgentMethodSessionNew, request)
	if err == nil {
		err = c.configure(ctx, session.SessionId)
	}
	if err != nil {
		return "", err
	}
	return session.SessionId, nil
}

// LoadSession opens an earlier session, whose history arrives as updates. mcode 0.1 cannot.
func (c *Conn) LoadSession(ctx context.Context, id acp.SessionId, servers ...acp.McpServer) error {
	request := acp.LoadSessionRequest{SessionId: id, Cwd: c.opts.Dir, McpServers: append([]acp.McpServer{}, servers...)}
	if _, err := c.Request(ctx, acp.AgentMethodSessionLoad, request); err != nil {
		return err
	}
	return c.configure(ctx, id)
}

// ListSessions returns the workspace's sessions. mcode 0.1 cannot.
func (c *Conn) ListSessions(ctx context.Context) ([]acp.SessionInfo, error) {
	var sessions []acp.SessionInfo
	request := acp.ListSessionsRequest{Cwd: &c.opts.Dir}
	for {
		page, err := call[acp.ListSessionsResponse](ctx, c, acp.AgentMethodSessionList, request)
		if err != nil {
			return nil, err
		}
		sessions = append(sessions, page.Sessions...)
		request.Cursor = page.NextCursor
		if request.Cursor == nil || len(page.Sessions) == 0 {
			return sessions, nil
		}
	}
}

// Prompt runs one turn, whose output arrives as updates. If ctx ends, the turn is cancelled.
func (c *Conn) Prompt(
	ctx context.Context, id acp.SessionId, text string, more ...acp.ContentBlock,
) (acp.PromptResponse, error) {
	request := acp.PromptRequest{SessionId: id, Prompt: append([]acp.ContentBlock{acp.TextBlock(text)}, more...)}
	response, err := call[acp.PromptResponse](ctx, c, acp.AgentMethodSessionPrompt, request)
	if err != nil && ctx.Err() != nil {
		_ = c.Cancel(context.WithoutCancel(ctx), id)
	}
	return response, err
}

// Cancel asks mcode to stop a session's turn. Its Prompt then returns with the stop reason "cancelled".
func (c *Conn) Cancel(ctx context.Context, id acp.SessionId) error {
	return c.Notify(ctx, acp.AgentMethodSessionCancel, acp.CancelNotification{SessionId: id})
}

// configure applies the options that `mcode acp` has no flags for.
func (c *Conn) configure(ctx context.Context, id acp.SessionId) error {
	mode, _ := permissionMode(c.opts.Permission)
	for _, setting := range []acp.SetSessionConfigOptionValueId{
		{SessionId: id, ConfigId: "model", Value: acp.SessionConfigValueId(c.opts.Model)},
		{SessionId: id, ConfigId: "permissionMode", Value: mode},
	} {
		if setting.Value == "" {
			continue
		}
		if _, err := c.Request(ctx, acp.AgentMethodSessionSetConfigOption, setting); err != nil {
			return fmt.Errorf("set %s to %s: %w", setting.ConfigId, setting.Value, err)
		}
	}
	return nil
}

func permissionMode(permission mcode.Permission) (mode acp.SessionConfigValueId, known bool) {
	switch permission {
	case mcode.PermissionAsk:
		return "default", true
	case mcode.PermissionSmart:
		return "auto", true
	case mcode.PermissionFull, mcode.PermissionOff:
		return "bypassPermissions", true
	}
	return "", permission == ""
}
