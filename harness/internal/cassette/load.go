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

	"github.com/retake-harness/retake/internal/versioned"
)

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
	loaded := &Cassette{
		Provenance: top.Provenance, Strict: top.Revision == revision, StandIns: top.StandIns, Varying: top.Varying,
	}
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
		return head{}, errors.Unwrap(err) // the caller names the path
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
