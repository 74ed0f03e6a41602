package cassette

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	vcr "gopkg.in/dnaeon/go-vcr.v3/cassette"
	"gopkg.in/yaml.v3"
)

// readInPieces gives the YAML library one entry at a time, on several processors, so that it never holds a large
// file whole. It returns what [readWhole] would, or else false: for any error, and for any file that is not plainly
// a head and a list of entries. A cut within a quoted or bracketed value is such an error.
func readInPieces(file io.Reader) ([]*record, bool) {
	s := splitter{lines: bufio.NewReaderSize(file, 64<<10)}
	if !s.readHead() {
		return nil, false
	}
	var (
		mu      sync.Mutex // guards s and records
		records []*record
		failed  atomic.Bool
		workers sync.WaitGroup
	)
	take := func(text []byte) ([]byte, *record) {
		mu.Lock()
		defer mu.Unlock()
		text, more := s.next(text)
		if !more {
			return nil, nil
		}
		records = append(records, &record{})
		return text, records[len(records)-1]
	}
	for range min(runtime.GOMAXPROCS(0), 4) {
		workers.Go(func() {
			var p pieceParser
			for text, r := take(nil); r != nil && !failed.Load(); text, r = take(text) {
				if !p.parse(text, r) {
					failed.Store(true)
				}
			}
		})
	}
	workers.Wait()
	return records, !failed.Load() && !s.failed
}

// A splitter cuts a file before each dash of its list of interactions.
type splitter struct {
	lines  *bufio.Reader
	dash   []byte // how an entry begins
	ahead  []byte // the first line of the next entry; empty at the end
	failed bool
}

// appendLine adds the next line to text, with a CRLF as YAML reads it. At the end it adds nothing.
func (s *splitter) appendLine(text []byte) (all, line []byte) {
	start := len(text)
	for {
		part, err := s.lines.ReadSlice('\n')
		text = append(text, part...)
		if !errors.Is(err, bufio.ErrBufferFull) {
			s.failed = s.failed || err != nil && !errors.Is(err, io.EOF)
			break
		}
	}
	if bytes.HasSuffix(text[start:], []byte("\r\n")) {
		text = append(text[:len(text)-2], '\n')
	}
	return text, text[start:]
}

// readHead reads up to the first entry, and reports whether go-vcr would take what came before.
func (s *splitter) readHead() bool {
	const bom = "\uFEFF"
	var text, line []byte
	for string(line) != listKey+"\n" {
		text, line = s.appendLine(text)
		begins := func(prefix string) bool { return bytes.HasPrefix(line, []byte(prefix)) }
		// A directive would change what the entries mean, and a second document would hide them.
		if len(line) == 0 || begins("%") || begins(bom+"%") || begins("...") || begins("---") && len(text) > len(line) {
			return false
		}
	}
	for text, line = s.appendLine(text); isBlank(line); {
		text, line = s.appendLine(text)
	}
	s.ahead, text = slices.Clone(line), text[:len(text)-len(line)]
	s.dash = append(bytes.Repeat([]byte(" "), indentOf(line)), "- "...)
	if !bytes.HasPrefix(line, s.dash) || !isPlainText(bytes.TrimPrefix(text, []byte(bom))) {
		return false
	}
	var top vcr.Cassette
	err := yaml.Unmarshal(slices.Concat(text, s.dash, []byte("id: 0\n")), &top)
	return err == nil && top.Version == vcr.CassetteFormatV2 && len(top.Interactions) == 1
}

// next returns the next entry, as a file with that one alone. It reuses text.
func (s *splitter) next(text []byte) ([]byte, bool) {
	if len(s.ahead) == 0 || s.failed {
		return nil, false
	}
	text = append(append(text[:0], listKey+"\n"...), s.ahead...)
	for {
		var line []byte
		text, line = s.appendLine(text)
		if len(line) == 0 || bytes.HasPrefix(line, s.dash) {
			s.ahead = append(s.ahead[:0], line...)
			return text[:len(text)-len(line)], true
		}
		if indentOf(line) <= len(s.dash)-len("- ") && !isBlank(line) {
			s.failed = true
			return nil, false
		}
	}
}

func indentOf(line []byte) int { return len(line) - len(bytes.TrimLeft(line, " ")) }

// isBlank reports whether a line is empty or a comment.
func isBlank(line []byte) bool {
	rest := line[indentOf(line):]
	return len(rest) > 0 && (rest[0] == '\n' || rest[0] == '#')
}

// A pieceParser parses entries one after the other, and reuses its buffers.
type pieceParser struct {
	lifter  lifter
	scratch []byte
}

// parse fills in r from a file with one entry, and reports whether it could.
func (p *pieceParser) parse(text []byte, r *record) bool {
	if !isPlainText(text) {
		return false
	}
	text, lifted := p.lifter.lift(text)
	var root struct {
		Interactions []yaml.Node `yaml:"interactions"`
	}
	if yaml.Unmarshal(text, &root) != nil || len(root.Interactions) != 1 || hasAlias(&root.Interactions[0]) {
		return false
	}
	var in *vcr.Interaction
	var f *forms
	if node := &root.Interactions[0]; node.Decode(&in) != nil || node.Decode(&f) != nil || in == nil {
		return false
	}
	for token := range lifted {
		if in.Request.Body != token && in.Response.Body != token {
			return false // it only looked like a body
		}
	}
	*r = *newRecord(in, f, lifted, &p.scratch)
	return true
}

// hasAlias finds what only the whole file's limit on aliases can judge.
func hasAlias(node *yaml.Node) bool {
	return node.Kind == yaml.AliasNode || slices.ContainsFunc(node.Content, hasAlias)
}
