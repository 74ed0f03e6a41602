package secret

import (
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/nested"
)

// A part is one text of a message: its target, a header's value or its body.
type part struct {
	text        string
	header      string // its name, if it is a header
	target      bool   // it is the path and query
	contentType string // of a body
	stream      bool   // it is a body of events, across which a secret may be split
	credential  bool   // it is a header that is named like a credential

	parsed *nested.Value // nil until parse
}

func (p *part) parse() *nested.Value {
	switch {
	case p.parsed != nil:
	case p.target:
		p.parsed = nested.ParseTarget(p.text)
	case p.header == "Cookie" || p.header == setCookie:
		p.parsed = nested.ParseCookies(p.text, p.header == setCookie)
	default:
		p.parsed = nested.Parse(p.text, p.contentType)
	}
	return p.parsed
}

// A message is a request or a response, taken apart.
type message struct {
	target  *part
	headers []*part
	body    *part
}

// newMessage takes a message apart. The address is nil for a response.
func (s *Scrubber) newMessage(address *url.URL, header http.Header, body string) message {
	contentType := header.Get("Content-Type")
	m := message{
		target: &part{target: true},
		body:   &part{text: body, contentType: contentType, stream: IsLineStream(header)},
	}
	if address != nil {
		m.target.text = address.EscapedPath()
		if address.RawQuery != "" {
			m.target.text += "?" + address.RawQuery
		}
	}
	for _, name := range slices.Sorted(maps.Keys(header)) {
		credential := s.classifyHeader(name) == password
		for _, value := range header[name] {
			m.headers = append(m.headers, &part{text: value, header: name, credential: credential})
		}
	}
	return m
}

func (m message) parts() []*part { return append([]*part{m.target, m.body}, m.headers...) }

// texts returns all but the body.
func (m message) texts() []string {
	texts := []string{m.target.text}
	for _, p := range m.headers {
		texts = append(texts, p.text)
	}
	return texts
}

// nameBody lets the end of a path name a body that is one word, as the answer to GET /token may be.
func (m message) nameBody(address *url.URL) {
	word := strings.TrimSpace(m.body.text)
	if word != "" && !strings.ContainsAny(word, " \n{<&") {
		root := m.body.parse()
		root.Kind, root.Name = nested.Labelled, path.Base(address.Path)
	}
}

func (r *replacer) header(m message) http.Header {
	header := http.Header{}
	for _, p := range m.headers {
		header[p.header] = append(header[p.header], r.rewrite(p))
	}
	return header
}

// request returns base with the texts of m, after the swaps.
func (r *replacer) request(base cassette.Request, m message) cassette.Request {
	address := *base.URL
	if target := r.rewrite(m.target); target != m.target.text {
		escaped, query, _ := strings.Cut(target, "?")
		address.RawQuery = query
		// net/url ignores a RawPath with the bare braces of a placeholder.
		address.RawPath = strings.NewReplacer("{", "%7B", "}", "%7D").Replace(escaped)
		address.Path, _ = url.PathUnescape(escaped) // edits keep it well escaped
	}
	base.URL = &address
	base.Header = r.header(m)
	base.Body = r.rewrite(m.body)
	return base
}

// response returns base with the texts of m, after the swaps.
func (r *replacer) response(base cassette.Response, m message) cassette.Response {
	base.Header = r.header(m)
	base.Body = r.rewrite(m.body)
	return base
}

// IsLineStream reports whether a body is a series of lines that each stand alone.
func IsLineStream(header http.Header) bool {
	contentType := header.Get("Content-Type")
	return slices.ContainsFunc([]string{"event-stream", "ndjson", "jsonl", "json-seq"}, func(kind string) bool {
		return strings.Contains(contentType, kind)
	})
}
