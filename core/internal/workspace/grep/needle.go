package grep

import (
	"bytes"
	"encoding/binary"
	"regexp/syntax"
	"strings"
	"unicode/utf8"
)

// A needle is text to look for.
type needle struct {
	text []byte
	fold bool // text is lower-case ASCII, and matches in any case
	rare int  // the offset in text of its least common byte
}

// byFrequency lists the common bytes of source code, the most common first.
const byFrequency = " e\tt\nrnsoia,0lc.u)(dpfxm/_=g1hA\"bv:TyS2R{}EIOCw6kP3N4"

func rarity(b byte) int {
	if rank := strings.IndexByte(byFrequency, b); rank >= 0 {
		return rank
	}
	return len(byFrequency)
}

func newNeedle(text []byte, fold bool) needle {
	n := needle{text: text, fold: fold}
	for i, b := range text {
		if rarity(b) > rarity(text[n.rare]) {
			n.rare = i
		}
	}
	return n
}

// index returns the offset of the needle's first occurrence, or len(data).
func (n *needle) index(data []byte) int {
	if n.fold {
		return n.indexFolded(data)
	}
	// It jumps between occurrences of the rare byte.
	for from := n.rare; from < len(data); from++ {
		skip := bytes.IndexByte(data[from:], n.text[n.rare])
		if skip < 0 {
			break
		}
		from += skip
		if bytes.HasPrefix(data[from-n.rare:], n.text) {
			return from - n.rare
		}
	}
	return len(data)
}

// indexFolded looks only where the needle's first and last bytes both fit.
func (n *needle) indexFolded(data []byte) int {
	last := len(n.text) - 1
	for at := 0; at+last < len(data); {
		at += skipWords(data[at:], data[at+last:], n.text[0], n.text[last])
		for end := min(at+wordBytes, len(data)-last); at < end; at++ {
			if bytes.EqualFold(data[at:at+len(n.text)], n.text) {
				return at
			}
		}
	}
	return len(data)
}

const wordBytes = 8

// skipWords returns how many bytes, in whole words, have no place at which a holds x and b holds y, in either
// case. It tries a word's eight places at once. b must be no longer than a.
func skipWords(a, b []byte, x, y byte) (skipped int) {
	const ones, caseBits, highBits = 0x0101010101010101, 0x2020202020202020, 0x8080808080808080
	xs, ys := ones*uint64(x), ones*uint64(y)
	for a = a[:len(b)]; skipped+wordBytes <= len(b); skipped += wordBytes {
		wordA := binary.LittleEndian.Uint64(a[skipped : skipped+wordBytes])
		wordB := binary.LittleEndian.Uint64(b[skipped : skipped+wordBytes])
		differences := ((wordA ^ xs) | (wordB ^ ys)) &^ caseBits
		if hasZeroByte := (differences-ones)&^differences&highBits != 0; hasZeroByte {
			break
		}
	}
	return skipped
}

// required returns needles of which every match of re holds at least one, or nil if it knows none.
func required(re *syntax.Regexp) []needle {
	const maxNeedles = 16
	switch re.Op {
	case syntax.OpLiteral:
		return literal(re)
	case syntax.OpCapture, syntax.OpPlus:
		return required(re.Sub[0])
	case syntax.OpConcat:
		var best []needle
		for _, part := range re.Sub {
			if needles := required(part); selectivity(needles) > selectivity(best) {
				best = needles
			}
		}
		return best
	case syntax.OpAlternate:
		var all []needle
		for _, choice := range re.Sub {
			needles := required(choice)
			all = append(all, needles...)
			if needles == nil || len(all) > maxNeedles {
				return nil
			}
		}
		return all
	}
	return nil
}

func literal(re *syntax.Regexp) []needle {
	text := string(re.Rune)
	if re.Flags&syntax.FoldCase == 0 {
		if strings.ContainsRune(text, utf8.RuneError) { // it matches any invalid byte
			return nil
		}
		return []needle{newNeedle([]byte(text), false)}
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return nil
	}
	text = strings.ToLower(text)
	needles := []needle{newNeedle([]byte(text), true)}
	// Two ASCII letters also fold to other characters: the Kelvin sign and the long s.
	for letter, other := range map[rune]string{'k': "\u212a", 's': "\u017f"} {
		if strings.ContainsRune(text, letter) {
			needles = append(needles, newNeedle([]byte(other), false))
		}
	}
	return needles
}

// selectivity rates needles by the one that is likely to be found most often.
func selectivity(needles []needle) int {
	worst := 0
	for i, n := range needles {
		rating := 0
		for _, b := range n.text {
			rating += 10 + rarity(b)
			if b >= utf8.RuneSelf {
				rating += 1000
			}
		}
		if i == 0 || rating < worst {
			worst = rating
		}
	}
	return worst
}
