// Package plugin installs the trajectory tools into MiniMax Code as an Agent Plugin.
package plugin

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2/maybe"
)

// Name is the name of the plugin, its folder, its MCP server and its skill.
const Name = "minimax-trajectory"

var (
	//go:embed plugin.json
	manifest []byte
	//go:embed SKILL.md
	skill []byte
)

type mcpConfig struct {
	Schema  string               `json:"$schema"`
	Servers map[string]mcpServer `json:"mcpServers"`
}

type mcpServer struct {
	Type    string            `json:"type"`
	Command string            `json:"command"`
	Args    []string          `json:"args"`
	Env     map[string]string `json:"env"`
	Dir     string            `json:"cwd"`
}

// Install writes the plugin into mcode's data folder, or updates it, and returns its folder.
// A plugin's command must be on PATH or inside it, and a desktop application's PATH is
// seldom the shell's, so the plugin gets its own copy of program.
func Install(dataDir, program string) (string, error) {
	binary, err := os.ReadFile(program)
	if err != nil {
		return "", fmt.Errorf("install the plugin: %w", err)
	}
	command := "bin/minimax-bridge"
	if filepath.Ext(program) == ".exe" {
		command += ".exe"
	}
	dir := filepath.Join(dataDir, "plugins", Name)
	_, err = os.Stat(filepath.Join(dir, command))
	if others, _ := os.ReadDir(dir); errors.Is(err, fs.ErrNotExist) && slices.ContainsFunc(others, func(e fs.DirEntry) bool { return e.Name() != "bin" }) {
		return "", fmt.Errorf("%s holds another plugin; move it away first", dir)
	}
	servers, err := json.MarshalIndent(mcpConfig{
		"https://agent-plugins.org/schemas/1.0.0/mcp.schema.json",
		map[string]mcpServer{Name: {
			Type: "stdio", Command: "./" + command, Args: []string{"--toolsets", "trajectory"}, Dir: "${PLUGIN_ROOT}",
			// With a state folder of its own, it stays out of the books of the user's other servers.
			Env: map[string]string{"MINIMAX_STATE_DIR": "${PLUGIN_DATA}/state"},
		}},
	}, "", "  ")
	if err != nil {
		return "", err
	}
	// The manifest comes last, so mcode never finds half a plugin.
	for _, file := range []struct {
		name string
		data []byte
		mode fs.FileMode
	}{
		{command, binary, 0o755},
		{"skills/" + Name + "/SKILL.md", skill, 0o644},
		{"mcp.json", append(servers, '\n'), 0o644},
		{"plugin.json", manifest, 0o644},
	} {
		path := filepath.Join(dir, file.name)
		if err = os.MkdirAll(filepath.Dir(path), 0o700); err == nil {
			err = maybe.WriteFile(path, file.data, file.mode)
		}
		if err != nil {
			return "", fmt.Errorf("install the plugin: %w", err)
		}
	}
	return dir, nil
}
