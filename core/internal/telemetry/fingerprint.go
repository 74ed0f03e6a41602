package telemetry

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"
	"sync"
)

type replacement struct {
	pattern *regexp.Regexp
	with    string
}

// variableParts match what differs between two occurrences of one fault. All but the first two
// are the TypeScript server's, so that a fault has the same fingerprint in the logs of both.
var variableParts = sync.OnceValue(func() []replacement {
	return []replacement{
		{regexp.MustCompile(`([(,] ?request )[^\s)]+\)`), "${1}ID)"},
		{regexp.MustCompile(`\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b`), "ID"},
		{regexp.MustCompile(`/[^\s:]+|\\\\`), "<path>"},
		{regexp.MustCompile(`(?i)line \d+`), "line N"},
		{regexp.MustCompile(`:\d+:\d+`), ":N:N"},
		{regexp.MustCompile(`\b\d{5,}\b`), "N"},
	}
})

// Fingerprint returns twelve hexadecimal digits that all occurrences of one fault share.
func Fingerprint(category Category, message string) string {
	for _, p := range variableParts() {
		message = p.pattern.ReplaceAllString(message, p.with)
	}
	runes := []rune(strings.TrimSpace(message))
	sum := sha256.Sum256([]byte(string(category) + ":" + string(runes[:min(len(runes), 200)])))
	return hex.EncodeToString(sum[:6])
}
