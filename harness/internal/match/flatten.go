package match

import (
	"cmp"
	"io"
	"mime"
	"mime/multipart"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/harness/internal/nested"
)

// A leaf is one scalar, or empty container, of a request, under its gjson path.
type leaf struct{ path, value string }

// A flattener lists the leaves of one request.
type flattener struct {
	Rules
	leaves      []leaf
	toolResults map[string]bool // by path
	long        []*longString   // what the tokens of the outline stand for
}

// flatten lists a request's leaves but for its headers, in an order that ignores the order of keys.
// The first two are the method and the path.
func (r Rules) flatten(request cassette.Request) []leaf {
	f := flattener{Rules: r, leaves: []leaf{{":method", request.Method}, {":path", r.path(request.URL)}}}
	f.addForm(request.URL.RawQuery, func(name string) string { return queryPrefix + name })
	contentType := request.Header.Get("Content-Type")
	request = request.Whole()
	body := request.Body
	request.Body, f.long = r.outline(body)
	switch {
	case body == "":
	case gjson.Valid(request.Body):
		f.toolResults = map[string]bool{}
		for _, path := range dialect.ToolResults(request.ForModel()) {
			f.toolResults[path] = true
		}
		f.addJSON("", gjson.Parse(request.Body), false)
	case nested.IsForm(body, contentType) && strings.Contains(body, "="):
		f.addForm(body, escapeKey)
		f.add(":body", "a form") // or it would equal JSON with the same numbers
	default:
		if isMultipart := f.addParts(body, contentType); !isMultipart {
			f.add(":body", r.normalize(body))
		}
	}
	return f.leaves
}

// path decodes all but an escaped slash, which names another resource than a slash does.
func (r Rules) path(address *url.URL) string {
	path := address.Path
	if strings.Contains(strings.ToUpper(address.RawPath), "%2F") {
		segments := strings.Split(address.RawPath, "/")
		for i, segment := range segments {
			segments[i] = strings.ReplaceAll(unescape(segment, url.PathUnescape), "/", "%2F")
		}
		path = strings.Join(segments, "/")
	}
	return r.normalize(cmp.Or(path, "/"))
}

// unescape leaves text that is badly escaped as it is.
func unescape(escaped string, decode func(string) (string, error)) string {
	if text, err := decode(escaped); err == nil {
		return text
	}
	return escaped
}

func (f *flattener) add(path, value string) {
	if !f.ignores(path) {
		f.leaves = append(f.leaves, leaf{path, value})
	}
}

// addForm adds the fields of a query or a form, sorted by name. It keeps the order of the values of one name.
func (f *flattener) addForm(encoded string, pathOf func(name string) string) {
	var fields []leaf
	for field := range strings.SplitSeq(encoded, "&") {
		name, value, _ := strings.Cut(field, "=")
		name = unescape(name, url.QueryUnescape)
		if field != "" && !f.ignores(pathOf(name)) {
			fields = append(fields, leaf{name, unescape(value, url.QueryUnescape)})
		}
	}
	slices.SortStableFunc(fields, func(a, b leaf) int { return strings.Compare(a.path, b.path) })
	for _, field := range f.normalizeForm(fields) {
		f.leaves = append(f.leaves, leaf{pathOf(field.path), field.value})
	}
}

// normalizeForm shows the suite's patterns the whole form, since they may name a field.
func (f *flattener) normalizeForm(fields []leaf) []leaf {
	var pairs []string
	for _, field := range fields {
		pairs = append(pairs, field.path+"="+strings.ReplaceAll(field.value, "&", "%26"))
	}
	joined := strings.Join(pairs, "&")
	normalized := f.normalize(joined)
	if normalized == joined {
		return fields
	}
	fields = nil
	for pair := range strings.SplitSeq(normalized, "&") {
		if pair != "" {
			name, value, _ := strings.Cut(pair, "=")
			fields = append(fields, leaf{name, strings.ReplaceAll(value, "%26", "&")})
		}
	}
	return fields
}

// addParts adds a multipart body without its boundary, and reports whether the body is one. One that is broken
// becomes a single leaf.
func (f *flattener) addParts(body, contentType string) bool {
	_, params, _ := mime.ParseMediaType(contentType)
	boundary := params["boundary"]
	if boundary == "" {
		return false
	}
	before := len(f.leaves)
	parts := multipart.NewReader(strings.NewReader(body), boundary)
	for {
		part, err := parts.NextRawPart()
		if err == io.EOF && len(f.leaves) > before { //nolint:errorlint // a wrapped EOF is a body cut short
			return true
		}
		var content []byte
		if err == nil {
			content, err = io.ReadAll(part)
		}
		if err != nil {
			whole := f.normalize(strings.ReplaceAll(body, boundary, "BOUNDARY"))
			f.leaves = append(f.leaves[:before], leaf{":body", whole})
			return true
		}
		path := escapeKey(cmp.Or(part.FormName(), "part"))
		f.add(path, f.normalize(string(content)))
		for _, header := range f.headers(part.Header) {
			f.add(path+"."+strings.TrimPrefix(header.path, headerPrefix), header.value)
		}
	}
}

// addJSON adds the leaves of a value. Within a tool's result, measured times are hidden.
func (f *flattener) addJSON(path string, value gjson.Result, inToolResult bool) {
	inToolResult = inToolResult || f.toolResults[path]
	switch {
	case value.Type == gjson.JSON:
		f.addChildren(path, value, inToolResult)
	case value.Type == gjson.String:
		f.add(path, f.stringValue(value.Str, inToolResult))
	case value.Type == gjson.Number && inToolResult && durationField.MatchString(path+"0"):
		f.add(path, anyTime) // the pattern wants a number after the name, hence the "0"
	case value.Type == gjson.Number && strings.ContainsAny(value.Raw, ".eE"):
		f.add(path, strconv.FormatFloat(value.Num, 'f', -1, 64)) // so that 1.0 equals 1
	default:
		f.add(path, strings.TrimSpace(value.Raw))
	}
}

func (r Rules) stringValue(text string, inToolResult bool) string {
	text = r.normalize(text)
	if inToolResult {
		text = hideTimes(text)
	}
	return `"` + text + `"`
}

// addChildren adds the elements of an array in order, or the members of an object by name. An object whose members
// are all ignored equals an empty one.
func (f *flattener) addChildren(path string, parent gjson.Result, inToolResult bool) {
	type child struct {
		name  string
		value gjson.Result
	}
	prefix := path
	if path != "" {
		prefix += "."
	}
	var children []child
	isObject := parent.IsObject()
	parent.ForEach(func(key, value gjson.Result) bool {
		name := strconv.Itoa(len(children))
		if isObject {
			name = escapeKey(key.Str)
		}
		if !isObject || !f.ignores(prefix+name) {
			children = append(children, child{name, value})
		}
		return true
	})
	switch {
	case len(children) == 0 && isObject:
		f.add(path, "{}")
	case len(children) == 0:
		f.add(path, "[]")
	case isObject:
		slices.SortStableFunc(children, func(a, b child) int { return strings.Compare(a.name, b.name) })
	}
	for _, c := range children {
		f.addJSON(prefix+c.name, c.value, inToolResult)
	}
}

// escapeKey makes a step of a path that is not taken for an index, or for a part such as :method.
func escapeKey(key string) string {
	name := gjson.Escape(key)
	if name == "" || isDigit(name[0]) || name[0] == ':' {
		return `\` + name
	}
	return name
}
