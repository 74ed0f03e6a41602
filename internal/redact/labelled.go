package redact

import (
	"fmt"
	"slices"
	"strings"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

// sentenceEnds end a bare value as a space does, in the scripts that put no space after them.
const sentenceEnds = `，。；、！？`

// labelled finds secrets by what stands before them. Its hints are looked for in the lower-cased text.
var labelled = []pattern{
	newPattern(`-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[\w+/=\s\\:,-]*`, Mask, "private key"),
	newPattern(start+`(?:sk|gh[pousr]|xox[a-z])-[\w-]{8,}`, "${1}"+Mask,
		"sk-", "ghp-", "gho-", "ghu-", "ghs-", "ghr-", "xox"),
	newPattern(`(?i)((?:^|[\s"'])(?:set-)?cookie:[ \t]*)[\w.-]+=[^\n"']+`, "${1}"+Mask, "cookie:"),
	newPattern(`(?i)\b(bearer\s+)[\w.~+/=-]{8,}`, "${1}"+Mask, "bearer"),
	newPattern(`(?i)(authorization\\?["']?\s*[:=]\s*\\?["']?(?:basic|bearer|token)\s+)[\w.~+/=-]+`,
		"${1}"+Mask, "authorization"),
	newPattern(`(://[^\s:/@"']*:)[^\s/"']+@`, "${1}"+Mask+"@", "://"),
	// A password with a slash, which is told from a port and a path by how it begins and ends.
	newPattern(`(://[\w.%+-]*:)\d*[A-Za-z+][\w+=-]*/[\w+/=-]*[\w+=-]@`, "${1}"+Mask+"@", "://"),
	// A key in the place of a user's name, as in Sentry's DSN; and the DSN of Go's MySQL driver, which has no scheme.
	newPattern(`(https?://)(?:[0-9a-f]{20,}|[A-Za-z0-9]{32,})@`, "${1}"+Mask+"@", "://"),
	newPattern(`(\w:)[^\s"':]+@tcp\(`, "${1}"+Mask+"@tcp(", "@tcp("),
	newPattern(`(\s(?:-u|--user)[ =]["']?[^\s:"']+:)[^\s"']+`, "${1}"+Mask, "-u"),
	newPattern(`(\b(?:(?:mysql|mariadb)[\w-]*(?: [^\n|;&]*?)? -p|sshpass +-p *))[^\s"']+`, "${1}"+Mask,
		"mysql", "mariadb", "sshpass"),
	newPattern(`(\b(?:(?:(?:docker|podman|az) login|mongo\w*)(?: [^\n|;&]*?)? -p|redis-cli(?: [^\n|;&]*?)? -a)`+
		` +["']?)[^\s"']+`, "${1}"+Mask, " login ", "mongo", "redis-cli"),
	newPattern(`(\bcurl(?: [^\n|;&]*?)? (?:-b|--cookie) +)(?:"[^"\n]*=[^"\n]+"|'[^'\n]*=[^'\n]+'|[\w.-]+=\S+)`,
		"${1}"+Mask, "curl"),
	newPattern(`(?i)(; ?pwd=)[^\s;"']+`, "${1}"+Mask, "pwd="), // in a connection string
	// A line of a .env file, whose value may hold any punctuation.
	newPattern(`(?m)^((?:export )?[A-Z0-9_]*`+variableLabel+`=)[^\s"'\\`+sentenceEnds+`]+`, "${1}"+Mask).whenAssigned(),
	newPattern(`(?i)(<[\w.:-]*`+label+`>)[^<\s][^<\n]*</`, "${1}"+Mask+"</", "</"),
	newPattern(`(?i)([?&](?:key|sig|signature|x-amz-signature)=)[^\s&"'\\]+`, "${1}"+Mask,
		"key=", "sig=", "signature="),
	newPattern(`(?i)(--[\w-]*`+label+` +|pass(?:word|phrase) is:? +)`+
		`(?:"[^"\n]+"|'[^'\n]+'|[^\s-][^\s`+sentenceEnds+`]*)`,
		"${1}"+Mask, "--", "password is", "passphrase is"),
	// Without an operator, only a long word with a digit is taken for the value.
	assignment(`["']?(?:,|:| \|| is| =)?\s+["']{0,3}`, `[\w+/=!@#%^&-]{12,}`).except(`[\s"'][^\s"'\d]*$`),
	// A value over several lines: in three quotes, or as a block of YAML.
	assignment(beforeString+`"""`, `[^"]+`),
	assignment(beforeString+`'''`, `[^']+`),
	assignment(`:[ \t]*[|>][-+]?\r?\n[ \t]+`, `[^\r\n]+(?:\r?\n[ \t]+[\w+/=-]{16,})*`),
	// An assigned value: in JSON within a string, in double quotes, in single quotes, and bare.
	assignment(`\\"\s*[:=]\s*\\"`, `(?:[^\\"]|\\[^"])+`),
	assignment(beforeString+`"`, `(?:[^\\"\n]|\\.)+`),
	assignment(beforeString+`'`, `[^'\n]+`),
	assignment(`[ \t]*\??=[ \t]*`, `[^\s"'\\,;&=][^\s"'\\,;&`+sentenceEnds+`]*`), // an & begins a URL's next parameter
	assignment(nameEnd+`[ \t]*[:：](?:\*\*[ \t])?[ \t]*`, `[^\s"'\\,;&=][^\s"'\\,;`+sentenceEnds+`]*`),
}

const (
	// label matches the end of a secret's name.
	label = `(?:(?:api|access|account|secret|private)[ _-]?key|token|pass(?:w(?:or)?d|phrase)|secret|credentials?|` +
		`密码|密钥|口令|令牌|(?-i:` + variableLabel + `))`
	// variableLabel is the same for an environment variable, in whose name the word may stand anywhere.
	variableLabel = `(?:_KEY|_PASS|_PWD|TOKEN|SECRET|PASSWORD)(?:_[A-Z0-9_]+)?`
	// nameEnd matches the Markdown around a name, or the way from a "name" to its "value", as in Kubernetes.
	nameEnd = "(?:\\*\\*|`|" + `["']?,?\s*["']?\bvalue)?`
	// beforeString matches from a name to its string: the end of an index, a type, an operator and a prefix.
	beforeString = nameEnd + `["']?\]?\s*(?::[\w &.?|<>\[\]]+=|string *=|:=|=>|[:=：](?:\*\*)?)\s*[bru@]{0,2}`
)

var labelHints = []string{"key", "token", "pass", "secret", "credential", "_pwd", "密码", "密钥", "口令", "令牌"}

// longestLead is how many bytes of a [label] may precede its hint.
const longestLead = len("account_")

// assignment returns a pattern whose first group is a [label] and what follows it up to the value.
func assignment(operator, value string) pattern {
	expr := `(?i)(` + label + operator + `)` + value
	p := newPattern(expr, "${1}"+Mask).whenAssigned()
	p.atLabel = lazyregexp.New(fmt.Sprintf(`\A(?s:.{0,%d}?)%s`, longestLead, expr))
	return p
}

func (p pattern) whenAssigned() pattern {
	p.assigned = true
	return p
}

// assignedNames returns the offsets, in order, of the [labelHints] in names that may be followed by a value.
// Source code is full of such words, and this is far quicker than the patterns that it spares.
func assignedNames(lower string) (offsets []int) {
	for _, hint := range labelHints {
		nameEnd, assigned := 0, false // of the last name, which may hold the hint many times
		for at := 0; ; at += len(hint) {
			skipped := strings.Index(lower[at:], hint)
			if skipped < 0 {
				break
			}
			if at += skipped; at >= nameEnd {
				rest := strings.TrimLeft(lower[at+len(hint):], "abcdefghijklmnopqrstuvwxyz0123456789_")
				nameEnd, assigned = len(lower)-len(rest), mayAssign(rest)
			}
			if assigned {
				offsets = append(offsets, at)
			}
		}
	}
	slices.Sort(offsets)
	return offsets
}

// mayAssign reports whether the text after a name may give that a value.
func mayAssign(text string) bool {
	text = strings.TrimLeft(text, "\\\"'`*], \t\r\n\f")
	follows := func(next string) bool { return strings.HasPrefix(text, next) }
	return slices.ContainsFunc([]string{":", "=", "?=", "：", "value", "string"}, follows) || beginsLongWord(text)
}

// beginsLongWord reports whether text, after any "is" or bar, begins with a long word that holds a digit.
func beginsLongWord(text string) bool {
	const shortest, longest = 10, 100 // a word of twelve may itself begin with "is"
	word := strings.TrimLeft(strings.TrimPrefix(text[:min(len(text), longest)], "is"), "| \t\r\n\f")
	word = word[:strings.IndexAny(word+" ", " \t\n(.")]
	return len(word) >= shortest && strings.ContainsAny(word, "0123456789")
}

// A Labelled is a value that [Secrets] would mask for what stands before it. It need not be a secret.
type Labelled struct{ Label, Value string }

// LooksRandom reports whether a value is unlike any word or name of a program, and so can be masked without its label.
func LooksRandom(value string) bool { return random().MatchString(value) }

var random = lazyregexp.New(`[A-Za-z].*\d|\d.*[A-Za-z]|\d{8}|[A-Za-z][!@#%^&*+][A-Za-z]`)

// FindLabelled returns the labelled values in text.
func FindLabelled(text string) (found []Labelled) {
	in := newPassage(text)
	for _, p := range labelled {
		before, closer, _ := strings.Cut(p.replace, Mask)
		if before == "" {
			continue // it has no label
		}
		for _, match := range in.matches(p) {
			label, value := text[match[2]:match[3]], text[match[3]:match[1]]
			found = append(found, Labelled{label, strings.TrimSuffix(value, closer)})
		}
	}
	return found
}

// RandomLabelled returns those of the labelled values in text that are neither words nor code.
func RandomLabelled(text string) (values []string) {
	for _, found := range FindLabelled(text) {
		value := strings.Trim(found.Value, "\"'`.,;)")
		if LooksRandom(value) && !strings.ContainsAny(value, "([{ ") {
			values = append(values, value)
		}
	}
	return values
}
