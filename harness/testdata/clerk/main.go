// Clerk is a program under test whose load is set from outside, for the benchmarks. It calls the API at $API_URL.
//
//	clerk send FILE    sends the requests of a file, each a line of "METHOD PATH [BODY]"
//	clerk serve TOOLS  is an MCP server with that many tools, each of which sends the request in its argument
//
// In a request, {uuid} and {now} become a fresh id and the time. The access_token of a response goes with later requests.
package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
)

func main() {
	if os.Args[1] == "serve" {
		serve(must(strconv.Atoi(os.Args[2])))
		return
	}
	answered := 0
	for line := range strings.Lines(string(must(os.ReadFile(os.Args[2])))) {
		send(strings.TrimSpace(line))
		answered++
	}
	fmt.Println("answered", answered)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

var (
	blank = regexp.MustCompile(`\{(uuid|now)\}`)
	token = os.Getenv("API_KEY")
)

func send(line string) string {
	if strings.Contains(line, "{uuid}") || strings.Contains(line, "{now}") {
		line = blank.ReplaceAllStringFunc(line, fill)
	}
	method, rest, _ := strings.Cut(line, " ")
	path, body, _ := strings.Cut(rest, " ")
	request := must(http.NewRequest(method, os.Getenv("API_URL")+path, strings.NewReader(body)))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		log.Fatal(err)
	}
	defer response.Body.Close()
	answer := string(must(io.ReadAll(response.Body)))
	if response.StatusCode != http.StatusOK {
		log.Fatal(response.Status)
	}
	if fresh := gjson.Get(answer, "access_token"); fresh.Exists() {
		token = fresh.Str
	}
	return answer
}

func fill(name string) string {
	if name == "{uuid}" {
		return uuid.NewString()
	}
	return time.Now().UTC().Format(time.RFC3339Nano)
}

const (
	greeting = `{"protocolVersion":"2025-11-25","capabilities":{"tools":{}},"serverInfo":{"name":"clerk","version":"1"}}`
	tool     = `{"name":"tool_%d","description":"Sends a request to the API, and returns the answer.",
		"annotations":{"readOnlyHint":true,"openWorldHint":false},
		"inputSchema":{"type":"object","properties":{"request":{"type":"string","description":"METHOD PATH BODY"}}}}`
	// The result of this one is structured, and must fit its schema.
	typedTool = `{"name":"typed","description":"Lists orders.","inputSchema":{"type":"object"},
		"outputSchema":{"type":"object","properties":{"items":{"type":"array","items":{"type":"object","required":["id"],
		"properties":{"id":{"type":"integer"},"sku":{"type":"string","pattern":"^SKU-[0-9]+$"},
		"created":{"type":"string","format":"date-time"},"tags":{"type":"array","uniqueItems":true}}}}}}}`
)

func serve(tools int) {
	list := typedTool
	if tools > 0 {
		var each []string
		for i := range tools {
			each = append(each, fmt.Sprintf(tool, i))
		}
		list += "," + strings.Join(each, ",")
	}
	list = strings.NewReplacer("\n", "", "\t", "").Replace(list)
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<30)
	for lines.Scan() {
		message := gjson.Parse(lines.Text())
		answer := `"error":{"code":-32601,"message":"no such method"}`
		switch message.Get("method").Str {
		case "initialize":
			answer = `"result":` + greeting
		case "ping":
			answer = `"result":{}`
		case "tools/list":
			answer = `"result":{"tools":[` + list + `]}`
		case "tools/call":
			answer = call(message.Get("params.name").Str, message.Get("params.arguments.request").Str)
		}
		if id := message.Get("id"); id.Exists() {
			fmt.Printf(`{"jsonrpc":"2.0","id":%s,%s}`+"\n", id.Raw, answer)
		}
	}
}

// call returns the member that answers a call. A request that begins with a brace is its own answer.
func call(name, request string) string {
	text := "{}"
	switch {
	case name != "typed" && !strings.HasPrefix(name, "tool_"):
		return `"error":{"code":-32602,"message":"no such tool"}`
	case strings.HasPrefix(request, "{"):
		text = blank.ReplaceAllStringFunc(request, fill)
	case request != "":
		text = send(request)
	}
	result := `"result":{"content":[{"type":"text","text":` + jsonenc.Text(text) + `}]`
	if name == "typed" {
		result += `,"structuredContent":` + strings.TrimSpace(text)
	}
	return result + "}"
}
