//go:build unix

package journal

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/observe"
)

const tenLines = "one\ntwo\nthree\nfour\nfive\nsix\nseven\neight\nnine\nten\n"

func TestARenameIsFoundByContent(t *testing.T) {
	edited := func(words ...string) string { return strings.NewReplacer(words...).Replace(tenLines) }
	p := newProject(t, "a", tenLines, "empty", "", "small", "x")
	p.run(p.remove("a"), p.write("b", edited("one", "ONE", "two", "TWO")), p.write("c", edited("one", "ONE")),
		p.write("d", edited("ten", "TEN")), p.remove("empty"), p.write("other", ""), p.remove("small"), p.link("link", "x"))
	assert.Equal(t, "added b +10-0, renamed a c +1-1, added d +10-0, deleted empty +0-0, added link +1-0, added other +0-0, deleted small +0-1",
		p.summary())

	p = newProject(t, "a", tenLines, "b", tenLines, "kept", tenLines, "tiny", "y\n")
	p.run(p.remove("a"), p.remove("b"), p.write("c", tenLines), p.write("kept", tenLines+"more\n"), p.remove("tiny"), p.write("z", "y\n"))
	assert.Equal(t, "deleted b +0-10, renamed a c +0-0, modified kept +1-0, renamed tiny z +0-0", p.summary())

	p = newProject(t, "a", tenLines, "b", edited("one", "ONE"))
	p.run(p.remove("a"), p.remove("b"), p.write("c", edited("ten", "TEN")))
	assert.Equal(t, "deleted b +0-10, renamed a c +1-1", p.summary())

	p = newProject(t)
	require.NoError(t, os.Symlink("target", p.abs("old")))
	p.run(p.remove("old"), p.link("new", "target"))
	assert.Equal(t, "renamed old new +0-0", p.summary())
}

func TestAFileIsGoneBeforeAnotherTakesItsPlace(t *testing.T) {
	p := newProject(t, "a", "first\n", "b", "second\n", "a.log", "old\n")
	p.run(p.move("a", "b"), p.write("a.log", "new\n"))
	assert.Equal(t, "deleted b +0-1, renamed a b +0-0, modified a.log +1-1", p.summary())
	for _, only := range []string{"a", "b"} {
		changes, err := p.Changes(only, 0)
		require.NoError(t, err)
		assert.Equal(t, "renamed", changes.Files[len(changes.Files)-1].Status)
	}
	_, err := p.Changes("c", 0)
	assert.ErrorContains(t, err, "changed nothing at c")
}

func TestStagesThatTheUserCameBetweenAreSummed(t *testing.T) {
	p := newProject(t, "a", "one\n")
	p.run(p.write("a", "two\n"))
	p.user("a", "mine\n")
	p.run(p.write("a", "three\nfour\n"))
	assert.Equal(t, "modified a +3-2", p.summary())
	assert.NotContains(t, p.changes().Files[0].Patch, "+mine")
}

func TestWhatAPatchShows(t *testing.T) {
	p := newProject(t, "file", "text\n", "private", "x\n", "script", "x\n", "dir/keep", "", ".env", "KEY=1\n", "plain", "KEY=2\n", ".git/HEAD", "a\n")
	p.run(p.remove("file"), p.link("file", "elsewhere"), p.mode("private", 0o600), p.mode("script", 0o755), p.mode("dir", 0o700),
		p.write("small.bin", "\x00234567"), p.write("large.bin", "\x0023456789"), p.move(".env", "shown"), p.move("plain", "prod.env"),
		p.write(".git/HEAD", "b\n"), p.write("tab\té", ""), p.write("\xff", ""), p.write(`"quoted"`, ""), p.write("del\x7f", ""))
	p.restart()
	patches := map[string]string{}
	for _, change := range p.changes().Files {
		patches[change.Path] = change.Patch
	}
	for name, want := range map[string]string{
		"file":      `(?s)deleted file mode 100644.*new file mode 120000`,
		"private":   `^# private changed mode: 0644 → 0600\n$`,
		"script":    `^diff --git a/script b/script\nold mode 100644\nnew mode 100755\n$`,
		"dir":       `^# dir changed mode: 0755 → 0700\n$`,
		"small.bin": `GIT binary patch`,
		"large.bin": `Binary files /dev/null and b/large.bin differ`,
		"shown":     `is not shown`,
		"prod.env":  `is not shown`,
		".git/HEAD": `is not shown`,
		"tab\té":    `"b/tab\\011\\303\\251"`,
		"\xff":      `"b/\\377"`,
		`"quoted"`:  `"b/\\042quoted\\042"`,
		"del\x7f":   `"b/del\\177"`,
	} {
		assert.Regexp(t, want, patches[name], name)
	}
}

func TestBuildOutputIsCountedAndNotKept(t *testing.T) {
	p := newProject(t, "out/gone", "x\n", "out/promoted", "x\n", "source", "s\n")
	var acts []act
	for i := range namedIgnored {
		name := fmt.Sprintf("out/old%02d", i)
		p.user(name, "old\n")
		acts = append(acts, p.write(name, "newer\n"), p.write(fmt.Sprintf("out/new%02d", i), "built"))
	}
	p.run(append(acts, p.remove("out/gone"), p.write("new.log", "built"), p.move("source", "out/source"),
		p.move("out/promoted", "promoted"), p.move("out/new00", "out/new99"))...)
	changes := p.changes()
	assert.Equal(t, []IgnoredFolder{
		{Path: "new.log", Added: 1},
		{Path: "out", Added: 20, Modified: 20, Deleted: 1, Examples: []string{"out/new01", "out/new02", "out/new03"}},
	}, changes.Ignored)
	assert.Len(t, changes.Files, 2+namedIgnored)
	assert.Regexp(t, `^renamed source out/source \+0-0, renamed out/promoted promoted \+0-0, deleted out/gone \+0-1, modified out/old00 \+1-1`, p.summary())

	p.run(p.write("out/new01", "built again"), p.mode("out/new02", 0o755))
	assert.False(t, p.store.has(DigestOf([]byte("built"))))
	assert.Equal(t, 21, p.undo().Ignored)
	redone, err := p.Redo(".")
	require.NoError(t, err)
	assert.Equal(t, 21, redone.Ignored)
	assert.Subset(t, redone.Restored, []string{"out/old00", "out/gone"})
}

func TestAnIgnoredFileThatIsMovedWhileOpenIsRead(t *testing.T) {
	p := newProject(t, "out/keep", "")
	draft := p.write("out/draft", "made\n")
	require.NoError(t, p.Observe(func(observer observe.Observer) {
		for _, a := range []act{draft, p.move("out/draft", "final")} {
			_, err := observer.Before(a.Change)
			require.NoError(t, err)
			require.NoError(t, a.do())
		}
	}))
	assert.Equal(t, "added final +1-0", p.summary())
}

func TestTheEndsOfATask(t *testing.T) {
	p := newProject(t, "edited", "old", "moved", "same", "gone", "was", "large", "0123456789", "a.log", "l", "lost", "1")
	p.run(p.write("edited", "new"), p.move("moved", "there"), p.remove("gone"), p.write("large", "x"), p.mkdir("dir"),
		p.write("dir/made", "m"), p.write("a.log", "L"), p.mode("lost", 0o600))
	p.user("lost", "22")
	p.user("edited", "since")
	show := func(files map[string]*File) map[string]string {
		shown := map[string]string{}
		for name, file := range files {
			switch {
			case file == nil:
				shown[name] = "none"
			case file.Unknown:
				shown[name] = "unknown"
			default:
				shown[name] = string(file.Content)
			}
		}
		return shown
	}
	before, after := p.Ends(9)
	assert.Equal(t, map[string]string{
		"edited": "old", "moved": "same", "there": "none", "gone": "was", "large": "unknown", "dir/made": "none", "a.log": "l", "lost": "unknown",
	}, show(before))
	assert.Equal(t, map[string]string{
		"edited": "new", "moved": "none", "there": "same", "gone": "none", "large": "x", "dir/made": "m", "a.log": "L", "lost": "unknown",
	}, show(after))
	assert.True(t, after["a.log"].Ignored && !after["edited"].Ignored)
}

func TestAFolderThatFormat1DidNotSaveIsNamed(t *testing.T) {
	p := newProject(t)
	opts := Options{Folder: t.TempDir(), Shared: p.opts.Shared}
	folder := fmt.Sprintf(`{"mode":%d}`, os.ModeDir|0o755)
	entries := `{"\"out\"":{"Before":` + folder + `,"Ignored":true},"\"plain\"":{"Before":` + folder + `}}`
	require.NoError(t, Migrate(opts.Folder, []byte(entries)))
	p.start(opts)
	assert.Equal(t, "deleted out +0-0", p.summary())
	assert.Equal(t, []Conflict{{Path: "out", Reason: errLost.Error()}}, p.undo().Conflicts)
	assert.DirExists(t, p.abs("plain"))
}
