package rules

import (
	"path/filepath"
	"slices"
	"strings"
)

// A Protection is a file or folder name that a rule guards, wherever in a working directory it lies.
type Protection struct {
	Name string
	Rule Rule
}

var protected = []Protection{
	{".git", GitWrite},
	{".claude", SettingsWrite}, {".mcp.json", SettingsWrite}, {".codex", SettingsWrite}, {".cursor", SettingsWrite}, {".gemini", SettingsWrite},
	{".env", SecretRead}, {".envrc", SecretRead}, {".ssh", SecretRead}, {".aws", SecretRead}, {".gnupg", SecretRead},
	{".netrc", SecretRead}, {".git-credentials", SecretRead},
}

// Protected lists the guarded names, apart from those of [EnvFamily].
func Protected() []Protection { return slices.Clone(protected) }

// EnvFamily begins the names that count as .env, unless they end in one of [ExampleEnds].
const EnvFamily = ".env."

// ExampleEnds mark a .env file as one that holds no secret.
var ExampleEnds = []string{".example", ".sample", ".template", ".dist", ".defaults", ".schema", ".d.ts"}

// Guarding returns the rule in force for a name. Letter case and final dots are ignored, as some file systems do.
func (l Lifted) Guarding(name string) (Rule, bool) {
	if !strings.HasPrefix(name, ".") {
		return Rule{}, false
	}
	name = strings.TrimRight(strings.ToLower(name), ". ")
	if strings.HasPrefix(name, EnvFamily) && !slices.ContainsFunc(ExampleEnds, func(end string) bool { return strings.HasSuffix(name, end) }) {
		name = ".env"
	}
	for _, p := range protected {
		if p.Name == name {
			return p.Rule, l.Enforces(p.Rule)
		}
	}
	return Rule{}, false
}

// CheckPath refuses access to a slash-separated path that is, or lies in, a protected one.
func (l Lifted) CheckPath(path string, write bool) error {
	names := strings.Split(path, "/")
	for i, name := range names {
		rule, guarded := l.Guarding(name)
		switch {
		case !guarded:
		case rule == SecretRead:
			return rule.Refuse("%s may hold secrets, so it can be neither read nor replaced", path)
		case name == ".claude" && i+2 < len(names) && names[i+1] == "worktrees":
			// Claude Code keeps whole checkouts there.
		case write:
			return rule.Refuse("%s is read-only", path)
		}
	}
	return nil
}

// Within reports whether path is dir or lies below it, and returns it relative to dir, with slashes.
// Both must be clean, absolute and without links.
func Within(dir, path string) (string, bool) {
	const separator = string(filepath.Separator)
	if path == dir {
		return ".", true
	}
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(dir, separator))
	if !ok || dir == "" || !strings.HasPrefix(rest, separator) {
		return "", false
	}
	return filepath.ToSlash(rest[1:]), true
}
