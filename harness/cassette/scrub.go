package cassette

import (
	"net/url"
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
	// KeepHeaders names more response headers to store, in any case and with * for any text. Set it before use.
	KeepHeaders []string

	mu          sync.Mutex
	secrets     []string
	credentials []string // see AddCredential
	places      []string // pairs of a value and its placeholder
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
		if isCredentialHeader(name) {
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
	r.Body = s.body(r.Body)
	r.Header = s.header(r.Header, keptHeader.MatchString)
	return r
}

// Response returns the stored form of r. The credentials that r carries become known secrets.
func (s *Scrubber) Response(r Response) Response {
	s.learnHeader(r.Header)
	r.Body = s.body(r.Body)
	r.Header = s.header(r.Header, s.keepsInResponse)
	return r
}

// body also learns the credentials at the top of a JSON object, such as an OAuth token.
// It masks them in place, since one may be too short to look for elsewhere, or be escaped.
func (s *Scrubber) body(text string) string {
	object := strings.TrimLeft(text, " \t\r\n")
	if !strings.HasPrefix(object, "{") {
		return s.text(text)
	}
	var masked strings.Builder
	lead, done := len(text)-len(object), 0
	gjson.Parse(object).ForEach(func(name, value gjson.Result) bool {
		if value.Type == gjson.String && s.isSecret(name.Str, value.Str) {
			s.AddSecret(value.Str)
			masked.WriteString(text[done:lead+value.Index] + `"` + redact.Mask + `"`)
			done = lead + value.Index + len(value.Raw)
		}
		return true
	})
	return s.text(masked.String() + text[done:])
}

// form scrubs a query or form field by field, leaving the others' bytes as they are.
func (s *Scrubber) form(encoded string) string {
	fields := strings.Split(encoded, "&")
	for i, field := range fields {
		name, escaped, _ := strings.Cut(field, "=")
		value := unescape(escaped)
		clean := s.text(value)
		if s.isSecret(unescape(name), value) {
			s.AddSecret(value)
			clean = redact.Mask
		}
		if clean != value {
			fields[i] = name + "=" + url.QueryEscape(clean)
		}
	}
	return strings.Join(fields, "&")
}

func unescape(escaped string) string {
	if text, err := url.QueryUnescape(escaped); err == nil {
		return text
	}
	return escaped
}
