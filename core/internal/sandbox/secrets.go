package sandbox

import (
	"bytes"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/retake-harness/retake/core/internal/repository"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox/finder"
	"github.com/retake-harness/retake/core/internal/sandbox/jail"
	"github.com/retake-harness/retake/internal/textfile"
)

// secrets finds the secret files that a command could reach, to hide them from it or to mask them in its output.
type secrets struct {
	dir     string
	lifted  rules.Lifted
	ownKey  string
	finder  finder.Finder
	memory  finder.Memory               // its first root is the working directory
	indexes map[string]repository.Index // by the repository's root

	keyLines func() []string // of the private keys in the working directory
}

// newSecrets remembers the folders between tasks in memoryFile, unless that is empty.
func newSecrets(dir, memoryFile string, opts Options, granted, toolchains []string) *secrets {
	s := &secrets{dir: dir, lifted: opts.Lifted, ownKey: opts.Secret, indexes: map[string]repository.Index{}}
	s.keyLines = sync.OnceValue(s.findKeyLines)
	s.finder.Settled = 3 * time.Second // more than the coarsest timestamps, FAT's two seconds
	s.finder.Wanted = func(name string) bool {
		_, guarded := s.lifted.Guarding(name)
		return guarded
	}
	s.memory = finder.Memory{
		File: memoryFile, Roots: []finder.Root{{Path: dir, Depth: math.MaxInt}}, Question: strings.Join(s.lifted, ","),
	}
	if opts.Mode == string(Off) || !s.lifted.Enforces(rules.SecretRead) {
		return s
	}
	add := func(root finder.Root, paths ...string) {
		for _, path := range paths {
			root.Path, _ = filepath.EvalSymlinks(path)
			if root.Path != "" {
				s.memory.Roots = append(s.memory.Roots, root)
			}
		}
	}
	add(finder.Root{Depth: math.MaxInt, Private: true}, "/etc")
	add(finder.Root{Depth: math.MaxInt}, granted...)
	// These are too large to search whole, and hold a project's own secrets only near the top.
	add(finder.Root{Depth: 2}, "/opt", "/usr/src")
	add(finder.Root{Depth: 1}, toolchains...)
	return s
}

// find lists what must be hidden or made read-only, as the files stand now.
func (s *secrets) find() (guarded jail.Guarded) {
	s.finder.Load(s.memory)
	matches := s.finder.Walk(s.memory.Roots)
	slices.SortFunc(matches, func(a, b finder.Match) int { return strings.Compare(a.Path, b.Path) })
	var hiddenFolders []string
	for _, found := range slices.Compact(matches) {
		inDir := rules.IsWithin(s.dir, found.Path)
		rule, protected := s.lifted.Guarding(filepath.Base(found.Path))
		secretByName := protected && rule == rules.SecretRead
		secretByMode := found.Private && s.lifted.Enforces(rules.SecretRead)
		switch {
		case rules.WithinAny(hiddenFolders, found.Path):
		case secretByName || secretByMode:
			secret, hidden := s.examine(found)
			if hidden {
				guarded.Secrets = append(guarded.Secrets, secret)
			}
			if hidden && secret.IsDir {
				hiddenFolders = append(hiddenFolders, secret.Path)
			}
		case inDir && protected && found.Type&fs.ModeSymlink == 0:
			guarded.ReadOnly = append(guarded.ReadOnly, found.Path)
		}
	}
	return guarded
}

// files lists the secret files of the working directory, without links, and [SecretFilesAbove] it. It looks anew,
// since the user may have saved one while a command ran, too late to be hidden.
func (s *secrets) files() []string {
	paths := SecretFilesAbove(s.dir)
	for _, found := range s.finder.Walk(s.memory.Roots[:1]) {
		if rule, _ := s.lifted.Guarding(filepath.Base(found.Path)); rule != rules.SecretRead {
			continue
		}
		if path, err := filepath.EvalSymlinks(found.Path); err == nil && rules.IsWithin(s.dir, path) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// SecretFilesAbove lists those in the folders above dir in its repository. The programs of a package load them too,
// so their values find their way into its logs.
func SecretFilesAbove(dir string) (paths []string) {
	folders := repository.FoldersAbove(dir)
	// A worktree or a submodule within a checkout is a part of that.
	if repo, ok := repository.Around(dir); ok && repo.GitDir != filepath.Join(repo.Root, ".git") {
		parent := filepath.Dir(repo.Root)
		if outer, ok := repository.Around(parent); ok && rules.IsWithin(outer.Data, repo.GitDir) {
			folders = slices.Concat(folders, []string{parent}, repository.FoldersAbove(parent))
		}
	}
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if !entry.IsDir() && rules.Lifted(nil).IsSecret(entry.Name()) {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths
}

// examine returns what to hide for a secret's name, if anything.
func (s *secrets) examine(found finder.Match) (jail.Secret, bool) {
	path, kind := found.Path, found.Type
	if kind&fs.ModeSymlink != 0 {
		path, _ = filepath.EvalSymlinks(path)
		info, err := os.Stat(path)
		if err != nil {
			return jail.Secret{}, false
		}
		kind = info.Mode().Type()
	}
	switch {
	case kind.IsDir():
		isVirtualEnv := rules.IsVirtualEnv(path) && !found.Private
		return jail.Secret{Path: path, IsDir: true}, !isVirtualEnv && !rules.IsWithin(path, s.dir)
	case !rules.IsWithin(s.dir, path) || !kind.IsRegular():
		// A password manager may serve a .env through a named pipe.
		return jail.Secret{Path: path}, kind.IsRegular() || kind&fs.ModeNamedPipe != 0
	}
	content := readStart(path)
	standIn := withoutSecrets(path, content)
	holdsNoSecret := len(content) > 0 && bytes.Equal(standIn, content)
	// Hiding a committed file would invent a change and fail tests, while git could still print it.
	harmless := holdsNoSecret || s.committed(path, content)
	partlyRead := len(content) == maxSecretBytes
	return jail.Secret{Path: path, StandIn: standIn}, !harmless || partlyRead
}

const maxSecretBytes = 1 << 20

// readStart returns the start of a regular file, or nothing.
func readStart(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	content, _ := io.ReadAll(io.LimitReader(file, maxSecretBytes))
	return content
}

// asText decodes a secret file, which may have been saved in UTF-16.
func asText(content []byte) string {
	text, _ := textfile.Decode(content) // what is invalid is replaced
	return string(text)
}

// committed reports whether git's index has this very content for path.
func (s *secrets) committed(path string, content []byte) bool {
	repo, ok := repository.Around(filepath.Dir(path))
	if !ok {
		return false
	}
	if _, read := s.indexes[repo.Root]; !read {
		s.indexes[repo.Root] = repo.Index()
	}
	return s.indexes[repo.Root].Holds(path, content)
}

// withoutSecrets returns content with blank lines in the place of secret ones. Test runners load a .env file
// unasked, and crash if it is there but cannot be opened. The size stays, since git maps as much as it was told.
func withoutSecrets(path string, content []byte) []byte {
	var kept []byte
	for line := range bytes.Lines(content) {
		if isSecretLine(path, string(line)) {
			line = bytes.Repeat([]byte{'\n'}, len(line))
		}
		kept = append(kept, line...)
	}
	return kept
}

// isSecretLine spares the settings that package managers need.
func isSecretLine(path, line string) bool {
	if name := strings.ToLower(filepath.Base(path)); name == ".npmrc" || name == ".yarnrc.yml" {
		isUTF16 := strings.ContainsRune(line, 0)
		return isUTF16 || credentialSetting().MatchString(line)
	}
	return line != "\n"
}
