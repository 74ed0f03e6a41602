package cassette

import (
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/redact"
)

const setCookie = "Set-Cookie"

var (
	keptHeader = regexp.MustCompile(`(?i)^(content-(type|disposition|encoding|language|location|range)|accept-ranges|allow|` +
		`(operation-)?location|link|etag|last-modified|cache-control|mcp-session-id|www-authenticate|` +
		`retry-after.*|x-should-retry|(x-)?rate-?limit.*|(x-(wp-)?)?total.*|x-ms-continuation|` +
		`(x-)?(pages?|paging|pagination|per-page|current-page|last-page|next|prev|previous|cursor|continuation|has-more|has-next|offset|limit|count)(-.*)?)$`)
	headerPattern = regexp.MustCompile(`^[\w.*-]+$`)
	queryField    = regexp.MustCompile(`[?&#]([\w.-]+)=([^&#<>\s"]+)`)
)

// CheckHeaderPattern says why pattern cannot be one of [Scrubber.KeepHeaders], if so.
func CheckHeaderPattern(pattern string) error {
	switch {
	case !headerPattern.MatchString(pattern):
		return fmt.Errorf("%q is not a header's name; give one name to an item, with * for any text, as in [X-Region, 'X-Acme-*']", pattern)
	case strings.EqualFold(pattern, setCookie):
		return fmt.Errorf("%s is never stored, though the subject gets it while recording; take it out of the list", setCookie)
	}
	return nil
}

func (s *Scrubber) keepsInResponse(name string) bool {
	return keptHeader.MatchString(name) || !strings.EqualFold(name, setCookie) && slices.ContainsFunc(s.KeepHeaders, func(pattern string) bool {
		matched, _ := path.Match(strings.ToLower(pattern), strings.ToLower(name))
		return matched
	})
}

// Passed returns the response headers that a subject gets from a real upstream:
// those that a replay would give it, and cookies, without which it could not log in.
func (s *Scrubber) Passed(header http.Header) http.Header {
	passed := http.Header{}
	for name, values := range header {
		if name == setCookie || s.keepsInResponse(name) {
			passed[name] = slices.Clone(values)
		}
	}
	return passed
}

// learnHeader learns the credentials in a response's stored headers, and in the URLs that they hold.
func (s *Scrubber) learnHeader(header http.Header) {
	for name, values := range header {
		if !s.keepsInResponse(name) {
			continue
		}
		for _, value := range values {
			if isCredentialHeader(name) {
				s.AddSecret(value)
			}
			for _, field := range queryField.FindAllStringSubmatch(value, -1) {
				if secret := unescape(field[2]); s.isSecret(field[1], secret) {
					s.AddSecret(secret)
					s.AddSecret(field[2])
				}
			}
		}
	}
}

func (s *Scrubber) header(header http.Header, keeps func(name string) bool) http.Header {
	kept := http.Header{}
	for name, values := range header {
		if !keeps(name) {
			continue
		}
		for _, value := range values {
			if isCredentialHeader(name) {
				value = redact.Mask
			}
			kept.Add(name, s.text(value))
		}
	}
	return kept
}
