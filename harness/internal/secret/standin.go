package secret

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// StandIn returns the value that a program gets for a credential variable. No ordinary text
// holds it, and no format escapes it.
func StandIn(name string) string {
	words := notInName.ReplaceAllString(strings.ToLower(strings.ReplaceAll(name, "_", "-")), "-")
	return "replay-" + words + "-" + fingerprint(name)
}

const (
	digits = "0123456789"
	lower  = "abcdefghijklmnopqrstuvwxyz"
	upper  = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

	// Programs split tokens at these, so a stand-in has them where the secret did.
	separators = "-_.:|=\r\n"
)

// alphabets are tried in order.
var alphabets = []string{digits, digits + "abcdef", digits + "ABCDEF", digits + lower, digits + upper}

// kindPrefix is the start of a long token that says what kind it is, such as ghp_ or sk-ant-.
var kindPrefix = regexp.MustCompile(
	`^(?:AKIA|ASIA|AIza|ya29\.|github_pat_|[a-z]{2,5}[_-](?:(?:live|test|ant|proj)[_-])?)`)

// newStandIn makes a value of the same shape as value. It depends on that shape, and on how many of
// the shape came before, and on nothing else of value: so it tells nothing, and a new recording gets it again.
func (s *Scrubber) newStandIn(value string) string {
	prefix, alphabet, shape := shapeOf(value)
	if s.issued == nil {
		s.issued = map[string]int{}
	}
	kind := prefix + alphabet + shape
	for {
		s.issued[kind]++
		random := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, kind, s.issued[kind]))))
		standIn := []byte(shape)
		for i, c := range standIn {
			if c == 'x' {
				standIn[i] = alphabet[random.IntN(len(alphabet))]
			}
		}
		if len(alphabet) > 16 { // more than hexadecimal, so it can spell a word
			markAsStandIn(standIn, alphabet)
		}
		made := prefix + string(standIn)
		if made != value && !s.knows(made) {
			return made
		}
	}
}

// shapeOf describes a secret. In its shape, x is any character of the alphabet.
func shapeOf(value string) (prefix, alphabet, shape string) {
	const longToken, longBase64 = 20, 32
	if len(value) >= longToken && isOpaque(value) {
		prefix = kindPrefix.FindString(value)
	}
	rest := value[len(prefix):]
	alphabet = digits + lower + upper
	for _, candidate := range alphabets {
		if strings.Trim(rest, candidate+separators) == "" {
			alphabet = candidate
			break
		}
	}
	isBase64URL := alphabet == digits+lower+upper && len(rest) >= longBase64 // whose - and _ fall at random
	marks := []byte(rest)
	for i, c := range marks {
		if strings.IndexByte(separators, c) < 0 || isBase64URL && (c == '-' || c == '_') {
			marks[i] = 'x'
		}
	}
	shape = string(marks)
	// A short stand-in could be taken for other text.
	return prefix, alphabet, strings.Repeat("x", max(longValue-strings.Count(shape, "x"), 0)) + shape
}

// markAsStandIn lets a reader see that a long stand-in is one, and keeps it valid base64 for a strict decoder.
func markAsStandIn(standIn []byte, alphabet string) {
	mark := "retake"
	zero := byte('A') // a last digit of base64 whose spare bits are zero
	switch alphabet {
	case digits + upper:
		mark = strings.ToUpper(mark)
	case digits + lower:
		zero = 'g'
	}
	if len(standIn) >= len(mark)+longValue && !strings.ContainsAny(string(standIn[:len(mark)]), separators) {
		copy(standIn, mark)
	}
	standIn[len(strings.TrimRight(string(standIn), separators))-1] = zero
}
