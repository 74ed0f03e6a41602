package sandbox

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/rules"
)

var systemFolders = []string{
	"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/snap", "/nix/store", "/run/systemd/resolve",
	"/proc", "/sys/devices/system/cpu", "/sys/fs/cgroup", "/sys/kernel/mm",
	"/System/Library", "/System/Cryptexes", "/Library/Developer", "/Library/Frameworks", "/Applications/Xcode.app", "/private/var/db/timezone",
}

// readable lists what commands may read besides what they may write.
func (s *Sandbox) readable() []string {
	folders := slices.Concat(systemFolders, s.opts.Read, s.gitFolders())
	downloads := []string{s.goModules(), s.toolHome("RUSTUP_HOME", ".rustup"), filepath.Join(s.opts.Home, ".local", "lib")}
	for _, name := range cargoShared {
		downloads = append(downloads, filepath.Join(s.toolHome("CARGO_HOME", ".cargo"), name))
	}
	for _, dir := range filepath.SplitList(s.getenv("PATH")) {
		downloads = append(downloads, toolchain(dir)...)
	}
	// Other commands start these, and they are often links into a version manager's folder.
	for _, name := range []string{"node", "python3", "go"} {
		folders = append(folders, s.installation(s.lookPath(name))...)
	}
	return append(folders, slices.DeleteFunc(downloads, s.tooWide)...)
}

// installation returns the folders of the toolchain that program, or the file it links to, belongs to.
func (s *Sandbox) installation(program string) []string {
	// A command can plant a link in the working directory, so one there earns no access,
	// unless it leads to the interpreter of a virtual environment.
	resolved, err := filepath.EvalSymlinks(program)
	_, planted := rules.Within(s.dir, program)
	onPath := slices.ContainsFunc(filepath.SplitList(s.getenv("PATH")), func(dir string) bool { return filepath.Clean(dir) == filepath.Dir(program) })
	switch {
	case err != nil:
		return nil
	case planted && filepath.Base(filepath.Dir(program)) == "bin":
		return slices.DeleteFunc(pythonOf(filepath.Dir(program)), s.tooWide)
	case planted || !onPath:
		return nil
	}
	return slices.DeleteFunc(toolchain(filepath.Dir(resolved)), s.tooWide)
}

// pythonOf returns the installation behind a virtual environment's bin folder, if that is one of Python.
func pythonOf(bin string) []string {
	interpreter, err := filepath.EvalSymlinks(filepath.Join(bin, "python3"))
	prefix := filepath.Dir(filepath.Dir(interpreter))
	if library, _ := filepath.Glob(filepath.Join(prefix, "lib", "python3*", "os.py")); err != nil || len(library) == 0 {
		return nil
	}
	return []string{prefix}
}

// toolchain returns a folder of programs, with its parent if that is laid out as an installation.
func toolchain(bin string) []string {
	prefix := filepath.Dir(filepath.Clean(bin))
	if slices.ContainsFunc([]string{"lib", "libexec", "versions", "installs", "tools/image"}, func(name string) bool { return exists(filepath.Join(prefix, name)) }) {
		return []string{bin, prefix}
	}
	return []string{bin}
}

// tooWide reports whether reading all of folder would open the user's home, their data or the project's neighbours.
func (s *Sandbox) tooWide(folder string) bool {
	resolved, err := filepath.EvalSymlinks(folder)
	if err != nil || !filepath.IsAbs(folder) {
		return true
	}
	home, _ := filepath.EvalSymlinks(s.opts.Home)
	_, planted := rules.Within(s.dir, folder)
	return planted || slices.ContainsFunc([]string{filepath.Join(home, ".local", "share"), filepath.Join(home, ".config"), s.dir}, func(private string) bool {
		_, holds := rules.Within(resolved, private)
		return holds
	})
}

// gitFolders returns the repository data that lies outside the working directory:
// that of a worktree or submodule, or of a repository around it within the base directory.
func (s *Sandbox) gitFolders() []string {
	base, _ := filepath.EvalSymlinks(s.opts.BaseDir)
	dir := s.dir
	for !exists(filepath.Join(dir, ".git")) {
		if dir == base || dir == filepath.Dir(dir) {
			return nil
		}
		dir = filepath.Dir(dir)
	}
	dotGit := filepath.Join(dir, ".git")
	if info, err := os.Lstat(dotGit); err == nil && info.IsDir() {
		return []string{dotGit}
	}
	// The repository chooses where a .git file points, so the folder there must point back.
	gitDir := pointer(dotGit, "gitdir: ")
	config, _ := os.ReadFile(filepath.Join(gitDir, "config"))
	_, worktree, _ := strings.Cut(string(config), "worktree = ")
	worktree, _, _ = strings.Cut(worktree, "\n")
	switch {
	case gitDir != "" && pointer(filepath.Join(gitDir, "gitdir"), "") == dotGit && filepath.Base(filepath.Dir(gitDir)) == "worktrees":
		return []string{dotGit, filepath.Dir(filepath.Dir(gitDir))}
	case gitDir != "" && worktree != "" && filepath.Join(gitDir, worktree) == dir:
		return []string{dotGit, gitDir}
	}
	return nil
}

// pointer reads a file of git's that holds a path after a prefix, and returns where that leads.
func pointer(file, prefix string) string {
	content, _ := os.ReadFile(file)
	target, ok := strings.CutPrefix(strings.TrimSpace(string(content)), prefix)
	if !ok || target == "" {
		return ""
	}
	if !filepath.IsAbs(target) {
		target = filepath.Join(filepath.Dir(file), target)
	}
	resolved, _ := filepath.EvalSymlinks(target)
	return resolved
}
