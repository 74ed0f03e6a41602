package conformance

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"
)

const (
	foreignOrigin = "https://retake-check.invalid"
	// The versions that brought the MCP-Protocol-Version header, and 403 as the answer to a foreign origin.
	versionHeaderSince = "2025-06-18"
	forbiddenSince     = "2025-11-25"
)

// endpoint returns the transport of a session over HTTP, and nil over stdio.
func (s *session) endpoint() *endpoint {
	e, _ := s.transport.(*endpoint)
	return e
}

// probe sends a harmless request with some headers replaced. It is an error only if HTTP gave no reply.
func (s *session) probe(ctx context.Context, headers map[string]string) (reply, error) {
	e := s.endpoint()
	e.override, e.last = headers, reply{}
	defer func() { e.override = nil }()
	if _, err := s.ask(ctx, s.harmlessMethod(), fields{}); e.last.status == 0 {
		return reply{}, err
	}
	return e.last, nil
}

// hasStatus requires a reply to have that status.
func hasStatus(got reply, err error, status int) error {
	if err == nil && got.status != status {
		return fmt.Errorf("want HTTP %d, got %s", status, got)
	}
	return err
}

func (c *checker) origin(ctx context.Context, s *session) error {
	got, err := s.probe(ctx, map[string]string{"Origin": foreignOrigin})
	if s.version < forbiddenSince && got.isRefusal() {
		return nil
	}
	if err := hasStatus(got, err, http.StatusForbidden); err != nil {
		return fmt.Errorf("for the origin %s: %w", foreignOrigin, err)
	}
	return nil
}

// accepted sends a notification that the server has no reason to refuse, though it may.
func (c *checker) accepted(ctx context.Context, s *session) error {
	if err := s.send(ctx, unknownCancellation()); err != nil {
		return err
	}
	switch got := s.endpoint().last; {
	case got.isRefusal():
		return notApplicable("it refused the notification, as it may: " + got.String())
	case got.status != http.StatusAccepted || got.body != "":
		return fmt.Errorf("got %s", got)
	}
	return nil
}

func (c *checker) versionHeader(ctx context.Context, s *session) error {
	if s.version < versionHeaderSince {
		return notApplicable("version " + s.version + " has no such header")
	}
	got, err := s.probe(ctx, map[string]string{mcp.HeaderProtocolVersion: unknownVersion})
	return hasStatus(got, err, http.StatusBadRequest)
}

func (c *checker) listeningStream(ctx context.Context, s *session) error {
	if c.stateless {
		return noHandshake
	}
	got, kind, err := s.endpoint().status(ctx, http.MethodGet)
	if ctx.Err() != nil { // a server may hold back its headers until it has an event to send
		return notApplicable("it sent no headers in time")
	}
	isStream := got.status == http.StatusOK && kind == streamType
	if err == nil && !isStream && got.status != http.StatusMethodNotAllowed {
		return fmt.Errorf("got %s with Content-Type %q", got, kind)
	}
	return err
}

// afterDelete asks the server to end the session, and returns its reply to a further request in it.
func (c *checker) afterDelete(ctx context.Context, s *session) (reply, error) {
	e := s.endpoint()
	if c.stateless || e.sessionID == "" {
		return reply{}, notApplicable("it gives out no session ids")
	}
	defer c.stop()
	got, _, err := e.status(ctx, http.MethodDelete)
	if err != nil {
		return reply{}, err
	}
	if got.status >= http.StatusMultipleChoices {
		return reply{}, notApplicable("it does not let a client end a session: " + got.String())
	}
	return s.probe(ctx, nil)
}

func (c *checker) deletion(ctx context.Context, s *session) error {
	got, err := c.afterDelete(ctx, s)
	if err == nil && !got.isRefusal() {
		return errors.New("it accepted the DELETE, and still serves the session")
	}
	return err
}

func (c *checker) endedSession(ctx context.Context, s *session) error {
	id := s.endpoint().sessionID
	if strings.ContainsFunc(id, func(r rune) bool { return r < '!' || r > '~' }) {
		return fmt.Errorf("the session id %s is not all visible ASCII", quoted(id))
	}
	got, err := c.afterDelete(ctx, s)
	if err == nil && !got.isRefusal() {
		return notApplicable("the session did not end")
	}
	return hasStatus(got, err, http.StatusNotFound)
}

func (c *checker) mirroredHeaders(ctx context.Context, s *session) error {
	for _, wrong := range []struct{ what, header, value string }{
		{"an Mcp-Method that is not the body's", mcp.HeaderMethod, "tools/list"},
		{"a missing Mcp-Method", mcp.HeaderMethod, ""},
		{"an MCP-Protocol-Version that is not the body's", mcp.HeaderProtocolVersion, handshakeVersion},
	} {
		got, err := s.probe(ctx, map[string]string{wrong.header: wrong.value})
		err = hasStatus(got, err, http.StatusBadRequest)
		if err := refused(gjson.Parse(got.body), err, mcp.HEADER_MISMATCH); err != nil {
			return fmt.Errorf("for %s: %w", wrong.what, err)
		}
	}
	return nil
}

func (c *checker) methodNotFound(ctx context.Context, s *session) error {
	response, err := s.ask(ctx, "retake/no-such-method", fields{})
	return s.refusedWith(response, err, mcp.METHOD_NOT_FOUND, http.StatusNotFound)
}

// refusedWith is [refused], and over HTTP also requires the status.
func (s *session) refusedWith(response gjson.Result, err error, code int64, status int) error {
	err = refused(response, err, code)
	if e := s.endpoint(); e != nil {
		return hasStatus(e.last, err, status)
	}
	return err
}
