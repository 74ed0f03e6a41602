package match

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/nested"
)

// operationOf returns what a request does where an API has one path for everything, as with GraphQL, JSON-RPC and AWS.
// It is "" for any other request, and for a GraphQL query.
func operationOf(r cassette.Request) string {
	if action := cmp.Or(r.Header.Get("X-Amz-Target"), r.URL.Query().Get("Action")); action != "" {
		return action
	}
	body, contentType := r.Whole().Body, r.Header.Get("Content-Type")
	var names strings.Builder
	switch {
	case gjson.Valid(body):
		for _, call := range gjson.Parse(body).Array() { // a batch, or one call
			names.WriteString(operationOfCall(call))
		}
	case strings.HasPrefix(contentType, "application/graphql"):
		names.WriteString(mutationOf(body))
	case nested.IsForm(body, contentType):
		form, _ := url.ParseQuery(body) // it keeps the fields that it can read
		names.WriteString(form.Get("Action"))
	}
	return names.String()
}

func operationOfCall(call gjson.Result) string {
	switch method := call.Get("method").Str; {
	case call.Get("extensions.persistedQuery").Exists():
		return call.Get("operationName").Str
	case !call.Get("jsonrpc").Exists():
		return mutationOf(call.Get("query").Str)
	case method == "tools/call":
		return call.Get("params.name").Str
	default:
		return method
	}
}

var mutation = regexp.MustCompile(`(?m)^\s*mutation\b[^{]*\{\s*(?:\w+\s*:\s*)?(\w+)`)

// mutationOf returns the first field of the mutation in a GraphQL document, or "".
func mutationOf(document string) string {
	if field := mutation.FindStringSubmatch(document); field != nil {
		return field[1]
	}
	return ""
}
