package cassette

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	credentialName = regexp.MustCompile(`(?i)(^cookie|authorization|secret|passw(or)?d|passphrase|(api|subscription|access|secret|private)[_-]?key|` +
		`(access|refresh|auth|api|session|bearer|private|secret|security|(^|[_-])(id|app|bot|user))[_-]?token)$`)
	// These name a credential in one API, and ordinary data in the next.
	ambiguousName      = regexp.MustCompile(`(?i)(^key|^sig|signature|(^|[_-])token)$`)
	pagingName         = regexp.MustCompile(`(?i)(page|paging|pagination|next|continuation|cursor)[_-]token$`)
	credentialVariable = regexp.MustCompile(`(?i)(key|token|secret|passw(or)?d|passphrase|credential|signature)s?(_|$)|(^|_)(pass|pat|auth|sig)(_|$)|_pwd$`)
)

// isCredentialHeader needs no look at the value, since ordinary data seldom travels in a header.
func isCredentialHeader(name string) bool {
	return credentialName.MatchString(name) || isAmbiguous(name)
}

func isAmbiguous(name string) bool {
	return ambiguousName.MatchString(name) && !pagingName.MatchString(name)
}

// AddVariable tells of a variable in the subject's environment. If it is named like a credential, see [Scrubber.AddCredential].
func (s *Scrubber) AddVariable(name, value string) {
	if credentialVariable.MatchString(name) {
		s.AddCredential(value)
	}
}

// AddCredential makes value a secret once it is sent in a field such as "key", whatever it looks like.
// So the stand-in that a subject has on replay matches the real key that it had while recording.
func (s *Scrubber) AddCredential(value string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if value = strings.TrimSpace(value); !slices.Contains(s.credentials, value) {
		s.credentials = append(s.credentials, value)
	}
}

// isSecret judges a field of a query, a form or a JSON object.
func (s *Scrubber) isSecret(name, value string) bool {
	switch {
	case value == "":
		return false
	case credentialName.MatchString(name):
		return true
	case !isAmbiguous(name):
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Contains(s.credentials, value) || looksSecret(value)
}

// looksSecret reports whether value could be a generated key. In doubt it says yes, since a leak is the greater harm.
func looksSecret(value string) bool {
	const short, long, veryLong = 16, 20, 32
	has := func(kind func(rune) bool) bool { return strings.ContainsFunc(value, kind) }
	unbroken := !has(func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	switch {
	case len(value) < short || has(func(r rune) bool { return r > unicode.MaxASCII }):
		return false
	case strings.Count(value, " ") > len(value)/10:
		return false // prose; a few spaces may be the + signs of unescaped base64
	case has(unicode.IsDigit):
		return len(value) >= long || unbroken && has(unicode.IsLetter)
	case unbroken && len(value) >= veryLong:
		return true
	}
	capitals := 0
	for _, r := range value {
		if unicode.IsUpper(r) {
			capitals++
		}
	}
	return has(unicode.IsLower) && capitals*4 > len(value) // more than camel case has
}
