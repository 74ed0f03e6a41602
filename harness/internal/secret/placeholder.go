package secret

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"

	"github.com/retake-harness/retake/internal/redact"
)

const (
	placeholderStart = "${retake."
	variablePrefix   = "secret."
	sentPrefix       = "sent."
)

// Placeholder matches what stands for a secret in a stored request: ${retake.secret.VARIABLE},
// ${retake.sent.FIELD}, or one of the masks that earlier versions wrote.
var Placeholder = regexp.MustCompile(`\$\{retake\.(?:secret|sent)\.[\w.-]+\}|(?:sk-)?\*\*\*(?:JWT_)?REDACTED\*\*\*`)

var notInName = regexp.MustCompile(`[^a-z0-9_-]+`)

func placeholder(name string) string { return placeholderStart + name + "}" }

// sentPlaceholder stands for a secret of the program's own. With a value, it stands for that one alone.
func sentPlaceholder(field, value string) string {
	name := sentPrefix + notInName.ReplaceAllString(strings.ToLower(field), "-")
	if value != "" {
		name += "." + fingerprint(value)
	}
	return placeholder(name)
}

// fingerprint is long enough to tell values apart, and too short to give away a generated one.
func fingerprint(value string) string {
	sum := sha256.Sum256([]byte(value))
	return hex.EncodeToString(sum[:4])
}

// HasPlaceholder reports whether [Placeholder] matches in text.
func HasPlaceholder(text string) bool {
	// The pattern is slow, so a quick test comes first. "se" begins both "secret." and "sent.".
	hinted := strings.Contains(text, placeholderStart+"se") || redact.HoldsMask(text)
	return hinted && Placeholder.MatchString(text)
}

// VariableOf returns the name of the variable that a placeholder stands for, or "".
func VariableOf(stored string) string {
	name, ok := strings.CutPrefix(stored, placeholderStart+variablePrefix)
	if !ok {
		return ""
	}
	return strings.TrimSuffix(name, "}")
}

// Fits reports whether a recorded placeholder may stand for a part of a scrubbed request.
// One for a variable stands for that variable alone, unless lenient is set.
func Fits(stored, sent string, lenient bool) bool {
	switch {
	case stored == sent:
		return true
	case isBlank(sent):
		return false
	case VariableOf(stored) != "":
		return lenient
	}
	_, want := splitSent(stored)
	_, got := splitSent(sent)
	anyValue := want == "" // the placeholder has no fingerprint
	if anyValue || lenient && VariableOf(sent) != "" {
		return true
	}
	return want == got || want == fingerprint(sent)
}

// splitSent takes apart what [sentPlaceholder] makes. Any other text has neither part.
func splitSent(stored string) (field, fingerprint string) {
	if name, isSent := strings.CutPrefix(stored, placeholderStart+sentPrefix); isSent {
		field, fingerprint, _ = strings.Cut(strings.TrimSuffix(name, "}"), ".")
	}
	return field, fingerprint
}

func fieldOf(stored string) string {
	field, _ := splitSent(stored)
	return field
}
