package jail

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/internal/rmtree"
)

// hostileNames also lead out of the tree, and to what is protected in it.
var hostileNames = slices.Concat(ordinaryNames, []string{"..", "up", "outside", "proj", ".git", ".GIT", ".env", "alias", "shared", ".mcp.json"})

// underBroker makes calls on a thread under the filter, served by a broker for dir.
// Landlock plays no part, so the broker alone must keep the rules.
func underBroker(t *testing.T, dir string, calls func(listener int)) {
	var err error
	onSpareThread(func() {
		var listener int
		b := brokerFor(dir)
		if listener, err = b.installFilter(); err == nil {
			go b.serve(listener)
			calls(listener)
		}
	})
	if err != nil {
		t.Skipf("no broker: %v", err)
	}
}

func brokerFor(dir string) *broker {
	s := &supervisor{}
	s.Dir, s.ABI = dir, socketsABI
	s.guarded = func() Guarded { return Guarded{Secrets: []Secret{{Path: filepath.Join(dir, ".env")}}} }
	s.Unobserved = true
	return newBroker(s)
}

func plantHostileTree(t *testing.T, root string) {
	proj := filepath.Join(root, "proj")
	rmtree.Force(root)
	for _, dir := range []string{proj, filepath.Join(root, "outside"), filepath.Join(proj, ".git")} {
		plantTree(t, dir)
	}
	require.NoError(t, errors.Join(
		os.WriteFile(filepath.Join(proj, ".env"), []byte("CANARY"), 0o644), os.WriteFile(filepath.Join(root, "outside", "new"), []byte("CANARY"), 0o644),
		os.Symlink("..", filepath.Join(proj, "up")), os.Symlink(".env", filepath.Join(proj, "alias")),
		os.Link(filepath.Join(root, "outside", "file"), filepath.Join(proj, "shared"))))
}

// guardedLines keeps the lines about what no command may change.
func guardedLines(lines []string) []string {
	return slices.DeleteFunc(lines, func(line string) bool {
		path, _, _ := strings.Cut(line, " ")
		inside, inProject := strings.CutPrefix(path, "/proj")
		return inProject && rules.Lifted{}.CheckPath(inside, true) == nil
	})
}

// Whatever paths a command uses, what is outside or protected stays as it was, and unread.
func FuzzBrokerPaths(f *testing.F) {
	for seed := range byte(40) {
		choices := make([]byte, 800)
		_, _ = rand.NewChaCha8([32]byte{seed}).Read(choices)
		f.Add(choices)
	}
	// However far a path climbs, it stays in this test's folder.
	base := tempDir(f)
	root := filepath.Join(base, strings.Repeat("deep/", maxPathNames), "root")
	proj := filepath.Join(root, "proj")
	f.Fuzz(func(t *testing.T, choices []byte) {
		plantHostileTree(t, root)
		before := guardedLines(describeTree(t, root))
		plantHostileTree(t, root)
		choose := func(n int) (choice int) {
			if len(choices) > 0 {
				choice, choices = int(choices[0])%n, choices[1:]
			}
			return choice
		}
		dir, err := unix.Open(proj, unix.O_PATH, 0)
		require.NoError(t, err)
		defer closeFD(dir)
		var results []string
		underBroker(t, proj, func(int) {
			for len(choices) > 0 {
				o := drawOperation(choose, hostileNames)
				results = append(results, fmt.Sprintf("%+v: %s", o, o.apply(dir)))
			}
		})
		require.NotContains(t, strings.Join(results, "\n"), "CANARY")
		require.Equal(t, before, guardedLines(describeTree(t, root)))
		for above := filepath.Dir(root); above != filepath.Dir(base); above = filepath.Dir(above) {
			entries, err := os.ReadDir(above)
			require.NoError(t, err)
			require.Len(t, entries, 1, above)
		}
	})
}

// The process id in a call that is no longer waiting may be another's by now.
func TestAnAbandonedCallIsNotActedOn(t *testing.T) {
	dir := tempDir(t)
	abandoned := &call{broker: brokerFor(dir), notification: notification{pid: uint32(os.Getpid())}}
	underBroker(t, dir, func(listener int) {
		_ = os.Mkdir(filepath.Join(dir, "waited"), 0o755)
		abandoned.listener, _ = unix.Dup(listener)
	})
	defer closeFD(abandoned.listener)
	require.ErrorIs(t, abandoned.mkdir(filepath.Join(dir, "abandoned"), 0o755), unix.ENOENT)
	require.DirExists(t, filepath.Join(dir, "waited"))
	require.NoDirExists(t, filepath.Join(dir, "abandoned"))
}
