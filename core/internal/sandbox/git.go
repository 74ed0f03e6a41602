package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/internal/lazyregexp"
	"github.com/retake-harness/retake/internal/redact"
)

// runsGit reports whether the command line names git, with each of the given words among its arguments.
// In a script, it may follow a program that starts others, as xargs does.
func (c *Command) runsGit(words ...string) bool {
	return slices.ContainsFunc(c.calls, func(call call) bool {
		args := gitArguments(call.args)
		lacks := func(word string) bool { return !slices.Contains(args, word) }
		return args != nil && !slices.ContainsFunc(words, lacks)
	})
}

// gitArguments returns args from git's name on, or nil if they do not run git.
func gitArguments(args []string) []string {
	at := slices.IndexFunc(args, func(arg string) bool { return filepath.Base(arg) == "git" })
	if at < 0 || at > 0 && !beginsWithWords(args, "xargs|env|timeout|command|exec|nice|find") {
		return nil
	}
	return args[at:]
}

// secretsAsBinary returns variables with which git takes secret files for binary ones,
// and so prints none of their lines in any form of diff or search.
func (s *Sandbox) secretsAsBinary(command *Command) ([]string, error) {
	if !command.runsGit() || !s.opts.Lifted.Enforces(rules.SecretRead) {
		return nil, nil
	}
	var attributes []byte
	for _, p := range rules.Protected() {
		if p.Rule != rules.SecretRead {
			continue
		}
		attributes = fmt.Appendf(attributes, "%[1]s -diff\n**/%[1]s/** -diff\n", p.Pattern)
		for _, word := range rules.Examples {
			if strings.Contains(p.Pattern, "*") {
				attributes = fmt.Appendf(attributes, "%s !diff\n", strings.Replace(p.Pattern, "*", word, 1))
			}
		}
	}
	file := s.gitAttributes()
	env := []string{"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=core.attributesFile", "GIT_CONFIG_VALUE_0=" + file}
	return env, os.WriteFile(file, attributes, 0o600)
}

// gitAttributes is beside the folders that commands can write, and not in one.
func (s *Sandbox) gitAttributes() string { return filepath.Join(s.temp, "attributes") }

// maskHistory masks what git prints of secret files, whose earlier content may be in no file now.
func (s *secrets) maskHistory(command *Command, output string, withheld func(path string)) string {
	isGit := command.runsGit()
	if !isGit && !strings.Contains(output, "diff --") {
		return output
	}
	searched := command.runsGit("grep")
	var masked strings.Builder
	var inDiffOf string // the secret file whose diff these lines are, if any
	for line := range strings.Lines(output) {
		switch {
		case strings.HasPrefix(line, "diff --"):
			inDiffOf = s.secretInHeader(line)
		case strings.HasPrefix(line, "commit ") || line == "\n" && !isGit:
			inDiffOf = ""
		case inDiffOf != "" && (strings.HasPrefix(line, "--- a/") || strings.HasPrefix(line, "+++ b/")):
		case inDiffOf != "" && strings.HasPrefix(line, "@@"):
			// The heading of a hunk quotes a line too.
			withheld(inDiffOf)
			line = "@@ " + redact.Mask + " @@\n"
		case inDiffOf != "" && strings.HasPrefix(line, "Binary files "):
			withheld(inDiffOf)
		case inDiffOf != "" && !diffHeader().MatchString(line):
			continue
		case searched && !strings.HasPrefix(line, "error: "):
			if label, ok := s.secretInLabel(line); ok {
				withheld(label)
				line = label + ":" + redact.Mask + "\n"
			}
		}
		if isGit && strings.Contains(line, "=") {
			line = assignedCredential().ReplaceAllString(line, "${1}"+redact.Mask)
		}
		masked.WriteString(line)
	}
	return masked.String()
}

var (
	// diffHeader matches the lines of a diff that quote nothing of the file.
	diffHeader = lazyregexp.New(`^(index|new|old|deleted|rename|copy|similarity) |` +
		`^(---|\+\+\+) /dev/null|^[0-9a-f]{7,40} `)
	// assignedCredential is a line of a .env file, as git prints one by its hash with no name beside it.
	assignedCredential = lazyregexp.New(
		`^((?:export )?[A-Z0-9_]*(?:KEY|TOKEN|SECRET|PASSWORD|PASS)[A-Z0-9_]*=)[^\s$].*`)
)

// secretInHeader returns the secret file that a line such as "diff --git a/.env b/.env" names, or "".
func (s *secrets) secretInHeader(line string) string {
	for _, word := range strings.Fields(line)[2:] {
		if path := strings.Trim(word, `"`); s.lifted.IsSecret(path) {
			return strings.TrimPrefix(path, "a/")
		}
	}
	return ""
}

// secretInLabel returns the start of a line of git grep, such as "HEAD:.env", if that names a secret file.
func (s *secrets) secretInLabel(line string) (string, bool) {
	colons := 0
	for i, c := range line {
		if c != ':' && c != '-' && c != 0 {
			continue
		}
		label := line[:i]
		name := label[strings.LastIndexByte(label, ':')+1:]
		if s.lifted.IsSecret(name) {
			return label, true
		}
		if c == ':' {
			colons++
		}
		if colons == 2 { // past REV:PATH:, the rest is content
			break
		}
	}
	return "", false
}

// refuseSecretsInHistory refuses the git commands that print one secret file, with nothing to know it by.
func (s *Sandbox) refuseSecretsInHistory(args []string) error {
	args = gitArguments(args)
	if args == nil || slices.Contains(args, "grep") {
		return nil
	}
	for _, arg := range args[1:] {
		path := arg[strings.LastIndexByte(arg, ':')+1:]
		excludes := strings.HasPrefix(arg, ":!") || strings.HasPrefix(arg, ":^") || strings.HasPrefix(arg, ":(")
		namesBlob := path != arg && !excludes && !strings.HasPrefix(arg, "-") // as in REV:PATH
		if namesBlob || slices.Contains(args, "blame") {
			if err := s.opts.Lifted.CheckPath(path, false); err != nil {
				return err
			}
		}
	}
	return nil
}
