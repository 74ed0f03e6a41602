package match

import (
	"encoding/base64"
	"maps"
	"mime"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// headers lists the leaves of the headers that count, by name.
func (r Rules) headers(header map[string][]string) []leaf {
	var leaves []leaf
	for _, name := range slices.Sorted(maps.Keys(header)) {
		value := canonicalValue(name, header[name])
		if value != "" && !cassette.IsIncidental(name) && !r.ignores(headerPrefix+name) {
			leaves = append(leaves, leaf{headerPrefix + name, r.normalize(value)})
		}
	}
	return leaves
}

// canonicalValue removes what clients spell differently. It returns "" for a value that says nothing.
func canonicalValue(name string, values []string) string {
	value := strings.Join(values, ", ")
	switch name {
	case "Accept", "Accept-Language":
		if value == "*/*" || value == "*" {
			return ""
		}
	case "Cookie":
		cookies := strings.Fields(strings.ReplaceAll(strings.Join(values, " "), ";", " "))
		slices.Sort(cookies)
		return strings.Join(cookies, "; ")
	case "Content-Type":
		mediaType, params, err := mime.ParseMediaType(value)
		if err != nil {
			return value
		}
		delete(params, "boundary")
		if strings.EqualFold(params["charset"], "utf-8") {
			delete(params, "charset")
		}
		return mime.FormatMediaType(mediaType, params)
	case "Authorization":
		encoded, isBasic := strings.CutPrefix(value, "Basic ")
		if decoded, err := base64.StdEncoding.DecodeString(encoded); isBasic && err == nil {
			return "Basic " + string(decoded) // so that its placeholders show
		}
	}
	return value
}
