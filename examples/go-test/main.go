// Forecast is a small MCP server with one tool, which calls a weather API.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/url"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func main() {
	s := server.NewMCPServer("forecast", "1.0.0")
	s.AddTool(mcp.NewTool("forecast", mcp.WithString("city", mcp.Required())), forecast)
	if err := server.ServeStdio(s); err != nil {
		log.Fatal(err)
	}
}

func forecast(ctx context.Context, call mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	text, err := get(ctx, os.Getenv("WEATHER_URL")+"/today?city="+url.QueryEscape(call.GetString("city", "")))
	if err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	return mcp.NewToolResultText(text), nil
}

func get(ctx context.Context, address string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("the weather service answered %s", response.Status)
	}
	body, err := io.ReadAll(response.Body)
	return string(body), err
}
