package cassette

import (
	"mime"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// A Rule replaces text that changes between runs, before requests are compared.
type Rule struct {
	Pattern *regexp.Regexp
	Replace string

	hints []string // if set, the pattern cannot match without one of these
}

// Whole numbers of seconds stay as they are: "wait 5s" is more often meant than measured.
var builtinRules = []Rule{
	{regexp.MustCompile(`(127\.0\.0\.1|localhost|\[::1\]):\d+`), "$1:PORT", []string{"127.0.0.1:", "localhost:", "[::1]:"}},
	{regexp.MustCompile(`(duration_ms"?:? ?)[\d.]+`), "${1}TIME", []string{"duration_ms"}},
	{regexp.MustCompile(`\(cached\)`), "TIME", []string{"(cached)"}},
}

var measuredTime = regexp.MustCompile(`^(\d+\.\d+ ?(ns|µs|ms|s|secs?|seconds)|\d+ ?(ns|µs|ms))\b`)

func normalize(text string, extra []Rule) string {
	for _, rules := range [][]Rule{extra, builtinRules} {
		for _, rule := range rules {
			if rule.hints == nil || slices.ContainsFunc(rule.hints, func(hint string) bool { return strings.Contains(text, hint) }) {
				text = rule.Pattern.ReplaceAllString(text, rule.Replace)
			}
		}
	}
	return normalizeTimes(text)
}

// normalizeTimes tries the pattern only where a number starts, which is far faster than a search.
func normalizeTimes(text string) string {
	var b strings.Builder
	kept := 0
	isDigit := func(c byte) bool { return '0' <= c && c <= '9' }
	for i := 0; i < len(text); i++ {
		if !isDigit(text[i]) {
			continue
		}
		end := i
		for end < len(text) && (isDigit(text[end]) || text[end] == '.') {
			end++
		}
		if unit := strings.TrimPrefix(text[end:], " "); unit != "" && strings.IndexByte("nms\xc2", unit[0]) >= 0 {
			if match := measuredTime.FindString(text[i:min(len(text), end+10)]); match != "" {
				b.WriteString(text[kept:i] + "TIME")
				end = i + len(match)
				kept = end
			}
		}
		i = end - 1
	}
	if kept == 0 {
		return text
	}
	return b.String() + text[kept:]
}

// A leaf is one scalar, or empty container, of a request, under its gjson path.
type leaf struct{ path, value string }

// flatten lists what identifies a request, in an order that ignores the order of keys.
// Two requests match when their lists are equal.
func flatten(r Request, rules []Rule) []leaf {
	leaves := []leaf{{":method", r.Method}, {":path", normalize(r.URL.Path, rules)}}
	if r.URL.RawQuery != "" {
		leaves = append(leaves, leaf{":query", normalize(sortedForm(r.URL.RawQuery), rules)})
	}
	mediaType, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	switch text := r.Body; {
	case text == "":
		return leaves
	case gjson.Valid(text):
		return appendJSON(leaves, "", gjson.Parse(text), rules)
	case mediaType == "application/x-www-form-urlencoded":
		return append(leaves, leaf{":body", normalize(sortedForm(text), rules)})
	case params["boundary"] != "":
		return append(leaves, leaf{":body", normalize(strings.ReplaceAll(text, params["boundary"], "BOUNDARY"), rules)})
	default:
		return append(leaves, leaf{":body", normalize(text, rules)})
	}
}

func sortedForm(encoded string) string {
	values, err := url.ParseQuery(encoded)
	if err != nil {
		return encoded
	}
	var fields []string
	for name, list := range values {
		fields = append(fields, name+"="+strings.Join(list, "&"+name+"="))
	}
	slices.Sort(fields)
	return strings.Join(fields, "&")
}

func appendJSON(leaves []leaf, path string, value gjson.Result, rules []Rule) []leaf {
	switch value.Type {
	case gjson.String:
		return append(leaves, leaf{path, `"` + normalize(value.Str, rules) + `"`})
	case gjson.Number:
		if strings.ContainsAny(value.Raw, ".eE") {
			return append(leaves, leaf{path, strconv.FormatFloat(value.Num, 'f', -1, 64)})
		}
	case gjson.JSON:
		return appendChildren(leaves, path, value, rules)
	}
	return append(leaves, leaf{path, strings.TrimSpace(value.Raw)})
}

func appendChildren(leaves []leaf, path string, parent gjson.Result, rules []Rule) []leaf {
	type child struct {
		name  string
		value gjson.Result
	}
	var children []child
	isObject := parent.IsObject()
	parent.ForEach(func(key, value gjson.Result) bool {
		name := strconv.Itoa(len(children))
		if isObject {
			if name = gjson.Escape(key.Str); name != "" && '0' <= name[0] && name[0] <= '9' {
				name = `\` + name // not to be taken for an index
			}
		}
		children = append(children, child{name, value})
		return true
	})
	switch {
	case len(children) == 0 && isObject:
		return append(leaves, leaf{path, "{}"})
	case len(children) == 0:
		return append(leaves, leaf{path, "[]"})
	case isObject:
		slices.SortStableFunc(children, func(a, b child) int { return strings.Compare(a.name, b.name) })
	}
	if path != "" {
		path += "."
	}
	for _, c := range children {
		leaves = appendJSON(leaves, path+c.name, c.value, rules)
	}
	return leaves
}
