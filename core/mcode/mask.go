package mcode

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/retake-harness/retake/internal/redact"
)

// secretSuffixes end the names of secrets, and of collections that may hold some.
var secretSuffixes = []string{
	"key", "token", "secret", "password", "passphrase", "credential", "authorization", "cookie", "header", "env",
}

// secretName reports whether a setting or flag of this name, singular or plural, holds a secret.
func secretName(name string) bool {
	name = strings.TrimRight(strings.ToLower(name), "s")
	return slices.ContainsFunc(secretSuffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// mask returns the value of a named setting without its secrets.
func mask(name string, value any) any {
	// A number under a plural, such as maxTokens, is a count.
	if _, number := value.(int); number && strings.HasSuffix(name, "s") {
		return value
	}
	return maskValue(value, secretName(name))
}

// maskValue returns a masked copy. If the value is secret, so is everything within it but its names and switches.
func maskValue(value any, secret bool) any {
	switch value := value.(type) {
	case nil, bool:
		return value
	case map[any]any:
		named := map[string]any{}
		for name, inner := range value {
			named[fmt.Sprint(name)] = inner
		}
		return maskValue(named, secret)
	case map[string]any:
		masked := map[string]any{}
		for name, inner := range value {
			if secret {
				masked[name] = maskValue(inner, true)
			} else {
				masked[name] = mask(name, inner)
			}
		}
		return masked
	case []any:
		masked := make([]any, len(value))
		for i, inner := range value {
			masked[i] = maskValue(inner, secret)
		}
		return masked
	}
	if secret && value != "" {
		return redact.Mask
	}
	if text, ok := value.(string); ok {
		return maskText(text)
	}
	return value
}

// maskText also masks all of a URL's user and query values, since a key may go by any name there.
func maskText(text string) string {
	address, err := url.Parse(text)
	if err != nil || address.Host == "" {
		return redact.Secrets(text)
	}
	base, query, hasQuery := strings.Cut(text, "?")
	if address.User != nil {
		base = address.Scheme + "://" + redact.Mask + "@" + address.Host + address.EscapedPath()
	}
	base = redact.Tokens(base)
	if !hasQuery {
		return base
	}
	pairs := strings.Split(query, "&")
	for i, pair := range pairs {
		pairs[i] = pair[:strings.IndexByte(pair, '=')+1] + redact.Mask
	}
	return base + "?" + strings.Join(pairs, "&")
}

// maskArgs masks a command line, with the values of flags such as --api-key, and of any NAME=value.
func maskArgs(args []string) []string {
	masked := make([]string, len(args))
	for i, arg := range args {
		name, _, assigned := strings.Cut(arg, "=")
		isVariable := name == strings.ToUpper(name)
		isURL := strings.Contains(name, "://")
		switch {
		case i > 0 && awaitsSecret(args[i-1]):
			masked[i] = redact.Mask
		case assigned && !isURL && (isVariable || secretName(name)):
			masked[i] = name + "=" + redact.Mask
		default:
			masked[i] = maskText(arg)
		}
	}
	return masked
}

// awaitsSecret reports whether arg is a flag whose secret value is the next argument.
func awaitsSecret(arg string) bool {
	return strings.HasPrefix(arg, "-") && !strings.Contains(arg, "=") && secretName(arg)
}
