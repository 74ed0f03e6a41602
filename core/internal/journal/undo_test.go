//go:build unix

package journal

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/observe"
)

func TestUndoAfterTheUsersOwnChange(t *testing.T) {
	for name, c := range map[string]struct {
		task     func(p *project) []act
		user     func(p *project) []act
		conflict error
		a        string // what that file then holds
	}{
		"moved back": {
			func(p *project) []act { return []act{p.write("a", "new\n"), p.move("a", "b")} },
			func(p *project) []act { return []act{p.move("b", "a")} }, nil, tenLines,
		},
		"another file in its place": {
			func(p *project) []act { return []act{p.move("a", "b")} },
			func(p *project) []act { return []act{p.write("a", "mine\n"), p.remove("b")} }, errDeleted, "mine\n",
		},
		"made again with another mode": {
			func(p *project) []act { return []act{p.remove("a")} },
			func(p *project) []act { return []act{p.write("a", tenLines), p.mode("a", 0o600)} }, nil, tenLines,
		},
		"made again with other text": {
			func(p *project) []act { return []act{p.remove("a")} },
			func(p *project) []act { return []act{p.write("a", "mine\n")} }, errChangedSince, "mine\n",
		},
		"a folder in its place": {
			func(p *project) []act { return []act{p.remove("a")} },
			func(p *project) []act { return []act{p.mkdir("a")} }, errChangedSince, "",
		},
		"the edit taken back, with another mode": {
			func(p *project) []act { return []act{p.write("a", "new\n")} },
			func(p *project) []act { return []act{p.write("a", tenLines), p.mode("a", 0o600)} }, nil, tenLines,
		},
		"made binary": {
			func(p *project) []act { return []act{p.write("a", tenLines+"more\n")} },
			func(p *project) []act { return []act{p.write("a", "\x00\n"+tenLines+"more\n")} }, errChangedSince, "\x00\n" + tenLines + "more\n",
		},
		"a link in its place": {
			func(p *project) []act { return []act{p.write("a", "new\n")} },
			func(p *project) []act { return []act{p.remove("a"), p.link("a", "nowhere")} }, errChangedSince, "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, "a", tenLines)
			p.run(c.task(p)...)
			for _, a := range c.user(p) {
				require.NoError(t, a.do())
			}
			conflicts := p.undo().Conflicts
			assert.Equal(t, c.a, p.text("a"))
			assert.Equal(t, c.conflict == nil, p.Undone())
			if c.conflict == nil {
				assert.Empty(t, conflicts)
			} else if assert.Len(t, conflicts, 1) {
				assert.Contains(t, conflicts[0].Reason, c.conflict.Error())
			}
		})
	}
}

func TestUndoNamesWhatItHasRestored(t *testing.T) {
	p := newProject(t, "a", "A", "b", "B", "c", "C", "dir/d", "D", "e", "E")
	assert.False(t, p.Undone())
	p.run(p.move("a", "spare"), p.move("b", "a"), p.move("spare", "b"), p.write("c", "new"), p.mkdir("made"), p.remove("dir/d"),
		p.move("e", "f"))
	assert.False(t, p.Undone())
	p.user("made/mine", "")
	require.NoError(t, os.Remove(p.abs("dir")))
	assert.Equal(t, UndoResult{Restored: []string{"a", "b", "c", "dir/d", "e", "f"}, Conflicts: []Conflict{}}, p.undo())
	assert.Equal(t, "ABCDE", p.text("a")+p.text("b")+p.text("c")+p.text("dir/d")+p.text("e"))
}

func TestFilesThatWaitForEachOthersPlaces(t *testing.T) {
	p := newProject(t, "a", "A", "b", "B", "c", "C", "d", "D", "e", "E", "f", "F", "g", "G")
	p.run(p.move("a", "spare"), p.move("b", "a"), p.move("c", "b"), p.move("spare", "c"), // a cycle of three
		p.move("d", "spare"), p.move("e", "d"), p.move("spare", "e"), // one of two
		p.move("g", "h"), p.move("f", "g")) // a chain
	assert.Equal(t, UndoResult{Restored: strings.Fields("a b c d e f g h"), Conflicts: []Conflict{}}, p.undo())
	for name := range strings.FieldsSeq("a b c d e f g") {
		assert.Equal(t, strings.ToUpper(name), p.text(name))
	}
}

func TestFilesThatWaitForOneOfTheUsersStayWhereTheyAre(t *testing.T) {
	p := newProject(t, "a", "A", "b", "B", "d", "D")
	p.run(p.move("b", "c"), p.move("a", "b"), p.move("d", "spare"), p.mkdir("d"), p.move("spare", "d/inside"))
	p.user("a", "mine")
	p.user("d/mine", "")
	assert.Len(t, p.undo().Conflicts, 3)
	assert.Equal(t, "mine A B D", p.text("a")+" "+p.text("b")+" "+p.text("c")+" "+p.text("d/inside"))

	require.NoError(t, errors.Join(os.Remove(p.abs("a")), os.Remove(p.abs("d/mine"))))
	assert.Empty(t, p.undo().Conflicts)
	assert.Equal(t, "ABD", p.text("a")+p.text("b")+p.text("d"))
}

func TestAFileThatIsPutBackIsNotTakenForOneThatTheUserDeleted(t *testing.T) {
	for name, task := range map[string]func(p *project) []act{
		"a chain":       func(p *project) []act { return []act{p.move("b", "c"), p.move("a", "b")} },
		"a swap":        func(p *project) []act { return []act{p.move("b", "c"), p.move("a", "b"), p.move("c", "a")} },
		"a replacement": func(p *project) []act { return []act{p.move("a", "b")} },
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, "a", "A", "b", "B")
			p.run(task(p)...)
			require.NoError(t, os.Remove(p.abs("b")))
			conflicts := p.undo().Conflicts
			require.Len(t, conflicts, 1)
			assert.Equal(t, "a", conflicts[0].Path)
			for _, conflict := range append(conflicts, p.undo().Conflicts...) {
				assert.Contains(t, conflict.Reason, errDeleted.Error())
			}
			assert.Equal(t, ",B,", p.text("a")+","+p.text("b")+","+p.text("c"))
		})
	}
}

func TestAFileThatMadeWayInVainGetsAVisibleName(t *testing.T) {
	p := newProject(t, "a", "A", "b/x", "X")
	p.run(p.move("a", "spare"), p.mkdir("a"), p.move("b/x", "a/x"), p.remove("b"), p.move("spare", "b"))
	p.user("a/mine", "")
	conflicts := p.undo().Conflicts
	require.Len(t, conflicts, 1)
	assert.Contains(t, conflicts[0].Reason, "it was last at a.recovered")
	assert.Equal(t, "AX", p.text("a.recovered")+p.text("b/x"))
}

func TestAFileAndAFolderThatTookEachOthersPlaces(t *testing.T) {
	p := newProject(t, "a", "A")
	p.run(p.move("a", "spare"), p.mkdir("a"), p.move("spare", "a/inside"))
	assert.Empty(t, p.undo().Conflicts)
	assert.Equal(t, "A", p.text("a"))
}

func TestAFolderComesBackThoughTheFileInItsPlaceMovedOn(t *testing.T) {
	p := newProject(t, "dir/a", "A")
	p.run(p.remove("dir/a"), p.remove("dir"), p.write("dir", "new"), p.move("dir", "moved"))
	assert.Empty(t, p.undo().Conflicts)
	assert.Equal(t, "A", p.text("dir/a"))
	assert.NoFileExists(t, p.abs("moved"))
}

func TestAWriteGivesWayToTheUsersSaves(t *testing.T) {
	p := newProject(t, "a", "")
	appendWhileSaving := func(saves int) error {
		return p.Replace("a", func() ([]byte, error) {
			read := p.text("a")
			if saves--; saves >= 0 {
				p.user("a", read+"u")
			}
			return []byte(read + "T"), nil
		})
	}
	require.NoError(t, appendWhileSaving(2))
	assert.Equal(t, "uuT", p.text("a"))
	require.ErrorContains(t, appendWhileSaving(100), "a keeps changing")
	assert.Regexp(t, "^uuTu+$", p.text("a"))
}

func TestACopyThatIsGoneOrDamagedIsNotPutBack(t *testing.T) {
	p := newProject(t, "damaged", "first", "gone", "second", "copied", "a third", "fine", "fourth")
	p.run(p.write("damaged", "x"), p.write("gone", "x"), p.write("copy", "a third"), p.remove("copied"), p.write("fine", "x"),
		p.write("other", "x"))
	saved := func(content string) string { return p.store.path(DigestOf([]byte(content))) }
	require.NoError(t, os.WriteFile(saved("first"), []byte("First"), 0o600))
	require.NoError(t, os.Remove(saved("second")))
	require.NoError(t, os.Remove(saved("a third")))
	assert.Len(t, p.Copies("gone"), 1, "only what the task wrote")
	assert.Len(t, p.Copies("other"), 1)

	result := p.undo()
	assert.Contains(t, result.Restored, "fine")
	assert.Contains(t, result.Restored, "other")
	assert.Contains(t, result.Conflicts, Conflict{Path: "gone", Reason: errUnsaved.Error()})
	assert.Equal(t, "x x a third", p.text("damaged")+" "+p.text("gone")+" "+p.text("copy"))
}

func TestAFileKeepsItsOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give files away")
	}
	p := newProject(t, "theirs", "old")
	if err := os.Chown(p.abs("theirs"), 1234, 5678); err != nil {
		t.Skip(err)
	}
	require.NoError(t, os.Chmod(p.abs("theirs"), 0o755|os.ModeSetuid))
	p.run(p.remove("theirs"))
	p.undo()
	restored := p.look("theirs")
	assert.Equal(t, &owner{1234, 5678}, restored.Owner)
	assert.Equal(t, 0o755|os.ModeSetuid, restored.Mode)
}

func TestAClosedFolderIsOpenedOnlyForAMoment(t *testing.T) {
	p := newProject(t, "open/closed/a", "")
	require.NoError(t, os.Chmod(p.abs("open/closed"), 0o500))
	revoke := p.permitParents("open/closed/a")
	assert.Equal(t, os.ModeDir|0o700, p.look("open/closed").Mode)
	revoke()
	assert.Equal(t, os.ModeDir|0o500, p.look("open/closed").Mode)
	require.NoError(t, os.Chmod(p.abs("open/closed"), 0o700))
}

func TestARunSavesOnlyUpToItsLimit(t *testing.T) {
	large := strings.Repeat("x", 60)
	p := newProject(t, "a", large, "b", large+"b", "c", "small", "out/d", large+"d")
	p.opts.SaveLimit = 100
	p.run(p.write("a", large+"1"), p.write("a", large+"2"), p.mode("a", 0o600), p.move("a", "moved"), p.write("moved", "3"))
	p.run(p.mode("b", 0o600))
	require.ErrorContains(t, p.try(p.write("b", "")), "[unsaved]", "a new mode does not make it the task's own")
	p.run(p.write("c", ""))
}

func TestAnUnobservedCommandRunsOnlyIfEveryFileCanBeSaved(t *testing.T) {
	large := strings.Repeat("x", 60)
	p := newProject(t, "a", "small", "out/b", large)
	p.opts.SaveLimit = 100
	require.NoError(t, p.unobserved(p.write("out/built", large+large)))
	require.NoError(t, p.unobserved(), "neither what is saved nor the task's own counts again")

	p.run(p.remove("out/b"))
	p.restart()
	require.NoError(t, p.unobserved(), "nor does its own in a later run")
	p.user("out/b", large)

	p.user("out/c", "tiny")
	p.user("out/d", large+"d")
	require.ErrorContains(t, p.unobserved(p.remove("out/d")), "[unsaved]: the command was not run")
	assert.Equal(t, large+"d", p.text("out/d"))
	p.run(p.write("a", "the refusal has used up nothing"))
}

func TestAWriteThatOthersMixedWithIsNotTheTasksOwn(t *testing.T) {
	p := newProject(t, "a", "old\n")
	require.NoError(t, p.Observe(func(observer observe.Observer) {
		_, err := observer.Before(observe.Change{Path: "a"})
		require.NoError(t, err)
		p.user("a", "both\n")
		observer.After([]string{"a"}, true)
	}))
	assert.Nil(t, p.own["a"])
	p.run(p.write("a", "last\n"))
	result := p.undo()
	assert.Equal(t, errMixed.Error(), result.Conflicts[0].Reason)
	assert.Len(t, result.Conflicts[0].Saved, 2)
}

func TestOnlyAFileThatIsNotIgnoredHasOneWriter(t *testing.T) {
	p := newProject(t, "a", "", "b", "", "out/c", "", "out/d", "", "dir/e", "")
	others, err := openLocks(p.opts.Shared + "/locks")
	require.NoError(t, err)
	defer others.close()
	held := func() (names string) {
		for name := range strings.FieldsSeq("a b b2 out/c out/d dir/e") {
			if !others.try(p.abs(name)) {
				names += " " + name
			}
			others.release(p.abs(name))
		}
		return names
	}
	require.NoError(t, p.Observe(func(observer observe.Observer) {
		for _, step := range []struct {
			act
			held string
		}{
			{p.write("out/c", "x"), ""},
			{p.move("out/d", "out/d2"), ""},
			{p.move("dir", "dir2"), ""},
			{p.move("b", "b2"), " b b2"},
			{p.write("a", "x"), " a"},
			{p.move("a", "b2"), " a b2"},
			{p.write("out/c", "y"), " b2"},
		} {
			_, err := observer.Before(step.Change)
			require.NoError(t, err)
			assert.Equal(t, step.held, held(), step.Change)
			require.NoError(t, step.do())
		}
	}))
	assert.Empty(t, held())
}
