package task

import (
	"strings"

	"github.com/retake-harness/retake/core/redact"
	"github.com/retake-harness/retake/core/workspace"
)

// masked hides our own key in any file, and every secret in the settings of git and of agents, where
// keys are often kept. Other files stay as they are, since the model may write back what it has read.
func (s *session) masked(target, text string) string {
	if s.Files.ReadOnly(target) {
		return redact.Secrets(text, s.Secret)
	}
	return redact.Literals(text, s.Secret)
}

var settingsFiles = []string{".git/config", ".mcp.json", ".claude/settings.json", ".claude/settings.local.json", ".codex/config.toml", ".cursor/mcp.json", ".gemini/settings.json"}

// maskedOutput hides well-known keys, and the secrets in any line of those settings that a command has printed.
func (s *session) maskedOutput(output string) string {
	for _, name := range settingsFiles {
		data, _, _ := s.Files.Read(name) // most are missing
		for line := range strings.Lines(workspace.Shown(string(data))) {
			if line = strings.TrimSpace(line); line != "" && strings.Contains(output, line) {
				output = strings.ReplaceAll(output, line, s.masked(name, line))
			}
		}
	}
	return redact.Tokens(output, s.Secret)
}
