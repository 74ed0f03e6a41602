package redact

import (
	"strings"
	"sync"
)

// JWTMask stands in the place of a JSON Web Token.
const JWTMask = "***JWT_REDACTED***"

// pathKeys are known only by what stands before them: those of Slack's and Discord's webhooks, and of Telegram's bots.
var pathKeys = []pattern{
	newPattern(`((?:services|workflows|triggers)/T[A-Z0-9]{7,}/(?:[A-Z0-9]{6,}/)+)[A-Za-z0-9]{20,}`, "${1}"+Mask, "s/T"),
	newPattern(`(webhooks/\d{15,}/)[\w-]{40,}`, "${1}"+Mask, "oks/"),
	newPattern(`(\d{8}:)AA[\w-]{24,}`, "${1}"+Mask, ":AA"),
}

// tokenShapes each lie within one line.
var tokenShapes = append([]pattern{
	newPattern(start+`eyJ[\w-]{5,}\.[\w-]{5,}\.[\w-]*`, "${1}"+JWTMask, "eyJ"),
	newPattern(start+`sk-[\w-]{16,}`, "${1}sk-"+Mask, "sk-").
		except(`^` + start + `sk(?:[-_]+(?:[a-z]{1,14}|\d{1,3})){2,}$`), // a CSS class or a package
	newPattern(start+`(?:gh[pousr][_-]|github_pat_|glpat-|xox[a-z]-|[sr]k_(?:live|test)_)[\w-]{10,}`, "${1}"+Mask,
		"ghp", "gho_", "gho-", "ghu", "ghs", "ghr", "github_pat_", "glpat-", "xox", "k_live_", "k_test_"),
	newPattern(start+`(?:(?:AKIA|ASIA)[A-Z0-9]{16}\b|AIza[\w-]{35}|npm_[A-Za-z0-9]{36}|hf_[A-Za-z0-9]{30,})`,
		"${1}"+Mask, "AKIA", "ASIA", "AIza", "npm_", "hf_"),
}, pathKeys...)

// maskShapes runs the patterns on the lines that may hold a hint. In a long text that is far faster than on the whole.
func maskShapes(text string) string {
	var masked strings.Builder
	copied, end := 0, 0
	for {
		found := shapeHints().index(text[end:])
		if found < 0 {
			break
		}
		start := strings.LastIndexByte(text[:end+found], '\n') + 1
		line, _, _ := strings.Cut(text[start:], "\n")
		end = start + len(line)
		if changed := maskLine(line); changed != line {
			masked.WriteString(text[copied:start])
			masked.WriteString(changed)
			copied = end
		}
	}
	return masked.String() + text[copied:]
}

// FindShapes returns the words in text that are shaped like a well-known key.
func FindShapes(text string) []string { return find(tokenShapes, text) }

// FindPathKeys returns those of [FindShapes] that cannot be known without the text before them.
func FindPathKeys(text string) []string { return find(pathKeys, text) }

func find(shapes []pattern, text string) (found []string) {
	for _, p := range shapes {
		if !p.hinted(text) {
			continue
		}
		for _, match := range p.regexp().FindAllStringSubmatch(text, -1) {
			if p.mask(match[0]) != match[0] {
				found = append(found, match[0][len(match[1]):])
			}
		}
	}
	return found
}

func maskLine(line string) string {
	for _, p := range tokenShapes {
		if p.hinted(line) {
			line = p.mask(line)
		}
	}
	return line
}

var shapeHints = sync.OnceValue(func() *sieve {
	var s sieve
	var hints []string
	for _, p := range tokenShapes {
		hints = append(hints, p.hints...)
	}
	for i, hint := range hints {
		for place := range s {
			s[place][hint[place]] |= 1 << (i % 64)
		}
	}
	return &s
})

// A sieve looks for the first three bytes of many words in one pass. For each of the three places and
// each byte, it has a bit for every word with that byte there.
type sieve [3][256]uint64

// index returns the first offset at which a word may start, or -1.
func (s *sieve) index(text string) int {
	for i := range len(text) - 2 {
		if s[0][text[i]]&s[1][text[i+1]]&s[2][text[i+2]] != 0 {
			return i
		}
	}
	return -1
}
