package mcpserver

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/mark3labs/mcp-go/server"
	"github.com/stretchr/testify/assert"
)

const testToken = "0123456789abcdef"

func TestOnlyLoopbackIsServedWithoutAToken(t *testing.T) {
	for text, want := range map[string]string{
		"8080": "127.0.0.1:8080", "LocalHost:0": "127.0.0.1:0", "127.0.0.2:1": "127.0.0.2:1", "[::1]:80": "[::1]:80",
	} {
		address, err := permittedAddress(text, "")
		assert.NoError(t, err)
		assert.Equal(t, want, address)
	}
	for _, text := range []string{":8080", "0.0.0.0:1", "[::]:1", "192.0.2.1:1", "localhost.example:1", "127.0.0.1.example:1"} {
		_, err := permittedAddress(text, "")
		assert.ErrorContains(t, err, "MINIMAX_HTTP_TOKEN", text)
		address, err := permittedAddress(text, testToken)
		assert.NoError(t, err)
		assert.Equal(t, text, address)
	}
	for _, text := range []string{"", "localhost", "65536", "-1", "http://127.0.0.1:80", "127.0.0.1:"} {
		_, err := permittedAddress(text, testToken)
		assert.ErrorContains(t, err, "HOST:PORT", text)
	}
}

func TestGuard(t *testing.T) {
	for _, c := range []struct {
		token, url, origin, authorization string
		want                              int
	}{
		{"", "http://127.0.0.1:1/mcp", "", "", 200},
		{"", "http://[::1]:1/mcp", "", "", 200},
		{"", "http://localhost:1/mcp", "http://localhost:1", "", 200},
		{"", "http://localhost:1/", "", "", 404},
		{"", "http://localhost:1/mcp", "http://localhost:2", "", 403},
		{"", "http://localhost:1/mcp", "null", "", 403},
		{"", "http://rebound.example:1/mcp", "http://rebound.example:1", "", 403},
		{testToken, "http://proxy.example/mcp", "", "bearer " + testToken, 200},
		{testToken, "http://proxy.example/mcp", "https://page.example", "Bearer " + testToken, 403},
		{testToken, "http://localhost:1/mcp", "", "", 401},
		{testToken, "http://localhost:1/mcp", "", "Bearer " + testToken[1:], 401},
		{testToken, "http://localhost:1/mcp", "", "Basic " + testToken, 401},
	} {
		request, response := httptest.NewRequest(http.MethodPost, c.url, nil), httptest.NewRecorder()
		request.Header.Set("Origin", c.origin)
		request.Header.Set("Authorization", c.authorization)
		request = request.WithContext(context.WithValue(t.Context(), callerKey{}, func() bool { return true }))
		reached := false
		guard(c.token, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached = true }))(response, request)
		assert.Equal(t, c.want, response.Code, "%+v", c)
		assert.Equal(t, c.want == 200, reached, "%+v", c)
	}
}

func TestAMissingSessionIsABadRequestAndAnUnknownOneIsNotFound(t *testing.T) {
	handler := checkSession(server.NewStreamableHTTPServer(server.NewMCPServer("test", "1")))
	const stateless = `"params": {"_meta": {"io.modelcontextprotocol/protocolVersion": "2026-07-28",
		"io.modelcontextprotocol/clientCapabilities": {}}}`
	for _, c := range []struct {
		members string
		header  http.Header
		want    int
	}{
		{`"method": "tools/list"`, http.Header{}, 400},
		{`"method": "tools/list"`, http.Header{"Mcp-Session-Id": {"gone"}}, 404},
		{`"method": "initialize", "params": {"protocolVersion": "2025-03-26"}`, http.Header{}, 200},
		{`"method": "x", ` + stateless, http.Header{"Mcp-Protocol-Version": {"2026-07-28"}, "Mcp-Method": {"x"}}, 404},
	} {
		body := strings.NewReader(`{"jsonrpc": "2.0", "id": 1, ` + c.members + "}")
		request, response := httptest.NewRequest(http.MethodPost, "http://localhost/mcp", body), httptest.NewRecorder()
		request.Header = c.header
		request.Header.Set("Content-Type", "application/json")
		handler(response, request)
		assert.Equal(t, c.want, response.Code, "%s: %s", c.members, response.Body)
	}
}
