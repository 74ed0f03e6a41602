package sandbox

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/retake-harness/retake/core/internal/repository"
	"github.com/retake-harness/retake/core/internal/rules"
)

// sharedSettings are what tools look for in the folders above a package of a larger repository.
var sharedSettings = []string{
	".git", ".gitmodules", ".gitignore", ".gitattributes", ".editorconfig",
	"node_modules", "package.json", "pnpm-workspace.yaml", "pnpm-lock.yaml", "tsconfig*.json",
	".eslintrc*", "eslint.config.*", ".prettierrc*", ".prettierignore", "babel.config.*",
	".venv", "venv", "pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini", "conftest.py", "ruff.toml",
	".python-version",
	"go.mod", "go.sum", "go.work", "go.work.sum", "Cargo.toml", "Cargo.lock", "rust-toolchain*",
}

func isSharedSetting(name string) bool {
	return slices.ContainsFunc(sharedSettings, func(pattern string) bool {
		matched, _ := filepath.Match(pattern, name)
		return matched
	})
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
	mainCheckout := filepath.Dir(repo.Data)
	if rules.IsWithin(mainCheckout, root) && !s.holdsHome(mainCheckout) {
		root = mainCheckout
	}
	for dir := s.dir; dir != root; {
		dir = filepath.Dir(dir)
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if entry.Type()&os.ModeSymlink == 0 && isSharedSetting(entry.Name()) {
				parts = append(parts, filepath.Join(dir, entry.Name()))
			}
		}
	}
	parts = append(parts, repo.Alternates()...)
	if s.dir != repo.Root {
		// A command could put a link in the place of one that lies in its own folder.
		parts = append(parts, slices.DeleteFunc(manifests(repo), s.inDir)...)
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
		return err != nil || resolved != file || !rules.IsWithin(repo.Root, file)
	})
}

func (s *Sandbox) holdsHome(folder string) bool {
	home, _ := filepath.EvalSymlinks(s.opts.Home)
	return rules.IsWithin(folder, home)
}
