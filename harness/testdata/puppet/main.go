// Puppet does what a test tells it, right or wrong.
//
// "puppet PATH BODY" posts to the upstream and prints the answer. Without arguments it is an MCP server
// that lists the tools in $TOOLS, and takes its orders from the arguments of each call. "puppet http" is the same
// on a port, whose URL it prints.
package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

var tools = cmp.Or(os.Getenv("TOOLS"), `[{"name":"do","inputSchema":{"type":"object"}}]`)

func main() {
	if len(os.Args) == 3 {
		post(os.Args[1], os.Args[2])
		return
	}
	if len(os.Args) == 2 {
		serveHTTP()
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		respond(os.Stdout, gjson.Parse(lines.Text()))
	}
	if farewell := os.Getenv("FAREWELL"); farewell != "" {
		fmt.Println(`{"jsonrpc":"2.0","method":"notifications/message"}`) // the last that a closed client reads
		fmt.Println(farewell)
	}
}

func serveHTTP() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("http://%s\n", listener.Addr())
	log.Fatal(http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		message := gjson.ParseBytes(body)
		w.Header().Set("Content-Type", "application/json")
		if !respond(w, message) && message.Get("id").Exists() {
			<-r.Context().Done()
		}
	})))
}

// respond reports whether it has answered. It notes in the file "heard" each call that is to hang, and its cancellation.
func respond(w io.Writer, message gjson.Result) bool {
	method := message.Get("method").Str
	if method == "notifications/cancelled" || message.Get("params.arguments.hang").Exists() {
		heard, _ := os.ReadFile("heard")
		_ = os.WriteFile("heard", fmt.Appendln(heard, method, message.Get("[id,params.requestId].0")), 0o644)
		return false
	}
	id := message.Get("id")
	if id.Exists() {
		fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,%s}`+"\n", id.Raw, answer(message))
	}
	return id.Exists()
}

// fetch asks the upstream, and takes a failure as it is told to: log or notify with the key, or exit soon.
func fetch(onFailure string) (ok bool) {
	response, err := http.Get(os.Getenv("API_URL") + "/a")
	if err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK {
		return true
	}
	switch key := os.Getenv("API_KEY"); onFailure {
	case "log":
		log.Print(key)
	case "notify":
		fmt.Printf(`{"jsonrpc":"2.0","method":"notifications/message","params":{"data":%q}}`+"\n", key)
	case "exit":
		time.AfterFunc(time.Millisecond, func() { os.Exit(1) })
	}
	return false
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
	if onFailure := orders.Get("fetch"); onFailure.Exists() && !fetch(onFailure.Str) {
		return `"error":{"code":-32603,"message":"the upstream failed"}`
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
