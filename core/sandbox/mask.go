package sandbox

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/redact"
	"github.com/retake-harness/retake/core/rules"
	"github.com/retake-harness/retake/core/sandbox/internal/jail"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

var (
	credentialSetting = lazyregexp.New(`(?i)^[^=]*(auth|token|password|key|secret)[^=]*=|://[^/\s]*@`)
	// ordinaryValue matches the words, numbers and local addresses that fill the rest of a .env file.
	ordinaryValue = lazyregexp.New(`^([a-z_-]+|[\d.]+|(\w+://)?(localhost|127\.0\.0\.1)(:\d+)?[\w/]*)$`)
)

// settingsFiles are readable, though keys are often kept in them.
var settingsFiles = []string{
	".git/config", ".mcp.json", ".claude/settings.json", ".claude/settings.local.json",
	".codex/config.toml", ".cursor/mcp.json", ".gemini/settings.json", ".yarnrc.yml",
}

// mask takes the secrets out of what a command has printed, and adds a refusal for each file that they came from.
func (s *secrets) mask(args []string, output string, refusals *jail.Refusals) string {
	if output == "" {
		return ""
	}
	for _, name := range settingsFiles {
		for line := range strings.Lines(string(readStart(filepath.Join(s.dir, name)))) {
			if line = strings.TrimSpace(line); line != "" && strings.Contains(output, line) {
				output = strings.ReplaceAll(output, line, redact.Secrets(line))
			}
		}
	}
	if s.lifted.Enforces(rules.SecretRead) {
		withheld := func(path string) {
			refusals.Add(rules.SecretRead.Refuse("%s may hold secrets, so its content is masked in the output", path))
		}
		output = s.maskHistory(args, output, withheld)
		for _, path := range s.files {
			if masked := maskContent(output, path); masked != output {
				inside, _ := rules.Within(s.dir, path)
				withheld(inside)
				output = masked
			}
		}
	}
	for _, path := range s.keys {
		output = redact.Literals(output, redact.KeyLines(string(readStart(path)))...)
	}
	return redact.Lines(output, s.ownKey)
}

// maskContent masks the assignments of a secret file where they are printed whole,
// and wherever they stand, the values that could be credentials.
func maskContent(output, path string) string {
	const shortest = 8 // below this, ordinary output would match by chance
	var values []string
	for line := range strings.Lines(string(readStart(path))) {
		if !isSecretLine(path, line) {
			continue
		}
		line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
		name, value, assigns := strings.Cut(line, "=")
		if !assigns {
			name, value, assigns = strings.Cut(line, ": ")
		}
		switch {
		case assigns && strings.TrimSpace(value) != "":
			output = replaceWord(output, line, line[:len(line)-len(value)]+redact.Mask)
			value, _, _ = strings.Cut(value, " #")
			value = strings.Trim(value, ` "',`)
			if credentialSetting().MatchString(name+"=") || !ordinaryValue().MatchString(value) {
				values = append(values, value)
			}
		case !assigns && len(line) >= shortest && !strings.HasPrefix(line, "#"):
			values = append(values, line)
		}
	}
	// One value may be the start of another.
	slices.SortFunc(values, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return redact.Literals(output, values...)
}

// replaceWord replaces text where it is not the start of a longer word, as PORT=80 is of PORT=8080.
func replaceWord(output, text, with string) string {
	pieces := strings.Split(output, text)
	if len(pieces) == 1 {
		return output
	}
	var replaced strings.Builder
	replaced.WriteString(pieces[0])
	for _, rest := range pieces[1:] {
		if continuesWord().MatchString(rest[:min(1, len(rest))]) {
			replaced.WriteString(text)
		} else {
			replaced.WriteString(with)
		}
		replaced.WriteString(rest)
	}
	return replaced.String()
}

var continuesWord = lazyregexp.New(`\w`)

// maskHistory masks what git prints of secret files, whose earlier content may be in no file now.
func (s *secrets) maskHistory(args []string, output string, withheld func(path string)) string {
	isGit := filepath.Base(args[0]) == "git"
	if !isGit && !strings.Contains(output, "diff --") {
		return output
	}
	searched := isGit && slices.Contains(args, "grep")
	var masked strings.Builder
	var inDiffOf string // a secret file
	for line := range strings.Lines(output) {
		switch {
		case strings.HasPrefix(line, "diff --"):
			inDiffOf = s.secretInHeader(line)
		case strings.HasPrefix(line, "commit ") || line == "\n":
			inDiffOf = ""
		case inDiffOf != "" && (strings.HasPrefix(line, "--- a/") || strings.HasPrefix(line, "+++ b/")):
		case inDiffOf != "" && strings.HasPrefix(line, "@@"):
			// The heading of a hunk quotes a line too.
			withheld(inDiffOf)
			line = "@@ " + redact.Mask + " @@\n"
		case inDiffOf != "" && !diffHeader().MatchString(line):
			continue
		case searched:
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
	diffHeader = lazyregexp.New(`^(index|new|old|deleted|rename|copy|similarity) |^(---|\+\+\+) /dev/null|^[0-9a-f]{7,40} `)
	// assignedCredential is a line of a .env file, as git prints one by its hash with no name beside it.
	assignedCredential = lazyregexp.New(`^((?:export )?[A-Z0-9_]*(?:KEY|TOKEN|SECRET|PASSWORD|PASS)[A-Z0-9_]*=)[^\s$].*`)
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
		if label := line[:i]; s.lifted.IsSecret(label[strings.LastIndexByte(label, ':')+1:]) {
			return label, true
		}
		if colons += strings.Count(string(c), ":"); colons == 2 {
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
		if path != arg && !excludes && !strings.HasPrefix(arg, "-") || slices.Contains(args, "blame") {
			if err := s.opts.Lifted.CheckPath(path, false); err != nil {
				return err
			}
		}
	}
	return nil
}
