// Package cassette stores HTTP exchanges in go-vcr's YAML format, keeps secrets
// out of them, and finds the entry that answers a request.
package cassette

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"

	vcr "gopkg.in/dnaeon/go-vcr.v3/cassette"
	"gopkg.in/yaml.v3"
)

// Ext is the file extension of a cassette.
const Ext = ".yaml"

// MaxBytes is the size of the largest cassette that [Load] accepts.
const MaxBytes = 512 << 20

// The kinds of provenance.
const (
	Live      = "live"      // recorded from a real server
	Edited    = "edited"    // recorded from a real server; the requests were refreshed later
	Synthetic = "synthetic" // no real server sent these responses
	Unstated  = "unstated"  // written by another tool
)

// Provenance says where a cassette's responses came from.
type Provenance struct {
	Kind   string `yaml:"kind"`
	Host   string `yaml:"host,omitempty"`
	Date   string `yaml:"date,omitempty"`
	Edited string `yaml:"edited,omitempty"` // the day the requests were last refreshed
}

// A Cassette is a sequence of recorded exchanges.
type Cassette struct {
	Provenance Provenance
	Entries    []*Entry
}

// An Entry is one request and its response.
type Entry struct {
	Request  Request
	Response Response
}

// A Request is what the subject sent.
type Request struct {
	Upstream string // its name in retake.yaml; an entry without one answers for any
	Method   string
	URL      *url.URL
	Header   http.Header
	Body     string
}

// A Response is what the upstream answered.
type Response struct {
	Status int // 0 if the connection ended before any answer
	Header http.Header
	Body   string
	End    Ending
}

// An Ending is what follows the last byte of a response's body.
type Ending string

// The ways in which a response ends.
const (
	Complete Ending = ""
	Cut      Ending = "cut"  // the connection broke
	Open     Ending = "open" // the upstream was still sending when the client left
)

// What go-vcr has no field for travels in these headers, which are never sent.
const (
	upstreamHeader = "Retake-Upstream"
	endHeader      = "Retake-End"
)

// Load reads the cassette at path, which must end in [Ext].
func Load(path string) (*Cassette, error) {
	name, ok := strings.CutSuffix(path, Ext)
	if !ok {
		return nil, fmt.Errorf("load cassette %s: the name must end in %s", path, Ext)
	}
	provenance, err := readProvenance(path)
	if err != nil {
		return nil, fmt.Errorf("load cassette %s: %w", path, err)
	}
	file, err := vcr.Load(name)
	if errors.Is(err, vcr.ErrUnsupportedCassetteFormat) {
		err = errors.New(`a cassette needs "version: 2" and a list of "interactions"`)
	}
	if err != nil {
		return nil, fmt.Errorf("load cassette %s: %w", path, err)
	}
	loaded := &Cassette{Provenance: provenance}
	for i, interaction := range file.Interactions {
		entry, err := newEntry(interaction)
		if err != nil {
			return nil, fmt.Errorf("load cassette %s: entry %d: %w", path, i+1, err)
		}
		loaded.Entries = append(loaded.Entries, entry)
	}
	return loaded, nil
}

func newEntry(in *vcr.Interaction) (*Entry, error) {
	if in == nil || in.Request.Method == "" || in.Request.URL == "" {
		return nil, errors.New(`the request needs a "method" and a "url"`)
	}
	address, err := url.Parse(in.Request.URL)
	if err != nil {
		return nil, err
	}
	requestHeader, upstream := takeHeader(in.Request.Headers, upstreamHeader)
	responseHeader, end := takeHeader(in.Response.Headers, endHeader)
	if code := in.Response.Code; (code < 200 || code > 599) && (code != 0 || end == "") {
		return nil, fmt.Errorf(`the response needs a "code" from 200 to 599, not %d`, code)
	}
	return &Entry{
		Request{upstream, strings.ToUpper(in.Request.Method), address, requestHeader, in.Request.Body},
		Response{in.Response.Code, responseHeader, in.Response.Body, Ending(end)},
	}, nil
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

// readProvenance parses only what precedes the interactions, which go-vcr parses.
func readProvenance(path string) (Provenance, error) {
	file, err := os.Open(path)
	if err != nil {
		return Provenance{}, errors.Unwrap(err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > MaxBytes {
		return Provenance{}, fmt.Errorf("larger than the limit of %d MiB; split the scenario", MaxBytes>>20)
	}
	var head []byte
	for lines := bufio.NewScanner(file); lines.Scan() && !bytes.HasPrefix(lines.Bytes(), []byte("interactions:")); {
		head = append(append(head, lines.Bytes()...), '\n')
	}
	var parsed struct {
		Provenance Provenance `yaml:"provenance"`
	}
	if err := yaml.Unmarshal(head, &parsed); err != nil {
		return Provenance{}, err
	}
	switch parsed.Provenance.Kind = strings.ToLower(parsed.Provenance.Kind); parsed.Provenance.Kind {
	case "":
		parsed.Provenance.Kind = Unstated
	case Live, Edited, Synthetic, Unstated:
	default:
		return Provenance{}, fmt.Errorf("provenance kind %q is not live, edited or synthetic", parsed.Provenance.Kind)
	}
	return parsed.Provenance, nil
}

// MarkEdited records that the requests were refreshed on the given day.
// A synthetic cassette keeps its kind, since its responses are still made up.
func (c *Cassette) MarkEdited(day string) {
	c.Provenance.Edited = day
	if c.Provenance.Kind != Synthetic {
		c.Provenance.Kind = Edited
	}
}
