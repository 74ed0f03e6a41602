package cassette

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/retake-harness/retake/internal/atomicfile"
)

// These types write the subset of go-vcr's fields that does not change between recordings, and what we add.
type (
	storedList struct {
		Interactions []storedEntry `yaml:"interactions"`
	}
	storedEntry struct {
		ID       int            `yaml:"id"`
		Request  storedRequest  `yaml:"request"`
		Response storedResponse `yaml:"response"`
	}
	storedRequest struct {
		Method  string      `yaml:"method"`
		URL     string      `yaml:"url"`
		Headers http.Header `yaml:"headers,flow,omitempty"`
		Form    requestForm `yaml:",inline"`
	}
	storedResponse struct {
		Code    int          `yaml:"code"`
		Headers http.Header  `yaml:"headers,flow,omitempty"`
		Form    responseForm `yaml:",inline"`
	}
)

const listKey = "interactions:"

// Save replaces the file at path in one step, so a failure leaves the old cassette.
func (c *Cassette) Save(path string) error {
	data, err := c.encode()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err == nil {
		err = atomicfile.WriteThrough(path, data, 0o644)
	}
	if err != nil {
		return fmt.Errorf("save cassette %s: %w", path, err)
	}
	return nil
}

// encode returns the file's content. It fails rather than write what [Load] would refuse.
func (c *Cassette) encode() ([]byte, error) {
	data, err := marshal(c.head())
	if err != nil {
		return nil, err
	}
	if len(c.Entries) == 0 {
		return append(data, listKey+" []\n"...), nil
	}
	w := writer{data: append(data, listKey+"\n"...), plain: !c.Strict, earlier: newShortener(c.Entries)}
	for id, entry := range c.Entries {
		if err := w.add(id, entry); err != nil {
			return nil, err
		}
	}
	return w.data, nil
}

func marshal(value any) ([]byte, error) {
	var data bytes.Buffer
	encoder := yaml.NewEncoder(&data)
	encoder.SetIndent(2)
	err := encoder.Encode(value)
	return data.Bytes(), err
}

// A writer appends entries to a file's content.
type writer struct {
	data     []byte
	plain    bool // the file has no revision, so its bodies stand as they are
	earlier  *shortener
	expanded int64 // the weight of the bodies so far
}

func (w *writer) add(id int, entry *Entry) error {
	stored := entry.stored(id)
	request, response := entry.Request.Whole().Body, entry.Response.Body
	if !w.plain {
		reply := cut(response, nil)
		response = reply.String()
		stored.Response.Form.Layout = reply.layout
		w.expanded += int64(len(entry.Response.Body))
		request, stored.Request.Form = w.shorten(request)
	}
	text, err := marshal(storedList{[]storedEntry{stored}})
	if err != nil {
		return err
	}
	text = text[len(listKey)+1:]
	middle := bytes.LastIndex(text, []byte("\n    response:\n")) + 1
	w.data = appendBody(append(w.data, text[:middle]...), request)
	w.data = appendBody(append(w.data, text[middle:]...), response)
	switch {
	case len(w.data) > MaxBytes:
		return errTooLarge
	case w.expanded > maxExpanded:
		return errExpands
	}
	return nil
}

// shorten returns the text to store for a request's body, and how to read it. The body stands whole if the file
// would otherwise expand by more than it may.
func (w *writer) shorten(body string) (string, requestForm) {
	lines := w.earlier.cut(body)
	copies, from := w.earlier.compare(lines)
	w.earlier.remember(lines, copies)
	shortened := w.expanded + weight(len(body), len(lines.ends))
	if from == nil || shortened > allowance(int64(len(w.data))) {
		w.expanded += int64(len(body))
		return lines.String(), requestForm{Layout: lines.layout}
	}
	w.expanded = shortened
	return lines.without(copies), requestForm{Layout: lines.layout, Continues: from}
}

// escapedPlaceholder matches a placeholder as net/url writes it. The file shows its braces.
var escapedPlaceholder = regexp.MustCompile(`\$%7B(retake\.[\w.-]+)%7D`)

// stored returns all of the entry but its bodies.
func (e *Entry) stored(id int) storedEntry {
	request, response := e.Request, e.Response
	address := escapedPlaceholder.ReplaceAllString(request.URL.String(), "$${$1}")
	header := withHeader(request.Header, upstreamHeader, request.Upstream)
	header = withHeader(header, overlapsHeader, strings.Trim(fmt.Sprint(e.Overlaps), "[]"))
	responseHeader := withHeader(response.Header, endHeader, string(response.End))
	return storedEntry{
		id,
		storedRequest{Method: request.Method, URL: address, Headers: header},
		storedResponse{Code: response.Status, Headers: responseHeader},
	}
}

// withHeader returns header with one more name, unless the value is empty. It leaves the original as it is.
func withHeader(header http.Header, name, value string) http.Header {
	if value == "" {
		return header
	}
	extended := http.Header{name: {value}}
	maps.Copy(extended, header)
	return extended
}
