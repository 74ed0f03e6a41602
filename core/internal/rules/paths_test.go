package rules_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/rules"
)

func TestSecretNames(t *testing.T) {
	for _, path := range []string{
		".env", "api/.ENV", ".env.", ".env.local", ".env~", ".env-prod", ".envrc.local", ".env.example.local", "prod.env", "mongo.env", ".dev.vars", ".dev.vars.staging",
		".npmrc", ".pypirc", "prod.auto.tfvars", "terraform.tfvars.json", "terraform.tfstate.backup", ".ssh/config",
	} {
		assert.True(t, rules.Lifted{}.IsSecret(path), path)
		assert.False(t, rules.Lifted{"secret-read"}.IsSecret(path), path)
	}
	for _, path := range []string{
		".env.example", ".env.local.sample", ".env.d.ts", "example.env", "app.template.env", "go.env", "node_modules/a/.npmrc", ".env-example", ".dev.vars.example",
		"terraform.tfvars.example", "example.tfvars", ".venv/bin/python", "env", "environment.ts", ".git/config",
	} {
		assert.False(t, rules.Lifted{}.IsSecret(path), path)
	}
}

func TestWithin(t *testing.T) {
	for paths, want := range map[[2]string]string{
		{"/a", "/a"}: ".", {"/a", "/a/b/c"}: "b/c", {"/", "/a"}: "a",
		{"/a", "/ab"}: "", {"/a", "/b/a"}: "", {"/a/b", "/a"}: "", {"", "/a"}: "",
	} {
		relative, inside := rules.Within(filepath.FromSlash(paths[0]), filepath.FromSlash(paths[1]))
		assert.Equal(t, want, relative, paths)
		assert.Equal(t, want != "", inside, paths)
	}
}

func TestAGuardKnowsItsFolder(t *testing.T) {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{"agents/a": {}, "keys": {}, "notes": {}, ".env/pyvenv.cfg": {}}))
	for link, target := range map[string]string{".claude": "agents", ".envrc": "keys", "shortcut": "notes"} {
		require.NoError(t, os.Symlink(target, filepath.Join(dir, link)))
	}
	guard := rules.Lifted{}.Guard(dir)
	for path, allowed := range map[string]string{
		"agents": "r", "agents/a": "r", "agents2": "rw", "keys": "", "keys.txt": "rw", "notes": "rw", "ag": "rw",
		".env/bin/python": "r", ".env/.envrc": "", "sub/.env/bin": "",
		".claude/worktrees": "r", ".claude/worktrees/one": "rw", ".claude/other/one": "r", ".git/worktrees/one": "r",
		".claude/worktrees/one/.git": "r", "sub/.claude/worktrees/one": "rw",
	} {
		assert.Equal(t, strings.Contains(allowed, "r"), guard.CheckPath(path, false) == nil, "reading %s", path)
		assert.Equal(t, strings.Contains(allowed, "w"), guard.CheckPath(path, true) == nil, "writing %s", path)
	}
	for name, hidden := range map[string]bool{"keys": true, "prod.env": true, "agents": false, "notes": false} {
		assert.Equal(t, hidden, guard.Hides(name, name), name)
	}
	assert.Error(t, rules.Lifted{}.Guard(t.TempDir()).CheckPath(".env/bin/python", false), "it is no virtual environment")
	assert.False(t, rules.Lifted{"secret-read"}.Guard(dir).Hides("prod.env", "prod.env"))
}

func TestARefusalSaysTheWayOut(t *testing.T) {
	assert.EqualError(t, rules.Rule{ID: "r"}.Refuse("no"), "sandbox violation [r]: no.")
	assert.EqualError(t, rules.Rule{ID: "r", WayOut: "Ask."}.Refuse("no"), "sandbox violation [r]: no. Ask.")
}
