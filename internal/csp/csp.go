// Package csp gives the offline pages their Content Security Policy.
package csp

import (
	"crypto/sha256"
	"encoding/base64"
	"strings"
)

// Offline returns the policy of a page that may run one inline style and one inline script, and load nothing.
func Offline(style, script string) string {
	return "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script) +
		"; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
}

// hash names an inline source as browsers do, with its line ends made \n.
func hash(source string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(source, "\r\n", "\n")))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
