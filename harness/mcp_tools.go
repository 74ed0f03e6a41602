package harness

import (
	"context"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

// listTools asks a server for its tools, and declares them as things to cover.
// Unless they are to be decoded, it fills only srv.tools.
func (s *scenario) listTools(ctx context.Context, srv *server, decode bool) (*mcp.ListToolsResult, error) {
	srv.toolsChanged.Store(false)
	ctx, responses := withTranscript(ctx)
	responses.skim = !decode && srv.process != nil // over HTTP the client needs them for its headers
	listed, err := srv.client.ListTools(ctx, mcp.ListToolsRequest{})
	tools := map[string]gjson.Result{}
	for _, page := range responses.results {
		onPage, err := readToolPage(page, srv.client.ProtocolVersion())
		if err != nil {
			return nil, violation("tools/list", page, err)
		}
		maps.Copy(tools, onPage)
	}
	if err != nil {
		return nil, srv.explain("tools/list", err)
	}
	srv.tools = tools
	s.coverage.declare(toolsGroup, slices.Collect(maps.Keys(tools)), false)
	return listed, nil
}

// lastToolPage spares the scenarios of one server from checking the same list again.
var lastToolPage atomic.Pointer[toolPage]

type toolPage struct {
	text, version string
	tools         map[string]gjson.Result
}

// readToolPage checks a page of tools/list, and returns its tools by name. The caller must not change them.
func readToolPage(page gjson.Result, version string) (map[string]gjson.Result, error) {
	if last := lastToolPage.Load(); last != nil && last.text == page.Raw && last.version == version {
		return last.tools, nil
	}
	if err := mcpspec.CheckToolList(page, version); err != nil {
		return nil, err
	}
	tools := map[string]gjson.Result{}
	for _, tool := range page.Get("tools").Array() {
		tools[tool.Get("name").Str] = tool
	}
	lastToolPage.Store(&toolPage{page.Raw, version, tools})
	return tools, nil
}

// definition returns a tool as the server lists it now, or nothing. Each server is asked,
// since one command may have other tools in another scenario's folder or environment.
func (s *scenario) definition(srv *server, name string) (gjson.Result, error) {
	if tool, known := srv.tools[name]; known && !srv.toolsChanged.Load() {
		return tool, nil
	}
	_, err := s.listTools(s.ctx, srv, false)
	return srv.tools[name], err
}

func (srv *server) toolNames() []string { return slices.Sorted(maps.Keys(srv.tools)) }
