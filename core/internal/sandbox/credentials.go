package sandbox

import (
	"cmp"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/internal/lazyregexp"
	"github.com/retake-harness/retake/internal/redact"
)

// Credentials returns the passwords and keys in the secret files of a working directory and above it, but for those
// that could be ordinary words of its other files.
func Credentials(dir string, opts Options) (values []string) {
	if !opts.Lifted.Enforces(rules.SecretRead) {
		return nil
	}
	for _, path := range newSecrets(dir, "", opts, nil, nil).files() {
		values = append(values, credentialsIn(cmp.Or(asText(readStart(path)), folderText(path)))...)
	}
	return longestFirst(values)
}

// Credentials is the function of that name for the sandbox's directory. It may be called while a command runs.
func (s *Sandbox) Credentials() []string { return Credentials(s.dir, s.opts) }

var (
	// aboutCredential matches the name of a setting such as TOKEN_EXPIRY, which only speaks of one.
	aboutCredential = lazyregexp.New(
		`(?i)_(expir[a-z_]*|ttl|timeout|lifetime|length|rounds|algorithm|prefix|name|type|file|dir)\W*$`)
	// stockValue matches what is no secret under any name: a local address, a key's file or header, or a stock word.
	stockValue = lazyregexp.New(`^((\w+://)?(localhost|127\.0\.0\.1)(:\d+)?[\w/]*|` +
		`[~.]/[\w./-]+|[\w./-]+\.(key|pem|json)|X-[A-Za-z-]+|postgres|password|database|argon2id|123456789?)$`)
	// nameOrTemplate matches what stands for a credential: joined words such as your-api-key-here, or a reference.
	nameOrTemplate = lazyregexp.New(`^([a-z]+([_.-][a-z]+)+|[A-Z]+(_[A-Z]+)+|[$<{/~].*|\w+://.*)$`)
	// unlabelled matches, as its group, a password of .pgpass or .netrc, a salt, or a list such as API_KEYS.
	unlabelled = lazyregexp.New(`(?m)(?:^[^#:\s]+:[\d*]+:[^:\n]+:[^:\n]+:|(?:^|\s)password[ \t]+|` +
		`(?:SALT|_KEYS|TOKENS|SECRETS)=)(\S+)`)
	// quotedSetting matches, as groups, a name with its = and what lies within double or single quotes.
	quotedSetting = lazyregexp.New(`(?m)^([\w ]+=) *(?:"((?:[^"\\]|\\.)*)"|'([^']*)')`)
	// withDefault matches a reference such as ${NAME:-default}, with the default as its group.
	withDefault = lazyregexp.New(`^\$\{\w+:?[-=](.*)\}$`)
)

func isNoCredential(name, value string) bool {
	return aboutCredential().MatchString(name) || stockValue().MatchString(value)
}

// folderText returns that of the files in a secret folder, and nothing for any other path.
func folderText(path string) string {
	entries, err := os.ReadDir(path)
	if err != nil || rules.IsVirtualEnv(path) {
		return ""
	}
	var texts []string
	for _, entry := range entries {
		texts = append(texts, asText(readStart(filepath.Join(path, entry.Name()))))
	}
	return strings.Join(texts, "\n")
}

// credentialsIn returns those in the text of a secret file.
func credentialsIn(text string) (values []string) {
	const longerThanAWord = 14
	for _, f := range slices.Concat(redact.FindLabelled(text), unlabelledIn(text), quotedLinesIn(text)) {
		value := withDefault().ReplaceAllString(strings.Trim(f.Value, "\"'`"), "$1")
		isPassphrase := len(value) >= longerThanAWord && !nameOrTemplate().MatchString(value)
		if (redact.LooksRandom(value) || isPassphrase) && !isNoCredential(f.Label, value) {
			values = append(values, value)
			if decoded, err := url.PathUnescape(value); err == nil && strings.HasPrefix(f.Label, "://") {
				values = append(values, decoded)
			}
		}
	}
	return values
}

func unlabelledIn(text string) (found []redact.Labelled) {
	for _, match := range unlabelled().FindAllStringSubmatch(text, -1) {
		for value := range strings.SplitSeq(match[1], ",") {
			found = append(found, redact.Labelled{Value: value})
		}
	}
	return found
}

// quotedLinesIn returns each line of the credentials that have several, since a program may print one alone.
func quotedLinesIn(text string) (found []redact.Labelled) {
	for _, match := range quotedSetting().FindAllStringSubmatch(text, -1) {
		name, value := match[1], strings.ReplaceAll(match[2]+match[3], `\n`, "\n")
		if !strings.Contains(value, "\n") || !credentialSetting().MatchString(name) {
			continue
		}
		for line := range strings.Lines(value) {
			if !strings.Contains(line, "-----") { // the markers of a key are the same for all
				found = append(found, redact.Labelled{Label: name, Value: strings.TrimSpace(line)})
			}
		}
	}
	return found
}

// longestFirst sorts values for masking, since one may be the start of another.
func longestFirst(values []string) []string {
	slices.SortFunc(values, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return values
}
