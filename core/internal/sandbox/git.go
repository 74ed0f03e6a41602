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

// secretsAsBinary returns variables with which git takes secret files for binary ones,
// and so prints none of their lines in any form of diff or search.
func (s *Sandbox) secretsAsBinary(program string) ([]string, error) {
	if filepath.Base(program) != "git" || !s.opts.Lifted.Enforces(rules.SecretRead) {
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
func (s *secrets) maskHistory(args []string, output string, withheld func(path string)) string {
	isGit := filepath.Base(args[0]) == "git"
	if !isGit && !strings.Contains(output, "diff --") {
		return output
	}
	searched := isGit && slices.Contains(args, "grep")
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
	if filepath.Base(args[0]) != "git" || slices.Contains(args, "grep") {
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
