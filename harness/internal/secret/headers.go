package secret

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

const setCookie = "Set-Cookie"

var (
	// keptInResponse matches the headers that a cassette stores. docs/cassettes.md lists them.
	keptInResponse = regexp.MustCompile(`(?i)^(content-(type|length|disposition|encoding|language|location|range)|` +
		`accept-ranges|allow|set-cookie|(operation-)?location|link|etag|last-modified|cache-control|mcp-session-id|` +
		`www-authenticate|retry-after.*|x-should-retry|(x-)?rate-?limit.*|(x-(wp-)?)?total.*|x-ms-continuation|` +
		`(x-)?(pages?|paging|pagination|per-page|current-page|last-page|next|prev|previous|cursor|continuation|` +
		`has-more|has-next|offset|limit|count)(-.*)?)$`)
	headerPattern = regexp.MustCompile(`^[\w.*-]+$`)
	// signed matches a credential that is worked out anew for each request.
	signed = regexp.MustCompile(`(?i)(signature|sig|response|mac)=`)
	// identifying matches the headers whose random values are ids.
	identifying = regexp.MustCompile(`(?i)^(if-|content-|accept|referer|origin|cookie)|` +
		`id$|idempotency|version|beta|cursor|page|continuation`)
)

// CheckHeaderPattern says why pattern cannot be one of [Scrubber.KeepHeaders], if so.
func CheckHeaderPattern(pattern string) error {
	if !headerPattern.MatchString(pattern) {
		return fmt.Errorf("%q is not a header's name; give one name to an item, with * for any text, "+
			"as in [X-Region, 'X-Acme-*']", pattern)
	}
	return nil
}

// keep returns the part of header whose names keeps accepts. The values are shared.
func keep(header http.Header, keeps func(name string) bool) http.Header {
	kept := http.Header{}
	for name, values := range header {
		if keeps(name) {
			kept[name] = values
		}
	}
	return kept
}

func (s *Scrubber) keepsInResponse(name string) bool {
	asked := slices.ContainsFunc(s.KeepHeaders, func(pattern string) bool {
		matched, _ := path.Match(strings.ToLower(pattern), strings.ToLower(name))
		return matched
	})
	return asked || keptInResponse.MatchString(name) || classOfHeader(name) == password
}

func keepsInRequest(name string) bool { return !cassette.IsIncidental(name) }

func (s *Scrubber) classifyHeader(name string) class {
	switch {
	case s.Settings.Excludes(name):
		return ordinary
	case listed(s.Settings.Include, name):
		return password
	}
	return classOfHeader(name)
}

// findInHeader judges a header's value as a whole.
func (s *Scrubber) findInHeader(p *part, way direction) []finding {
	value := p.text
	if scheme, token, ok := strings.Cut(value, " "); ok && p.credential {
		if strings.EqualFold(scheme, "Basic") {
			return findInBasic(p.header, token)
		}
		value = strings.TrimSpace(token)
	}
	f := finding{name: p.header, value: value, sure: p.credential, exact: !p.credential}
	var found bool
	switch {
	case isBlank(value) || isScheme(value) || s.Settings.Excludes(p.header) || HasPlaceholder(value):
		// There is nothing to hide.
	case p.credential:
		found = way == outgoing || !strings.HasPrefix(value, "eyJ") // findShapes deals with a JWT
	case s.classifyHeader(p.header) != ordinary:
		found = isOpaque(value)
	case way == outgoing:
		// Any header can carry a key, and all are stored.
		found = isGenerated(value) && !uuid.MatchString(value) && !identifying.MatchString(p.header)
	}
	if !found {
		return nil
	}
	return []finding{f}
}

// findInBasic finds the secrets of HTTP Basic authentication. Some APIs take their key as the user's name.
func findInBasic(name, encoded string) []finding {
	decoded, err := base64.StdEncoding.DecodeString(encoded)
	user, pass, ok := strings.Cut(string(decoded), ":")
	if err != nil || !ok {
		return []finding{{name: name, value: encoded, sure: true}}
	}
	var found []finding
	if !isBlank(pass) {
		found = append(found, finding{name: name, value: pass, sure: true})
	}
	if !isBlank(user) && (pass == "" || isOpaque(user)) {
		found = append(found, finding{name: name + "-user", value: user, sure: true})
	}
	return found
}

// dropSignature keeps only the scheme of a credential that holds a signature and its date or nonce.
func dropSignature(p *part) {
	scheme, rest, ok := strings.Cut(p.text, " ")
	if ok && p.credential && signed.MatchString(rest) {
		p.text = scheme + " " + sentPlaceholder(p.header, "")
	}
}

// IsCredentialHeader reports whether a header's name is that of one which carries credentials.
func IsCredentialHeader(name string) bool { return classOfHeader(name) == password || name == "Cookie" }
