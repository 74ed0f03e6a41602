package match

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// A bag counts the words of a request's query and body, and its headers as a word each. It is a bag of words:
// their order is lost. Each of an update's bags is held against each other, so it is sorted by the words' numbers.
type bag []tally

type tally struct {
	word, count int32
	isHeader    bool
}

// A term is a word alone, or under the name of its field or header.
type term struct {
	name, word string
	isNamed    bool
}

// A vocabulary numbers the terms of the bags that are to be compared.
type vocabulary map[term]int32

func (v vocabulary) bagOf(leaves, headers []leaf) bag {
	named := map[term]int32{}
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for _, l := range leaves[2:] { // after the method and the path
		// Each word counts alone, and under its field's name, but not under the indexes on the way there.
		name := l.path[strings.LastIndexByte(l.path, '.')+1:]
		for word := range strings.FieldsFuncSeq(l.value, isBreak) {
			named[term{name, word, true}]++
		}
	}
	counts := make(map[term]int32, 2*len(named))
	for t, count := range named {
		counts[t] = count
		counts[term{word: t.word}] += count
	}
	for _, l := range headers {
		counts[term{l.path, l.value, true}]++
	}
	words := make(bag, 0, len(counts))
	for t, count := range counts {
		words = append(words, tally{v.number(t), count, strings.HasPrefix(t.name, headerPrefix)})
	}
	slices.SortFunc(words, func(a, b tally) int { return cmp.Compare(a.word, b.word) })
	return words
}

func (v vocabulary) number(t term) int32 {
	number, known := v[t]
	if !known {
		number = int32(len(v))
		v[term{strings.Clone(t.name), strings.Clone(t.word), t.isNamed}] = number // the clones let go of the request
	}
	return number
}

// A similarity says how much of a recorded request a sent one still has. What that has gained does
// not count, since each turn of a conversation has gained on the one before.
type similarity struct {
	kept, lost int
	related    bool // they share more than headers
}

func similarityOf(recorded, sent bag) similarity {
	var l similarity
	for _, was := range recorded {
		for len(sent) > 0 && sent[0].word < was.word {
			sent = sent[1:]
		}
		var kept int32
		if len(sent) > 0 && sent[0].word == was.word {
			kept = min(was.count, sent[0].count)
			l.related = l.related || !was.isHeader
		}
		l.kept += int(kept)
		l.lost += int(was.count - kept)
	}
	return l
}

func (l similarity) isCloserThan(other similarity) bool { return l.kept-l.lost > other.kept-other.lost }

// beats reports whether there is good reason to pass over an entry that was recorded earlier.
func (l similarity) beats(earlier similarity) bool {
	keepsMore := l.kept > earlier.kept
	keepsAsMuch := l.kept == earlier.kept && l.related
	return l.isCloserThan(earlier) && (keepsMore || keepsAsMuch)
}
