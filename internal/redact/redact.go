// Package redact masks secrets and paths in text that is about to be stored or shown.
package redact

import (
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

// Mask stands in the place of a secret.
const Mask = "***REDACTED***"

// minLiteral keeps placeholder keys such as "test" from masking ordinary words.
const minLiteral = 8

// A pattern is compiled on first use, and run only on text that holds one of its hints.
type pattern struct {
	hints    []string
	regexp   func() *regexp.Regexp
	replace  string
	spared   func() *regexp.Regexp // if set, the matches that stay
	assigned bool                  // a hint counts only in a name that is assigned to
}

func newPattern(expr, replace string, hints ...string) pattern {
	return pattern{hints: hints, regexp: lazyregexp.New(expr), replace: replace}
}

func (p pattern) except(expr string) pattern {
	p.spared = lazyregexp.New(expr)
	return p
}

// hinted reports whether text holds one of the pattern's hints.
func (p pattern) hinted(text string) bool {
	if p.assigned {
		return slices.ContainsFunc(p.hints, func(hint string) bool { return assignsTo(text, hint) })
	}
	return slices.ContainsFunc(p.hints, func(hint string) bool { return strings.Contains(text, hint) })
}

// assignment returns a pattern whose first group is a [label] and what follows it up to the value.
func assignment(operator, value string) pattern {
	p := newPattern(`(?i)(`+label+operator+`)`+value, "${1}"+Mask, labelHints...)
	p.assigned = true
	return p
}

// assignsTo reports whether a name that holds word is followed by a colon or an equals sign.
// Source code is full of such words, and this is far quicker than the patterns that it spares.
func assignsTo(lower, word string) bool {
	for {
		_, after, found := strings.Cut(lower, word)
		if !found {
			return false
		}
		lower = strings.TrimLeft(after, "abcdefghijklmnopqrstuvwxyz0123456789_")
		rest := strings.TrimLeft(lower, "\\\"' \t\r\n\f")
		if strings.HasPrefix(rest, ":") || strings.HasPrefix(rest, "=") {
			return true
		}
	}
}

func (p pattern) mask(text string) string {
	if p.spared == nil {
		return p.regexp().ReplaceAllString(text, p.replace)
	}
	return p.regexp().ReplaceAllStringFunc(text, func(match string) string {
		if p.spared().MatchString(match) {
			return match
		}
		return p.regexp().ReplaceAllString(match, p.replace)
	})
}

// start matches before a token: a word boundary, or an escape such as \n in JSON or %20 in a URL.
const start = `(\b|\\[nrt]|%[0-9A-Fa-f]{2})`

// sentenceEnds end a bare value as a space does, in the scripts that put no space after them.
const sentenceEnds = `，。；、！？`

// labelled finds secrets by what stands before them. Its hints are looked for in the lower-cased text.
var labelled = []pattern{
	newPattern(`-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[\w+/=\s\\:,-]*`, Mask, "private key"),
	newPattern(start+`(?:sk|gh[pousr]|xox[a-z])-[\w-]{8,}`, "${1}"+Mask,
		"sk-", "ghp-", "gho-", "ghu-", "ghs-", "ghr-", "xox"),
	newPattern(`(?i)((?:^|[\s"'])(?:set-)?cookie:[ \t]*)[\w.-]+=[^\n"']+`, "${1}"+Mask, "cookie:"),
	newPattern(`(?i)\b(bearer\s+)[\w.~+/=-]{8,}`, "${1}"+Mask, "bearer"),
	newPattern(`(?i)(authorization\\?["']?\s*[:=]\s*\\?["']?(?:basic|bearer|token)\s+)[\w.~+/=-]+`,
		"${1}"+Mask, "authorization"),
	newPattern(`(://[^\s:/@"']*:)[^\s/"']+@`, "${1}"+Mask+"@", "://"),
	newPattern(`(\s(?:-u|--user)[ =]["']?[^\s:"']+:)[^\s"']+`, "${1}"+Mask, "-u"),
	newPattern(`(\b(?:(?:mysql|mariadb)[\w-]*(?: [^\n|;&]*?)? -p|sshpass +-p *))[^\s"']+`, "${1}"+Mask,
		"mysql", "mariadb", "sshpass"),
	newPattern(`(?i)(<[\w.:-]*`+label+`>)[^<\s][^<\n]*</`, "${1}"+Mask+"</", "</"),
	newPattern(`(?i)([?&](?:key|sig|signature|x-amz-signature)=)[^\s&"'\\]+`, "${1}"+Mask,
		"key=", "sig=", "signature="),
	newPattern(`(?i)(--[\w-]*`+label+` +|pass(?:word|phrase) is:? +)`+
		`(?:"[^"\n]+"|'[^'\n]+'|[^\s-][^\s`+sentenceEnds+`]*)`,
		"${1}"+Mask, "--", "password is", "passphrase is"),
	// An assigned value: in JSON within a string, in double quotes, in single quotes, and bare.
	assignment(`\\"\s*[:=]\s*\\"`, `(?:[^\\"]|\\[^"])+`),
	assignment(`["']?\s*[:=]\s*"`, `(?:[^\\"\n]|\\.)+`),
	assignment(`["']?\s*[:=]\s*'`, `[^'\n]+`),
	assignment(`[ \t]*[:=][ \t]*`, `[^\s"'\\,;&=][^\s"'\\,;&`+sentenceEnds+`]*`),
}

// label matches the end of a secret's name, or an environment variable's name that holds such a word.
const label = `(?:(?:api|access|secret|private)[ _-]?key|token|pass(?:w(?:or)?d|phrase)|secret|credentials?|` +
	`(?-i:(?:_KEY|_PASS|_PWD|TOKEN|SECRET|PASSWORD)(?:_[A-Z0-9_]+)?))`

var labelHints = []string{"key", "token", "pass", "secret", "credential", "_pwd"}

// Literals masks the given secrets, except any shorter than eight bytes.
func Literals(text string, literals ...string) string {
	for _, secret := range literals {
		if len(secret) >= minLiteral {
			text = strings.ReplaceAll(text, secret, Mask)
		}
	}
	return text
}

// Tokens masks the given literal secrets and anything shaped like a well-known key.
// It leaves the surrounding text alone, so source code and JSON stay valid.
func Tokens(text string, literals ...string) string {
	text = Literals(text, literals...)
	if strings.Contains(text, keyHint) {
		text = privateKey().ReplaceAllString(text, Mask)
	}
	return maskShapes(text)
}

// Lines masks what [Tokens] does, but leaves each line of the text in its place.
// It also finds a private key whose lines have been quoted or numbered.
func Lines(text string, literals ...string) string {
	return maskShapes(maskKeyLines(Literals(text, literals...)))
}

// Secrets masks what [Tokens] does, and also whatever is labelled as a secret:
// bearer values, passwords in URLs, and values assigned to a key, token or password.
func Secrets(text string, literals ...string) string {
	text = Tokens(text, literals...)
	lower := strings.ToLower(text)
	for _, p := range labelled {
		if p.hinted(lower) {
			text = p.mask(text)
		}
	}
	return text
}

// A Labelled is a value that [Secrets] would mask for what stands before it. It need not be a secret.
type Labelled struct{ Label, Value string }

// LooksRandom reports whether a value is unlike any word or name of a program, and so can be masked without its label.
func LooksRandom(value string) bool { return random().MatchString(value) }

var random = lazyregexp.New(`[A-Za-z].*\d|\d.*[A-Za-z]|\d{8}|[A-Za-z][!@#%^&*+][A-Za-z]`)

// FindLabelled returns the labelled values in text.
func FindLabelled(text string) (found []Labelled) {
	lower := strings.ToLower(text)
	for _, p := range labelled {
		if !p.hinted(lower) || p.regexp().NumSubexp() == 0 {
			continue
		}
		for _, match := range p.regexp().FindAllStringSubmatch(text, -1) {
			_, closer, _ := strings.Cut(p.replace, Mask)
			found = append(found, Labelled{match[1], strings.TrimSuffix(match[0][len(match[1]):], closer)})
		}
	}
	return found
}
