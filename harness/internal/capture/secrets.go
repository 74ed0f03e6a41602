package capture

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/harness/internal/suite"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// A text that is on its way into a file holds a reference where a variable is to be expanded:
// ${retake.secret.NAME}, as the scrubber writes for a credential, or ${retake.var.NAME} for any other.
var reference = regexp.MustCompile(`\$\{retake\.(secret|var)\.(\w+)\}`)

func credentialReference(name string) string { return "${retake.secret." + name + "}" }
func variableReference(name string) string   { return "${retake.var." + name + "}" }

// credentialsIn names those to which text refers.
func credentialsIn(text string) (names []string) {
	for _, match := range reference.FindAllStringSubmatch(text, -1) {
		if match[1] == "secret" && !slices.Contains(names, match[2]) {
			names = append(names, match[2])
		}
	}
	return names
}

// expand rewrites the references in text with one function, and what lies between them with the other.
func expand(text string, literal, variable func(string) string) string {
	var expanded strings.Builder
	for text != "" {
		at := reference.FindStringSubmatchIndex(text)
		if at == nil {
			return expanded.String() + literal(text)
		}
		if at[0] > 0 {
			expanded.WriteString(literal(text[:at[0]]))
		}
		expanded.WriteString(variable(text[at[4]:at[5]]))
		text = text[at[1]:]
	}
	return expanded.String()
}

// A vault holds the credentials that the server was started with, each under the name of one variable.
type vault struct {
	suite  *suite.Suite
	values map[string]string
}

// add returns the reference to a credential: under name, unless it has one already or another has that.
func (v *vault) add(name, value string) string {
	for known, held := range v.values {
		if held == value {
			return credentialReference(known)
		}
	}
	for v.values[name] != "" {
		name = "OTHER_" + name
	}
	v.values[name] = value
	return credentialReference(name)
}

func (v *vault) newScrubber() *secret.Scrubber {
	scrubber := v.suite.NewScrubber()
	for _, name := range slices.Sorted(maps.Keys(v.values)) {
		scrubber.AddVariable(secret.Variable{Name: name, Real: v.values[name]})
	}
	return scrubber
}

// extract returns a variable's value or a command's argument with a reference in place of any secret that
// finder knows or can see there. That becomes a credential, named after the place.
func (v *vault) extract(finder *secret.Scrubber, place, text string) string {
	// Under this name, a value is a secret if it looks drawn at random.
	finder.Request(asRequest(`{"key":` + jsonenc.Text(text) + `}`))
	masked := finder.Mask(text)
	unchanged := func(literal string) string { return literal }
	if expand(masked, unchanged, func(name string) string { return v.values[name] }) == text {
		return masked
	}
	// The secret is the least run of whole words that covers all that was masked.
	start, end := 0, 0
	for start < min(len(text), len(masked)) && text[start] == masked[start] {
		start++
	}
	for end < min(len(text), len(masked))-start && text[len(text)-1-end] == masked[len(masked)-1-end] {
		end++
	}
	const bounds = " \t\n\"':=@/&,"
	start = strings.LastIndexAny(text[:start], bounds) + 1
	end = len(text) - end
	end += strings.IndexAny(text[end:]+" ", bounds)
	if start > 0 || end < len(text) {
		place += "_SECRET"
	}
	return text[:start] + v.add(place, text[start:end]) + text[end:]
}

// asRequest lets a scrubber search JSON that did not travel over HTTP.
func asRequest(body string) cassette.Request {
	header := http.Header{"Content-Type": {"application/json"}}
	return cassette.Request{Method: http.MethodPost, URL: &url.URL{Path: "/"}, Header: header, Body: body}
}

// scrub shows the whole session to a scrubber, in its order, and returns the stored form of each exchange.
func scrub(scrubber *secret.Scrubber, requests []*request, exchanges []*exchange) []*cassette.Entry {
	type showing struct {
		at   moment
		show func()
	}
	var showings []showing
	for _, r := range requests {
		showings = append(showings, showing{r.began, func() { scrubber.Request(asRequest(r.params.Raw)) }})
		showings = append(showings, showing{r.ended, func() {
			scrubber.Conceal(asRequest(""), asRequest("").Header).First(r.response.Raw)
		}})
	}
	entries := make([]*cassette.Entry, len(exchanges))
	for i, e := range exchanges {
		entry := &cassette.Entry{Response: e.Response}
		entries[i] = entry
		showings = append(showings, showing{e.began, func() { entry.Request = scrubber.Request(e.Request) }})
		showings = append(showings, showing{max(e.began, e.answered), func() {
			concealer := scrubber.Conceal(e.Request, e.Response.Header)
			entry.Response.Header, entry.Response.Body = concealer.First(e.Response.Body)
			entry.Response = concealer.Response(entry.Response)
		}})
	}
	slices.SortStableFunc(showings, func(a, b showing) int { return cmp.Compare(a.at, b.at) })
	for _, s := range showings {
		s.show()
	}
	return entries
}
