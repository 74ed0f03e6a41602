// Library is an MCP server with more than tools, in every version of the protocol.
// "library PORT" serves it over HTTP, to a client that has logged in as "reader" with the secret "s3 cret".
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func main() {
	s := server.NewMCPServer("library", "1", server.WithLogging(), server.WithResourceCapabilities(true, true))
	s.AddResource(mcp.NewResource("book://a", "a"), read)
	s.AddPrompt(mcp.NewPrompt("greet"), greet)
	s.AddPrompt(mcp.NewPrompt("unused"), greet)
	s.AddTool(mcp.NewTool("shelve"), func(ctx context.Context, _ mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		log.Print("shelving")
		s.AddResource(mcp.NewResource("book://b", "b"), read)
		_ = s.SendLogMessageToClient(ctx, mcp.NewLoggingMessageNotification(mcp.LoggingLevelInfo, "shelf", "one more"))
		return mcp.NewToolResultText("shelved"), nil
	})
	s.AddTool(mcp.NewTool("whoami"), func(_ context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return mcp.NewToolResultText(request.Header.Get("Authorization")), nil
	})
	if len(os.Args) == 2 {
		log.Fatal(http.ListenAndServe("127.0.0.1:"+os.Args[1], guarded(server.NewStreamableHTTPServer(s))))
	}
	if err := server.ServeStdio(s); err != nil {
		log.Fatal(err)
	}
}

func read(_ context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
	return []mcp.ResourceContents{mcp.TextResourceContents{URI: request.Params.URI, Text: "Once"}}, nil
}

func greet(_ context.Context, request mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
	answer := server.ElicitationResponse(request.Params.InputResponses, "who")
	if answer == nil {
		question := mcp.ElicitationParams{
			Message: "Who are you?", RequestedSchema: map[string]any{"type": "object", "properties": struct{}{}},
		}
		return server.NewInputRequestBuilder("").Elicit("who", question).PromptResult(), nil
	}
	text := mcp.NewTextContent(fmt.Sprint("Greet ", answer.Content))
	return mcp.NewGetPromptResult("", []mcp.PromptMessage{mcp.NewPromptMessage(mcp.RoleUser, text)}), nil
}

// guarded puts an authorization server beside the resource, which only the 401 leads to.
func guarded(resource http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/about", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"resource":"http://%s/mcp","authorization_servers":["http://%[1]s/auth"]}`, r.Host)
	})
	mux.HandleFunc("/.well-known/oauth-authorization-server/auth", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"issuer":"http://%s/auth","token_endpoint":"http://%[1]s/auth/grant"}`, r.Host)
	})
	mux.HandleFunc("POST /auth/grant", func(w http.ResponseWriter, r *http.Request) {
		id, secret, _ := r.BasicAuth()
		wanted := r.FormValue("grant_type") == "client_credentials" && r.FormValue("resource") == "http://"+r.Host+"/mcp"
		if id != "reader" || secret != url.QueryEscape("s3 cret") || !wanted {
			http.Error(w, `{"error":"invalid_client"}`, http.StatusUnauthorized)
			return
		}
		fmt.Fprintf(w, `{"access_token":"may-%s","token_type":"Bearer"}`, r.FormValue("scope"))
	})
	mux.HandleFunc("/mcp", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer may-read" {
			w.Header().Set("WWW-Authenticate", fmt.Sprintf(`Bearer resource_metadata="http://%s/about"`, r.Host))
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		resource.ServeHTTP(w, r)
	})
	return mux
}
