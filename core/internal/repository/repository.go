// Package repository finds the git repository around a folder, without running git, whose
// configuration an untrusted repository controls.
package repository

import (
	"bufio"
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/format/index"
)

// A Repository is a checkout and the folders that hold its data.
type Repository struct {
	Root   string // the top of the checkout
	GitDir string // its own data, with the index
	Data   string // holds GitDir, and the objects that worktrees share
}

// Around returns the nearest repository at or above dir, an absolute path without links.
func Around(dir string) (Repository, bool) {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		dotGit := filepath.Join(dir, ".git")
		info, err := os.Lstat(dotGit)
		if err != nil {
			continue
		}
		if info.IsDir() {
			return Repository{Root: dir, GitDir: dotGit, Data: dotGit}, true
		}
		return linked(dir, dotGit)
	}
	return Repository{}, false
}

// FoldersAbove returns the folders from dir's parent up to the top of its repository, if it is in one.
func FoldersAbove(dir string) (folders []string) {
	repo, inRepository := Around(dir)
	for inRepository && dir != repo.Root {
		dir = filepath.Dir(dir)
		folders = append(folders, dir)
	}
	return folders
}

// linked follows the .git file of a worktree or submodule. The checkout chooses
// where that points, so the folder there must point back.
func linked(dir, dotGit string) (Repository, bool) {
	GitDir := pointer(dotGit, "gitdir: ")
	if GitDir == "" {
		return Repository{}, false
	}
	if pointer(filepath.Join(GitDir, "gitdir"), "") == dotGit && filepath.Base(filepath.Dir(GitDir)) == "worktrees" {
		return Repository{dir, GitDir, filepath.Dir(filepath.Dir(GitDir))}, true
	}
	config, _ := os.ReadFile(filepath.Join(GitDir, "config"))
	_, worktree, _ := strings.Cut(string(config), "worktree = ")
	worktree, _, _ = strings.Cut(worktree, "\n")
	return Repository{dir, GitDir, GitDir}, worktree != "" && filepath.Join(GitDir, worktree) == dir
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

// An Index holds the hash of each tracked file by its absolute path.
type Index map[string]plumbing.Hash

// Index reads as much of git's index as it can.
func (r Repository) Index() Index {
	file, err := os.Open(filepath.Join(r.GitDir, "index"))
	if err != nil {
		return nil
	}
	defer file.Close()
	var decoded index.Index
	// The entries precede any extension that the decoder does not know.
	_ = index.NewDecoder(bufio.NewReader(file)).Decode(&decoded)
	hashes := make(Index, len(decoded.Entries))
	for _, entry := range decoded.Entries {
		hashes[filepath.Join(r.Root, entry.Name)] = entry.Hash
	}
	return hashes
}

// Holds reports whether git has stored this very content for path, but for its line endings.
func (i Index) Holds(path string, content []byte) bool {
	hash, tracked := i[path]
	stores := func(blob []byte) bool { return hash == plumbing.ComputeHash(plumbing.BlobObject, blob) }
	return tracked && (stores(content) || stores(bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))))
}

// Alternates returns the object folders of other repositories that this one borrows from.
func (r Repository) Alternates() (folders []string) {
	listed, _ := os.ReadFile(filepath.Join(r.Data, "objects", "info", "alternates"))
	for line := range strings.Lines(string(listed)) {
		folder := strings.TrimSpace(line)
		// The repository chooses these paths, so each must look like a folder of objects.
		_, err := os.Stat(filepath.Join(folder, "pack"))
		if err == nil && filepath.IsAbs(folder) && filepath.Base(folder) == "objects" {
			folders = append(folders, folder)
		}
	}
	return folders
}

// Submodules returns the paths that .gitmodules names.
func (r Repository) Submodules() (folders []string) {
	listed, _ := os.ReadFile(filepath.Join(r.Root, ".gitmodules"))
	for line := range strings.Lines(string(listed)) {
		if key, value, _ := strings.Cut(line, "="); strings.TrimSpace(key) == "path" {
			folders = append(folders, filepath.Join(r.Root, strings.TrimSpace(value)))
		}
	}
	return folders
}
