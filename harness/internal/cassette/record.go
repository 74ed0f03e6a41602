package cassette

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	vcr "gopkg.in/dnaeon/go-vcr.v3/cassette"
	"gopkg.in/yaml.v3"
)

// These types hold the keys that we add to an interaction, which go-vcr passes over.
type (
	forms struct {
		Request  requestForm  `yaml:"request"`
		Response responseForm `yaml:"response"`
	}
	requestForm struct {
		Continues *continuation `yaml:"continues,flow,omitempty"`
		Layout    layout        `yaml:"json_spacing,omitempty"`
	}
	responseForm struct {
		Layout layout `yaml:"json_spacing,omitempty"`
	}
)

// A record is one interaction of a file, whose bodies have their own spacing again.
type record struct {
	*vcr.Interaction
	err error // what is wrong with its bodies

	continues *continuation
	own       *lined   // the lines of the request that stand in this entry; nil until they are needed
	copies    []copied // where the others go; at counts own lines
	runs      runs     // all lines of the request, once it has been joined or continued
}

// readRecords reads the interactions of an open file.
func readRecords(file *os.File, size int64) ([]*record, error) {
	const small = 64 << 10
	if size > small {
		if records, ok := readInPieces(io.NewSectionReader(file, 0, size)); ok {
			return records, nil
		}
	}
	return readWhole(file.Name())
}

// readWhole has go-vcr read the file. This defines what a file means, and words the errors.
func readWhole(path string) ([]*record, error) {
	file, err := vcr.Load(strings.TrimSuffix(path, Ext))
	if errors.Is(err, vcr.ErrUnsupportedCassetteFormat) {
		err = errors.New(`a cassette needs "version: 2" and a list of "interactions"`)
	}
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var added struct {
		Interactions []*forms `yaml:"interactions"`
	}
	if !mayHaveForms(data) {
		added.Interactions = make([]*forms, len(file.Interactions))
	} else if err := yaml.Unmarshal(data, &added); err != nil {
		return nil, err
	}
	if len(added.Interactions) != len(file.Interactions) {
		return nil, errors.New("it changed while it was read")
	}
	var records []*record
	var scratch []byte
	for i, in := range file.Interactions {
		records = append(records, newRecord(in, added.Interactions[i], nil, &scratch))
	}
	return records, nil
}

// mayHaveForms spares an earlier revision's file a second parsing. The zero byte is UTF-16's.
func mayHaveForms(data []byte) bool {
	holds := func(text string) bool { return bytes.Contains(data, []byte(text)) }
	return holds("json_spacing") || holds("continues") || holds("\x00")
}

// newRecord gives an interaction its bodies as they were sent, but for what the request copies. A body that is a
// key of lifted stands for that text. Any of the first three arguments may be nil.
func newRecord(in *vcr.Interaction, f *forms, lifted map[string][]byte, scratch *[]byte) *record {
	if in == nil {
		return &record{}
	}
	if f == nil {
		f = &forms{}
	}
	r := &record{Interaction: in, continues: f.Request.Continues}
	read := func(body *string, form requestForm) *lined {
		shown, isLifted := lifted[*body]
		if form == (requestForm{}) {
			if isLifted {
				*body = string(shown)
			}
			return nil
		}
		if !isLifted {
			shown = []byte(*body)
		}
		own := r.readLines(shown, form, scratch)
		*body = own.text
		return own
	}
	r.own = read(&in.Request.Body, f.Request)
	read(&in.Response.Body, requestForm{Layout: f.Response.Layout})
	return r
}

// readLines undoes [lined.without], and notes the runs that the body copies.
func (r *record) readLines(shown []byte, form requestForm, scratch *[]byte) *lined {
	if y := form.Layout; y != verbatim && y != compact && y != spaced {
		r.err = fmt.Errorf("json_spacing %q is not %s or %s", y, compact, spaced)
	}
	own := &lined{layout: form.Layout, ends: make([]int32, 0, bytes.Count(shown, []byte("\n"))+1)}
	body, left := (*scratch)[:0], len(shown)
	for line := range bytes.Lines(shown) {
		left -= len(line)
		if form.Continues != nil {
			if bytes.HasPrefix(line, []byte(marker)) {
				r.readCopy(string(line), len(own.ends))
				continue
			}
			line = bytes.TrimPrefix(line, []byte(escape))
		}
		body = form.Layout.appendLine(body, line, left == 0)
		own.ends = append(own.ends, int32(len(body)))
	}
	own.text, *scratch = string(body), body
	return own
}

func (r *record) readCopy(line string, at int) {
	line = strings.TrimSpace(line)
	before, after, _ := strings.Cut(strings.TrimPrefix(line, copyPrefix), "-")
	first, _ := strconv.Atoi(before)
	last, _ := strconv.Atoi(after)
	if first < 1 || last < first || last > r.continues.Lines {
		r.err = fmt.Errorf("%.40q is not %q within the %d that it continues", line, copyPrefix+"FIRST-LAST",
			r.continues.Lines)
		return
	}
	r.copies = append(r.copies, copied{at: at, from: first - 1, lines: last - first + 1})
}
