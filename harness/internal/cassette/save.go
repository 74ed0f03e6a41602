package cassette

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	vcr "gopkg.in/dnaeon/go-vcr.v3/cassette"
	"gopkg.in/yaml.v3"

	"github.com/retake-harness/retake/internal/atomicfile"
)

// These types write the subset of go-vcr's fields that does not change between recordings.
type (
	storedCassette struct {
		Head         head          `yaml:",inline"`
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
		Body    body        `yaml:"body,omitempty"`
	}
	storedResponse struct {
		Code    int         `yaml:"code"`
		Headers http.Header `yaml:"headers,flow,omitempty"`
		Body    body        `yaml:"body,omitempty"`
	}
)

// Save replaces the file at path in one step, so a failure leaves the old cassette.
func (c *Cassette) Save(path string) error {
	stored := storedCassette{Head: head{
		Version: vcr.CassetteFormatV2, Provenance: c.Provenance, StandIns: c.StandIns, Varying: c.Varying,
	}}
	if c.Strict {
		stored.Head.Revision = revision
	}
	for i, entry := range c.Entries {
		stored.Interactions = append(stored.Interactions, entry.stored(i))
	}
	var data bytes.Buffer
	encoder := yaml.NewEncoder(&data)
	encoder.SetIndent(2)
	err := encoder.Encode(stored)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err == nil {
		err = atomicfile.Write(path, data.Bytes(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("save cassette %s: %w", path, err)
	}
	return nil
}

// escapedPlaceholder matches a placeholder as net/url writes it. The file shows its braces.
var escapedPlaceholder = regexp.MustCompile(`\$%7B(retake\.[\w.-]+)%7D`)

func (e *Entry) stored(id int) storedEntry {
	request, response := e.Request, e.Response
	address := escapedPlaceholder.ReplaceAllString(request.URL.String(), "$${$1}")
	header := withHeader(request.Header, upstreamHeader, request.Upstream)
	header = withHeader(header, overlapsHeader, strings.Trim(fmt.Sprint(e.Overlaps), "[]"))
	responseHeader := withHeader(response.Header, endHeader, string(response.End))
	return storedEntry{
		id,
		storedRequest{request.Method, address, header, body(request.Body)},
		storedResponse{response.Status, responseHeader, body(response.Body)},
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

// A body chooses the most readable YAML style that gives back every byte.
// The library's own choice loses a leading newline and cannot reload a leading tab.
type body string

// MarshalYAML implements [yaml.Marshaler].
func (b body) MarshalYAML() (any, error) {
	text := string(b)
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text, Style: yaml.SingleQuotedStyle}
	unusual := func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }
	switch {
	case !utf8.ValidString(text):
		node.Tag, node.Value, node.Style = "!!binary", base64.StdEncoding.EncodeToString([]byte(text)), 0
	case strings.ContainsFunc(text, unusual) || strings.IndexFunc(text, unicode.IsSpace) == 0:
		node.Style = yaml.DoubleQuotedStyle
	case strings.Contains(text, "\n"):
		node.Style = yaml.LiteralStyle
	}
	return node, nil
}
