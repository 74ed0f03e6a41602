// Package grep finds the lines that match a regular expression. Go's engine is slow on large inputs, so an
// automaton runs the pattern, and only on the lines that hold text which every match must contain.
package grep

import (
	"bytes"
	"context"
	"iter"
	"regexp"
	"regexp/syntax"
	"sync"
)

// A Matcher is a compiled pattern. It is safe for concurrent use.
type Matcher struct {
	pattern  *regexp.Regexp
	needles  []needle  // a matching line holds one of these; nil if nothing is known
	literal  bool      // holding a needle is matching
	automata sync.Pool // of *dfa
}

// Compile parses a pattern in Go's syntax.
func Compile(pattern string) (*Matcher, error) {
	compiled, err := regexp.Compile(pattern)
	if err != nil {
		return nil, err
	}
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil, err
	}
	program, err := syntax.Compile(tree.Simplify())
	if err != nil {
		return nil, err
	}
	m := &Matcher{pattern: compiled, needles: required(tree.Simplify())}
	m.automata.New = func() any { return newDFA(program) }
	if len(m.needles) == 1 && tree.Op == syntax.OpLiteral {
		only := m.needles[0]
		m.literal = string(only.text) == string(tree.Rune) && !only.fold && !bytes.ContainsAny(only.text, "\r\n")
	}
	return m, nil
}

// Index returns where in line the first match begins, or -1 if there is none.
func (m *Matcher) Index(line string) int {
	match := m.pattern.FindStringIndex(line)
	if match == nil {
		return -1
	}
	return match[0]
}

// Lines yields each matching line of data with its offset, without its LF or CRLF. It stops early if ctx ends.
func (m *Matcher) Lines(ctx context.Context, data []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		next := make([]int, len(m.needles)) // where each needle is found next, once looked for
		for i := range next {
			next[i] = -1
		}
		automaton := m.automata.Get().(*dfa)
		defer m.automata.Put(automaton)
		for from := 0; from < len(data) && ctx.Err() == nil; {
			at := len(data)
			if m.needles != nil {
				at = m.candidate(data, from, next)
			} else if found := automaton.find(ctx, data[from:]); found >= 0 {
				at = from + found
			}
			if at == len(data) {
				return
			}
			start := from + bytes.LastIndexByte(data[from:at], '\n') + 1
			end := len(data)
			if n := bytes.IndexByte(data[at:], '\n'); n >= 0 {
				end = at + n
			}
			line := bytes.TrimSuffix(data[start:end], []byte{'\r'})
			matches := m.literal || m.needles == nil || automaton.find(ctx, data[start:min(end+1, len(data))]) >= 0
			if matches && !yield(start, line) {
				return
			}
			from = end + 1
		}
	}
}

// candidate returns an offset, at or after from, in the next line that may match; len(data) if there is none.
func (m *Matcher) candidate(data []byte, from int, next []int) int {
	first := len(data)
	for i := range m.needles {
		if next[i] < from {
			next[i] = from + m.needles[i].index(data[from:])
		}
		first = min(first, next[i])
	}
	return first
}
