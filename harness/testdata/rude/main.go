// Rude is an MCP server with good conformance, except for the one that its argument names.
// With --http after that, it prints a URL and serves there.
// Given a .json file instead, it lists the tools in it, and logs their calls to calls.log.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

var fault = os.Args[1]

const (
	harmless = `"annotations":{"readOnlyHint":true,"openWorldHint":false}`
	wipe     = `{"name":"wipe","inputSchema":{"type":"object","required":["all"],` +
		`"properties":{"all":{"type":"boolean","x-mcp-header":"All"}}}}`
	clock = `{"name":"clock",` + harmless + `,"inputSchema":{"type":"object"},` +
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
	if slices.Contains(os.Args, "--http") {
		serveHTTP()
	}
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
		for _, message := range serve(lines.Text()) {
			fmt.Println(message)
		}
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

// serve returns the messages that answer one of the client's.
func serve(line string) (messages []string) {
	request := gjson.Parse(line)
	id, method := request.Get("id").Raw, request.Get("method").Str
	respond := func(id, body string) { messages = append(messages, message(`"id":`+id+","+body)) }
	switch {
	case !json.Valid([]byte(line)) && fault == "malformed-line", method == "notifications/cancelled" && fault == "cancel-unknown":
		os.Exit(1)
	case !json.Valid([]byte(line)):
		respond("null", refusal(-32700))
	case strings.Contains(method, "no-such-notification") && fault == "notification":
		respond("null", refusal(-32601))
	case id != "" && method != "":
		params := request.Get("params")
		body := answer(method, params)
		if isStateless(params) && fault != "bare" {
			body = stateless(method, params, body)
		}
		if params.Get("name").Str == "clock" {
			messages = asides(params)
		}
		respond(unless("ids", id, strings.ReplaceAll(id, `"7"`, "7")), body)
		if fault == "responses" && method == "tools/list" {
			respond(id, body)
		}
	}
	return messages
}

func message(members string) string { return `{"jsonrpc":"2.0",` + members + "}" }

// asides returns what is sent during a call, before its result.
func asides(params gjson.Result) []string {
	token := unless("progress", params.Get("_meta.progressToken").Raw, `"other"`)
	progress := func(amount string) string {
		report := `{"progressToken":` + token + `,"progress":` + amount + "}"
		return message(`"method":"notifications/progress","params":` + report)
	}
	sent := []string{progress("1"), progress(unless("stuck", "2", "1"))}
	if !isStateless(params) || fault == "no-requests" {
		sent = append(sent, message(`"id":"mine","method":"ping"`))
	}
	if !isStateless(params) || fault == "log-messages" {
		sent = append(sent, message(`"method":"notifications/message","params":{"level":"info","data":"tick"}`))
	}
	if fault == "chatter" {
		sent = append(sent, "tick")
	}
	return sent
}

func answer(method string, params gjson.Result) string {
	switch method {
	case "initialize":
		version := unless("older", `"2025-11-25"`, `"2025-03-26"`)
		version = unless("undated", version, `"1.0"`)
		version = unless("negotiation", version, params.Get("protocolVersion").Raw)
		greeting := `"result":{"protocolVersion":` + version + `,"capabilities":` + capabilities() +
			unless("handshake", `,"serverInfo":{"name":"rude","version":"1"}}`, "}")
		return unless("only-stateless", greeting, refusal(-32601))
	case "server/discover":
		declared := unless("stateless", capabilities(), "[]")
		description := `"result":{"supportedVersions":["2026-07-28"],"capabilities":` + declared + "}"
		return unless("bare", description, refusal(-32601))
	case "ping":
		return unless("ping", `"result":{}`, `"result":{"pong":true}`)
	case "tools/list":
		return unless("bare", list(params.Get("cursor").Str), refusal(-32601))
	case "prompts/list":
		return `"result":{"prompts":[{"name":"a","arguments":[{}]}]}`
	case "tools/call":
		return call(params)
	}
	if fault == "string-code" {
		return `"error":{"code":"-32601","message":"no"}`
	}
	return unless("unknown-method", unless("error-code", refusal(-32601), refusal(-32603)), `"result":{}`)
}

func capabilities() string {
	return unless("bare", `{"tools":{}`+unless("prompts", "", `,"prompts":{}`)+unless("undeclared-logs", `,"logging":{}`, "")+"}", "{}")
}

func list(cursor string) string {
	if tools, err := os.ReadFile(fault); err == nil {
		return `"result":{"tools":` + gjson.GetBytes(tools, "@ugly").Raw + "}"
	}
	switch cursor {
	case "":
		return `"result":{"nextCursor":"2","tools":` + unless("lists", "["+wipe+"]", "null") + "}"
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
		hour := unless("tool-results", "9", `"nine"`)
		if isStateless(params) {
			hour = unless("stateless-calls", hour, `"nine"`)
		}
		return `"result":{"content":[]` + unless("unstructured", `,"structuredContent":{"hour":`+hour+"}", "") + "}"
	case name == "wipe" && params.Get("arguments.all").Exists():
		image := `{"type":"image","mimeType":"image/png","data":"` + unless("image", "AAAA", "not base64!") + `"}`
		return `"result":{"content":[` + image + "]}"
	case name == "wipe":
		fmt.Println("a tool that is not read-only was called")
	case strings.HasPrefix(name, "echo"):
		return unless("bad-arguments", failed, done)
	}
	return unless("unknown-tool", refusal(-32602), failed)
}
