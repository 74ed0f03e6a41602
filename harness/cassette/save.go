package cassette

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/google/renameio/v2/maybe"
	vcr "gopkg.in/dnaeon/go-vcr.v3/cassette"
	"gopkg.in/yaml.v3"
)

// These types write the subset of go-vcr's fields that does not change between recordings.
type (
	storedCassette struct {
		Version      int           `yaml:"version"`
		Provenance   Provenance    `yaml:"provenance"`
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
	stored := storedCassette{Version: vcr.CassetteFormatV2, Provenance: c.Provenance}
	for i, e := range c.Entries {
		stored.Interactions = append(stored.Interactions, storedEntry{
			i,
			storedRequest{e.Request.Method, e.Request.URL.String(), withHeader(e.Request.Header, upstreamHeader, e.Request.Upstream), body(e.Request.Body)},
			storedResponse{e.Response.Status, withHeader(e.Response.Header, endHeader, string(e.Response.End)), body(e.Response.Body)},
		})
	}
	var data bytes.Buffer
	encoder := yaml.NewEncoder(&data)
	encoder.SetIndent(2)
	err := encoder.Encode(stored)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err == nil {
		err = maybe.WriteFile(path, data.Bytes(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("save cassette %s: %w", path, err)
	}
	return nil
}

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
