//go:build bench && linux

package bench_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// serveTools returns the URL of an MCP server whose tools each answer with their argument.
func serveTools(t *testing.T, count int) string {
	tools := server.NewMCPServer("orders", "1")
	echo := func(_ context.Context, call mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return mcp.NewToolResultText(call.GetString("text", "")), nil
	}
	for i := range count {
		tools.AddTool(mcp.NewTool(fmt.Sprint("tool_", i), mcp.WithDescription(shopOrder(i)), mcp.WithString("text")), echo)
	}
	listening := httptest.NewServer(http.NewCrossOriginProtection().Handler(server.NewStreamableHTTPServer(tools)))
	t.Cleanup(listening.Close)
	return listening.URL
}

func TestGrowthOfToolLists(t *testing.T) {
	s := openShop(t)
	harnessGrowth(t, "`check`, by tools", 100, func(t *testing.T, n int) sample {
		return s.run(t, t.TempDir(), fmt.Sprint("retake check -- clerk serve ", n), " 0 failed")
	})
	harnessGrowth(t, "`check --url`, by tools", 100, func(t *testing.T, n int) sample {
		return s.run(t, t.TempDir(), "retake check --url "+serveTools(t, n), " 0 failed")
	})
	harnessGrowth(t, "`init`, by tools", 20, func(t *testing.T, n int) sample {
		return s.run(t, t.TempDir(), fmt.Sprint("retake init -- clerk serve ", n), fmt.Sprintf("ready    tools/tool_%d\n", n-1))
	})
	harnessGrowth(t, "`eval --require-coverage` of one scenario, by tools", 300, func(t *testing.T, n int) sample {
		script := fmt.Sprintf("mcp start clerk serve %d\nmcp call typed\n%sstdout .", n, numberedLines(n, "mcp call tool_№"))
		return s.run(t, s.suite(t, map[string]string{"scenarios/a.txtar": script}), "retake eval --require-coverage", "1 passed")
	})
}
