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
	add("get", func(address string) (string, error) {
		response, err := http.Get(address)
		if err != nil {
			return "", err
		}
		defer response.Body.Close()
		answer, err := io.ReadAll(response.Body)
		return string(answer), err
	})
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
