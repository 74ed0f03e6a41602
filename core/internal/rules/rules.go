// Package rules names the sandbox's rules. An id appears in the rule's refusals,
// in docs/sandbox.md and in MINIMAX_ALLOW, so it never changes.
package rules

import (
	"fmt"
	"slices"
)

// A Rule is one thing that the sandbox refuses.
type Rule struct {
	ID       string
	WayOut   string // what the user or the model can do instead
	Liftable bool   // MINIMAX_ALLOW may name it
}

// The rules for paths and addresses.
var (
	PathOutside = Rule{
		ID:     "path-outside",
		WayOut: "Use a path inside it; MINIMAX_WORKING_DIR sets the base directory.",
	}
	GitWrite = Rule{
		ID:       "git-write",
		WayOut:   "Leave changes in the working tree; git show HEAD:PATH prints a file as it was.",
		Liftable: true,
	}
	SettingsWrite = Rule{ID: "settings-write", Liftable: true}
	SecretRead    = Rule{ID: "secret-read", Liftable: true}
	PrivateURL    = Rule{ID: "private-url", Liftable: true}
)

// The rules for a command line.
var (
	CommandList  = Rule{ID: "command-list", WayOut: "The user can add it to MINIMAX_BASH_WHITELIST."}
	CommandChain = Rule{
		ID:     "command-chain",
		WayOut: "Long output is cut for you. The user can set MINIMAX_COMMANDS=shell.",
	}
	CommandSubstitution = Rule{
		ID:     "command-substitution",
		WayOut: "Run the inner command first and write its output out, or put literal text in single quotes.",
	}
	CommandRedirect = Rule{
		ID:     "command-redirect",
		WayOut: "Only 2>&1 and /dev/null work. The user can set MINIMAX_COMMANDS=shell.",
	}
	CommandEnv = Rule{ID: "command-env", WayOut: "Run it without that variable, and name a program by its path."}
)

// The rules for a running command.
var (
	WriteOutside = Rule{ID: "write-outside", WayOut: "The user can add the folder to MINIMAX_SANDBOX_WRITE."}
	ReadOutside  = Rule{
		ID:     "read-outside",
		WayOut: "The user can choose a working directory that holds it, or add its folder to MINIMAX_SANDBOX_READ.",
	}
	Network    = Rule{ID: "network", WayOut: "Fetch dependencies before the task.", Liftable: true}
	EnvSecrets = Rule{ID: "env-secrets", WayOut: "The user can pass a variable on with MINIMAX_SANDBOX_ENV."}
	Orphans    = Rule{ID: "orphans", WayOut: "Start a server from within the test that needs it."}
	Resources  = Rule{
		ID:     "resources",
		WayOut: "The user can raise MINIMAX_SANDBOX_MEMORY_MB, MINIMAX_SANDBOX_DISK_MB or MINIMAX_SANDBOX_PROCESSES.",
	}
	Conflict = Rule{ID: "conflict", WayOut: "Look at the files as they are now, and run the command again."}
	Unsaved  = Rule{
		ID:     "unsaved",
		WayOut: "The user can make that change themselves, free space in the state folder, or raise MINIMAX_UNDO_MB.",
	}
	Unconfined = Rule{
		ID:     "unconfined",
		WayOut: "The user can set MINIMAX_SANDBOX=off to run commands with all of their rights.",
	}
)

// All lists every rule.
func All() []Rule {
	return []Rule{
		PathOutside, GitWrite, SettingsWrite, SecretRead, PrivateURL,
		CommandList, CommandChain, CommandSubstitution, CommandRedirect, CommandEnv,
		WriteOutside, ReadOutside, Network, EnvSecrets, Orphans, Resources, Conflict, Unsaved, Unconfined,
	}
}

// IDs lists every rule's id.
func IDs() []string {
	var ids []string
	for _, rule := range All() {
		ids = append(ids, rule.ID)
	}
	return ids
}

// Lifted holds the ids of the rules that the user has opted out of.
type Lifted []string

// Enforces reports whether r is in force.
func (l Lifted) Enforces(r Rule) bool { return !slices.Contains(l, r.ID) }

// A Refusal is the error of an action that a rule forbids.
type Refusal struct {
	Rule   Rule
	Reason string
}

// Refuse returns a [Refusal] with the formatted reason.
func (r Rule) Refuse(format string, args ...any) error {
	return &Refusal{r, fmt.Sprintf(format, args...)}
}

func (r *Refusal) Error() string {
	text := fmt.Sprintf("sandbox violation [%s]: %s.", r.Rule.ID, r.Reason)
	if r.Rule.WayOut != "" {
		text += " " + r.Rule.WayOut
	}
	if r.Rule.Liftable {
		text += fmt.Sprintf(" The user can allow this with MINIMAX_ALLOW=%s.", r.Rule.ID)
	}
	return text
}
