package rules

import (
	"slices"
	"strings"
)

var (
	agentSettings = []string{".claude", ".mcp.json", ".codex", ".cursor", ".gemini"}
	secretStores  = []string{".env", ".envrc", ".ssh", ".aws", ".gnupg", ".netrc", ".git-credentials"}
	exampleEnds   = []string{".example", ".sample", ".template", ".dist", ".defaults", ".schema"}
)

// Guarding returns the rule that protects a file or folder of this name, wherever it lies.
// Letter case is ignored, as some file systems do.
func (l Lifted) Guarding(name string) (Rule, bool) {
	if !strings.HasPrefix(name, ".") {
		return Rule{}, false
	}
	name = strings.TrimRight(strings.ToLower(name), ". ")
	isExample := func(end string) bool { return strings.HasSuffix(name, end) }
	var rule Rule
	switch {
	case name == ".git":
		rule = GitWrite
	case slices.Contains(agentSettings, name):
		rule = SettingsWrite
	case slices.Contains(secretStores, name) || strings.HasPrefix(name, ".env.") && !slices.ContainsFunc(exampleEnds, isExample):
		rule = SecretRead
	default:
		return Rule{}, false
	}
	return rule, l.Enforces(rule)
}

// CheckPath refuses access to a slash-separated relative path that is, or lies in, a protected one.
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
