package harness_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness"
)

// eventServer answers each request in an event stream. Its one tool first sends the text that it is given.
// At /sse it speaks the older transport, where one stream carries all the answers.
func eventServer(t *testing.T) *httptest.Server {
	results := map[string]string{
		"initialize": `{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"n","version":"1"}}`,
		"tools/list": `{"tools":[{"name":"do","inputSchema":{"type":"object"}}]}`,
		"tools/call": `{"content":[{"type":"text","text":"done"}]}`,
	}
	answer := func(r *http.Request) string {
		body, _ := io.ReadAll(r.Body)
		request := gjson.ParseBytes(body)
		if !request.Get("id").Exists() {
			return ""
		}
		return fmt.Sprintf("%sdata: {\"jsonrpc\":\"2.0\",\"id\":%s,\"result\":%s}\n\n",
			request.Get("params.arguments.send").Str, request.Get("id").Raw, results[request.Get("method").Str])
	}
	events := make(chan string, 10)
	mux := http.NewServeMux()
	mux.HandleFunc("POST /mcp", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprint(w, answer(r))
	})
	mux.HandleFunc("POST /misnumbered", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"jsonrpc":"2.0","id":99,"result":%s}`, results["initialize"])
	})
	mux.HandleFunc("POST /messages", func(w http.ResponseWriter, r *http.Request) {
		events <- answer(r)
		w.WriteHeader(http.StatusAccepted)
	})
	mux.HandleFunc("GET /sse", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		for event := "event: endpoint\ndata: /messages\n\n"; ; {
			fmt.Fprint(w, event)
			w.(http.Flusher).Flush()
			select {
			case event = <-events:
			case <-r.Context().Done():
				return
			}
		}
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server
}

// eventProject has a scenario in which $SERVER is the address of an [eventServer].
func eventProject(t *testing.T, scenario string) project {
	server := eventServer(t)
	p := newProject(t, scenario)
	p.write("scenarios/retake.yaml", fmt.Sprintf("env: {SERVER: '%s'}\nallow: ['%s']\n", server.URL, server.Listener.Addr()))
	return p
}

func TestAPlainResponseMustHaveItsRequestsID(t *testing.T) {
	p := eventProject(t, "mcp connect $SERVER/misnumbered")
	assert.Regexp(t, ":1: .*answers no request", p.run(harness.Options{}).Explain())
}

func TestAnEventMustBeAMessage(t *testing.T) {
	for event, explains := range map[string]string{
		`: a comment\n\n`:                "",
		`event: ping\rdata: 1\r\r`:       "",
		`data: idle\r\r`:                 `wrote "idle" as an event`,
		`id: 1\ndata:\n\n`:               "",
		`event: ping\ndata: 12:00\n\n`:   "",
		`\ufeffevent: ping\ndata: 1\n\n`: "",
		`data: {\"jsonrpc\":\"2.0\",\"id\":99,\"result\":{}}\n\n`: "answers no request",
		`data: {`:                        "is not a JSON-RPC message",
		`data: working\n\n`:              `wrote "working" as an event`,
		`event: message\ndata: {}\r\n\n`: `wrote "{}" as an event`,
	} {
		for _, connect := range []string{"mcp connect $SERVER/mcp\n", "mcp connect -sse $SERVER/sse\n"} {
			t.Run(event, func(t *testing.T) {
				t.Parallel()
				p := eventProject(t, connect+`mcp call do 'send:="`+event+`"'`+"\nstdout done")
				if explains == "" {
					p.mustPass(harness.Options{})
				} else {
					assert.Contains(t, p.run(harness.Options{}).Explain(), explains)
				}
			})
		}
	}
}
