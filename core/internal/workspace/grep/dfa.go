package grep

import (
	"context"
	"encoding/binary"
	"regexp/syntax"
	"slices"
	"unicode/utf8"
)

// A dfa runs a pattern at one table lookup a byte, where Go's engine takes some fifty times as long. It makes each
// state when the text first leads there. It is not for concurrent use.
type dfa struct {
	program *syntax.Prog
	table   []state          // a row of 256 for each state: where each byte leads
	sets    []threads        // by row
	known   map[string]state // by the key of its threads
	wide    map[wideStep]state
	visited []bool // by instruction
}

// A state is the offset of its row in the table. The first row is not used, so that these can be told from any other.
type state uint32

const (
	unknown   state = 0 // the step is not in the table
	matched   state = 1
	lineStart state = rowSize

	rowSize = 256
	// These bound the memory, at about 8 MiB. Past either, the automaton begins afresh.
	maxStates    = 4096
	maxWideSteps = 1 << 16
)

// threads are where the pattern's program may stand between two characters.
type threads struct {
	previous rune // stands for its kind: -1 at the start of a line, a letter after any word character, or a space
	at       []uint32
}

// A wideStep is one on a character beyond ASCII.
type wideStep struct {
	from state
	on   rune
}

func newDFA(program *syntax.Prog) *dfa {
	d := &dfa{program: program, visited: make([]bool, len(program.Inst))}
	d.reset()
	return d
}

func (d *dfa) reset() {
	d.table = make([]state, rowSize, 16*rowSize)
	d.sets = make([]threads, 1)
	d.known = map[string]state{}
	d.wide = map[wideStep]state{}
	d.stateOf(threads{previous: -1})
}

// find returns an offset in the first line of data that matches, or -1. The offset may be that of the line's end.
func (d *dfa) find(ctx context.Context, data []byte) int {
	current := lineStart
	for i := 0; i < len(data); {
		var taken int
		current, taken = follow(d.table, current, data[i:])
		if i += taken; i == len(data) {
			break
		}
		next, width := d.slowStep(current, data[i:])
		if next == matched {
			return i
		}
		current = next
		i += width
		if len(d.sets) > maxStates || len(d.wide) > maxWideSteps {
			if ctx.Err() != nil {
				return -1
			}
			set := d.sets[current/rowSize]
			d.reset()
			current = d.stateOf(set)
		}
	}
	unterminated := len(data) > 0 && data[len(data)-1] != '\n'
	if unterminated && d.step(current, '\n') == matched {
		return len(data) - 1
	}
	return -1
}

// follow takes the steps that the table has and that lead to no match, and returns how many those were.
func follow(table []state, current state, data []byte) (state, int) {
	for i, b := range data {
		next := table[current+state(b)]
		if next < lineStart {
			return current, i
		}
		current = next
	}
	return current, len(data)
}

// slowStep takes the first character of data, and returns its width too.
func (d *dfa) slowStep(from state, data []byte) (next state, width int) {
	r, width := utf8.DecodeRune(data)
	switch {
	case r == '\r' && (len(data) == 1 || data[1] == '\n'):
		return from, 1 // it is no part of the line
	case r == '\r' || r >= utf8.RuneSelf:
		if next = d.wide[wideStep{from, r}]; next == unknown {
			next = d.step(from, r)
			d.wide[wideStep{from, r}] = next
		}
	default:
		if next = d.table[from+state(r)]; next == unknown {
			next = d.step(from, r)
			d.table[from+state(r)] = next
		}
	}
	return next, width
}

// step works out where a character leads. A match may begin anywhere, so each step also starts the program anew.
func (d *dfa) step(from state, r rune) state {
	set := d.sets[from/rowSize]
	if r == '\n' {
		r = -1 // each line is a text of its own
	}
	surroundings := syntax.EmptyOpContext(set.previous, r)
	next := threads{previous: ' '}
	if syntax.IsWordChar(r) {
		next.previous = 'a'
	}
	clear(d.visited)
	for pending := append(slices.Clone(set.at), uint32(d.program.Start)); len(pending) > 0; {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if d.visited[at] {
			continue
		}
		d.visited[at] = true
		switch instruction := &d.program.Inst[at]; instruction.Op {
		case syntax.InstMatch:
			return matched
		case syntax.InstAlt, syntax.InstAltMatch:
			pending = append(pending, instruction.Out, instruction.Arg)
		case syntax.InstCapture, syntax.InstNop:
			pending = append(pending, instruction.Out)
		case syntax.InstEmptyWidth:
			if syntax.EmptyOp(instruction.Arg)&^surroundings == 0 {
				pending = append(pending, instruction.Out)
			}
		case syntax.InstRune, syntax.InstRune1, syntax.InstRuneAny, syntax.InstRuneAnyNotNL:
			if instruction.MatchRune(r) {
				next.at = append(next.at, instruction.Out)
			}
		case syntax.InstFail:
		}
	}
	if r == -1 {
		return lineStart
	}
	slices.Sort(next.at)
	next.at = slices.Compact(next.at)
	return d.stateOf(next)
}

func (d *dfa) stateOf(set threads) state {
	key := []byte{byte(set.previous)}
	for _, at := range set.at {
		key = binary.LittleEndian.AppendUint32(key, at)
	}
	found, ok := d.known[string(key)]
	if !ok {
		found = state(len(d.table))
		d.known[string(key)] = found
		d.sets = append(d.sets, set)
		d.table = append(d.table, make([]state, rowSize)...)
	}
	return found
}
