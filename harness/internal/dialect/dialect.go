// Package dialect knows the wire formats of model APIs: which requests are for a model,
// what was said in one, how to answer it, and what an answer says that it used.
//
// Each API has a file with one [Dialect], which is listed in dialects, and one that reads its messages.
package dialect

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// A Request is what a dialect needs of an HTTP request.
type Request struct {
	Method string
	URL    *url.URL
	Body   string
}

func (r Request) field(path string) gjson.Result { return gjson.Get(r.Body, path) }

func (r Request) hasAny(paths ...string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return r.field(path).Exists() })
}

func (r Request) endsIn(suffixes ...string) bool {
	path := strings.TrimSuffix(r.URL.Path, "/")
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(path, suffix) })
}

// A Dialect is the wire format of one model API.
type Dialect struct {
	Name string

	accepts     func(Request) bool             // given a POST that no earlier dialect accepted
	toolResults func(body string) []string     // see [ToolResults]; nil if the API has no tools
	render      func(Request, Reply) rendering // nil if the API does not answer with text
	read        func(*reading, gjson.Result)   // takes in the usage of one event, or of a whole reply; may be nil
	ends        func(event string) bool        // nil if the API has no stream

	// These read an exchange as a conversation, if the API holds one.
	History        string // the key of a request's list of messages
	system, prompt string // the gjson paths of a system prompt and of a lone prompt, outside that list
	parts          func(message gjson.Result) []Part
	assemble       func(*assembly, gjson.Result) // takes in one event, or a whole reply

	// These gjson paths into a request serve [Dialect.WorstCase].
	maxOutput   []string // paths of the request's limit on output; none if there is no output
	choices     string   // the path of the number of answers asked for
	storedInput []string // paths that bring in input which the provider holds
}

// dialects are tried in order. Other is the catch-all, so it stays last.
var dialects = []*Dialect{Chat, Responses, Messages, Gemini, Embeddings, Other}

// Of returns the dialect of a request that makes a model work, and nil for any other.
func Of(r Request) *Dialect {
	if r.Method != http.MethodPost || r.endsIn(freeEndpoints...) {
		return nil
	}
	for _, d := range dialects {
		if d.accepts(r) {
			return d
		}
	}
	return nil
}

// freeEndpoints take a model's request, and do not bill for it.
var freeEndpoints = []string{"/count_tokens", "/input_tokens", ":countTokens", "/moderations"}

// Model returns the model that a request names, in its body or its path, or "".
func Model(r Request) string {
	_, rest, found := strings.Cut(r.URL.Path, "/models/")
	if name, _, isCall := strings.Cut(rest, ":"); found && isCall {
		return name
	}
	return strings.TrimPrefix(r.field("model").Str, "models/")
}

// ToolResults returns the gjson paths, such as "messages.3.content", of the tool results in a
// model request. A result may be a string, or an object or array with strings anywhere below.
func ToolResults(r Request) []string {
	if d := Of(r); d != nil && d.toolResults != nil {
		return d.toolResults(r.Body)
	}
	return nil
}

// Ended reports whether the last event of a stream is one that ends it, in any dialect.
// A client that has seen it may hang up without waiting for the connection to close.
func Ended(stream string) bool {
	var last string
	for event := range events(stream) {
		last = event
	}
	return slices.ContainsFunc(dialects, func(d *Dialect) bool { return d.ends != nil && d.ends(last) })
}

// pathsIn returns the paths that find gives for each element of an array, led by that element's own path.
func pathsIn(parent gjson.Result, array string, find func(element gjson.Result) []string) []string {
	var paths []string
	list := parent.Get(array)
	if !list.IsArray() {
		return nil
	}
	list.ForEach(func(index, element gjson.Result) bool {
		for _, path := range find(element) {
			paths = append(paths, array+"."+index.String()+"."+path)
		}
		return true
	})
	return paths
}
