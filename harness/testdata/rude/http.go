package main

import (
	"crypto/rand"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

var (
	endedSessions sync.Map
	unsent        sync.Map // the messages of a stream that was broken off, by the id of its last event
)

func serveHTTP() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("http://%s/mcp\n", listener.Addr())
	log.Fatal(http.Serve(listener, http.HandlerFunc(handle)))
}

func handle(w http.ResponseWriter, r *http.Request) {
	session := r.Header.Get("Mcp-Session-Id")
	_, ended := endedSessions.Load(session)
	rest, resumed := unsent.Load(r.Header.Get("Last-Event-ID"))
	switch {
	case r.Header.Get("Authorization") != "Bearer test":
		http.Error(w, "who are you?", http.StatusUnauthorized)
	case r.Header.Get("Origin") != "" && (fault == "older" || fault == "origin-status"):
		w.WriteHeader(http.StatusBadRequest)
	case r.Header.Get("Origin") != "" && fault != "http-origin":
		w.WriteHeader(http.StatusForbidden)
	case ended && fault == "http-session":
		w.WriteHeader(http.StatusBadRequest)
	case ended && fault != "http-delete":
		w.WriteHeader(http.StatusNotFound)
	case r.Method == http.MethodDelete:
		endedSessions.Store(session, true)
	case resumed:
		writeEvents(w, rest.([]string))
	case r.Method == http.MethodGet && fault == "http-get":
		fmt.Fprint(w, "<html>")
	case r.Method == http.MethodGet:
		w.WriteHeader(http.StatusMethodNotAllowed)
	default:
		post(w, r)
	}
}

func post(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	request := gjson.ParseBytes(body)
	method, params := request.Get("method").Str, request.Get("params")
	messages := serve(string(body))
	if isStateless(params) && !headersMatch(r.Header, method, params) && fault != "http-headers" {
		messages = []string{message(refusal(-32020))}
	}
	if method == "initialize" {
		w.Header().Set("Mcp-Session-Id", unless("spaced-session", "", "my ")+rand.Text())
	}
	unknownVersion := strings.HasPrefix(r.Header.Get("Mcp-Protocol-Version"), "2999")
	switch {
	case unknownVersion && !isStateless(params) && fault != "http-version":
		w.WriteHeader(http.StatusBadRequest)
	case len(messages) == 0 && fault == "http-accepted":
		w.WriteHeader(http.StatusNoContent)
	case len(messages) == 0:
		w.WriteHeader(http.StatusAccepted)
	case fault == "polling" && method == "tools/list" && !isStateless(params):
		id := rand.Text()
		unsent.Store(id, messages)
		writeEvents(w, nil)
		fmt.Fprintf(w, "id: %s\nretry: 1\ndata:\n\n", id)
	case len(messages) > 1:
		writeEvents(w, messages)
	default:
		w.Header().Set("Content-Type", unless("http-bodies", "application/json", "text/plain"))
		w.WriteHeader(status(gjson.Get(messages[0], "error.code").Int(), isStateless(params)))
		fmt.Fprint(w, messages[0])
	}
}

func headersMatch(header http.Header, method string, params gjson.Result) bool {
	return header.Get("Mcp-Method") == method &&
		header.Get("Mcp-Name") == params.Get("name").Str &&
		header.Get("Mcp-Param-All") == params.Get("arguments.all").Raw &&
		header.Get("Mcp-Protocol-Version") == metaMember(params, "protocolVersion").Str
}

func status(code int64, stateless bool) int {
	switch {
	case code == 0, !stateless, fault == "http-not-found" && code == -32601, fault == "meta-status" && code == -32602:
		return http.StatusOK
	case code == -32601:
		return http.StatusNotFound
	}
	return http.StatusBadRequest
}

func writeEvents(w http.ResponseWriter, messages []string) {
	w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprint(w, ": hello\n\nevent: heartbeat\ndata: still here\n\n")
	for _, message := range messages {
		fmt.Fprintf(w, "data: %s\r\n\r\n", strings.Replace(message, ",", ",\r\ndata: ", 1))
	}
}
