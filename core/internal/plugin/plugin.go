// Package plugin installs the trajectory tools into MiniMax Code as an Agent Plugin.
package plugin

import (
	"bytes"
	_ "embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/retake-harness/retake/internal/atomicfile"
	"github.com/retake-harness/retake/internal/jsonenc"
)

const (
	// Name is the name of the plugin, its folder and its MCP server.
	Name      = "minimax-trajectory"
	skillName = "minimax-code-trajectory"
)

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

type file struct {
	path string
	data []byte
	mode fs.FileMode
}

// parts are those of the plugin that decide what mcode runs.
type parts struct {
	dir, program      string
	launcher, servers file
}

// installation lays the plugin out in mcode's data folder.
//
// A plugin's command must be on PATH or inside the plugin. A desktop application's PATH is seldom
// the shell's, and mcode silently drops a plugin that has a file over 16 MiB. So the command is a
// launcher, for a copy of the program in the plugin's data folder.
func installation(dataDir string) parts {
	dir := filepath.Join(dataDir, "plugins", Name)
	program := filepath.Join(dataDir, "v2/plugin-data/agent-plugins", Name, "minimax-bridge")
	command := "bin/minimax-bridge"
	launcher := "#!/bin/sh\nexec '" + strings.ReplaceAll(program, "'", `'\''`) + "' \"$@\"\n"
	if runtime.GOOS == "windows" {
		program += ".exe"
		command += ".cmd"
		launcher = `@"%PLUGIN_DATA%\minimax-bridge.exe" %*` + "\r\n"
	}
	servers, _ := jsonenc.Pretty.Marshal(mcpConfig{ // strings always encode
		"https://agent-plugins.org/schemas/1.0.0/mcp.schema.json",
		map[string]mcpServer{Name: {
			Type: "stdio", Command: "./" + command, Args: []string{"--toolsets", "trajectory"}, Dir: "${PLUGIN_ROOT}",
		}},
	})
	return parts{
		dir:      dir,
		program:  program,
		launcher: file{filepath.Join(dir, command), []byte(launcher), 0o755},
		servers:  file{filepath.Join(dir, "mcp.json"), append(servers, '\n'), 0o644},
	}
}

// Install writes the plugin, with a copy of program, into mcode's data folder, or updates it, and returns its folder.
func Install(dataDir, program string) (string, error) {
	binary, err := os.ReadFile(program)
	if err != nil {
		return "", fmt.Errorf("install the plugin: %w", err)
	}
	parts := installation(dataDir)
	dir := parts.dir
	holds := func(name string) bool { return exists(filepath.Join(dir, name)) }
	if slices.ContainsFunc([]string{"plugin.json", "mcp.json", "skills"}, holds) && !exists(parts.launcher.path) {
		return "", fmt.Errorf("%s holds another plugin; move it away first", dir)
	}
	// The manifest comes last, so mcode never finds half a plugin.
	for _, file := range []file{
		{parts.program, binary, 0o755},
		parts.launcher,
		{filepath.Join(dir, "skills", skillName, "SKILL.md"), skill, 0o644},
		parts.servers,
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
	// Earlier releases gave the skill the plugin's name, and mcode would offer both.
	oldSkill := filepath.Join(dir, "skills", Name)
	_ = os.Remove(filepath.Join(oldSkill, "SKILL.md"))
	_ = os.Remove(oldSkill)
	return dir, nil
}

// Installed reports whether the plugin called [Name] is ours, and so offers only the trajectory tools.
// Another of that name, or ours with its server's settings changed, is not.
func Installed(dataDir string) bool {
	want := installation(dataDir)
	for _, file := range []file{want.launcher, want.servers} {
		if data, err := os.ReadFile(file.path); err != nil || !bytes.Equal(data, file.data) {
			return false
		}
	}
	return true
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
