package mcpserver

import (
	"net/http"
	"strings"
	"sync"

	"github.com/mark3labs/mcp-go/server"
)

// checkSession answers 400 to a request that needs a session and names none, since some clients initialize only
// after that, and 404 once the client has ended its session. mcp-go answers the first with 404 and serves the second.
// Its stateful mode would also end the sessions of idle clients, and all of them at a restart.
func checkSession(next http.Handler) http.HandlerFunc {
	var ended sync.Map // by session id
	return func(w http.ResponseWriter, r *http.Request) {
		id := r.Header.Get(server.HeaderKeySessionID)
		_, hasEnded := ended.Load(id)
		switch {
		case id == "":
			w = sessionless{w}
		case hasEnded:
			http.Error(w, "This session has ended; initialize a new one.", http.StatusNotFound)
			return
		case r.Method == http.MethodDelete:
			ended.Store(id, true)
		}
		next.ServeHTTP(w, r)
	}
}

// sessionless writes the response to a request without a session.
type sessionless struct{ http.ResponseWriter }

func (w sessionless) WriteHeader(status int) {
	// The stateless protocol has a 404 of its own, for an unknown method. That one is JSON.
	if status == http.StatusNotFound && strings.HasPrefix(w.Header().Get("Content-Type"), "text/plain") {
		status = http.StatusBadRequest
	}
	w.ResponseWriter.WriteHeader(status)
}

func (w sessionless) Flush() { _ = http.NewResponseController(w.ResponseWriter).Flush() }

func (w sessionless) Unwrap() http.ResponseWriter { return w.ResponseWriter }
