package mcpserver

import (
	"context"
	"net/http"
	"strings"
	"sync"

	"github.com/mark3labs/mcp-go/server"
)

// checkSession answers 400 to a request that needs a session and names none, since some clients initialize only
// after that. Once a client ends its session, that session's requests are cancelled, and later ones get 404.
// mcp-go answers the first with 404 and goes on with the others. Its stateful mode would also end the sessions of
// idle clients, and all of them at a restart.
func checkSession(next http.Handler) http.HandlerFunc {
	var sessions sync.Map // httpSession by id
	return func(w http.ResponseWriter, r *http.Request) {
		id := r.Header.Get(server.HeaderKeySessionID)
		if id == "" {
			next.ServeHTTP(sessionless{w}, r)
			return
		}
		known, _ := sessions.LoadOrStore(id, newHTTPSession())
		session := known.(httpSession)
		if session.Err() != nil {
			http.Error(w, "This session has ended; initialize a new one.", http.StatusNotFound)
			return
		}
		if r.Method == http.MethodDelete {
			defer session.end()
		}
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		defer context.AfterFunc(session, cancel)()
		next.ServeHTTP(w, r.WithContext(ctx))
	}
}

// An httpSession is done once its client has ended it.
type httpSession struct {
	context.Context
	end context.CancelFunc
}

func newHTTPSession() httpSession {
	ctx, end := context.WithCancel(context.Background())
	return httpSession{ctx, end}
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
