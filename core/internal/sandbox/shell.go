package sandbox

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/core/internal/repository"
	"github.com/retake-harness/retake/core/internal/rules"
)

// A CommandMode says what a command line may be.
type CommandMode string

// The command modes. The zero value means Listed.
const (
	Listed CommandMode = "listed" // one program from the list, which no shell sees
	Shell  CommandMode = "shell"  // anything, run by bash
)

// Commands returns the command mode, and the user's additions to the list.
func (s *Sandbox) Commands() (mode CommandMode, allowed []string) {
	return cmp.Or(s.opts.Commands, Listed), s.opts.Allowed
}

// CheckMode returns an error if the command mode cannot be used on this machine.
func (s *Sandbox) CheckMode() error {
	if s.opts.Commands == Shell && s.Level() == None {
		return s.refuseUnconfinedShell()
	}
	return s.checkShell()
}

// checkShell is [Sandbox.CheckMode] as far as it goes without trying a confinement.
func (s *Sandbox) checkShell() error {
	switch {
	case s.opts.Commands != Shell:
		return nil
	case Level(s.opts.Mode) == Off:
		return s.refuseUnconfinedShell()
	case s.bash() == "":
		return fmt.Errorf("MINIMAX_COMMANDS=shell needs bash: %w", &NotFoundError{"bash"})
	}
	return nil
}

func (s *Sandbox) refuseUnconfinedShell() error {
	rule := rules.Unconfined
	rule.WayOut = "The user can set MINIMAX_COMMANDS=listed."
	if Level(s.opts.Mode) == Off {
		return rule.Refuse("MINIMAX_COMMANDS=shell is refused with MINIMAX_SANDBOX=off, since nothing confines it")
	}
	return rule.Refuse("MINIMAX_COMMANDS=shell is refused, since this machine cannot confine it (%v)", s.missing)
}

// bash finds the shell on the server's PATH, and not among the project's programs.
func (s *Sandbox) bash() string { return findProgram(filepath.SplitList(s.getenv("PATH")), "bash") }

// parseScript notes the programs that a shell command names, for the rules and grants that go by them.
func (s *Sandbox) parseScript(line, cwd string) (*Command, error) {
	if err := s.checkShell(); err != nil {
		return nil, err
	}
	file, err := parseSyntax(line)
	if err != nil {
		return nil, err
	}
	command := &Command{script: line, cwd: cwd}
	syntax.Walk(file, func(node syntax.Node) bool {
		if expression, ok := node.(*syntax.CallExpr); ok && len(expression.Args) > 0 {
			args := literals(expression.Args)
			command.calls = append(command.calls, call{args, cwd})
			cwd, _ = afterCd(args, cwd)
		}
		return true
	})
	return command, nil
}

// literals returns words without their quotes. What only a running shell could expand comes out empty.
func literals(words []*syntax.Word) []string {
	args := make([]string, len(words))
	for i, word := range words {
		if refuseExpansions(word) == nil {
			args[i], _ = expand.Literal(&expand.Config{}, word)
		}
	}
	return args
}

// afterCd returns the folder in which the commands after args run.
func afterCd(args []string, cwd string) (next string, moves bool) {
	switch {
	case len(args) != 2 || args[0] != "cd":
		return cwd, false
	case path.IsAbs(args[1]):
		return args[1], true
	}
	return path.Join(cwd, args[1]), true
}

// activates reports whether args enter a Python virtual environment.
func activates(args []string) bool {
	return beginsWithWords(args, "source|.") && len(args) == 2 && path.Base(args[1]) == "activate"
}

// shellArguments returns how bash is run for a script.
func (s *Sandbox) shellArguments(command *Command) ([]string, error) {
	args := []string{"bash"}
	if command.pipefail {
		args = append(args, "-o", "pipefail")
	}
	prelude, err := s.writePrelude()
	// On the script's first line, so that bash's messages have the right line numbers.
	return append(args, "-c", prelude+command.script), err
}

// privateIndex lets the commands that only stage changes work, though .git is read-only: they get a copy of the
// index and a folder for new objects, which last for the run. It is a function of the shell's, so that the git
// which a project's tests run is left alone. So is any command that moves a ref, which then fails before it has begun.
const privateIndex = `git() {
  local at=() verb
  if [[ $1 == -C ]]; then at=(-C "$2"); shift 2; fi
  verb=$1
  if [[ $1 == --no-pager ]]; then verb=$2; fi
  if [[ $verb == checkout && " $* " == *" -- "* ]]; then verb=restore; fi
  local own=%[1]s real=%[2]s objects=%[3]s
  if ! [[ $(command git "${at[@]}" rev-parse --absolute-git-dir 2>/dev/null) -ef $real ]]; then verb=; fi
  case $verb in
    add|mv|rm|restore|apply)
      [[ -d $own ]] || { mkdir -p "$own/objects" && cp -p "$real/index" "$own/"; } 2>/dev/null ;;
    status|diff|grep|ls-files)
      [[ -d $own ]] || verb= ;;
    *) verb= ;;
  esac
  if [[ $verb ]]; then
    local -x GIT_INDEX_FILE=$own/index GIT_OBJECT_DIRECTORY=$own/objects GIT_ALTERNATE_OBJECT_DIRECTORIES=$objects
  fi
  command git "${at[@]}" "$@"
}
`

// writePrelude returns the text that loads [privateIndex], or "" if no repository needs it.
func (s *Sandbox) writePrelude() (string, error) {
	repo, found := repository.Around(s.dir)
	if !found || !s.opts.Lifted.Enforces(rules.GitWrite) {
		return "", nil
	}
	own, objects := filepath.Join(s.home(), ".git-staging"), filepath.Join(repo.Data, "objects")
	text := fmt.Sprintf(privateIndex, quote(own), quote(repo.GitDir), quote(objects))
	return ". " + quote(s.prelude()) + "; ", os.WriteFile(s.prelude(), []byte(text), 0o600)
}

// prelude is beside the folders that commands can write, and not in one.
func (s *Sandbox) prelude() string { return filepath.Join(s.temp, "prelude.bash") }

func quote(path string) string {
	word, _ := syntax.Quote(path, syntax.LangBash) // fails only for a NUL, which no path has
	return word
}
