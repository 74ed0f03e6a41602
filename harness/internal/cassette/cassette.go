// Package cassette stores HTTP exchanges in go-vcr's YAML format.
package cassette

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	vcr "gopkg.in/dnaeon/go-vcr.v3/cassette"
	"gopkg.in/yaml.v3"

	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/internal/versioned"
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
	// Strict says that the requests have all their headers that count, and that the order of writes is known.
	// Neither holds for a cassette from another tool or an earlier version.
	Strict   bool
	StandIns []string // the made-up values that the responses hold in place of secrets
	Entries  []*Entry
}

// An Entry is one request and its response.
type Entry struct {
	Request  Request
	Response Response
	Overlaps []int // the indexes of the earlier writes that were still unanswered when this one came
}

// A Request is what the subject sent.
type Request struct {
	Upstream string // its name in retake.yaml; an entry without one answers for any
	Method   string
	URL      *url.URL
	Header   http.Header
	Body     string
}

// IsWrite reports whether the request may change something upstream.
func (r Request) IsWrite() bool {
	return r.Method != http.MethodGet && r.Method != http.MethodHead && r.Method != http.MethodOptions
}

// ForModel returns the parts of the request by which a model API's dialect is known.
func (r Request) ForModel() dialect.Request {
	return dialect.Request{Method: r.Method, URL: r.URL, Body: r.Body}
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
	overlapsHeader = "Retake-Overlaps"
	endHeader      = "Retake-End"
)

// revision is the version of what we add to go-vcr's format. A cassette without one is not strict.
const revision = 2

// A head is what precedes the interactions.
type head struct {
	Version    int        `yaml:"version"`
	Revision   int        `yaml:"retake,omitempty"`
	Provenance Provenance `yaml:"provenance"`
	StandIns   []string   `yaml:"stand_ins,omitempty"`
}

// Load reads the cassette at path, which must end in [Ext].
func Load(path string) (*Cassette, error) {
	name, ok := strings.CutSuffix(path, Ext)
	if !ok {
		return nil, fmt.Errorf("load cassette %s: the name must end in %s", path, Ext)
	}
	top, err := readHead(path)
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
	loaded := &Cassette{Provenance: top.Provenance, Strict: top.Revision == revision, StandIns: top.StandIns}
	indexes := map[string]int{} // by id, which outlasts the deletion of an entry
	for i, interaction := range file.Interactions {
		entry, err := newEntry(interaction, indexes)
		if err != nil {
			return nil, fmt.Errorf("load cassette %s: entry %d: %w", path, i+1, err)
		}
		indexes[strconv.Itoa(interaction.ID)] = i
		loaded.Entries = append(loaded.Entries, entry)
	}
	return loaded, nil
}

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
	if code := in.Response.Code; (code < 200 || code > 599) && (code != 0 || end == "") {
		return nil, fmt.Errorf(`the response needs a "code" from 200 to 599, not %d`, code)
	}
	entry := &Entry{
		Request:  Request{upstream, strings.ToUpper(in.Request.Method), address, requestHeader, in.Request.Body},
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

// readHead parses only what precedes the interactions, which go-vcr parses.
func readHead(path string) (head, error) {
	file, err := os.Open(path)
	if err != nil {
		return head{}, errors.Unwrap(err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > MaxBytes {
		return head{}, fmt.Errorf("larger than the limit of %d MiB; split the scenario", MaxBytes>>20)
	}
	var text []byte
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, MaxBytes)
	for lines.Scan() && !bytes.HasPrefix(lines.Bytes(), []byte("interactions:")) {
		text = append(append(text, lines.Bytes()...), '\n')
	}
	var top head
	if err := yaml.Unmarshal(text, &top); err != nil {
		return head{}, err
	}
	if err := versioned.Check("it", top.Revision, revision); err != nil {
		return head{}, err
	}
	top.Provenance.Kind = cmp.Or(strings.ToLower(top.Provenance.Kind), Unstated)
	if kind := top.Provenance.Kind; !slices.Contains([]string{Live, Edited, Synthetic, Unstated}, kind) {
		return head{}, fmt.Errorf("provenance kind %q is not live, edited or synthetic", kind)
	}
	return top, nil
}

// MarkEdited records that the requests were refreshed on the given day.
// A synthetic cassette keeps its kind, since its responses are still made up.
func (c *Cassette) MarkEdited(day string) {
	c.Provenance.Edited = day
	if c.Provenance.Kind != Synthetic {
		c.Provenance.Kind = Edited
	}
}
