package conformance

import (
	"context"
	"net/http"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

// statelessGeneration finds out whether the server offers the stateless version, and asks for its lists in that.
func (c *checker) statelessGeneration(ctx context.Context) error {
	s, err := c.restart()
	if err != nil {
		return err
	}
	description, offered := s.discover(ctx)
	c.offersStateless = offered
	if !offered {
		c.stop()
		return noStateless
	}
	if err := mcpspec.CheckHandshake(description, s.version); err != nil {
		return err
	}
	if c.statuses["lists"] == Failed {
		return notApplicable("lists failed")
	}
	return c.readLists(ctx, s, declaredLists(description.Get("capabilities")))
}

// statelessResults repeats the calls of toolResults, for a server of both generations.
func (c *checker) statelessResults(ctx context.Context, s *session) error {
	if c.stateless {
		return notApplicable("tool-results has covered that")
	}
	if c.statuses["tool-results"] != Passed {
		return notApplicable("tool-results did not pass")
	}
	return c.toolResults(ctx, s)
}

func (c *checker) unsupportedVersion(ctx context.Context, s *session) error {
	response, err := s.ask(ctx, "server/discover", fields{"_meta": statelessMeta(unknownVersion)})
	if err := s.refusedWith(response, err, mcp.UNSUPPORTED_PROTOCOL_VERSION, http.StatusBadRequest); err != nil {
		return err
	}
	return mcpspec.CheckUnsupportedVersion(response)
}

// requiredMeta leaves out the capabilities. Without the version, a request may be of the older generation.
func (c *checker) requiredMeta(ctx context.Context, s *session) error {
	meta := statelessMeta(mcpspec.StatelessVersion)
	delete(meta, mcp.MetaKeyClientCapabilities)
	response, err := s.ask(ctx, "server/discover", fields{"_meta": meta})
	return s.refusedWith(response, err, mcp.INVALID_PARAMS, http.StatusBadRequest)
}
