package config

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type values = map[string]string

func setServer(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, value := range (values{
		"XDG_CONFIG_HOME": t.TempDir(), "DOTENV_CONFIG_PATH": "", "MINIMAX_BASE_URL": "", "MINIMAX_TIMEOUT_MS": "",
		"MINIMAX_API_KEY": "servers", "MINIMAX_API_HOST": "https://server.example",
		"PAPERCLIP_API_URL": "https://board.example/api/",
	}) {
		t.Setenv(name, value)
	}
}

func TestTheServersKeyGoesOnlyToTheServersAddress(t *testing.T) {
	const ours, other = "https://server.example/v1", "https://other.example/v1"
	for name, c := range map[string]struct {
		form, variables values
		key, address    string
	}{
		"nothing of its own":  {nil, nil, "servers", ours},
		"blank fields":        {values{"baseUrl": " ", "apiKey": ""}, nil, "servers", ours},
		"the same address":    {values{"baseUrl": ours + "/"}, nil, "servers", ours},
		"address in the form": {values{"baseUrl": other}, nil, "", other},
		"host as a variable":  {nil, values{"MINIMAX_API_HOST": "https://other.example"}, "", other},
		"address and blank key": {
			values{"apiKey": " "}, values{"MINIMAX_BASE_URL": other, "MINIMAX_API_KEY": "\t"}, "", other,
		},
		"address and key": {
			values{"baseUrl": other}, values{"MINIMAX_API_KEY": "own", "MINIMAX_API_HOST": "https://third.example"},
			"own", other,
		},
	} {
		t.Run(name, func(t *testing.T) {
			setServer(t)
			p, err := LoadPaperclip("", c.form, c.variables)
			assert.Equal(t, c.key == "", err != nil, err)
			assert.Equal(t, c.key, p.API.Key)
			assert.Equal(t, c.address, p.API.BaseURL)
		})
	}
}

func TestAnAgentCannotMoveItsTokenOrLoseItsTimeLimit(t *testing.T) {
	setServer(t)
	p, err := LoadPaperclip("", values{"timeoutSec": "0"}, values{"PAPERCLIP_API_URL": "https://other.example"})
	require.NoError(t, err)
	assert.Equal(t, "https://board.example", p.URL)
	assert.Equal(t, 5*time.Minute, p.Agent.Timeout)
}

func TestAnAgentsFoldersMayBeginAtHome(t *testing.T) {
	setServer(t)
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	p, err := LoadPaperclip("", values{"workspaceAccess": "full", "cwd": "~/work", "skillsDir": "~/skills"}, nil)
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(home, "work"), p.WorkspaceDir)
	assert.Equal(t, filepath.Join(home, "skills"), p.SkillsDir)

	_, err = LoadPaperclip("", values{"workspaceAccess": "full", "cwd": "work", "timeoutSec": "-1"}, nil)
	assert.ErrorContains(t, err, "an absolute path")
	assert.ErrorContains(t, err, "a number of seconds")
}
