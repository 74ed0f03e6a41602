package sandbox

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/sandbox/jail"
	"github.com/retake-harness/retake/internal/lazyregexp"
	"github.com/retake-harness/retake/internal/redact"
)

var (
	credentialSetting = lazyregexp.New(`(?i)^[^=]*(auth|token|password|key|secret)\w*\s*[=:]|://[^/\s]*@`)
	// ordinaryValue matches the words, names such as eu-central-1, and numbers that fill the rest of a .env file.
	ordinaryValue = lazyregexp.New(`^([a-z_-]+([_/.-]([a-z]+|\d{1,4}))*|[\d.]+)$`)
)

// settingsFiles are readable, though keys are often kept in them.
var settingsFiles = []string{
	".git/config", ".mcp.json", ".claude/settings.json", ".claude/settings.local.json",
	".codex/config.toml", ".cursor/mcp.json", ".gemini/settings.json",
}

// mask takes the secrets out of what a command has printed, and adds a refusal for each file that they came from.
func (s *secrets) mask(command *Command, output string, refusals *jail.Refusals) string {
	if output == "" {
		return ""
	}
	for _, name := range settingsFiles {
		for line := range strings.Lines(string(readStart(filepath.Join(s.dir, name)))) {
			line = strings.TrimSpace(line)
			if line != "" && strings.Contains(output, line) {
				output = strings.ReplaceAll(output, line, redact.Secrets(line))
			}
		}
	}
	if !s.lifted.Enforces(rules.SecretRead) {
		return s.maskKeys(output)
	}
	withheld := func(path string) {
		refusals.Add(rules.SecretRead.Refuse("%s may hold secrets, so its content is masked in the output", path))
	}
	output = s.maskHistory(command, output, withheld)
	// Keys are masked last, or a file's content would no longer be known. But that is seldom printed, so they are
	// masked during the search for the files, and again if need be.
	found := make(chan []string)
	go func() { found <- s.files() }()
	withoutKeys, withoutFiles := s.maskKeys(output), output
	for _, path := range <-found {
		if masked := maskContent(withoutFiles, path); masked != withoutFiles {
			name, _ := filepath.Rel(s.dir, path)
			withheld(filepath.ToSlash(name))
			withoutFiles = masked
		}
	}
	if withoutFiles == output {
		return withoutKeys
	}
	return s.maskKeys(withoutFiles)
}

// maskKeys masks our own key, private keys and whatever is shaped like a well-known token.
func (s *secrets) maskKeys(output string) string {
	if redact.MayHoldKeyLine(output) {
		output = redact.Literals(output, s.keyLines()...)
	}
	return redact.Lines(output, s.ownKey)
}

// findKeyLines reads the working directory for private keys, which can have any name or lie in any file.
// A part of one has no marker to know it by.
func (s *secrets) findKeyLines() (lines []string) {
	const maxBytes = 256 << 10
	_ = filepath.WalkDir(s.dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() && info.Size() <= maxBytes {
			lines = append(lines, redact.KeyLines(string(readStart(path)))...)
		}
		return nil
	})
	return lines
}

// maskContent masks the assignments of a secret file where they are printed whole,
// and wherever they stand, the values that could be credentials.
func maskContent(output, path string) string {
	const shortest = 8 // below this, ordinary output would match by chance
	var values []string
	raw := readStart(path)
	text := asText(raw)
	if bytes.IndexByte(raw, 0) >= 0 {
		text += "\n" + string(raw) // cat prints UTF-16 as it is
	}
	for line := range strings.Lines(text) {
		if !isSecretLine(path, line) {
			continue
		}
		line = strings.TrimSpace(line)
		name, value, assigns := strings.Cut(line, "=")
		if !assigns {
			name, value, assigns = strings.Cut(line, ": ")
		}
		switch {
		case assigns && strings.Trim(value, "= ") != "": // and is not base64 with its padding
			output = replaceWord(output, line, line[:len(line)-len(value)]+redact.Mask)
			value, _, _ = strings.Cut(value, " #")
			value = strings.Trim(value, ` "',`)
			if mayBeCredential(name, value) {
				values = append(values, value)
			}
		case !assigns && len(line) >= shortest && !strings.HasPrefix(line, "#"):
			values = append(values, line)
		}
	}
	if text == "" {
		values = append(values, credentialsIn(folderText(path))...)
	} else if sharesAWord(text, output) { // the patterns are slow to compile
		values = append(values, credentialsIn(text)...)
	}
	return redact.Literals(output, longestFirst(values)...)
}

// mayBeCredential takes any value under a credential's name for one, and under another any that is not ordinary.
func mayBeCredential(name, value string) bool {
	if isNoCredential(name, value) {
		return false
	}
	return credentialSetting().MatchString(name+"=") || !ordinaryValue().MatchString(value)
}

func sharesAWord(text, other string) bool {
	const shortest = 4
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(text, `\n`, " "), isBreak) {
		if len(word) >= shortest && strings.Contains(other, word) {
			return true
		}
	}
	return false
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
