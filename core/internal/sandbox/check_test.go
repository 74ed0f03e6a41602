//go:build unix

package sandbox

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/sandbox/jail"
)

func TestWhichOutputsAreDropped(t *testing.T) {
	for redirections, want := range map[string]string{
		">/dev/null": "out", "2>>/dev/null": "err", "&>/dev/null": "outerr", "</dev/null": "", ">/dev/null 2>&1": "outerr",
		"2>&1 >/dev/null": "out", "2>/dev/null >&2": "outerr", ">&2": "",
		"3>/dev/null": "refused", "&>f": "refused", "2>&3": "refused", "3>&1": "refused", "3>&2": "refused", "2>1": "refused",
		">2": "refused", "<>/dev/null": "refused", "2<>/dev/null": "refused",
	} {
		got := "refused"
		if command, err := unconfined().Parse("ls "+redirections, "."); err == nil {
			got = map[bool]string{true: "out"}[command.quietOut] + map[bool]string{true: "err"}[command.quietErr]
		}
		assert.Equal(t, want, got, redirections)
	}
}

func TestWhatIsNoCommand(t *testing.T) {
	for line, want := range map[string]string{
		"": "is empty", "A=1": "names no program", "ls \x00": "is text", "ls " + strings.Repeat("x", maxCommandBytes): "at most 100000",
		"A+=1 ls": "command-env", "coproc ls": "command-chain",
		"cd a; cd b": "one to a call", strings.Repeat("ls;", 7): "one to a call", "ls; A=1": "write out the values",
		"> f": "[command-redirect]: >f is not redirected; use write_file", "ls; > f": "for >f, use write_file", "> /dev/null": "names no program",
		"ls | xargs rm": "find -exec", "node x.js <<E\ny\nE": "put the text in a file", "node x.js > f < /dev/null": "without the redirection",
	} {
		_, err := unconfined().Parse(line, ".")
		assert.ErrorContains(t, err, want, line)
	}
}

func TestOnlyACompiledProgramOfTheProjectIsListed(t *testing.T) {
	s := newMachine(t, "proj/elf: \x7fELF", "proj/macho: \xcf\xfa\xed\xfe", "proj/script: #!/bin/sh", "proj/link -> bin/tool",
		"bin/tool: \x7fELF", "bin/git", "proj/git").box("proj", Options{}, "bin")
	for line, want := range map[string]string{
		"./elf": "", "./macho": "", s.lookPath("git", ".") + " status": "", "./script": "to its interpreter", "./link": "not an allowed",
		"./git status": "not an allowed", "./missing": "may begin with", "tool": "may begin with", "python3.x": "may begin with",
	} {
		if _, err := s.Parse(line, "."); want == "" {
			assert.NoError(t, err, line)
		} else {
			assert.ErrorContains(t, err, want, line)
		}
	}
}

func TestAGlobListsOnlyWhatACommandCould(t *testing.T) {
	s := newMachine(t, "proj/a.go", "proj/.ssh/id", "outside/b.go", "bin/ls").box("proj", Options{}, "bin")
	command, err := s.Parse("ls *.go ../outside/* .ssh/*", ".")
	require.NoError(t, err)
	args, _, err := s.expand(command)
	require.NoError(t, err)
	assert.Equal(t, []string{"ls", "a.go", "../outside/*", ".ssh/*"}, args)
}

func TestACheckNamesAProgramThatIsMissing(t *testing.T) {
	s := New(t.TempDir(), Options{Commands: Shell, Environ: os.Environ()})
	s.level = Namespaces
	for line, missing := range map[string]bool{
		"ls && no-such": true, "cd . && ./later && $TOOL": false, "no-such || ls": false, ". ./setup && no-such": false,
	} {
		_, err := s.ParseCheck(line)
		assert.Equal(t, missing, err != nil, line)
	}
	for _, line := range []string{"(ls | head)", "{ ls | head; }", "ls | head; (ls)", "ls | head; { ls; }", "ls | head; ls && ls", "ls | head || ls"} {
		command, err := s.ParseCheck(line)
		require.NoError(t, err)
		assert.NotContains(t, command.script, "head", line)
	}
	assert.Equal(t, "ls, the command", fmt.Sprintf("%s, %s", script(t, "ls"), script(t, "ls; pwd")))
}

func TestWithoutAnyConfinementNothingRuns(t *testing.T) {
	chosen, err := choose("auto", func(Level) error { return fmt.Errorf("%w: no", jail.ErrUnavailable) })
	require.NoError(t, err)
	for _, mode := range []CommandMode{Listed, Shell} {
		s := New(t.TempDir(), Options{Commands: mode, Environ: os.Environ()})
		defer s.Close()
		s.choice = chosen
		assert.Contains(t, s.Describe(), "cannot run commands")
		assert.Equal(t, mode == Shell, s.CheckMode() != nil)
		_, checkErr := s.ParseCheck("ls")
		_, runErr := s.Run(t.Context(), script(t, "ls"), nil)
		assert.Equal(t, 2, strings.Count(errors.Join(checkErr, runErr).Error(), "[unconfined]"))
	}
	assert.ErrorContains(t, New("/nowhere", Options{Commands: Shell}).checkShell(), "needs bash")
}

func TestOnlyAChainedCheckIsToldToBeOneProgram(t *testing.T) {
	s := New(t.TempDir(), Options{Commands: Listed, Environ: os.Environ()})
	s.level = Namespaces
	for line, chained := range map[string]bool{"ls && ls": true, "nc -l": false} {
		_, err := s.ParseCheck(line)
		require.Error(t, err, line)
		assert.Equal(t, chained, strings.Contains(err.Error(), "must be one program"), line)
	}
}

func TestClosingRemovesTheTemporaryFolder(t *testing.T) {
	s := New(t.TempDir(), Options{})
	s.temp = t.TempDir()
	s.Close()
	assert.NoDirExists(t, s.temp)
}
