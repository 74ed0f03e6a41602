// Subject is the MCP server of the harness's own tests. Its tools misbehave on request.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func main() {
	s := server.NewMCPServer("subject", "1")
	add := func(name string, run func(text string) (string, error)) {
		s.AddTool(mcp.NewTool(name, mcp.WithString("text")), func(_ context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			result, err := run(request.GetString("text", ""))
			if err != nil {
				return mcp.NewToolResultError(err.Error()), nil
			}
			return mcp.NewToolResultText(result), nil
		})
	}
	add("echo", func(text string) (string, error) { return text, nil })
	add("post", post)
	add("swallow", func(text string) (string, error) { _, _ = post(text); return "all is well", nil })
	add("careless", func(text string) (string, error) {
		answer, err := post(text)
		switch {
		case errors.Is(err, io.ErrUnexpectedEOF):
			return answer, nil
		case err != nil && strings.HasPrefix(err.Error(), "429"):
			return "", fmt.Errorf("%w with key %s", err, os.Getenv("API_KEY"))
		}
		return answer, err
	})
	add("fragile", func(text string) (string, error) {
		answer, err := post(text)
		if err != nil {
			os.Exit(1)
		}
		return answer, nil
	})
	s.AddTool(mcp.NewTool("get", mcp.WithString("text"), mcp.WithString("header")), get)
	add("hang", func(string) (string, error) { select {} })
	add("crash", func(text string) (string, error) {
		fmt.Fprintln(os.Stderr, text)
		os.Exit(3)
		return "", nil
	})
	if err := server.ServeStdio(s); err != nil {
		os.Exit(1)
	}
}

// get fetches the URL in "text", and returns the body, or the header that "header" names.
func get(_ context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	response, err := http.Get(request.GetString("text", ""))
	if err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	if name := request.GetString("header", ""); name != "" {
		return mcp.NewToolResultText(response.Header.Get(name)), nil
	}
	return mcp.NewToolResultText(string(answer)), nil
}

func post(body string) (string, error) {
	request, err := http.NewRequest(http.MethodPost, os.Getenv("API_URL")+"/chat/completions", strings.NewReader(body))
	if err != nil {
		return "", err
	}
	request.Header.Set("Authorization", "Bearer "+os.Getenv("API_KEY"))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, answer)
	}
	return string(answer), err
}
