package harness

import (
	"context"
	"maps"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

// listTools asks a server for its tools, and declares them as things to cover.
func (s *scenario) listTools(ctx context.Context, srv *server) (*mcp.ListToolsResult, error) {
	srv.toolsChanged.Store(false)
	ctx, responses := withTranscript(ctx)
	listed, err := srv.client.ListTools(ctx, mcp.ListToolsRequest{})
	tools := map[string]gjson.Result{}
	for _, page := range responses.results {
		if err := mcpspec.CheckToolList(page, srv.client.ProtocolVersion()); err != nil {
			return nil, violation("tools/list", page, err)
		}
		for _, tool := range page.Get("tools").Array() {
			tools[tool.Get("name").Str] = tool
		}
	}
	if err != nil {
		return nil, srv.explain("tools/list", err)
	}
	srv.tools = tools
	s.coverage.declare(toolsGroup, slices.Collect(maps.Keys(tools)), false)
	return listed, nil
}

// definition returns a tool as the server lists it now, or nothing. Each server is asked,
// since one command may have other tools in another scenario's folder or environment.
func (s *scenario) definition(srv *server, name string) (gjson.Result, error) {
	if tool, known := srv.tools[name]; known && !srv.toolsChanged.Load() {
		return tool, nil
	}
	_, err := s.listTools(s.ctx, srv)
	return srv.tools[name], err
}

func (srv *server) toolNames() []string { return slices.Sorted(maps.Keys(srv.tools)) }
