package secret

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// longValue is the length from which a value that is no word will not turn up by chance.
const longValue = 12

// blanks are what a program sends when it has no value, or a server in place of one.
var blanks = []string{
	"", "undefined", "null", "none", "nil", "<nil>", "nan", "true", "false", "[object object]", "[object promise]",
}

func isBlank(value string) bool {
	return listed(blanks, strings.TrimSpace(value))
}

var (
	// template matches a mask, a reference to a secret, or an example of one.
	template     = regexp.MustCompile(`^[<\[{$%].*[>\]}%)]$|^\$[A-Z_]+$|\*\*\*|•|(?i:^your[ _-]|^x+$|redacted)`)
	variableName = regexp.MustCompile(`^[A-Z]+(_[A-Z]+)+$`)

	sentence = regexp.MustCompile(`^\p{Lu}\p{Ll}* \D*$|^\D*[.?!…]$|` +
		`(?i:\b(is|are|be|the|an?|your|must|not|too|of|to|for|can)\b)`)
	fileName = regexp.MustCompile(`^[\w.-]*/.*\.[a-zA-Z]\w{1,4}$|\.[a-z]{3,4}$|^[a-z]+/[a-z]+/|^[~.]*/[\w.-]+/|://`)
	uuid     = regexp.MustCompile(`^[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}$`)
)

func isProse(value string) bool { return strings.Contains(value, " ") && sentence.MatchString(value) }

// isWord reports whether value could be a word or a small number.
func isWord(value string) bool {
	const longestWord = 15
	if strings.Trim(value, digits) == "" {
		return len(value) < longValue
	}
	for i, r := range value {
		mixedCase := i > 0 && unicode.IsUpper(r) && value != strings.ToUpper(value)
		if !unicode.IsLetter(r) || mixedCase {
			return false
		}
	}
	return len(value) <= longestWord
}

// isDistinctive reports whether value can be looked for in any text.
func isDistinctive(value string) bool { return len(value) >= 6 && !isWord(value) }

const shortestOpaque = 16

// isOpaque reports whether value could be a token: long, unbroken, and no path or address.
func isOpaque(value string) bool {
	switch {
	case len(value) < shortestOpaque || strings.HasPrefix(value, "0x"):
		return false
	case strings.ContainsFunc(value, isUnprintable) || strings.ContainsAny(value, `"(){}<>@`):
		return false
	case strings.Count(value, " ") > len(value)/16: // a few may be the + signs of base64 in a URL
		return false
	case fileName.MatchString(value):
		return false
	}
	mixed := strings.ContainsAny(value, digits) && strings.ContainsAny(value, lower+upper)
	return mixed || isJumbled(value)
}

// isShortToken reports whether value is a jumble of letters and digits that is too short to be opaque.
func isShortToken(value string) bool {
	const shortest = 10
	short := len(value) >= shortest && len(value) < shortestOpaque
	plain := strings.Trim(value, digits+lower+upper+"-_") == ""
	return short && plain && strings.ContainsAny(value, digits) && isJumbled(value)
}

// isPath reports whether value is that of a file, which a variable such as KEY may well hold.
func isPath(value string) bool {
	return strings.Contains(value, "/") && fileName.MatchString(value) && !isJumbled(value)
}

// isCompoundName reports whether value is words and numbers with separators, as the name of a stored secret is.
func isCompoundName(value string) bool {
	return strings.ContainsAny(value, "-_/.") && !isJumbled(value)
}

// isGenerated reports whether value looks drawn at random.
func isGenerated(value string) bool { return isOpaque(value) && isJumbled(value) }

// isJumbled reports whether letters, capitals and digits alternate more than in a name, or run on for longer.
func isJumbled(value string) bool {
	const longMixedRun, longRun = 16, 28
	runs := strings.FieldsFunc(value, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	changes := 0
	for _, run := range runs {
		for i := 1; i < len(run); i++ {
			before, at := rune(run[i-1]), rune(run[i])
			if unicode.IsDigit(before) != unicode.IsDigit(at) || unicode.IsLower(before) && unicode.IsUpper(at) {
				changes++
			}
		}
	}
	if changes*5 >= len(value) {
		return true
	}
	return slices.ContainsFunc(runs, func(run string) bool {
		letters, numbers := strings.ContainsAny(run, lower+upper), strings.ContainsAny(run, digits)
		oneCase := run == strings.ToLower(run) || run == strings.ToUpper(run)
		return letters && (numbers && len(run) >= longMixedRun || oneCase && len(run) >= longRun)
	})
}
