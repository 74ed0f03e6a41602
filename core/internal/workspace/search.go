package workspace

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/retake-harness/retake/core/internal/workspace/grep"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/redact"
)

// A Query is a search for the lines that match a regular expression.
type Query struct {
	Pattern string
	Path    string // a file or folder; empty means the whole workspace
	Glob    string // without a slash it matches a file's name, with one its path
	Limit   int
}

// A Match is one line, cut to the part around the match if it is long.
type Match struct {
	Path string
	Line int
	Text string
}

// Found is the result of a search.
type Found struct {
	Matches  []Match // the first by path and line
	Total    int
	TooLarge int // files above MaxFileBytes, which were not searched
}

var searchBuffers = sync.Pool{New: func() any { return new(make([]byte, 256<<10)) }}

type search struct {
	matcher  *grep.Matcher
	mask     Mask
	first    smallest[Match]
	tooLarge atomic.Int64
}

// Search looks through the text files that are not ignored.
func (w *Workspace) Search(ctx context.Context, query Query) (Found, error) {
	matcher, err := grep.Compile(query.Pattern)
	if err != nil {
		const hint = "the syntax is Go's, without look-around, and a backslash makes ( [ { + * ? | literal"
		return Found{}, fmt.Errorf("%w; %s", err, hint)
	}
	glob := strings.TrimPrefix(cmp.Or(query.Glob, "*"), "./")
	if !strings.Contains(glob, "/") {
		glob = "**/" + glob
	}
	selects, err := compileGlob(glob)
	if err != nil {
		return Found{}, err
	}
	start, err := w.resolve(query.Path, false)
	if err != nil {
		return Found{}, err
	}
	byPath := func(m Match) string { return m.Path }
	s := &search{matcher: matcher, mask: w.mask, first: smallest[Match]{limit: query.Limit, key: byPath}}
	if info, statErr := w.root.Stat(start); statErr == nil && !info.IsDir() {
		var data []byte
		data, _, err = w.Read(start)
		if err == nil {
			s.scan(ctx, start, data)
		}
	} else {
		err = w.walk(ctx, start, math.MaxInt, func(in *folder, entry fs.DirEntry, path string) {
			if entry.Type().IsRegular() && (query.Glob == "" || selects(path) || selects(below(start, path))) {
				s.file(ctx, in, entry.Name(), path)
			}
		})
	}
	return Found{s.first.sorted(), s.first.total, int(s.tooLarge.Load())}, cmp.Or(err, context.Cause(ctx))
}

func (s *search) file(ctx context.Context, in *folder, name, path string) {
	file, err := in.openFile(name)
	if err != nil {
		return
	}
	defer file.Close()
	buffer := searchBuffers.Get().(*[]byte)
	defer searchBuffers.Put(buffer)
	switch data, err := readText(file, buffer); {
	case errors.Is(err, errTooLarge):
		s.tooLarge.Add(1)
	case err == nil:
		s.scan(ctx, path, data)
	}
}

// readText reads a file into a buffer that it may grow. For a binary file it stops early and returns nothing.
func readText(file io.Reader, buffer *[]byte) ([]byte, error) {
	const firstRead = 64 << 10
	data, room := (*buffer)[:0], firstRead
	for {
		n, err := file.Read(data[len(data):room])
		data = data[:len(data)+n]
		switch {
		case room == firstRead && IsBinary(data) && utf16Of(data) == nil:
			return nil, nil
		case errors.Is(err, io.EOF):
			return data, nil
		case err != nil:
			return nil, err
		case len(data) > MaxFileBytes:
			return nil, errTooLarge
		case len(data) == cap(data):
			data = slices.Grow(data, len(data))
			*buffer = data
		}
		room = cap(data)
	}
}

// scan counts a file's matching lines, and keeps those that could be among the first.
func (s *search) scan(ctx context.Context, path string, data []byte) {
	if utf16 := utf16Of(data); utf16 != nil {
		data, _ = utf16.NewDecoder().Bytes(data) // what is invalid is replaced
	}
	data = bytes.TrimPrefix(data, []byte(byteOrderMark))
	var kept []Match
	var count, keep int
	number, counted := 1, 0 // the number of the line at that offset
	for offset, line := range s.matcher.Lines(ctx, data) {
		count++
		if count == 1 && s.first.wants(path) {
			keep = s.first.limit
		}
		if count <= keep {
			number += bytes.Count(data[counted:offset], []byte{'\n'})
			counted = offset
			if redact.InPrivateKey(data, offset) {
				line = []byte(redact.Mask)
			}
			kept = append(kept, Match{path, number, s.excerpt(s.mask(path, Shown(string(line))))})
		}
	}
	if count > 0 {
		s.first.add(count, kept...)
	}
}

// excerpt cuts a long line to the part around its match, or to its start if the match lay in a secret that is now
// masked.
func (s *search) excerpt(line string) string {
	const width, lead = 240, 80
	if len(line) > width {
		if at := s.matcher.Index(line) - lead; at > 0 {
			return "…" + Shown(clip.Head(line[at:], width))
		}
	}
	return clip.Head(line, width)
}
