package mcpserver

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/server"

	"github.com/retake-harness/retake/internal/hostport"
)

const (
	endpointPath = "/mcp"
	// idleSession is how long the state of a client that left without a word is kept.
	idleSession = time.Hour
	// shutdownTimeout is how long cancelled calls have to write their costs to the log at shutdown.
	shutdownTimeout = 10 * time.Second
)

// ServeStreamableHTTP speaks MCP at address until ctx ends, which cancels the running calls.
// It returns once they have stopped. listening gets the endpoint's URL.
func (s *Server) ServeStreamableHTTP(ctx context.Context, address string, listening func(url string)) error {
	token, err := s.config.HTTPToken()
	if err != nil {
		return err
	}
	if address, err = permittedAddress(address, token); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w; choose another address, or port 0 for a free one", err)
	}
	// guard replaces mcp-go's check of the Host header, which would refuse a reverse proxy that has the token.
	transport := server.NewStreamableHTTPServer(s.protocol(), server.WithDisableLocalhostProtection(true),
		server.WithMaxRequestBodyBytes(maxMessageBytes), server.WithSessionIdleTTL(idleSession))
	web := &http.Server{
		Handler:           guard(token, checkSession(transport)),
		ReadHeaderTimeout: 30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		ConnContext:       withCaller,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	listening("http://" + listener.Addr().String() + endpointPath)
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	stopping, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if web.Shutdown(stopping) != nil {
		_ = web.Close() // a client is holding its connection open
	}
	_ = transport.Shutdown(stopping) // only stops its sweeper
	return err
}

// permittedAddress refuses to offer the tools to other machines without a token.
func permittedAddress(text, token string) (string, error) {
	address, err := hostport.Parse(text)
	switch {
	case err != nil || token != "":
		return address, err
	case !hostport.IsLoopback(address):
		return "", fmt.Errorf("other machines could reach %s, and the tools spend money and run commands; "+
			"set MINIMAX_HTTP_TOKEN, or use 127.0.0.1", text)
	case !canIdentifyCallers:
		return "", errors.New("this system does not say which user calls, " +
			"and the tools spend your money and run commands; set MINIMAX_HTTP_TOKEN")
	}
	return address, nil
}

type callerKey struct{}

// withCaller notes how to find out, once, whether a connection is from the user who started the server.
func withCaller(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, callerKey{}, sync.OnceValue(func() bool { return fromOwnUser(conn) }))
}

func calledByOwner(r *http.Request) bool {
	isOwner, known := r.Context().Value(callerKey{}).(func() bool)
	return known && isOwner()
}

// guard keeps out web pages, and whoever lacks the token. Without one, it keeps out other users.
func guard(token string, next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		switch {
		case token == "" && !hostport.IsLoopback(r.Host):
			// A page whose name was rebound to 127.0.0.1 has a matching Origin, but cannot hide that name.
			forbid(w, "The Host header must name loopback, unless the server has MINIMAX_HTTP_TOKEN.")
		case crossOrigin(r):
			forbid(w, "Requests from other web origins are refused.")
		case token != "" && !hasToken(r, token):
			w.Header().Set("WWW-Authenticate", "Bearer")
			const advice = "Send the server's MINIMAX_HTTP_TOKEN as Authorization: Bearer TOKEN."
			http.Error(w, advice, http.StatusUnauthorized)
		case token == "" && !calledByOwner(r):
			forbid(w, "This server serves only the user who started it. To share it, give it a MINIMAX_HTTP_TOKEN.")
		case r.URL.Path != endpointPath:
			http.Error(w, "MCP is served at "+endpointPath+".", http.StatusNotFound)
		default:
			next.ServeHTTP(w, r)
		}
	}
}

func forbid(w http.ResponseWriter, reason string) { http.Error(w, reason, http.StatusForbidden) }

func crossOrigin(r *http.Request) bool {
	header := r.Header.Get("Origin")
	origin, err := url.Parse(header)
	return header != "" && (err != nil || !strings.EqualFold(origin.Host, r.Host))
}

// hasToken compares digests, so that the time it takes tells neither the token's content nor its length.
func hasToken(r *http.Request, token string) bool {
	scheme, sent, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	got := sha256.Sum256([]byte(strings.TrimSpace(sent)))
	want := sha256.Sum256([]byte(token))
	return subtle.ConstantTimeCompare(got[:], want[:]) == 1 && strings.EqualFold(scheme, "Bearer")
}
