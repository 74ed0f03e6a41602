package script

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These tests pin what we rely on in testscript, so that an upgrade which changes it fails here.

// A trace is what a run of a script showed.
type trace struct {
	steps      []int
	said       []string
	conditions []string
	folders    Folders
	err        error
}

// run has one verb, which bears the name of one of testscript's, and conditions that all hold.
func run(t *testing.T, text string) trace {
	t.Helper()
	dir := t.TempDir()
	path := filepath.Join(t.TempDir(), "a.txtar")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	s, err := Read(path)
	require.NoError(t, err)
	var got trace
	shell := &Shell{}
	in := Interpreter{
		Shell: shell,
		Verbs: Verbs{"exec": {Run: func(_ bool, args []string) error {
			got.said = append(got.said, args...)
			shell.Print(strings.Join(args, " "), "")
			return nil
		}}},
		Environment: func(folders Folders) map[string]string {
			got.folders = folders
			return map[string]string{"NAME": "a.b"}
		},
		Condition: func(name string) (bool, error) {
			got.conditions = append(got.conditions, name)
			return true, nil
		},
		BeginStep: func(line Line) { got.steps = append(got.steps, line.Number) },
	}
	got.err = in.Run(t.Context(), s, dir)
	return got
}

func TestOnlyTheLinesThatRunAreSteps(t *testing.T) {
	got := run(t, "# Title\n\nexec a\n[!short] exec b\n[net] ["+runtime.GOOS+"] mkdir c\nstop\nexec d\n")
	require.NoError(t, got.err)
	assert.Equal(t, []int{3, 5, 6}, got.steps)
	assert.Equal(t, []string{"a"}, got.said)
	assert.Equal(t, []string{"short", "net"}, got.conditions)
}

func TestConditionsAreExpandedAndUnquoted(t *testing.T) {
	got := run(t, "['"+runtime.GOOS+"'] exec a\n[$NAME] exec b\n[live exec c\n")
	assert.Equal(t, []string{"a", "b"}, got.said)
	assert.Equal(t, []string{"a.b"}, got.conditions)
	assert.Equal(t, ErrorAt(3, errors.New(`unknown command "[live"`)), got.err)
}

func TestWordsReachAVerbWhole(t *testing.T) {
	got := run(t, `exec items.# #1 $5.00 'it''s $NAME' $NAME ${NAME@R} ${$} # a comment`)
	require.NoError(t, got.err)
	assert.Equal(t, []string{"items.#", "#1", "$5.00", "it's $NAME", "a.b", `a\.b`, "$"}, got.said)
}

func TestTheWorkFolderHoldsOnlyWhatTheScriptPutThere(t *testing.T) {
	got := run(t, "exec printed\ncp stdout copy\n-- given --\n")
	require.NoError(t, got.err)
	entries, err := os.ReadDir(got.folders.Work)
	require.NoError(t, err)
	assert.Len(t, entries, 2)
	copied, err := os.ReadFile(filepath.Join(got.folders.Work, "copy"))
	require.NoError(t, err)
	assert.Equal(t, "printed", string(copied))
}

func TestEachBuiltinsFailureIsFoundInTheLog(t *testing.T) {
	for verb := range builtins {
		t.Run(verb, func(t *testing.T) {
			// None takes this many arguments, or the last of them.
			got := run(t, "exec 'FAIL: a.txtar:1: a decoy'\n"+verb+" file/a file/b file/c file/d\n-- file --\n")
			if verb == "rm" && got.err == nil {
				got = run(t, "exec a\nrm\n")
			}
			failure, ok := errors.AsType[LineError](got.err)
			require.True(t, ok, got.err)
			assert.Equal(t, 2, failure.Line)
			assert.Regexp(t, `^(usage: `+verb+`|.*file).*$`, failure.Error())
			assert.NotContains(t, failure.Error(), "decoy")
		})
	}
}

func TestSkipKeepsItsReason(t *testing.T) {
	assert.Equal(t, Skip{"not yet"}, run(t, "skip 'not yet'\nexec a").err)
}

func TestTheBuiltinConditionsAreTestscripts(t *testing.T) {
	for _, name := range []string{"linux", "plan9", "arm64", "unix", "link", "symlink", "gc", "gccgo", "exec:sh", "go1.20", "go", "root"} {
		file := filepath.Join(t.TempDir(), "a.txtar")
		require.NoError(t, os.WriteFile(file, fmt.Appendf(nil, "[%s] stop\n", name), 0o600))
		asked := false
		runTestscript(testscript.Params{Files: []string{file}, Condition: func(string) (bool, error) {
			asked = true
			return true, nil
		}})
		assert.Equal(t, !asked, IsBuiltinCondition(name), name)
	}
}
