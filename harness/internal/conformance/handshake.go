package conformance

import (
	"context"
	"fmt"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/buildinfo"
)

func clientInfo() fields { return fields{"name": "retake", "version": buildinfo.Version()} }

// statelessMeta returns the _meta that each request carries in place of a handshake.
func statelessMeta(version string) fields {
	return fields{
		mcp.MetaKeyProtocolVersion:    version,
		mcp.MetaKeyClientInfo:         clientInfo(),
		mcp.MetaKeyClientCapabilities: fields{},
	}
}

// initialize shakes hands, and returns the whole response.
func (s *session) initialize(ctx context.Context, version string) (gjson.Result, error) {
	params := fields{"protocolVersion": version, "capabilities": fields{}, "clientInfo": clientInfo()}
	response, err := s.ask(ctx, "initialize", params)
	if response.Get("result").Exists() {
		s.version = response.Get("result.protocolVersion").Str
		err = s.send(ctx, fields{"method": "notifications/initialized"})
	}
	return response, err
}

// discover returns the server's description of itself, if it offers the stateless generation.
func (s *session) discover(ctx context.Context) (gjson.Result, bool) {
	s.meta = statelessMeta(mcpspec.StatelessVersion)
	result, _ := s.result(ctx, "server/discover", fields{})
	isStateless := func(version gjson.Result) bool { return version.Str == mcpspec.StatelessVersion }
	if slices.ContainsFunc(result.Get("supportedVersions").Array(), isStateless) {
		s.version = mcpspec.StatelessVersion
	}
	return result, s.isStateless()
}

// handshake tries initialize, then server/discover, and keeps the version and capabilities for the other checks.
func (c *checker) handshake(ctx context.Context) error {
	response, err := c.current.initialize(ctx, handshakeVersion)
	if err != nil {
		return err
	}
	result := response.Get("result")
	if !result.Exists() {
		result, c.stateless = c.current.discover(ctx)
		if !c.stateless {
			return fmt.Errorf("initialize was refused: %s", mcpspec.Show(response.Get("error")))
		}
	}
	c.version = result.Get("protocolVersion").Str
	c.capabilities = result.Get("capabilities")
	if c.stateless {
		c.version = mcpspec.StatelessVersion
		c.offersStateless = true
	}
	return mcpspec.CheckHandshake(result, c.version)
}

// negotiation proposes a version that does not exist. The server must refuse it, or offer one that it then accepts.
func (c *checker) negotiation(ctx context.Context) error {
	if c.stateless {
		return noHandshake
	}
	defer c.stop() // its sessions are of no use to another check
	propose := func(version string) (gjson.Result, error) {
		s, err := c.restart()
		if err != nil {
			return gjson.Result{}, err
		}
		return s.initialize(ctx, version)
	}
	response, err := propose(unknownVersion)
	if err != nil || response.Get("error").Exists() { // the specification has an example of such a refusal
		return err
	}
	offered := response.Get("result.protocolVersion").Str
	if offered == unknownVersion {
		return fmt.Errorf("it agreed to %s, which does not exist", unknownVersion)
	}
	response, err = propose(offered)
	if err == nil && response.Get("result.protocolVersion").Str != offered {
		return fmt.Errorf("it offered %q, but answers a request for that with %s", offered, mcpspec.Show(response))
	}
	return err
}
