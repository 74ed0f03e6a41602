package sandbox

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/repository"
	"github.com/retake-harness/retake/core/internal/rules"
)

var systemFolders = []string{
	"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/etc/resolv.conf", "/opt", "/snap", "/nix/store",
	"/proc", "/sys/devices/system/cpu", "/sys/fs/cgroup", "/sys/kernel/mm",
	"/System/Library", "/System/Cryptexes", "/Library/Developer", "/Library/Frameworks", "/Library/Preferences", "/Library/Apple",
	"/Applications/Xcode.app", "/private/var/db",
}

// inSystemFolder reports whether path, as it is spelled, needs no grant of its own.
func inSystemFolder(path string) bool { return rules.WithinAny(systemFolders, path) }

// toolchains lists the user's programs and their downloads, which commands may read.
func (s *Sandbox) toolchains() []string {
	folders := s.downloads()
	for _, dir := range filepath.SplitList(s.getenv("PATH")) {
		if resolved, _ := filepath.EvalSymlinks(dir); !inSystemFolder(dir) || !inSystemFolder(resolved) {
			folders = append(folders, toolchain(dir)...)
		}
	}
	folders = slices.DeleteFunc(folders, s.tooWide)
	// The project's environment may be a link to where the user keeps them all.
	if venv, err := filepath.EvalSymlinks(s.virtualEnv()); err == nil && s.virtualEnv() != "" && !s.tooWide(venv) {
		folders = append(folders, venv)
	}
	for _, program := range s.runtimes() {
		folders = append(folders, s.installation(program)...)
	}
	return folders
}

// runtimes are the programs that other commands start. They are often links into a version manager's folder.
func (s *Sandbox) runtimes() (programs []string) {
	for _, name := range []string{"node", "python3", "go"} {
		if program := s.lookPath(name); program != "" {
			programs = append(programs, program)
		}
	}
	return programs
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
	case filepath.Dir(program) == filepath.Join(s.virtualEnv(), "bin") || planted && filepath.Base(filepath.Dir(program)) == "bin":
		return slices.DeleteFunc(pythonOf(filepath.Dir(program)), s.tooWide)
	case planted || !onPath || inSystemFolder(resolved):
		return nil
	}
	// A program that is run by name may be any tool, with its files in the lib beside it, or among the packages around it.
	bin := filepath.Dir(resolved)
	folders := append(toolchain(bin), filepath.Join(bin, "..", "lib"), filepath.Join(bin, "..", "libexec"))
	if above, _, isPackage := strings.Cut(resolved, "/node_modules/"); isPackage {
		folders = append(folders, filepath.Join(above, "node_modules"))
	}
	return slices.DeleteFunc(folders, s.tooWide)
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

// virtualEnv returns the project's Python environment, or "". In a workspace it lies above the working directory.
func (s *Sandbox) virtualEnv() string {
	for dir := s.dir; ; dir = filepath.Dir(dir) {
		for _, name := range []string{".venv", "venv", ".env"} {
			folder := filepath.Join(dir, name)
			if exists(filepath.Join(folder, "pyvenv.cfg")) {
				return folder
			}
		}
		if _, below := rules.Within(s.repository().root, filepath.Dir(dir)); !below || dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// installationMarks tell a toolchain's folder from a project that has a bin folder on PATH.
var installationMarks = []string{
	"pkg/tool", "include/node", "lib/node_modules", "tools/image", "lib/python3*", "pyvenv.cfg", "conda-meta", "Cellar",
	"lib/rustlib", "lib/gcc", "lib/clang", "lib/ruby", "lib/jvm.cfg", "shims",
}

// toolchain returns a folder of programs, with its parent if that is an installation.
func toolchain(bin string) []string {
	prefix := filepath.Dir(filepath.Clean(bin))
	for _, mark := range installationMarks {
		if found, _ := fs.Glob(os.DirFS(prefix), mark); len(found) > 0 {
			return []string{bin, prefix}
		}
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

// sharedSettings are what tools look for in the folders above a package of a larger repository.
var sharedSettings = []string{
	".git", ".gitmodules", ".gitignore", ".gitattributes", ".editorconfig",
	"node_modules", "package.json", "pnpm-workspace.yaml", "pnpm-lock.yaml", "tsconfig*.json", ".eslintrc*", "eslint.config.*", ".prettierrc*", ".prettierignore", "babel.config.*",
	".venv", "venv", "pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini", "conftest.py", "ruff.toml", ".python-version",
	"go.mod", "go.sum", "go.work", "go.work.sum", "Cargo.toml", "Cargo.lock", "rust-toolchain*",
}

// surroundings are what commands see of the repository around the working directory.
type surroundings struct {
	parts []string // they may read these
	root  string   // and list names here
}

// findSurroundings does not take a repository of the whole home for the project's.
func (s *Sandbox) findSurroundings() surroundings {
	repo, ok := repository.Around(s.dir)
	if !ok || s.holdsHome(repo.Root) {
		return surroundings{}
	}
	parts, root := []string{repo.Data}, repo.Root
	// A worktree within the main checkout finds its dependencies there.
	if _, nested := rules.Within(filepath.Dir(repo.Data), root); nested && !s.holdsHome(filepath.Dir(repo.Data)) {
		root = filepath.Dir(repo.Data)
	}
	for dir := s.dir; dir != root; {
		dir = filepath.Dir(dir)
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			named := func(pattern string) bool { matched, _ := filepath.Match(pattern, entry.Name()); return matched }
			if entry.Type()&os.ModeSymlink == 0 && slices.ContainsFunc(sharedSettings, named) {
				parts = append(parts, filepath.Join(dir, entry.Name()))
			}
		}
	}
	parts = append(parts, repo.Alternates()...)
	if s.dir != repo.Root {
		// A command could put a link in the place of one that lies in its own folder.
		parts = append(parts, slices.DeleteFunc(manifests(repo), func(file string) bool { return rules.WithinAny([]string{s.dir}, file) })...)
	}
	return surroundings{parts, root}
}

// manifests lists the files that tools read for each member of a workspace, and git for each submodule.
func manifests(repo repository.Repository) (files []string) {
	for file := range repo.Index() {
		if slices.Contains([]string{"Cargo.toml", "go.mod", "package.json", "pyproject.toml"}, filepath.Base(file)) {
			files = append(files, file)
		}
	}
	for _, submodule := range repo.Submodules() {
		files = append(files, filepath.Join(submodule, ".git"))
	}
	// A link could lead anywhere.
	return slices.DeleteFunc(files, func(file string) bool {
		resolved, err := filepath.EvalSymlinks(file)
		return err != nil || resolved != file || !rules.WithinAny([]string{repo.Root}, file)
	})
}

func (s *Sandbox) holdsHome(folder string) bool {
	home, _ := filepath.EvalSymlinks(s.opts.Home)
	_, holds := rules.Within(folder, home)
	return holds
}
