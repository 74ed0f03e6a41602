package sandbox

import (
	"fmt"
	"os"
	"path/filepath"

	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/core/internal/repository"
	"github.com/retake-harness/retake/core/internal/rules"
)

// stagingGit stands in for git, so that staging works in a shell though .git is read-only. In the project's own
// repository, git gets a copy of the index and a folder for new objects, which last for the run. A command that moves
// a ref gets the real index, and so fails at its lock before it has changed any file.
//
// In one package of a repository, git cannot read the others' files, and fails on any that has been touched. So status
// and diff get the copy too, in which those are marked as unchanged. It is made anew until something is staged.
const stagingGit = `#!%[1]s
git=%[2]s own=%[3]s real=%[4]s objects=%[5]s package=%[6]s
options=()
while [[ $1 == -* ]]; do
  if [[ $1 == -[Cc] ]]; then options+=("$1"); shift; fi
  options+=("$1"); shift
done
ask() { "$git" "${options[@]}" rev-parse "$@" 2>/dev/null; }
has() { [[ " ${arguments[*]} " =~ \ ($1)\  ]]; }
copy_index() {
  local -x GIT_INDEX_FILE=$own/index.$$
  mkdir -p "$own/objects" && cp -p "$real/index" "$GIT_INDEX_FILE" || return
  if [[ $package ]]; then
    "$git" -C "$package" ls-files -z -- :/ ':!.' | "$git" -C "$package" update-index -z --assume-unchanged --stdin
  fi
  mv "$GIT_INDEX_FILE" "$own/index"
}
arguments=("$@")
use=existing
case $1 in
  add|mv|rm|restore|apply|update-index) use=copy ;;
  status|diff) [[ $package ]] && use=view ;;
  reset) has '--hard|--merge|--keep|--soft' && use=real || use=copy ;;
  checkout) ! has '-[bB]|--orphan|-' && { has -- || ! [[ $(ask -q --verify "${!#}^{commit}") ]]; } && use=copy || use=real ;;
  commit|stash|switch|merge|rebase|pull|cherry-pick|revert|am|bisect|worktree|submodule|init|clone) use=real ;;
esac
if [[ $use == copy || $use == view || $use == existing && -e $own/staged ]] && [[ $(ask --absolute-git-dir) -ef $real ]]; then
  [[ -e $own/staged ]] || copy_index 2>/dev/null
  [[ $use == copy ]] && : > "$own/staged"
  export GIT_INDEX_FILE=${GIT_INDEX_FILE:-$own/index}
  export GIT_OBJECT_DIRECTORY=$own/objects GIT_ALTERNATE_OBJECT_DIRECTORIES=$objects
fi
exec "$git" "${options[@]}" "$@"
`

// ownPrograms leads a shell's PATH. It is beside the folders that commands can write, and not in one.
func (s *Sandbox) ownPrograms() string { return filepath.Join(s.temp, "bin") }

// installStagingGit puts [stagingGit] among our own programs, if a shell or a package would need it.
func (s *Sandbox) installStagingGit() error {
	repo, found := repository.Around(s.dir)
	var inPackage string
	if found && repo.Root != s.dir && s.opts.Mode != string(Off) {
		inPackage = s.dir
	}
	if !found || s.opts.Commands != Shell && inPackage == "" || !s.opts.Lifted.Enforces(rules.GitWrite) {
		return nil
	}
	bash, git := s.bash(), s.onServerPath("git")
	if bash == "" || git == "" {
		return nil
	}
	own, objects := filepath.Join(s.home(), ".git-staging"), filepath.Join(repo.Data, "objects")
	script := fmt.Sprintf(stagingGit, bash, quote(git), quote(own), quote(repo.GitDir), quote(objects), quote(inPackage))
	if err := os.Mkdir(s.ownPrograms(), 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(s.ownPrograms(), "git"), []byte(script), 0o700)
}

// standInFor returns [stagingGit] for the git that it stands in for, and any other program as it is.
func (s *Sandbox) standInFor(program string) string {
	if own := filepath.Join(s.ownPrograms(), filepath.Base(program)); exists(own) && program == s.onServerPath("git") {
		return own
	}
	return program
}

func quote(path string) string {
	word, _ := syntax.Quote(path, syntax.LangBash) // fails only for a NUL, which no path has
	return word
}
