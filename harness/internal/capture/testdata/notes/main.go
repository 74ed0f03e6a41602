// Notes is the server that the tests capture. It keeps its notes at $NOTES_URL.
package main

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

type object = map[string]any

var (
	input  = bufio.NewReader(os.Stdin)
	drafts = map[string]string{}
	token  = cmp.Or(os.Getenv("NOTES_TOKEN"), strings.TrimPrefix(os.Getenv("NOTES_LOGIN"), "Bearer "))
)

var tools = map[string]func(args gjson.Result) (string, error){
	"echo": func(args gjson.Result) (string, error) { return args.Get("text").String(), nil },
	"get":  func(args gjson.Result) (string, error) { return api(http.MethodGet, args.Get("path").Str, "") },
	"add": func(args gjson.Result) (string, error) {
		body := fmt.Sprintf(`{"text":%s,"nonce":%q}`, args.Get("text").Raw, rand.Text())
		return api(http.MethodPost, "/notes", body)
	},
	"login": func(gjson.Result) (string, error) {
		answer, err := api(http.MethodPost, "/login", "")
		token = gjson.Get(answer, "ticket").Str
		return answer, err
	},
	"draft": func(args gjson.Result) (string, error) {
		id := "d1-" + rand.Text()
		drafts[id] = args.Get("text").Str
		if args.Get("plain").Bool() {
			return fmt.Sprintf("Saved draft %s at %s.", id, time.Now().Format(time.UnixDate)), nil
		}
		const layout = `{"draft":{"id":%q,"size":%d},"day":%q,"style":%q}`
		return fmt.Sprintf(layout, id, len(drafts[id]), time.Now().Format(time.DateOnly), os.Getenv("NOTES_STYLE")), nil
	},
	"show": func(args gjson.Result) (string, error) {
		text, ok := drafts[args.Get("draftId").Str]
		if !ok {
			return "", errors.New("no such draft")
		}
		return text, nil
	},
	"append": func(args gjson.Result) (string, error) {
		file, err := os.OpenFile(args.Get("path").Str, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
		if err == nil {
			_, err = fmt.Fprintln(file, "once")
		}
		return "done", err
	},
	"knock": func(args gjson.Result) (string, error) {
		_, err := net.Dial("unix", args.Get("path").Str)
		return "done", err
	},
	"ask": func(gjson.Result) (string, error) {
		send(object{"id": "s1", "method": "sampling/createMessage", "params": object{}})
		answer, _ := input.ReadString('\n')
		_, err := api(http.MethodGet, "/asked", "")
		return gjson.Get(answer, "result.content.text").Str, err
	},
}

func main() {
	if len(os.Args) == 3 && os.Args[1] == "--token" {
		token = os.Args[2]
	}
	for {
		line, err := input.ReadString('\n')
		if err != nil {
			return
		}
		message := gjson.Parse(line)
		id, tool := message.Get("id").Value(), message.Get("params.name").Str
		switch {
		case id == nil, message.Get("params.arguments.hang").Bool():
		case tool != "" && tools[tool] == nil:
			send(object{"id": id, "error": object{"code": -32602, "message": "no tool " + tool}})
		default:
			send(object{"id": id, "result": answer(message.Get("method").Str, message.Get("params"))})
		}
	}
}

func answer(method string, params gjson.Result) object {
	switch method {
	case "initialize":
		return object{
			"protocolVersion": params.Get("protocolVersion").Str, "capabilities": object{"tools": object{}},
			"serverInfo": object{"name": "notes", "version": "1"},
		}
	case "tools/list":
		var list []object
		for name := range tools {
			list = append(list, object{"name": name, "inputSchema": object{"type": "object"}})
		}
		return object{"tools": list}
	case "resources/subscribe":
		return object{}
	case "resources/read":
		text, _ := api(http.MethodPost, "/resource", "")
		return object{"contents": []object{{"uri": params.Get("uri").Str, "text": text}}}
	}
	text, err := tools[params.Get("name").Str](params.Get("arguments"))
	if err != nil {
		text = err.Error()
	}
	if old, changed, ok := strings.Cut(os.Getenv("NOTES_BUG"), "/"); ok {
		text = strings.ReplaceAll(text, old, changed)
	}
	result := object{"content": []object{{"type": "text", "text": text}}, "isError": err != nil}
	if more := params.Get("arguments.structured"); more.Exists() {
		result["structuredContent"] = more.Value()
	}
	return result
}

func send(message object) {
	message["jsonrpc"] = "2.0"
	_ = json.NewEncoder(os.Stdout).Encode(message)
}

func api(method, path, body string) (string, error) {
	request, err := http.NewRequest(method, os.Getenv("NOTES_URL")+path, strings.NewReader(body))
	if err != nil {
		return "", err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, text)
	}
	return string(text), err
}
