package mcode

import (
	"fmt"
	"strings"

	"github.com/retake-harness/retake/internal/lazyregexp"
	"github.com/retake-harness/retake/internal/redact"
)

// secretName matches the name of a setting or flag that holds a secret, or a collection that may hold some.
var secretName = lazyregexp.New(`(?i)(key|token|secret|pass(word|phrase|wd)?|pwd|credential|auth(orization)?|bearer|` +
	`cookie|header|env|\bpat)s?([_-]?(\d+|backup|old))?$`)

// mask returns the value of a named setting without its secrets.
func mask(name string, value any) any {
	// A number under a plural, such as maxTokens, is a count.
	if _, number := value.(int); number && strings.HasSuffix(name, "s") {
		return value
	}
	return maskValue(value, secretName().MatchString(name))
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

// A key may go by any name in a URL, or by none.
var (
	urlUser    = lazyregexp.New(`(://)(?:[^\s/:]*:\S*|[^\s/]*)@|^[^\s/:]+:\S+@(\w+\()`) // or that of a MySQL DSN
	urlQuery   = lazyregexp.New(`://[^\s?#]*[?#]\S*`)
	queryValue = lazyregexp.New(`([?#&](?:[^&#=]*=)?)[^&#]+`)
	longWord   = lazyregexp.New(`[A-Za-z0-9]{24,}`)
)

// maskText also masks all of a URL's user and query values, and any long word that looks drawn at random.
func maskText(text string) string {
	text = urlUser().ReplaceAllString(text, "${1}"+redact.Mask+"@${2}")
	text = urlQuery().ReplaceAllStringFunc(text, func(url string) string {
		return queryValue().ReplaceAllString(url, "${1}"+redact.Mask)
	})
	return longWord().ReplaceAllStringFunc(redact.Secrets(text), func(word string) string {
		if redact.LooksRandom(word) {
			return redact.Mask
		}
		return word
	})
}

// maskArgs masks a program's arguments, with the values of flags such as --api-key, and of any NAME=value.
func maskArgs(program string, args []string) []string {
	masked := make([]string, len(args))
	for i, arg := range args {
		name, _, assigned := strings.Cut(arg, "=")
		isVariable := name == strings.ToUpper(name)
		isURL := strings.Contains(name, "://")
		switch {
		case i > 0 && awaitsSecret(args[i-1]):
			masked[i] = redact.Mask
		case assigned && !isURL && (isVariable || secretName().MatchString(name)):
			masked[i] = name + "=" + redact.Mask
		default:
			masked[i] = maskAfter(program+" "+strings.Join(masked[:i], " ")+" ", maskText(arg))
		}
	}
	return masked
}

// maskAfter masks an argument that only the line before it shows to be a secret, as after sshpass -p.
func maskAfter(line, arg string) string {
	if masked, ok := strings.CutPrefix(redact.Secrets(line+arg), redact.Secrets(line)); ok {
		return masked
	}
	return arg
}

// awaitsSecret reports whether arg is a flag whose secret value is the next argument.
func awaitsSecret(arg string) bool {
	return strings.HasPrefix(arg, "-") && !strings.Contains(arg, "=") && secretName().MatchString(arg)
}
