// Package plugin installs the trajectory tools into MiniMax Code as an Agent Plugin.
package plugin

import (
	_ "embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/retake-harness/retake/internal/atomicfile"
	"github.com/retake-harness/retake/internal/jsonenc"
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
	Type    string   `json:"type"`
	Command string   `json:"command"`
	Args    []string `json:"args"`
	Dir     string   `json:"cwd"`
}

// Install writes the plugin into mcode's data folder, or updates it, and returns its folder.
//
// A plugin's command must be on PATH or inside the plugin. A desktop application's PATH is seldom
// the shell's, and mcode silently drops a plugin that has a file over 16 MiB. So the command is a
// launcher, for a copy of program in the plugin's data folder.
func Install(dataDir, program string) (string, error) {
	binary, err := os.ReadFile(program)
	if err != nil {
		return "", fmt.Errorf("install the plugin: %w", err)
	}
	dir := filepath.Join(dataDir, "plugins", Name)
	copied := filepath.Join(dataDir, "v2/plugin-data/agent-plugins", Name, "minimax-bridge")
	command := "bin/minimax-bridge"
	launcher := "#!/bin/sh\nexec '" + strings.ReplaceAll(copied, "'", `'\''`) + "' \"$@\"\n"
	if runtime.GOOS == "windows" {
		copied += ".exe"
		command += ".cmd"
		launcher = `@"%PLUGIN_DATA%\minimax-bridge.exe" %*` + "\r\n"
	}
	if exists(filepath.Join(dir, "plugin.json")) && !exists(filepath.Join(dir, command)) {
		return "", fmt.Errorf("%s holds another plugin; move it away first", dir)
	}
	servers, err := jsonenc.Pretty.Marshal(mcpConfig{
		"https://agent-plugins.org/schemas/1.0.0/mcp.schema.json",
		map[string]mcpServer{Name: {
			Type: "stdio", Command: "./" + command, Args: []string{"--toolsets", "trajectory"}, Dir: "${PLUGIN_ROOT}",
		}},
	})
	if err != nil {
		return "", err
	}
	// The manifest comes last, so mcode never finds half a plugin.
	for _, file := range []struct {
		path string
		data []byte
		mode fs.FileMode
	}{
		{copied, binary, 0o755},
		{filepath.Join(dir, command), []byte(launcher), 0o755},
		{filepath.Join(dir, "skills", Name, "SKILL.md"), skill, 0o644},
		{filepath.Join(dir, "mcp.json"), append(servers, '\n'), 0o644},
		{filepath.Join(dir, "plugin.json"), manifest, 0o644},
	} {
		err := os.MkdirAll(filepath.Dir(file.path), 0o700)
		if err == nil {
			err = atomicfile.Write(file.path, file.data, file.mode)
		}
		if err != nil {
			return "", fmt.Errorf("install the plugin: %w", err)
		}
	}
	return dir, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
