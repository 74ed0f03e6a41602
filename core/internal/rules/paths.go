package rules

import (
	"slices"
	"strings"
)

// A Protection is a file or folder name that a rule guards, wherever in a working directory it lies.
type Protection struct {
	Pattern string // in lower case; a * at either end stands for any text
	Rule    Rule
}

var protected = []Protection{
	{".git", GitWrite},
	{".claude", SettingsWrite}, {".mcp.json", SettingsWrite},
	{".codex", SettingsWrite}, {".cursor", SettingsWrite}, {".gemini", SettingsWrite},
	{".env.*", SecretRead}, {".env-*", SecretRead}, {".env_*", SecretRead}, {".flaskenv", SecretRead},
	{".envrc", SecretRead}, {".envrc.*", SecretRead}, {".dev.vars", SecretRead}, {".dev.vars.*", SecretRead},
	{".ssh", SecretRead}, {".aws", SecretRead}, {".gnupg", SecretRead}, {".kube", SecretRead},
	{".netrc", SecretRead}, {".git-credentials", SecretRead}, {".pgpass", SecretRead},
	{".npmrc", SecretRead}, {".yarnrc.yml", SecretRead}, {".pypirc", SecretRead},
}

// protectedEnds are listed apart for speed: they are all that a name without a leading dot can match.
var protectedEnds = []Protection{
	{"*.env", SecretRead},
	{"*.tfvars", SecretRead}, {"*.tfvars.json", SecretRead},
	{"*.tfstate", SecretRead}, {"*.tfstate.backup", SecretRead},
}

// Protected lists the guarded names.
func Protected() []Protection { return slices.Concat(protected, protectedEnds) }

// Examples are the words that, in the place of a pattern's *, mark a file as one that holds no secret.
var Examples = []string{"example", "sample", "template", "dist", "defaults", "schema", "d.ts", "go"}

func (p Protection) matches(name string) bool {
	var rest string
	var found bool
	switch {
	case p.Pattern[0] == '*':
		rest, found = strings.CutSuffix(name, p.Pattern[1:])
	case p.Pattern[len(p.Pattern)-1] == '*':
		rest, found = strings.CutPrefix(name, p.Pattern[:len(p.Pattern)-1])
	default:
		return name == p.Pattern
	}
	isExample := func(word string) bool { return strings.HasSuffix("."+rest, "."+word) }
	return found && !slices.ContainsFunc(Examples, isExample)
}

// Guarding returns the rule that protects a file or folder name, and whether that rule is in force. Letter case and
// final dots are ignored, as some file systems do, and so is the ~ of an editor's backup.
func (l Lifted) Guarding(name string) (Rule, bool) {
	name = strings.TrimRight(strings.ToLower(name), ". ~")
	candidates := [][]Protection{protectedEnds, nil}
	if strings.HasPrefix(name, ".") {
		candidates[1] = protected
	}
	for _, list := range candidates {
		for i := range list {
			if list[i].matches(name) {
				return list[i].Rule, l.Enforces(list[i].Rule)
			}
		}
	}
	return Rule{}, false
}

// IsSecret reports whether the secret-read rule covers a slash-separated path.
func (l Lifted) IsSecret(path string) bool { return l.CheckPath(path, false) != nil }

// CheckPath refuses access to a slash-separated path that is, or lies in, a protected one. A secret is refused
// always, any other protected name only for a write. It judges by names alone, so the caller resolves links first.
func (l Lifted) CheckPath(path string, write bool) error {
	names := strings.Split(path, "/")
	for i, name := range names {
		rule, guarded := l.Guarding(name)
		switch {
		case !guarded:
		case name == ".npmrc" && slices.Contains(names[:i], "node_modules"):
			// It came with a package, and must be able to go with it.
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
