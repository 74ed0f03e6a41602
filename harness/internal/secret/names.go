package secret

import (
	"regexp"
	"slices"
	"strings"
)

// A class is what a field's name says of its value. The classes are compared: a later one is surer of a secret.
type class int

const (
	ordinary   class = iota
	maybeKey         // names a credential in one API, and an object in the next
	maybeToken       // more often a credential
	credential
	password
)

// These are the ends of names, in lower case and without separators.
var (
	passwordNames   = []string{"password", "passwd", "passphrase", "passcode"}
	credentialNames = []string{
		"secret", "secretstring", "secretvalue", "authorization", "jwt", "clientassertion", "codeverifier",
		"apikey", "accesskey", "secretkey", "privatekey", "subscriptionkey", "authkey", "accountkey", "masterkey",
		"signingkey", "accesstoken", "refreshtoken", "authtoken", "apitoken", "sessiontoken", "bearertoken",
		"privatetoken", "secrettoken", "securitytoken", "idtoken", "apptoken", "bottoken", "usertoken",
	}
	tokenNames = []string{"token", "tokens", "secrets", "apikeys", "passwords", "credential", "credentials"}
	keyNames   = []string{
		"appkey", "applicationkey", "clientkey", "consumerkey", "encryptionkey", "sessionkey", "servicekey",
		"licensekey", "userinfo",
	}
	// Such tokens and keys say which page or object is meant.
	cursorNames = []string{
		"pagetoken", "pagingtoken", "paginationtoken", "nexttoken", "continuationtoken", "cursortoken", "synctoken",
		"deltatoken", "skiptoken", "idempotencytoken", "progresstoken", "idempotencykey", "partitionkey",
	}
)

func endsIn(name string, ends []string) bool {
	return slices.ContainsFunc(ends, func(end string) bool { return strings.HasSuffix(name, end) })
}

func isUnprintable(r rune) bool { return r < ' ' || r > '~' }

// lettersOf returns the letters of a name, in lower case.
func lettersOf(name string) string {
	return strings.Map(func(r rune) rune {
		r |= ' ' // the bit that makes an ASCII letter lower case
		if 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, name)
}

// classOf judges the name of a field in a body.
func classOf(name string) class {
	const longestName = 80
	if name == "" || len(name) > longestName || strings.ContainsFunc(name, isUnprintable) {
		return ordinary
	}
	name = lettersOf(name)
	switch {
	case endsIn(name, passwordNames) || name == "pass" || name == "pwd":
		return password
	case endsIn(name, credentialNames):
		return credential
	case endsIn(name, cursorNames):
		return ordinary
	case endsIn(name, tokenNames):
		return maybeToken
	case endsIn(name, keyNames) || name == "key" || name == "auth":
		return maybeKey
	}
	return ordinary
}

// classOfParam knows the names that mean a credential only in a URL or a form.
func classOfParam(name string) class {
	switch {
	case isSignature(name):
		return maybeToken
	case slices.Contains([]string{"code", "appid", "ticket", "sid", "session", "sessionid"}, lettersOf(name)):
		return maybeKey
	}
	return classOf(name)
}

func isSignature(name string) bool {
	letters := lettersOf(name)
	return letters == "sig" || letters == "hmac" || strings.HasSuffix(letters, "signature")
}

var sessionCookie = regexp.MustCompile(`(?i)sess|auth|token|jwt|login|remember|[cx]srf|sid$`)

// classOfCookie takes a cookie with any other name for a setting, unless its value says otherwise.
func classOfCookie(name string) class {
	if sessionCookie.MatchString(name) {
		return password
	}
	return max(classOf(name), maybeToken)
}

// classOfHeader is stricter than [classOf], since ordinary data seldom travels under such a name in a header.
func classOfHeader(name string) class {
	letters := lettersOf(name)
	c := classOf(name)
	switch {
	case endsIn(letters, []string{"tokens", "allowcredentials"}): // a count, or a flag
		return ordinary
	case c >= maybeToken || letters == "key" || letters == "xkey":
		return password
	case endsIn(letters, []string{"auth", "authentication"}):
		return password
	case strings.HasSuffix(letters, "key") && !endsIn(letters, cursorNames):
		return maybeToken
	default:
		return c
	}
}

var (
	credentialVariable = regexp.MustCompile(`(?i)(key|token|secret|passw(or)?d|passphrase|credential)(_|\d*$)|` +
		`(keys|secrets|credentials)$|(^|_)(pass|pat|auth|jwt|bearer|cookie)(_|$)|_pwd$`)
	// These say where a credential is or how it is used, or name another kind of key.
	settingVariable = regexp.MustCompile(`(?i)_(path|file|dir|ur[li]|endpoint|host|port|sock|domain|mode|type|method|` +
		`name|user(name)?|env|prefix|limit|ttl|timeout|enabled|required|provider|scopes?|region|version|format)$|` +
		`(^|_)(project|issue|cache|sort|partition|primary|object|s3|idempotency|public|space|monkey|hot)_?key$|` +
		`(^|_)(max|page|next)_|^google_application_credentials$`)
)

// IsVariable reports whether the name of an environment variable is that of a credential.
func (s Settings) IsVariable(name string) bool {
	switch {
	case s.Excludes(name):
		return false
	case listed(s.Include, name) || listed(s.Reveal, name):
		return true
	}
	hinted := holdAny([]string{strings.ToLower(name)}, variableHints)
	return hinted && credentialVariable.MatchString(name) && !settingVariable.MatchString(name)
}

// variableHints are a quick test in front of the patterns, which are slow.
var variableHints = []string{
	"key", "token", "secret", "pass", "_pat", "pat_", "cred", "auth", "jwt", "bearer", "cookie", "pwd",
}
