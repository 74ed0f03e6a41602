// Package extract finds the code or the plan within a model's answer.
package extract

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A block is the content of one Markdown fence.
type block struct{ language, code string }

var fence = regexp.MustCompile("^(`{3,}|~{3,})[ \t]*([^\\s`]*)[^`]*$")

// Code returns the source code in an answer, without its Markdown fence and any prose
// around that. An answer without a fence is all code, and comes back byte for byte.
func Code(answer, language string) (string, error) {
	lines := slices.Collect(strings.Lines(answer))
	first := slices.IndexFunc(lines, fence.MatchString)
	if first < 0 || !isProse(lines[:first]) {
		return answer, nil
	}
	if opening := fence.FindStringSubmatch(lines[first]); isDocument(language) && !isDocument(opening[2]) && len(opening[1]) == 3 {
		return answer, nil // the fence is a part of the document
	}
	blocks, err := fencedBlocks(lines[first:], isDocument(language))
	if err != nil {
		return "", err
	}
	if len(blocks) > 1 {
		blocks = slices.DeleteFunc(blocks, func(b block) bool { return !strings.EqualFold(b.language, language) })
	}
	if len(blocks) != 1 {
		return "", errors.New("the reply holds several code blocks, and it is not clear which is the file")
	}
	return blocks[0].code, nil
}

func isDocument(language string) bool {
	return slices.Contains([]string{"markdown", "md", "mdx"}, strings.ToLower(language))
}

// fencedBlocks splits lines, which begin with a fence. Models nest fences of one length, so a bare
// one closes its block only if prose follows it, and in a document only if it is the last.
func fencedBlocks(lines []string, document bool) ([]block, error) {
	opening := fence.FindStringSubmatch(lines[0])
	depth := 0
	for i := 1; i < len(lines); i++ {
		match := fence.FindStringSubmatch(lines[i])
		if match == nil || !strings.HasPrefix(match[1], opening[1]) {
			continue
		}
		rest := lines[i+1:]
		next := slices.IndexFunc(rest, fence.MatchString)
		found := []block{{opening[2], strings.Join(lines[1:i], "")}}
		switch {
		case match[2] != "":
			depth++
		case depth > 0:
			depth--
		case next < 0:
			return found, nil
		case document || !isProse(rest[:next]):
			depth++
		default:
			others, err := fencedBlocks(rest[next:], document)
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
	return !slices.ContainsFunc(lines, codeLine.MatchString)
}

var codeLine = regexp.MustCompile(`[;{(]\s*$|"""|'''|^\w+ ?:?= ?`)
