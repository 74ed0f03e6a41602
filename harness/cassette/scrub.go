package cassette

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/redact"
)

// A Scrubber turns traffic into its stored form: no secrets, no headers that vary,
// and placeholders for what differs between runs. Requests are matched in that
// form too. It is safe for concurrent use, and its zero value is ready.
type Scrubber struct {
	mu      sync.Mutex
	secrets []string
	places  []string // pairs of a value and its placeholder
}

var (
	credentialName = regexp.MustCompile(`(?i)^(key|sig|cookie|.*(authorization|api[_-]?key|subscription[_-]key|(^|[_-]|access|refresh|auth|id)token|secret|password|signature))$`)
	pagingName     = regexp.MustCompile(`(?i)page|next|continuation`)
	keptHeader     = regexp.MustCompile(`(?i)^(content-type|content-disposition|content-range|retry-after|location|link|etag|last-modified|(x-)?ratelimit.*|mcp-session-id|www-authenticate)$`)
)

func isCredential(name string) bool {
	return credentialName.MatchString(name) && !pagingName.MatchString(name)
}

// AddSecret masks value wherever it appears from now on.
func (s *Scrubber) AddSecret(value string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, form := range []string{value, url.QueryEscape(value)} {
		if form != "" && !slices.Contains(s.secrets, form) {
			s.secrets = append(s.secrets, form)
		}
	}
}

// AddPlace stores value as ${retake.NAME}, which [Scrubber.Restore] turns back.
func (s *Scrubber) AddPlace(name, value string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.places = append(s.places, value, "${retake."+name+"}")
}

func (s *Scrubber) known() (secrets, places []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.secrets, s.places
}

// Mask returns text without secrets.
func (s *Scrubber) Mask(text string) string {
	secrets, _ := s.known()
	return redact.Tokens(text, secrets...)
}

func (s *Scrubber) text(text string) string {
	_, places := s.known()
	for pair := range slices.Chunk(places, 2) {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return s.Mask(text)
}

// Restore puts this run's values in the place of the placeholders in text.
func (s *Scrubber) Restore(text string) string {
	_, places := s.known()
	for pair := range slices.Chunk(places, 2) {
		text = strings.ReplaceAll(text, pair[1], pair[0])
	}
	return text
}

// Request returns the stored form of r. The credentials that r carries become known secrets.
func (s *Scrubber) Request(r Request) Request {
	for name, values := range r.Header {
		if isCredential(name) {
			for _, value := range values {
				s.AddSecret(value[strings.LastIndexByte(value, ' ')+1:])
			}
		}
	}
	address := *r.URL
	address.User = nil
	address.RawQuery = s.form(address.RawQuery)
	if path := s.text(address.Path); path != address.Path {
		address.Path, address.RawPath = path, ""
	}
	r.URL = &address
	if strings.HasPrefix(r.Header.Get("Content-Type"), "application/x-www-form-urlencoded") && !gjson.Valid(r.Body) {
		r.Body = s.form(r.Body)
	}
	r.Header, r.Body = s.header(r.Header), s.body(r.Body)
	return r
}

// Response returns the stored form of r.
func (s *Scrubber) Response(r Response) Response {
	r.Body = s.body(r.Body)
	r.Header = s.header(r.Header)
	return r
}

// body also learns the credentials at the top of a JSON object, such as an OAuth token.
func (s *Scrubber) body(text string) string {
	if strings.HasPrefix(text, "{") {
		gjson.Parse(text).ForEach(func(name, value gjson.Result) bool {
			if value.Type == gjson.String && name.Str != "key" && isCredential(name.Str) {
				s.AddSecret(value.Str)
			}
			return true
		})
	}
	return s.text(text)
}

// form scrubs a query or form field by field, leaving the others' bytes as they are.
func (s *Scrubber) form(encoded string) string {
	fields := strings.Split(encoded, "&")
	for i, field := range fields {
		name, escaped, _ := strings.Cut(field, "=")
		value, err := url.QueryUnescape(escaped)
		if err != nil {
			value = escaped
		}
		clean := s.text(value)
		if isCredential(name) && value != "" {
			s.AddSecret(value)
			clean = redact.Mask
		}
		if clean != value {
			fields[i] = name + "=" + url.QueryEscape(clean)
		}
	}
	return strings.Join(fields, "&")
}

func (s *Scrubber) header(header http.Header) http.Header {
	kept := http.Header{}
	for name, values := range header {
		if keptHeader.MatchString(name) {
			for _, value := range values {
				kept.Add(name, s.text(value))
			}
		}
	}
	return kept
}
