//go:build unix

package journal

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/observe"
)

func TestAContentIsStoredOnceForAllTasks(t *testing.T) {
	root := t.TempDir()
	content := strings.Repeat("x", 1000)
	digest, shared := DigestOf([]byte(content)), sharedContents(root)
	put := func(task string) *store {
		s := &store{own: filepath.Join(root, task), shared: shared, flushes: 1}
		_, err := s.put(strings.NewReader(content))
		require.NoError(t, err)
		return s
	}
	first, second := put("first"), put("second")
	assert.Equal(t, []int{0, 1}, []int{first.flushes, second.flushes}, "only the first has written it")
	assert.True(t, first.made)
	assert.False(t, first.has("") || first.has("other"))
	assert.EqualValues(t, 500, DiskUsage(first.own))
	assert.Zero(t, DiskUsage(filepath.Join(root, "none")))

	first.keepOnly(nil)
	assert.FileExists(t, filepath.Join(shared, digest))
	assert.EqualValues(t, 1000, DiskUsage(second.own))

	require.NoError(t, os.Truncate(second.path(digest), 0)) // as after a power cut
	third := put("third")
	assert.EqualValues(t, 1000, DiskUsage(third.own))
	second.keepOnly(nil)
	assert.NoFileExists(t, filepath.Join(shared, digest))
}

func TestVersionsThatWereNotReadAreToldApartByTheirMarks(t *testing.T) {
	first := Version{Mode: 0o644, Size: 1, Inode: 1, ModTime: time.Unix(1, 0)}
	for name, c := range map[string]struct {
		change                func(*Version)
		sameContent, sameFile bool
	}{
		"nothing": {func(*Version) {}, true, true},
		"mode":    {func(v *Version) { v.Mode = 0o600 }, true, false},
		"inode":   {func(v *Version) { v.Inode++ }, true, false},
		"size":    {func(v *Version) { v.Size++ }, false, false},
		"time":    {func(v *Version) { v.ModTime = time.Unix(2, 0) }, false, false},
	} {
		second := first
		c.change(&second)
		assert.Equal(t, []bool{c.sameContent, c.sameFile}, []bool{first.sameContent(&second), first.sameFile(&second)}, name)
	}
}

// A watchedLog counts its flushes, and may refuse to be written.
type watchedLog struct {
	logStorage
	flushes int
	refusal error
	onWrite func()
}

func (l *watchedLog) Sync() error { l.flushes++; return nil }

func (l *watchedLog) WriteAt(data []byte, offset int64) (int, error) {
	if l.onWrite != nil {
		l.onWrite()
	}
	if l.refusal != nil {
		return 0, l.refusal
	}
	return l.logStorage.WriteAt(data, offset)
}

func TestNothingIsChangedThatCannotBeLogged(t *testing.T) {
	p := newProject(t, "a", "old")
	log := &watchedLog{logStorage: p.log.file}
	p.log.file = log
	p.run(p.write("new", "x"), p.write("a", "first"))
	assert.Equal(t, 1, log.flushes, "only a file that was there needs it")

	full := errors.New("the disk is full")
	require.NoError(t, p.Observe(func(observer observe.Observer) {
		_, err := observer.Before(observe.Change{Path: "a"})
		require.NoError(t, err)
		p.user("a", "second")
		log.refusal = full
		_, err = observer.Before(observe.Change{Path: "new"})
		assert.ErrorContains(t, err, "[unsaved]")
	}))
	require.ErrorContains(t, p.Observe(func(observe.Observer) { t.Error("it ran") }), "[unsaved]")
	log.refusal = nil
	p.run(p.write("b", "x"))
	require.ErrorIs(t, p.EndRun(), full)
	p.restart()
	assert.Equal(t, "modified a +1-1, added b +1-0, added new +1-0", p.summary(), "the outcome went out with the next write")
}

func TestAParentThatSomeoneElseHasJustMadeWillDoIfItIsAFolder(t *testing.T) {
	for made, want := range map[string]error{"dir/theirs": nil, "dir": errChangedSince} {
		p := newProject(t)
		p.log.file = &watchedLog{logStorage: p.log.file, onWrite: func() { p.user(made, "") }}
		assert.Equal(t, want, p.makeParents("dir/a"))
	}
}

func TestOnlyAChangeThatHasEndedCounts(t *testing.T) {
	p := newProject(t, "a", "old\n")
	steps := len(p.steps)
	require.NoError(t, p.unobserved())
	assert.Len(t, p.steps, steps)
	require.NoError(t, p.Observe(func(observer observe.Observer) {
		_, err := observer.Before(observe.Change{Path: "a"})
		require.NoError(t, err)
		assert.Empty(t, p.summary())
	}))
}

func TestADamagedLogIsRefused(t *testing.T) {
	for _, line := range []string{`{"end":{"step":1}}`, `{"end":{"step":-1}}`, "{"} {
		p := newProject(t)
		require.NoError(t, p.log.write([]byte(line+"\n")))
		_, err := Open(p.files, p.opts)
		assert.ErrorContains(t, err, "is damaged after", line)
	}
}

// kill runs work, which must end in a panic that stands for kill -9, and then opens the journal again.
func (p *project) kill(work func()) {
	require.PanicsWithValue(p, killed{}, work)
	p.restart()
}

func TestWhatAKilledProcessLeftOpen(t *testing.T) {
	p := newProject(t, "a", "A", "b", "B")
	for _, c := range []struct {
		act
		made bool
	}{{p.move("a", "a2"), true}, {p.move("b", "b2"), false}} {
		p.kill(func() {
			_ = p.Observe(func(observer observe.Observer) {
				_, _ = observer.Before(c.Change)
				if c.made {
					require.NoError(t, c.do())
				}
				panic(killed{})
			})
		})
	}
	assert.Equal(t, "renamed a a2 +0-0", p.summary())

	p.kill(func() {
		_ = p.Around(context.Background(), true, func() {
			p.user("b", "changed\n")
			panic(killed{})
		})
	})
	assert.Equal(t, "renamed a a2 +0-0, modified b +1-1", p.summary())

	p.user("stray", "")
	require.NoError(t, p.record(record{Temp: "stray"}))
	p.restart()
	assert.NoFileExists(t, p.abs("stray"))
}

func TestTheTrailIsReadOnce(t *testing.T) {
	p := newProject(t, "out/keep", "")
	require.NoError(t, p.Observe(func(observer observe.Observer) {
		require.NoError(t, os.WriteFile(observer.Trail(), []byte("out/a\x00"), 0o600))
		p.user("out/a", "built")
		_, err := observer.Before(observe.Change{Path: "x"})
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(observer.Trail(), []byte("out/a\x00out/b\x00out/unfinish"), 0o600))
		p.user("out/b", "built")
	}))
	assert.Equal(t, []IgnoredFolder{{Path: "out", Added: 2, Examples: []string{"out/a", "out/b"}}}, p.changes().Ignored)
}

func TestWhatACommandDidUnobserved(t *testing.T) {
	p := newProject(t, "a", "A\n", "b", "B\n", "same", "1\n", "out/c", "C\n", "out/d", "D\n", ".git/HEAD", "", ".mcp.json", "", "linked", "L\n")
	info, err := os.Stat(p.abs("same"))
	require.NoError(t, err)
	time.Sleep(20 * time.Millisecond) // longer than a tick of the file system's clock
	backdate := act{do: func() error { return os.Chtimes(p.abs("same"), info.ModTime(), info.ModTime()) }}
	hardLink := act{do: func() error { return os.Link(p.abs("linked"), p.abs("twin")) }}
	require.NoError(t, p.unobserved(p.move("a", "out/a"), p.move("b", "b2"), p.write("b2", "other text\n"), p.write("same", "2\n"), backdate,
		p.move("out/c", "c"), p.move("out/d", "out/d2"), p.write(".git/HEAD", "x"), p.write(".mcp.json", "x"), hardLink))
	assert.Equal(t, "deleted b +0-1, added b2 +1-0, renamed out/c c +0-0, renamed a out/a +0-0, modified same +1-1, added twin +1-0, "+
		"renamed out/d out/d2 +0-0", p.summary())
	assert.Equal(t, []IgnoredFolder{{Path: "out", Modified: 1}}, p.changes().Ignored)
}
