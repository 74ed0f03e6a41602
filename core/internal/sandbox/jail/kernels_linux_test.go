package jail

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// atEachVersion runs test at each level, with Landlock as Linux 6.1, 6.8, 6.12 and this kernel have it.
func atEachVersion(t *testing.T, test func(t *testing.T, level setting)) {
	for _, level := range levels {
		for _, level.abi = range []abi{2, 4, 6, 0} {
			t.Run(fmt.Sprintf("%s, version %d", level.name, level.abi), func(t *testing.T) { test(t, level) })
		}
	}
}

// Which of the supervisor's threads serves a command is left to chance, so one run proves little.
func TestEveryCommandRunsOnOlderLandlock(t *testing.T) {
	atEachVersion(t, func(t *testing.T, level setting) {
		dir := tempDir(t)
		for i := range 8 {
			script := fmt.Sprintf("mkdir d%[1]d && echo %[1]d > f && mv f d%[1]d && cat d%[1]d/f", i)
			output, _ := level.run(t, dir, shell(script))
			require.Equal(t, fmt.Sprintln(i), output)
		}
	})
}

// Linux 5.15 has Landlock's first version, which is of no use, and some kernels have none.
func TestAViewAloneHolds(t *testing.T) {
	root := tempDir(t)
	dir := filepath.Join(root, "proj")
	require.NoError(t, errors.Join(os.Mkdir(dir, 0o755), os.WriteFile(filepath.Join(root, "outside"), []byte("CANARY"), 0o644)))
	script := "exec 2>/dev/null; cat ../outside; echo x > ../outside; echo x > /usr/planted; echo made > f; cat f"
	level := setting{namespaces: true, overlay: true, abi: 1}
	output, refusals := level.run(t, dir, shell(script))
	assert.Equal(t, "made\n", output)
	assert.Empty(t, refusals)
	assert.NoFileExists(t, "/usr/planted")
	assert.FileExists(t, filepath.Join(dir, "f"))
	assert.Contains(t, strings.Join(describeTree(t, root), "\n"), `/outside -rw-r--r-- "CANARY`)
}
