//go:build unix

package sandbox

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/internal/testenv"
)

func TestAProgramOpensOnlyItsOwnInstallation(t *testing.T) {
	m := newMachine(t,
		"tools/bin/lint -> store/lint/bin/lint", "store/lint/bin/lint", "store/lint/lib/",
		"tools/bin/tsc -> store/node_modules/typescript/tsc", "store/node_modules/typescript/tsc",
		"store/python/bin/python3", "store/python/lib/python3.13/os.py", "store/fake/bin/python3",
		"proj/.venv -> envs/shop", "envs/shop/pyvenv.cfg", "envs/shop/bin/python3 -> store/python/bin/python3",
		"proj/api/venv/pyvenv.cfg", "proj/api/venv/bin/python3 -> store/python/bin/python3",
		"proj/fake/bin/python3 -> store/fake/bin/python3", "proj/planted/lint -> store/lint/bin/lint",
		"proj/other/python3 -> store/python/bin/python3", "elsewhere/bin/python3 -> store/python/bin/python3",
	)
	s := m.box("proj", Options{}, "tools/bin", "proj/planted")
	for program, want := range map[string]string{
		"tools/bin/lint":            "store/lint/bin store/lint/lib",
		"tools/bin/tsc":             "store/node_modules/typescript store/node_modules",
		"proj/.venv/bin/python3":    "store/python",
		"proj/api/venv/bin/python3": "store/python",
		"proj/fake/bin/python3":     "",
		"proj/other/python3":        "",
		"proj/planted/lint":         "",
		"elsewhere/bin/python3":     "",
		"tools/bin/missing":         "",
	} {
		assert.Equal(t, want, m.short(s.installation(m.at(program))), program)
	}
	assert.Equal(t, "tools/bin envs/shop store/python", m.short(s.toolchains()))
	for line, want := range map[string]string{
		"lint; missing; lint":            "tools/bin/lint",
		"cd api && lint":                 "tools/bin/lint proj/api/venv/bin/python3",
		"source api/venv/bin/activate":   "proj/api/venv/bin/python3",
		"source api/venv/bin/other":      "",
		"source api/venv/bin/activate x": "",
	} {
		programs, _ := s.installations(script(t, line))
		assert.Equal(t, want, m.short(programs), line)
	}

	wide := newMachine(t, "proj/.venv -> home", "home/pyvenv.cfg")
	assert.Empty(t, wide.box("proj", Options{}).toolchains())
}

func TestALinkOnPathFromASystemFolderIsFollowed(t *testing.T) {
	m := newMachine(t)
	require.NoError(t, os.Symlink("/usr/bin", m.at("bin")))
	assert.Equal(t, "bin", m.short(m.box("proj", Options{}, "bin").toolchains()))
	assert.Empty(t, New(m.at("proj"), Options{Home: m.at("home"), Environ: []string{"PATH=/usr/bin"}}).toolchains())
}

func TestWhatOnePackageSeesOfItsRepository(t *testing.T) {
	m := newMachine(t, "proj/package.json", "proj/secret.txt", "proj/go.mod -> home/notes", "home/notes",
		"proj/web/package.json", "proj/api/package.json", "proj/api/main.js", "proj/linked/package.json -> proj/secret.txt",
		"proj/gone/package.json", "home/dotted/a")
	git := func(dir string, args ...string) {
		cmd := exec.CommandContext(t.Context(), testenv.Need(t, "git"), append([]string{"-c", "user.name=a", "-c", "user.email=a@b.test"}, args...)...)
		cmd.Dir, cmd.Env = m.at(dir), []string{"HOME=" + m.at("home")}
		output, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", output)
	}
	git("proj", "init", "-q")
	git("proj", "add", "-A")
	git("proj", "commit", "-qm", "first")
	git("proj", "worktree", "add", "-q", "trees/one")
	git("proj", "worktree", "add", "-q", m.at("beside"))
	git("home", "init", "-q")
	require.NoError(t, os.Remove(m.at("proj/gone/package.json")))
	for dir, want := range map[string][]string{
		"proj":           {"proj/.git"},
		"proj/web":       {"proj/.git", "proj/package.json", "proj/api/package.json"},
		"proj/trees/one": {"proj/.git", "proj/package.json"},
		"beside":         {"proj/.git"},
		"home/dotted":    nil,
	} {
		got := map[string]bool{}
		for _, part := range m.box(dir, Options{}).repository().parts {
			got[m.short([]string{part})] = true
		}
		assert.Len(t, got, len(want), "%s: %v", dir, got)
		for _, part := range want {
			assert.True(t, got[part], "%s sees %s", dir, part)
		}
	}
}

func TestToolchainsFindTheUsersDownloads(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("macOS keeps these elsewhere")
	}
	m := newMachine(t, "home/.config/go/env: GOFLAGS=-mod=mod\nGOPROXY=https://me:pw@proxy.test\n", "home/.cargo/registry/",
		"home/.m2/repository/", "home/.gradle/wrapper/dists/gradle-9/hash/gradle-9/", "home/.gradle/wrapper/dists/gradle-9/hash/gradle-9.lck",
		"home/.gitconfig: [user]\nname = Sam\n[credential]\nhelper = store\n[core]\nexcludesFile = ~/ignored\n", "home/ignored: *.swp",
		"proj/node_modules/.bin/tsc")
	for _, lifted := range []rules.Lifted{nil, {"network"}} {
		s, offline := m.box("proj", Options{Lifted: lifted}), lifted == nil
		tools := s.cache.tools()
		assert.Contains(t, s.env, "GOFLAGS=-mod=mod")
		assert.NotContains(t, s.env, "GOPROXY=https://me:pw@proxy.test")
		assert.True(t, exists(filepath.Join(tools, "cargo/registry")))
		assert.True(t, exists(filepath.Join(tools, "gradle/wrapper/dists/gradle-9/hash/gradle-9")))
		assert.False(t, exists(filepath.Join(tools, "gradle/wrapper/dists/gradle-9/hash/gradle-9.lck")))
		assert.Equal(t, offline, exists(filepath.Join(s.home(), ".m2/repository")))
		assert.Equal(t, offline, len(readStart(filepath.Join(tools, "gradle/init.d/network.gradle"))) > 0)
		assert.Regexp(t, `name = Sam`, string(readStart(filepath.Join(s.home(), ".gitconfig"))))
		assert.NotContains(t, string(readStart(filepath.Join(s.home(), ".gitconfig"))), "helper")
		assert.Equal(t, "*.swp", string(readStart(filepath.Join(s.home(), ".gitignore"))))
		assert.Equal(t, m.at("proj/node_modules/.bin/tsc"), s.lookPath("tsc", "."))
	}
	assert.NoFileExists(t, filepath.Join(newMachine(t).box("proj", Options{}).home(), ".gitconfig"))
}
