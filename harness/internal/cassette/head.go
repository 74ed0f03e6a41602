package cassette

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	vcr "gopkg.in/dnaeon/go-vcr.v3/cassette"
	"gopkg.in/yaml.v3"

	"github.com/retake-harness/retake/internal/versioned"
)

// The revisions of what we add to go-vcr's format. A cassette without one is not strict.
const (
	firstStrict = 2
	revision    = 3
)

// A head is what precedes the interactions.
type head struct {
	Version    int              `yaml:"version"`
	Revision   int              `yaml:"retake,omitempty"`
	Provenance storedProvenance `yaml:"provenance"`
	StandIns   []string         `yaml:"stand_ins,omitempty"`
	Varying    []Varying        `yaml:"varying,omitempty"`
}

type storedProvenance struct {
	Kind   string `yaml:"kind"`
	Hosts  hosts  `yaml:"host,flow"`
	Date   string `yaml:"date,omitempty"`
	Edited string `yaml:"edited,omitempty"`
}

// hosts is always written as a list, even an empty one. The releases that know no revision want a string there,
// and so refuse a file that they would misread.
type hosts []string

const hostSeparator = ", "

// UnmarshalYAML also takes the string of earlier revisions.
func (h *hosts) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.SequenceNode {
		return node.Decode((*[]string)(h))
	}
	*h = hosts{""}
	return node.Decode(&(*h)[0])
}

func (c *Cassette) head() head {
	p := c.Provenance
	top := head{
		Version:    vcr.CassetteFormatV2,
		Provenance: storedProvenance{Kind: p.Kind, Date: p.Date, Edited: p.Edited},
		StandIns:   c.StandIns,
		Varying:    c.Varying,
	}
	if p.Host != "" {
		top.Provenance.Hosts = strings.Split(p.Host, hostSeparator)
	}
	if c.Strict {
		top.Revision = revision
	}
	return top
}

func (h head) cassette(entries []*Entry) *Cassette {
	p := h.Provenance
	return &Cassette{
		Provenance: Provenance{p.Kind, strings.Join(p.Hosts, hostSeparator), p.Date, p.Edited},
		Strict:     h.Revision >= firstStrict,
		StandIns:   h.StandIns,
		Varying:    h.Varying,
		Entries:    entries,
	}
}

// readHead parses only what precedes the interactions.
func readHead(file io.Reader) (head, error) {
	var text []byte
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, MaxBytes)
	for lines.Scan() && !bytes.HasPrefix(lines.Bytes(), []byte(listKey)) {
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
