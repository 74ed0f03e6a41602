//go:build unix

package journal

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/testenv"
)

func (w *world) git(stdin string, args ...string) string {
	cmd := exec.CommandContext(w.Context(), testenv.Need(w, "git"), args...)
	cmd.Dir, cmd.Stdin = w.dir, strings.NewReader(stdin)
	cmd.Env = []string{"GIT_DIR=" + filepath.Join(w.state, "git"), "GIT_WORK_TREE=" + w.dir}
	output, err := cmd.CombinedOutput()
	require.NoError(w, err, "%s\n%s\n%s", output, stdin, w)
	return string(output)
}

// againstGit lets a task work, and requires git to make the same tree from its diff. It returns git's own count of lines.
func (w *world) againstGit(work func(*Journal, *workspace.Workspace)) (changes Changes, gitLines int) {
	require.NoError(w, os.Remove(w.abs(".gitignore")))
	require.NoError(w, os.MkdirAll(w.state, 0o755))
	snapshot := func() string {
		w.git("", "add", "-A")
		return strings.TrimSpace(w.git("", "write-tree"))
	}
	w.git("", "init", "-q")
	before := snapshot()
	w.session(0, func(j *Journal, files *workspace.Workspace) {
		work(j, files)
		changes, _ = j.Changes(".", math.MaxInt)
	})
	after := snapshot()
	var patch strings.Builder
	for _, change := range changes.Files {
		patch.WriteString(change.Patch)
	}
	for line := range strings.Lines(w.git("", "diff", "--numstat", "-M", before, after)) {
		var added, removed int
		_, _ = fmt.Sscan(line, &added, &removed) // a binary file has none
		gitLines += added + removed
	}
	w.git("", "read-tree", before)
	w.git(patch.String(), "apply", "--cached", "--allow-empty", "--whitespace=nowarn")
	require.Equal(w, after, strings.TrimSpace(w.git("", "write-tree")), "%s\n%s", &patch, w)
	return changes, gitLines
}

func TestGitAppliesAnyDiff(t *testing.T) {
	defer func(all uint64) { *sequences = all }(*sequences)
	*sequences = max(1, *sequences/5)
	eachWorld(t, func(w *world) {
		w.againstGit(func(j *Journal, files *workspace.Workspace) { w.work(j, files, func() {}, func() {}) })
	})
}

func TestDiffsAreNoLongerThanGits(t *testing.T) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	w := newWorld(t, root, 1)
	repeated := strings.Repeat("\tif err != nil {\n\t\treturn err\n\t}\n", 10)
	before := map[string]string{
		"repeated": "top\n" + repeated + "bottom\n", "copied": repeated + "end\n", "no newline": "one\ntwo", "crlf": "one\r\ntwo\r\n",
		"image": "\x00\x01", "emptied": "one\n", `"quoted\	name`: "one\n",
	}
	after := map[string]string{
		"repeated": "first\n" + repeated + "last\n", "the copy": repeated + "end\nmore\n", "no newline": "one\ntwo\nthree", "crlf": "one\r\n2\r\n",
		"image": "\x00" + strings.Repeat("\x02\xff\x80", 99), "emptied": "", `"quoted\	name`: "1\n", "empty é": "", "new image": "\x00",
	}
	for target, content := range before {
		require.NoError(t, os.WriteFile(w.abs(target), []byte(content), 0o644))
	}
	changes, gitLines := w.againstGit(func(j *Journal, _ *workspace.Workspace) {
		require.NoError(t, j.BeginRun())
		require.NoError(t, j.Around(t.Context(), true, func() {
			for target, content := range after {
				require.NoError(t, os.WriteFile(w.abs(target), []byte(content), 0o644))
			}
			require.NoError(t, errors.Join(os.Remove(w.abs("copied")), os.Chmod(w.abs("crlf"), 0o755), os.Chmod(w.abs("d"), 0o700)))
		}))
	})
	lines, summary := 0, map[string]string{}
	for _, c := range changes.Files {
		lines += c.Added + c.Removed
		summary[c.Path] = strings.TrimSpace(fmt.Sprintf("%s +%d -%d %s%s", c.Status, c.Added, c.Removed, c.From, c.Mode))
	}
	assert.Equal(t, gitLines, lines)
	assert.Equal(t, "modified +2 -2", summary["repeated"])
	assert.Equal(t, "renamed +1 -0 copied", summary["the copy"])
	assert.Equal(t, "modified +1 -1 0644 → 0755", summary["crlf"])
	assert.Equal(t, "modified +0 -0 0755 → 0700", summary["d"])
}
