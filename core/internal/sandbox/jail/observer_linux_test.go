package jail

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/observe"
	"github.com/retake-harness/retake/core/internal/rules"
)

// A witness notes what it hears: "a" before a change, "a~" before one of attributes, "a>b" before a move, and "a."
// or, if others wrote too, "a!" afterwards. The folder out is quiet, and a name with "refused" in it is.
type witness struct {
	heard  []string
	trail  string
	before func(path string)
}

func (l *witness) Before(change observe.Change) (bool, error) {
	word := change.Path
	if change.ModeOnly {
		word += "~"
	}
	if change.MoveTo != "" {
		word += ">" + change.MoveTo
	}
	l.heard = append(l.heard, word)
	if l.before != nil {
		l.before(change.Path)
	}
	if strings.Contains(word, "refused") {
		return false, rules.Unsaved.Refuse("no")
	}
	return strings.HasPrefix(change.Path, "out/"), nil
}

func (l *witness) After(paths []string, mixed bool) {
	for _, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		l.heard = append(l.heard, path+map[bool]string{false: ".", true: "!"}[mixed])
	}
}

func (l *witness) Trail() string { return l.trail }

func shell(script string) *exec.Cmd {
	return &exec.Cmd{Path: "/bin/sh", Args: []string{"sh", "-c", script}, Env: []string{"PATH=/usr/bin:/bin"}}
}

// plantFiles makes each file, with its own name for content.
func plantFiles(t *testing.T, dir string, names ...string) {
	for _, name := range names {
		path := filepath.Join(dir, name)
		require.NoError(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(name), 0o644)))
	}
}

func TestWhatTheObserverHears(t *testing.T) {
	for _, c := range []struct{ script, brokered, merged, trail string }{
		{"cat a; ls d", "", "", ""},
		{"echo x > a; echo y > new", "a a. new new.", "a new a. new.", ""},
		{"chmod 700 d; touch -c d/x", "d~ d. d/x~ d/x.", "d~ d/x d. d/x.", ""},
		{"rm a; mkdir a", "a a. a a.", "a a a.", ""},
		{"mv a c", "a>c", "a c a. c.", ""},
		{"ln a twin; echo x >> twin", "a~ twin a. twin. twin a a. twin.", "a twin a. twin.", ""},
		{"exec 3>> a 4>> a 3>&-; rm b; exec 4>&-; rm d/x", "a a b b. a. d/x d/x.", "a b d/x a. b. d/x.", ""},
		{"exec 3> a 4< a; exec 3>&-; rm b", "a a. b b.", "a b a. b.", ""},
		{"! (echo x > refused) && ! mv a refused", "refused a>refused", "", ""},
		{": > out/1; : > out/2; mv out/2 out/3; : > out/2", "out/1 out/1.", "out/1 out/1.", "out/2 out/3"},
		{": > out/1; : > out/2; echo x > out/2; mkdir out/3; : > out/3/4; : > out/old", "out/1 out/1. out/old out/old.",
			"out/1 out/old out/1. out/old.", "out/2 out/3 out/3/4"},
	} {
		for _, level := range levels {
			want := c.brokered
			if level.overlay {
				want = c.merged
			}
			if level.overlay && strings.Contains(c.script, "refused") {
				continue // there a refusal comes after the command
			}
			dir := tempDir(t)
			plantFiles(t, dir, "a", "b", "d/x", "out/old")
			l := &witness{trail: filepath.Join(t.TempDir(), "trail")}
			require.NoError(t, os.WriteFile(l.trail, nil, 0o600))
			level.observer = l
			level.run(t, dir, shell(c.script))
			assert.Equal(t, want, strings.Join(l.heard, " "), "%s at %s", c.script, level.name)
			trail, err := os.ReadFile(l.trail)
			require.NoError(t, err)
			listed := slices.Sorted(strings.FieldsSeq(strings.ReplaceAll(string(trail), "\x00", " ")))
			assert.Equal(t, c.trail, strings.Join(slices.Compact(listed), " "), c.script)
		}
	}
}

func TestAWriteFromOutsideWhileAFileIsOpenIsNoticed(t *testing.T) {
	dir := tempDir(t)
	l := &witness{before: func(path string) {
		if path == "signal" {
			assert.NoError(t, os.WriteFile(filepath.Join(dir, "a"), []byte("the user's"), 0o644))
		}
	}}
	setting{observer: l}.run(t, dir, shell("exec 3> a; mkdir signal; mkdir last"))
	assert.Equal(t, "a signal signal. last last. a!", strings.Join(l.heard, " "))
}

func TestOnlyMovesAmongNewQuietFilesGoUnannounced(t *testing.T) {
	l := &witness{}
	c := newChanges(Spec{}, l, nil)
	c.quiet["out"] = true
	create := func(paths ...string) {
		for _, path := range paths {
			_, _ = c.begin(observe.Change{Path: path}, true)
		}
	}
	move := func(from, to string, isDir, replaces bool) {
		heard := len(l.heard)
		announced, err := c.beginMove(from, to, isDir, replaces)
		require.NoError(t, err)
		assert.Equal(t, len(l.heard) > heard, announced)
	}
	create("out/a", "out/b", "out/c", "out/d", "out/dir", "out/dir/e")
	move("out/a", "out/b", false, true)
	move("out/b", "out/free", false, false)
	move("out/free", "out/old", false, true)
	move("out/c", "source", false, false)
	move("out/old", "out/d", false, true)
	move("out/dir", "out/other", true, false)
	for _, path := range []string{"out/a", "out/d", "out/dir/e"} {
		_, _ = c.begin(observe.Change{Path: path}, false)
	}
	assert.Equal(t, "out/free>out/old out/c>source out/old>out/d out/dir>out/other out/d out/dir/e", strings.Join(l.heard, " "))
}
