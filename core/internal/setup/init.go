// Package setup helps a user to install the server and to find out why it does not work.
package setup

import (
	"fmt"
	"os"
	"path/filepath"

	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/internal/jsonenc"
)

// A Snippet is a piece of configuration for the user to paste.
type Snippet struct {
	Name  string
	Where string // says what to do with it
	Text  string
}

// routingRules begins with a line break, since it is appended to a file that may not end in one.
const routingRules = `
## Delegating to MiniMax

Keep design and review for yourself, and send the carrying out to MiniMax.

| Work | Tool |
|---|---|
| A change to existing code that a test or a build can check | minimax_agent_task |
| One new file that needs no testing | minimax_generate_code |
| A first draft of a plan | minimax_plan |
| An explanation or a second opinion | minimax_chat |
| Facts from the web, or from an image | minimax_web_search, minimax_understand_image |

- Brief a task as you would a newcomer: the goal, the files, and the command that proves it done.
- Read what a task changed before you build on it. If it fails twice, split it or do it yourself.
- Do it yourself if the brief would be longer than the edit, if it cuts across the whole design, or if it involves secrets.
- Begin a session with minimax_session_tracker, command start. The target is %d MiniMax calls a session.
  In warning mode, try MiniMax first. In forced mode, send it every code change.
`

const hookSettings = `{
  "hooks": {
    "SessionEnd": [{"hooks": [{"type": "command", "command": %s, "timeout": 10}]}]
  }
}
`

const serverSettings = `{
  "mcpServers": {
    "minimax": {"command": %s}
  }
}
`

// Snippets returns what a user pastes to set up the program at the given path. None holds the key.
func Snippets(program, envFile string, sessionTarget int) ([]Snippet, error) {
	word, err := syntax.Quote(program, syntax.LangBash)
	if err != nil {
		return nil, err
	}
	settings, err := syntax.Quote(envFile, syntax.LangBash)
	if err != nil {
		return nil, err
	}
	return []Snippet{{
		Name:  "register",
		Where: "Put MINIMAX_API_KEY=… in " + envFile + ", then register the server with Claude Code:",
		Text:  "claude mcp add --scope user minimax -- " + word + "\n",
	}, {
		Name:  "server",
		Where: "Or, for any other MCP client, merge this into its configuration:",
		Text:  fmt.Sprintf(serverSettings, jsonenc.Text(program)),
	}, {
		Name:  "shell",
		Where: "Optional: give the agent a real shell, under the same confinement and undo:",
		Text:  `printf '\nMINIMAX_COMMANDS=shell\n' >> ` + settings + "\n",
	}, {
		Name:  "rules",
		Where: "Add these routing rules to ~/.claude/CLAUDE.md:",
		Text:  fmt.Sprintf(routingRules, sessionTarget),
	}, {
		Name:  "hook",
		Where: "Optional: to record a session even if its server is killed, merge this into ~/.claude/settings.json:",
		Text:  fmt.Sprintf(hookSettings, jsonenc.Text(word+" --end-session")),
	}}, nil
}

// CreateLog makes an empty private log and its folder. One that exists is left as it is, but must be writable.
func CreateLog(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}
