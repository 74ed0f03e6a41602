// Package extract finds the code or the plan within a model's answer.
package extract

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

// A block is the content of one Markdown fence.
type block struct{ language, code string }

// fence matches a line that opens or closes a block. Its groups are the marker and the language.
var fence = lazyregexp.New("^(`{3,}|~{3,})[ \t]*([^\\s`]*)[^`]*$")

// Code returns the source code in an answer, without its Markdown fence and any prose around that.
// An answer without a fence comes back byte for byte, unless it begins as talk does. In a document, that cannot be
// told from its text.
func Code(answer, language string) (string, error) {
	lines := slices.Collect(strings.Lines(answer))
	wanted, talks := family(language), sentence().MatchString(answer)
	if wanted != document {
		lines = withFenceAtMargin(lines, talks || markedUp().MatchString(answer))
	}
	first := slices.IndexFunc(lines, fence().MatchString)
	bare := first < 0 || wanted == document && !wrapsDocument(lines, first)
	switch {
	case bare && talks:
		return "", errors.New("the model answered in words, with no code block around the file; say more in task or context")
	case bare:
		return answer, nil
	case leadsIn(lines[:first]):
	case wanted != document && strings.HasSuffix(strings.TrimSpace(answer), "\n```"):
		return "", errors.New("it is not clear whether the text before the reply's code block is a part of the file")
	default:
		return answer, nil // the fence is in a string or a comment
	}
	blocks, err := fencedBlocks(lines[first:], wanted == document)
	if err != nil {
		return "", err
	}
	if len(blocks) > 1 {
		blocks = slices.DeleteFunc(blocks, func(b block) bool { return family(b.language) != wanted })
	}
	if len(blocks) != 1 {
		return "", errors.New("the reply holds several code blocks, and it is not clear which is the file")
	}
	// Instructions come as prose around a block of commands or of a patch, and a refusal may quote an error.
	got := family(blocks[0].language)
	quotedInProse := first > 0 && (got == "sh" || got == "console" || got == document)
	if got != wanted && (got == "diff" || quotedInProse) {
		return "", fmt.Errorf("the reply's code block is %s, not %s", blocks[0].language, language)
	}
	return blocks[0].code, nil
}

// withFenceAtMargin mends an opening fence that ends a sentence's line or, in an answer that talks, is indented.
func withFenceAtMargin(lines []string, talks bool) []string {
	at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "```") })
	if at < 0 {
		return lines
	}
	if parts := fenceAfterSentence().FindStringSubmatch(lines[at]); parts != nil {
		return slices.Replace(lines, at, at+1, parts[1]+"\n", parts[2])
	}
	if indent, _, _ := strings.Cut(lines[at], "```"); talks && strings.TrimSpace(indent) == "" {
		for i := at; i < len(lines); i++ {
			lines[i] = strings.TrimPrefix(lines[i], indent)
		}
	}
	return lines
}

// markedUp matches an answer that begins as only Markdown does, with a numbered step or in bold.
var markedUp = lazyregexp.New(`\A\s*(1[.)] |\*\*\S)`)

var fenceAfterSentence = lazyregexp.New("^(\\pL.*[:：.。!]) *(`{3,}[\\w+#-]*\\s*)$")

// leadsIn reports whether the lines before a fence are talk, and not the start of a file.
func leadsIn(lines []string) bool {
	lines = slices.DeleteFunc(slices.Clone(lines), caption().MatchString)
	announces := announcement().MatchString(strings.TrimRight(strings.Join(lines, ""), "* \t\r\n"))
	return isProse(lines) || announces && !slices.ContainsFunc(lines, codeLine().MatchString)
}

// document is the family of the languages that are prose, and may hold fences of their own.
const document = "markdown"

// families lists the names of one language, the usual one first.
var families = []string{
	document + " md mdx rst restructuredtext text txt plain plaintext asciidoc adoc org" +
		" handlebars hbs mustache jinja liquid gherkin",
	"sh bash zsh shell",
	"diff patch",
	"python py python3",
	"javascript js node jsx mjs cjs",
	"typescript ts tsx",
	"go golang",
	"rust rs",
	"ruby rb",
	"yaml yml",
}

// family returns the usual name of the language that a description such as "Python 3.12" or "POSIX shell" names.
func family(language string) string {
	words := strings.Fields(strings.ToLower(language))
	for _, list := range families {
		names := strings.Fields(list)
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(names, word) }) {
			return names[0]
		}
	}
	return strings.Join(words, " ")
}

// wrapsDocument reports whether the first fence encloses the document, and is not an example or an underline in it.
func wrapsDocument(lines []string, first int) bool {
	if first < 0 {
		return false
	}
	opening := fence().FindStringSubmatch(lines[first])
	marker, language := opening[1], opening[2]
	before := strings.TrimSpace(strings.Join(lines[:first], ""))
	after := strings.TrimSpace(strings.Join(lines[first+1:], ""))
	announced := first <= 2 && announcement().MatchString(before)
	mayUnderline := marker[0] == '~'
	switch {
	case first > 0 && (!announced || mayUnderline):
		return false
	case language == "" && len(marker) == 3:
		return first == 0 && strings.HasSuffix(after, marker)
	}
	return family(language) == document || len(marker) > 3
}

// announcement matches a lead-in, or only a file's name.
var announcement = lazyregexp.New("[:：]$|^[#*` ]*[\\w./-]+\\.(?i:md|mdx|txt|rst|adoc)[*`]*$")

// caption matches a line that is a heading, or only a file's name.
var caption = lazyregexp.New("^(#{1,6} .*|[*`]*[\\w./-]+\\.\\w+[*`:]*)\\s*$")

// sentence matches an answer that begins with one, which may be numbered or in bold.
var sentence = lazyregexp.New(`\A\s*(?:1[.)] )?(?:\*\*)?(?:` + spacedSentence + `|` + unspacedSentence + `|` + apology + `)`)

const (
	lineEnd          = `\**[ \t]*(?:\r?\n|\z)`
	spacedSentence   = `(?:\p{Lu}\p{Ll}*|OK)(?:['’-]\p{Ll}+)*[,!.]?(?: [^\s={}]+){2,} ?[.?!:…]` + lineEnd
	unspacedSentence = `[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}][^\n=;{}]*[。？！：.?]` + lineEnd
	// apology is English or Chinese, however it ends.
	apology = `(?:Sorry,|很?抱歉|对不起|I(?:['’][a-z]+)? [a-z'’]+ [a-z]+ )`
)

// fencedBlocks splits lines, which begin with a fence. Models nest fences of one length, so a bare
// one closes its block only if prose follows it, and in a document only if it is the last.
func fencedBlocks(lines []string, isDocument bool) ([]block, error) {
	opening := fence().FindStringSubmatch(lines[0])
	depth := 0
	for i := 1; i < len(lines); i++ {
		match := fence().FindStringSubmatch(lines[i])
		if match == nil || !strings.HasPrefix(match[1], opening[1]) {
			continue
		}
		rest := lines[i+1:]
		next := slices.IndexFunc(rest, fence().MatchString)
		found := []block{{opening[2], strings.Join(lines[1:i], "")}}
		switch {
		case match[2] != "":
			depth++
		case depth > 0:
			depth--
		case next < 0:
			return found, nil
		case isDocument || !isProse(rest[:next]):
			depth++
		default:
			others, err := fencedBlocks(rest[next:], isDocument)
			return append(found, others...), err
		}
	}
	return nil, errors.New("the reply opens a code block and does not close it")
}

// isProse reports whether lines read as sentences: the first starts as one does, and none ends as code does.
func isProse(lines []string) bool {
	text := strings.TrimLeft(strings.Join(lines, ""), " \t\r\n*")
	if text == "" {
		return true
	}
	if first, _ := utf8.DecodeRuneInString(text); !unicode.IsLetter(first) || unicode.IsLower(first) {
		return false
	}
	return !slices.ContainsFunc(lines, codeLine().MatchString)
}

var codeLine = lazyregexp.New(`[;{(]\s*$|"""|'''|<<|/\*|^\w+ ?:?= ?`)
