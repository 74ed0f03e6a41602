package repository_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/repository"
	"github.com/retake-harness/retake/internal/testenv"
)

// What is found here becomes readable to commands, so a checkout must not be able to name just any folder.
func TestWhatGitLinksIsFollowedAndNothingElse(t *testing.T) {
	testenv.Need(t, "git")
	base, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	testenv.Run(t, base, []string{"HOME=" + base, "XDG_CONFIG_HOME="}, "sh", "-ec", `
		git init -q origin
		git -C origin -c user.name=a -c user.email=a@a.test commit -qm first --allow-empty
		git clone -q --shared origin clone
		git -C clone -c protocol.file.allow=always submodule add -q "$PWD/origin" 'lib/a b'
		git -C clone worktree add -q ../tree
		echo "$PWD" >> clone/.git/objects/info/alternates
		mkdir pack forged
		cp tree/.git forged/.git`)
	at := func(name string) string { return filepath.Join(base, name) }
	find := func(name string) repository.Repository {
		found, ok := repository.Around(at(name))
		assert.True(t, ok, name)
		return found
	}

	assert.Equal(t, []string{at("origin/.git/objects")}, find("clone/lib").Alternates())
	assert.Equal(t, []string{at("clone/lib/a b")}, find("clone").Submodules())
	assert.Equal(t, at("clone/.git/modules/lib/a b"), find("clone/lib/a b").Data)
	assert.Equal(t, at("clone/.git"), find("tree").Data)

	_, ok := repository.Around(at("forged"))
	assert.False(t, ok)
	require.NoError(t, os.WriteFile(at("forged/.git"), []byte("gitdir: ../clone/.git/modules/lib/a b\n"), 0o644))
	_, ok = repository.Around(at("forged"))
	assert.False(t, ok)
}
