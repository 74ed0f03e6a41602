package mcode

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/semver"
	"gopkg.in/yaml.v3"

	"github.com/retake-harness/retake/core/internal/plugin"
)

// ReadOnlySince is the first version of mcode in which [Options.ReadOnly] is known to hold.
const ReadOnlySince = "0.9.3"

// readOnlyConfig writes, in scratch, a copy of the run's config whose agent can only read.
// It refuses a run that the copy would not confine.
func (c Client) readOnlyConfig(ctx context.Context, opts Options, scratch string) (string, error) {
	version, err := c.Version(ctx)
	if err != nil {
		return "", err
	}
	if semver.Compare("v"+version, "v"+ReadOnlySince) < 0 {
		return "", fmt.Errorf("%w: a read-only run needs mcode %s or later, and this is %s; run `mcode update`",
			ErrUnsupported, ReadOnlySince, version)
	}
	if !opts.TrustMCP {
		if err := c.refuseMCP(ctx, opts.Dir); err != nil {
			return "", err
		}
	}
	settings, err := c.runConfig(opts)
	if err != nil {
		return "", err
	}
	agent := section(section(settings, "agents"), "default")
	agent["tools"] = []string{"read", "grep", "glob"}
	agent["builtinTools"] = []string{}
	agent["features"] = map[string]bool{"mavis": false, "delegation": false, "webSearch": false}
	data, err := yaml.Marshal(settings)
	if err != nil {
		return "", errors.Join(ErrConfig, err)
	}
	path := filepath.Join(scratch, configFile)
	if err := os.WriteFile(path, data, 0o600); err != nil { // it holds the providers' keys
		return "", errors.Join(Err, err)
	}
	return path, nil
}

// runConfig returns the settings that the run would use, secrets and all.
func (c Client) runConfig(opts Options) (map[string]any, error) {
	switch {
	case opts.Config == "":
		return c.ownConfig()
	case filepath.IsAbs(opts.Config):
		return readConfig(opts.Config)
	default:
		return readConfig(filepath.Join(opts.Dir, opts.Config))
	}
}

// section returns the named mapping, which it makes if need be.
func section(parent map[string]any, name string) map[string]any {
	inner, ok := parent[name].(map[string]any)
	if !ok {
		inner = map[string]any{}
		parent[name] = inner
	}
	return inner
}

// refuseMCP fails if the user, the workspace or a plugin gives the agent an MCP server.
// Our trajectory plugin is let through: it writes nothing but pages in its own data folder.
func (c Client) refuseMCP(ctx context.Context, workspace string) error {
	own, ownErr := c.MCPServers().List()
	project, projectErr := readMCPServers(filepath.Join(workspace, ".mcp.json"))
	plugins, pluginErr := c.Plugins().List(ctx, PluginFilter{})
	if err := errors.Join(ownErr, projectErr, pluginErr); err != nil {
		return err
	}
	var names []string
	for _, server := range append(own, project...) {
		if server.Enabled {
			names = append(names, server.Name)
		}
	}
	for _, p := range plugins {
		servers := p.Capabilities.MCPServers + p.Capabilities.Apps
		ours := p.ID == plugin.Name+"@local" && servers == 1 && plugin.Installed(c.Dir())
		if p.Enabled && servers > 0 && !ours {
			names = append(names, p.ID)
		}
	}
	if len(names) > 0 {
		const format = "%w: a read-only run would still have the MCP tools of %s; " +
			"disable them, or set TrustMCP if they change nothing"
		return fmt.Errorf(format, ErrUnsupported, strings.Join(names, ", "))
	}
	return nil
}
