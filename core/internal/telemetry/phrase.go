package telemetry

import "strings"

// A phrase is text to look for, in which "…" stands for anything.
type phrase struct {
	parts []string
	pairs pairSet
}

func phrases(texts ...string) []phrase {
	list := make([]phrase, len(texts))
	for i, text := range texts {
		list[i].parts = strings.Split(strings.ToLower(text), "…")
		for _, part := range list[i].parts {
			list[i].pairs.add(part)
		}
	}
	return list
}

// A pairSet hashes the pairs of adjacent bytes in a text. A phrase with a pair that a message
// lacks is not in it, which rules out nearly all phrases without a search.
type pairSet [4]uint64

func (s *pairSet) add(text string) {
	for i := 1; i < len(text); i++ {
		hash := text[i-1]*31 + text[i]
		s[hash/64] |= 1 << (hash % 64)
	}
}

// A haystack is a message made ready for many searches.
type haystack struct {
	text  string
	pairs pairSet
}

func newHaystack(message string) haystack {
	h := haystack{text: strings.ToLower(message)}
	h.pairs.add(h.text)
	return h
}

// find returns the offset just past the first of the phrases that the message holds, or -1.
func (h *haystack) find(phrases []phrase) int {
search:
	for i := range phrases {
		want, have := &phrases[i].pairs, &h.pairs
		missing := want[0]&^have[0] | want[1]&^have[1] | want[2]&^have[2] | want[3]&^have[3]
		if missing != 0 {
			continue
		}
		rest := h.text
		for _, part := range phrases[i].parts {
			var found bool
			_, rest, found = strings.Cut(rest, part)
			if !found {
				continue search
			}
		}
		return len(h.text) - len(rest)
	}
	return -1
}
