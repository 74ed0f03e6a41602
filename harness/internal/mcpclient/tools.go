package mcpclient

import (
	"context"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

// ListTools asks the server for its tools, on all pages.
func (c *Client) ListTools(ctx context.Context) (*mcp.ListToolsResult, error) {
	return c.listTools(ctx, false)
}

// RefreshTools is [Client.ListTools] for a caller that does not need them decoded, which costs more than a call.
func (c *Client) RefreshTools(ctx context.Context) error {
	_, err := c.listTools(ctx, c.process != nil) // over HTTP the library needs them for its headers
	return err
}

func (c *Client) listTools(ctx context.Context, skim bool) (*mcp.ListToolsResult, error) {
	c.toolsChanged.Store(false)
	ctx, responses := withTranscript(ctx)
	if skim {
		responses.skim = func(page gjson.Result) string { return page.Get("{nextCursor}").Raw }
	}
	listed, listErr := c.library.ListTools(ctx, mcp.ListToolsRequest{})
	// A page that breaks the protocol comes first, since it may be why the library failed.
	tools := map[string]gjson.Result{}
	for _, page := range responses.results {
		onPage, err := readToolPage(page, c.library.ProtocolVersion())
		if err != nil {
			return nil, violation("tools/list", page, err)
		}
		maps.Copy(tools, onPage)
	}
	if listErr != nil {
		return nil, c.explain("tools/list", listErr)
	}
	c.tools = tools
	if c.OnTools != nil {
		c.OnTools(c.ToolNames())
	}
	return listed, nil
}

// Lists reports whether the server lists a tool now. It asks unless the last list has it and still holds.
func (c *Client) Lists(ctx context.Context, tool string) (bool, error) {
	if c.tools[tool].Exists() && !c.toolsChanged.Load() {
		return true, nil
	}
	err := c.RefreshTools(ctx)
	return c.tools[tool].Exists(), err
}

// Definition returns that of a tool in the last list.
func (c *Client) Definition(tool string) gjson.Result { return c.tools[tool] }

// ToolNames returns those of the last list, sorted.
func (c *Client) ToolNames() []string { return slices.Sorted(maps.Keys(c.tools)) }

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
