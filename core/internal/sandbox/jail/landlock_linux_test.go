package jail

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASecretInAGrantedFolderStaysClosed(t *testing.T) {
	root := tempDir(t)
	plantFiles(t, root, "proj/a", "tools/lib/plain", "tools/lib/.env", "closed/notes")
	require.NoError(t, os.Symlink("../../closed", filepath.Join(root, "tools/lib/link")))
	for _, level := range levels {
		level.read = []string{filepath.Join(root, "tools")}
		level.guarded.Secrets = []Secret{{Path: filepath.Join(root, "tools/lib/.env")}}
		output, _ := level.run(t, filepath.Join(root, "proj"), shell("cd ../tools/lib; cat plain .env link/notes 2>/dev/null; true"))
		assert.Equal(t, "tools/lib/plain", output, level.name)
	}
}

func TestWithoutAViewACommandHasOnlyWhatItMakesInTmp(t *testing.T) {
	taken, err := os.CreateTemp("/tmp", "jail-")
	require.NoError(t, err)
	defer os.Remove(taken.Name())
	defer os.RemoveAll(taken.Name() + "-own")
	require.NoError(t, taken.Close())
	script := "exec 2>/dev/null; rm -f $0; mkdir $0-own; echo own > $0-own/a; cat $0-own/a; echo x > $0; cat $0; true"
	cmd := shell(script)
	cmd.Args = append(cmd.Args, taken.Name())
	output, _ := setting{}.run(t, tempDir(t), cmd)
	assert.Equal(t, "own\n", output)
	assert.FileExists(t, taken.Name())
}

func TestAnOverlayIsMergedAsTheCommandLeftIt(t *testing.T) {
	dir := tempDir(t)
	plantFiles(t, dir, "d/old", "d/kept", ".git/HEAD")
	level := setting{namespaces: true, overlay: true, guarded: Guarded{ReadOnly: []string{filepath.Join(dir, ".git"), filepath.Join(dir, "gone")}}}
	output, refusals := level.run(t, dir, shell("rm -r d; mkdir d; echo new > d/kept; (echo x > .git/HEAD) 2>/dev/null || echo refused"))
	assert.Equal(t, "refused\n", output, "at once, and not at the merge")
	assert.Empty(t, refusals)
	left, _ := filepath.Glob(filepath.Join(dir, "d/*"))
	assert.Equal(t, []string{filepath.Join(dir, "d/kept")}, left)
}
