// Package redact masks secrets and paths in text that is about to be stored or shown.
package redact

import "strings"

// Mask stands in the place of a secret.
const Mask = "***REDACTED***"

// minLiteral keeps placeholder keys such as "test" from masking ordinary words.
const minLiteral = 8

// start matches before a token: a word boundary, or an escape such as \n in JSON or %20 in a URL.
const start = `(\b|\\[nrt]|%[0-9A-Fa-f]{2})`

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
	in := newPassage(Tokens(text, literals...))
	for _, p := range labelled {
		if matches := in.matches(p); len(matches) > 0 {
			in = newPassage(p.maskAt(in.text, matches))
		}
	}
	return in.text
}
