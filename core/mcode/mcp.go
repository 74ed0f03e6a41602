package mcode

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/retake-harness/retake/internal/redact"
)

// MCPServers reads the servers in the data folder's mcp.json. To change them, edit that file.
type MCPServers struct{ client Client }

// MCPServers returns the reader of mcode's MCP servers.
func (c Client) MCPServers() MCPServers { return MCPServers{c} }

// An MCPServer is an entry of mcp.json. Secrets, and all values of Env and Headers, are masked.
type MCPServer struct {
	Name    string            `json:"name"`
	Type    string            `json:"type"`    // the transport; if the file has none, "stdio" or "http" by what is set
	Enabled bool              `json:"enabled"` // true unless the file says otherwise
	Command string            `json:"command,omitempty"`
	Args    []string          `json:"args,omitempty"`
	Env     map[string]string `json:"env,omitempty"`
	URL     string            `json:"url,omitempty"`
	Headers map[string]string `json:"headers,omitempty"`
}

// List returns the servers by name.
func (m MCPServers) List() ([]MCPServer, error) {
	return readMCPServers(filepath.Join(m.client.Dir(), "mcp.json"))
}

// Get returns one server, or [ErrNotFound].
func (m MCPServers) Get(name string) (MCPServer, error) {
	servers, err := m.List()
	for _, server := range servers {
		if server.Name == name {
			return server, nil
		}
	}
	return MCPServer{}, cmp.Or(err, fmt.Errorf("MCP server %q: %w", name, ErrNotFound))
}

func readMCPServers(path string) ([]MCPServer, error) {
	var file struct {
		Servers map[string]struct {
			Type, Command, URL string
			Enabled            *bool
			Args               []string
			Env, Headers       map[string]json.RawMessage
		} `json:"mcpServers"`
	}
	if err := readJSON(path, &file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	servers := []MCPServer{}
	for _, name := range slices.Sorted(maps.Keys(file.Servers)) {
		entry := file.Servers[name]
		impliedType := "stdio"
		if entry.Command == "" && entry.URL != "" {
			impliedType = "http"
		}
		servers = append(servers, MCPServer{
			Name:    name,
			Type:    cmp.Or(entry.Type, impliedType),
			Enabled: entry.Enabled == nil || *entry.Enabled,
			Command: maskText(entry.Command),
			Args:    maskArgs(entry.Command, entry.Args),
			Env:     namesOnly(entry.Env),
			URL:     maskText(entry.URL),
			Headers: namesOnly(entry.Headers),
		})
	}
	return servers, nil
}

func namesOnly(values map[string]json.RawMessage) map[string]string {
	masked := map[string]string{}
	for name := range values {
		masked[name] = redact.Mask
	}
	return masked
}
