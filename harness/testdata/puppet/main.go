// Puppet does what a test tells it, right or wrong.
//
// "puppet PATH BODY" posts to the upstream and prints the answer. Without arguments it is an MCP server
// that lists the tools in $TOOLS, and takes its orders from the arguments of each call.
package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"strings"

	"github.com/tidwall/gjson"
)

var tools = cmp.Or(os.Getenv("TOOLS"), `[{"name":"do","inputSchema":{"type":"object"}}]`)

func main() {
	if len(os.Args) == 3 {
		post(os.Args[1], os.Args[2])
		return
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		request := gjson.Parse(lines.Text())
		if id := request.Get("id"); id.Exists() {
			fmt.Printf(`{"jsonrpc":"2.0","id":%s,%s}`+"\n", id.Raw, answer(request))
		}
	}
	if farewell := os.Getenv("FAREWELL"); farewell != "" {
		fmt.Println(`{"jsonrpc":"2.0","method":"notifications/message"}`) // the last that a closed client reads
		fmt.Println(farewell)
	}
}

func answer(request gjson.Result) string {
	switch request.Get("method").Str {
	case "initialize":
		info := cmp.Or(os.Getenv("INFO"), `{"name":"puppet","version":"1"}`)
		return `"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":` + info + "}"
	case "tools/list":
		return `"result":{"tools":` + tools + "}"
	case "tools/call":
		return obey(request.Get("params.arguments"))
	}
	if request.Get("params.result").Exists() {
		return obey(request.Get("params"))
	}
	return `"error":{"code":-32601,"message":"no such method"}`
}

func obey(orders gjson.Result) string {
	if line := orders.Get("print"); line.Exists() {
		fmt.Println(line.Str)
	}
	if list := orders.Get("list"); list.Exists() {
		tools = list.Raw
		fmt.Println(`{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}`)
	}
	if data := orders.Get("refuse"); data.Exists() {
		return `"error":{"code":-32602,"message":"refused","data":` + data.Raw + "}"
	}
	return `"result":` + cmp.Or(orders.Get("result").Raw, `{"content":[{"type":"text","text":"{\"done\":true}"}]}`)
}

func post(path, body string) {
	response, err := http.Post(os.Getenv("API_URL")+path, "application/json", strings.NewReader(body))
	if err != nil {
		log.Fatal(err)
	}
	defer response.Body.Close()
	if _, err := io.Copy(os.Stdout, response.Body); err != nil {
		log.Fatal(err)
	}
}
