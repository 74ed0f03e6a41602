package cassette

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"

	vcr "gopkg.in/dnaeon/go-vcr.v3/cassette"
)

// Load reads the cassette at path, which must end in [Ext]. It leaves packed each request that continues another, so
// that a long conversation takes about as much memory as its file. Use [Request.Whole] to read one.
func Load(path string) (*Cassette, error) {
	loaded, err := load(path)
	if err != nil {
		return nil, fmt.Errorf("load cassette %s: %w", path, err)
	}
	return loaded, nil
}

func load(path string) (*Cassette, error) {
	if !strings.HasSuffix(path, Ext) {
		return nil, fmt.Errorf("the name must end in %s", Ext)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err) // the caller names the path
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	if info.Size() > MaxBytes {
		return nil, errTooLarge
	}
	top, err := readHead(file)
	if err != nil {
		return nil, err
	}
	records, err := readRecords(file, info.Size())
	if err != nil {
		return nil, err
	}
	entries, err := newEntries(records, info.Size())
	if err != nil {
		return nil, err
	}
	return top.cassette(entries), nil
}

// newEntries checks and converts the records of a file of the given size.
func newEntries(records []*record, size int64) ([]*Entry, error) {
	var entries []*Entry
	indexes := map[string]int{} // by id, which outlasts the deletion of an entry
	bodies := newJoiner(size)
	for i, r := range records {
		entry, err := newEntry(r.Interaction, indexes)
		if err == nil {
			err = bodies.join(r)
		}
		if err != nil {
			return nil, fmt.Errorf("entry %d: %w", i+1, err)
		}
		if r.continues != nil {
			entry.Request.Body, entry.Request.packed = "", r.runs.pieces
		}
		indexes[strconv.Itoa(r.ID)] = i
		entries = append(entries, entry)
	}
	return entries, nil
}

// newEntry checks and converts one interaction. indexes has the index of each earlier one, by its id.
func newEntry(in *vcr.Interaction, indexes map[string]int) (*Entry, error) {
	if in == nil || in.Request.Method == "" || in.Request.URL == "" {
		return nil, errors.New(`the request needs a "method" and a "url"`)
	}
	address, err := url.Parse(in.Request.URL)
	if err != nil {
		return nil, err
	}
	requestHeader, upstream := takeHeader(in.Request.Headers, upstreamHeader)
	requestHeader, overlaps := takeHeader(requestHeader, overlapsHeader)
	responseHeader, end := takeHeader(in.Response.Headers, endHeader)
	code := in.Response.Code
	unanswered := code == 0 && end != ""
	if !unanswered && (code < 200 || code > 599) {
		return nil, fmt.Errorf(`the response needs a "code" from 200 to 599, not %d`, code)
	}
	entry := &Entry{
		Request:  Request{upstream, strings.ToUpper(in.Request.Method), address, requestHeader, in.Request.Body, nil},
		Response: Response{in.Response.Code, responseHeader, in.Response.Body, Ending(end)},
	}
	for id := range strings.FieldsSeq(overlaps) {
		if i, ok := indexes[id]; ok {
			entry.Overlaps = append(entry.Overlaps, i)
		}
	}
	return entry, nil
}

// takeHeader returns header with canonical names, and apart from it the value of one name.
func takeHeader(header http.Header, name string) (http.Header, string) {
	rest := make(http.Header, len(header))
	for key, values := range header {
		rest[http.CanonicalHeaderKey(key)] = values
	}
	value := rest.Get(name)
	rest.Del(name)
	return rest, value
}
