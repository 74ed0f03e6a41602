package repeat

import (
	"iter"
	"strings"
)

// A Pool packs texts so that what they have in common is in memory once.
// It is safe for concurrent use, and its zero value is ready.
type Pool struct{ pieces Table[struct{}] }

// A Packed is a text in pieces, which it may share with others.
type Packed []*Stretch[struct{}]

const shortestPiece, longestPiece = 1 << 10, 64 << 10

// Pack returns text in pieces.
func (p *Pool) Pack(text string) Packed {
	if len(text) < shortestPiece {
		return Packed{{Text: text}}
	}
	var packed Packed
	for text != "" {
		piece := p.pieces.Leading(text, shortestPiece)
		if piece == nil {
			piece = p.pieces.Find(text[:endOfPiece(text)], shortestPiece, func(string) (nothing struct{}) { return })
		}
		packed = append(packed, piece)
		text = text[len(piece.Text):]
	}
	return packed
}

// endOfPiece cuts by the content, after a JSON object or else a line, so that texts are cut alike again soon after
// a place where they differ.
func endOfPiece(text string) int {
	text = text[:min(len(text), longestPiece)]
	if len(text) <= shortestPiece {
		return len(text)
	}
	for _, mark := range []string{`"}`, "\n"} {
		if at := strings.Index(text[shortestPiece:], mark); at >= 0 {
			return shortestPiece + at + len(mark)
		}
	}
	return len(text)
}

// Pieces yields the text from its start to its end.
func (p Packed) Pieces(yield func(string) bool) {
	for _, piece := range p {
		if !yield(piece.Text) {
			return
		}
	}
}

// Join returns the text of some pieces, which it goes through twice.
func Join(pieces iter.Seq[string]) string {
	var last string
	size := 0
	for last = range pieces {
		size += len(last)
	}
	if size == len(last) {
		return last
	}
	var b strings.Builder
	b.Grow(size)
	for piece := range pieces {
		b.WriteString(piece)
	}
	return b.String()
}
