// Rude is an MCP server with good conformance, except for the one that its argument names.
// Given a .json file instead, it lists the tools in it, and logs their calls to calls.log.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

var fault = os.Args[1]

const (
	cacheable = `"resultType":"complete","ttlMs":0,"cacheScope":"public"`
	harmless  = `"annotations":{"readOnlyHint":true,"openWorldHint":false}`
	clock     = `{"name":"clock",` + harmless + `,"inputSchema":{"type":"object"},` +
		`"outputSchema":{"type":"object","properties":{"hour":{"type":"integer"}}}}`
)

// unless returns the polite text, or the rude one if that fault was chosen.
func unless(name, polite, rude string) string {
	if fault == name {
		return rude
	}
	return polite
}

func refusal(code int) string { return fmt.Sprintf(`"error":{"code":%d,"message":"no"}`, code) }

func main() {
	switch fault {
	case "stdout":
		fmt.Println("Listening…")
	case "crash":
		fmt.Fprintln(os.Stderr, "no config")
		os.Exit(3)
	case "silent":
		time.Sleep(time.Minute)
	case "child":
		child := exec.Command(os.Args[0], "silent")
		child.Stdout = os.Stdout
		_ = child.Start()
		note(os.Args[2], fmt.Sprint(child.Process.Pid))
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		serve(lines.Text())
	}
	if fault == "exit" {
		time.Sleep(time.Minute)
	}
}

func note(path, line string) {
	file, _ := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	defer file.Close()
	fmt.Fprintln(file, line)
}

func serve(line string) {
	request := gjson.Parse(line)
	id, method := request.Get("id").Raw, request.Get("method").Str
	respond := func(id, body string) { fmt.Printf(`{"jsonrpc":"2.0","id":%s,%s}`+"\n", id, body) }
	switch {
	case !json.Valid([]byte(line)) && fault == "malformed-line", method == "notifications/cancelled" && fault == "cancel-unknown":
		os.Exit(1)
	case !json.Valid([]byte(line)):
		respond("null", refusal(-32700))
	case strings.Contains(method, "no-such-notification") && fault == "notification":
		respond("null", refusal(-32601))
	case id != "":
		body := answer(method, request.Get("params"))
		respond(unless("ids", id, strings.ReplaceAll(id, `"7"`, "7")), body)
		if fault == "responses" && method == "tools/list" {
			respond(id, body)
		}
	}
}

func answer(method string, params gjson.Result) string {
	switch method {
	case "initialize":
		version := unless("negotiation", `"2025-11-25"`, params.Get("protocolVersion").Raw)
		greeting := `"result":{"protocolVersion":` + version + `,"capabilities":` + unless("bare", `{"tools":{}}`, "{}") +
			unless("handshake", `,"serverInfo":{"name":"rude","version":"1"}}`, "}")
		return unless("only-stateless", greeting, refusal(-32601))
	case "server/discover":
		if !strings.Contains(params.Raw, "2026-07-28") {
			return refusal(-32022)
		}
		return unless("bare", `"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}},`+unless("stateless", cacheable, `"ttlMs":0`)+"}", refusal(-32601))
	case "ping":
		return unless("ping", `"result":{}`, `"result":{"pong":true}`)
	case "tools/list":
		return unless("bare", list(params.Get("cursor").Str), refusal(-32601))
	case "tools/call":
		return call(params)
	}
	return unless("unknown-method", unless("error-code", refusal(-32601), refusal(-32603)), `"result":{}`)
}

func list(cursor string) string {
	if tools, err := os.ReadFile(fault); err == nil {
		return `"result":{"tools":` + gjson.GetBytes(tools, "@ugly").Raw + "}"
	}
	switch cursor {
	case "":
		return `"result":{` + cacheable + `,"nextCursor":"2","tools":` + unless("lists", `[{"name":"wipe","inputSchema":{"type":"object","required":["all"]}}]`, "null") + "}"
	case "2":
		return `"result":{` + unless("endless", "", `"nextCursor":"2",`) + `"tools":[{"name":"` + unless("tool-names", "echo", "echo it") + `",` + harmless +
			`,"inputSchema":{"type":"object","required":["text"],"properties":{"other":{"$ref":"other.json"},"text":{"pattern":"^(?!-)","type":"` +
			unless("tool-schemas", "string", "text") + `"}}}},` + clock + `]}`
	}
	return unless("pagination", refusal(-32602), `"result":{"tools":[]}`)
}

func call(params gjson.Result) string {
	const done, failed = `"result":{"content":[{"type":"text","text":"done"}]}`, `"result":{"isError":true,"content":[{"type":"text","text":"it's\nexec wrong"}]}`
	switch name := params.Get("name").Str; {
	case strings.HasSuffix(fault, ".json"):
		if note("calls.log", name+" "+params.Get("arguments").Raw); name == "picky" {
			return strings.Replace(failed, "wrong", os.Getenv("PASSED_ON"), 1)
		}
		return done
	case name == "clock":
		return `"result":{"content":[],"structuredContent":{"hour":` + unless("tool-results", "9", `"nine"`) + "}}"
	case name == "wipe":
		fmt.Println("a tool that is not read-only was called")
	case strings.HasPrefix(name, "echo"):
		return unless("bad-arguments", failed, done)
	}
	return unless("unknown-tool", refusal(-32602), failed)
}
