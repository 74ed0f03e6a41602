package rules

import (
	"os"
	"path/filepath"
	"strings"
)

// A Guard applies the rules for paths to one working directory. Where a protected name
// at its top is a link, as when .claude points to .agents, it protects the target too.
type Guard struct {
	lifted     Lifted
	links      map[string]string // protected names by the relative path they lead to
	virtualEnv bool              // .env is a folder of Python packages
}

// Guard returns the guard of dir, an absolute path without links.
func (l Lifted) Guard(dir string) Guard {
	g := Guard{lifted: l, links: map[string]string{}, virtualEnv: IsVirtualEnv(filepath.Join(dir, ".env"))}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if _, guarded := l.Guarding(entry.Name()); guarded && entry.Type()&os.ModeSymlink != 0 {
			resolved, _ := filepath.EvalSymlinks(filepath.Join(dir, entry.Name()))
			if target, inside := Within(dir, resolved); inside {
				g.links[target] = entry.Name()
			}
		}
	}
	return g
}

// IsVirtualEnv reports whether folder is a Python virtual environment. One may be named .env, and is no secret.
func IsVirtualEnv(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "pyvenv.cfg"))
	return err == nil
}

// CheckPath is [Lifted.CheckPath] for a path relative to the working directory.
func (g Guard) CheckPath(path string, write bool) error {
	for target, name := range g.links {
		if rest, ok := strings.CutPrefix(path, target); ok && (rest == "" || rest[0] == '/') {
			if err := g.lifted.CheckPath(name+rest, write); err != nil {
				return err
			}
		}
	}
	if inside, ok := strings.CutPrefix(path+"/", ".env/"); ok && g.virtualEnv && !write {
		path = inside
	}
	return g.lifted.CheckPath(path, write)
}

// Hides reports whether the entry at path, whose last element is name, is a secret. It is for walks, which have
// already checked the folders above.
func (g Guard) Hides(name, path string) bool {
	if link, ok := g.links[path]; ok {
		name = link
	}
	rule, guarded := g.lifted.Guarding(name)
	return guarded && rule == SecretRead
}
