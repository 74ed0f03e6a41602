// Package csp gives the offline pages their Content Security Policy.
package csp

import (
	"crypto/sha256"
	"encoding/base64"
	"html/template"
	"strings"
)

// A Page holds what a page's template needs to run its own style and script.
type Page struct {
	Policy string
	Style  template.CSS
	Script template.JS
}

// Offline returns a page that may run this inline style and script, and load nothing. Both are trusted as they are.
func Offline(style, script string) Page {
	policy := "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script) +
		"; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
	return Page{policy, template.CSS(style), template.JS(script)}
}

// hash names an inline source as browsers do, with its line ends made \n.
func hash(source string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(source, "\r\n", "\n")))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
