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
		values = append(values, credentialsIn(path)...)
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
)

func isNoCredential(name, value string) bool {
	return aboutCredential().MatchString(name) || stockValue().MatchString(value)
}

// credentialsIn returns those of a secret file, or of the files in a secret folder.
func credentialsIn(path string) (values []string) {
	const longerThanAWord = 14
	texts := []string{asText(readStart(path))}
	if entries, err := os.ReadDir(path); err == nil && !rules.IsVirtualEnv(path) {
		for _, entry := range entries {
			texts = append(texts, asText(readStart(filepath.Join(path, entry.Name()))))
		}
	}
	text := strings.Join(texts, "\n")
	found := redact.FindLabelled(text)
	for _, match := range unlabelled().FindAllStringSubmatch(text, -1) {
		for value := range strings.SplitSeq(match[1], ",") {
			found = append(found, redact.Labelled{Value: value})
		}
	}
	for _, f := range found {
		value := strings.Trim(f.Value, "\"'`")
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

// longestFirst sorts values for masking, since one may be the start of another.
func longestFirst(values []string) []string {
	slices.SortFunc(values, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return values
}
