package cassette

import (
	"slices"
	"strings"
)

// incidental lists the request headers that belong to the transport or the client library, in lower case.
// A name may begin or end with *.
var incidental = []string{
	// The connection.
	"host", "connection", "keep-alive", "proxy-*", "te", "trailer", "transfer-encoding", "upgrade", "http2-settings",
	"expect", "content-length", "accept-encoding", "priority", "sec-fetch-*", "x-forwarded-*",
	// The client.
	"*user-agent", "x-stainless-*", "x-goog-api-client", "*-client-telemetry",
	// Tracing.
	"traceparent", "tracestate", "baggage", "b3", "x-b3-*", "sentry-trace", "x-datadog-*", "*trace-id",
	"x-cloud-trace-context", "*request-id", "*correlation-id",
	// Retries.
	"amz-sdk-*", "*retry-count", "*retry-attempt",
	// Dates and signatures.
	"date", "x-date", "x-amz-date", "x-ms-date", "x-goog-date", "x-timestamp",
	"*request-timestamp", "*access-timestamp",
	"*signature", "*signature-256", "signature-input", "*-sign", "dpop", "digest", "content-digest", "content-md5",
	"*-content-sha256",
}

// IsIncidental reports whether a request header is neither stored nor matched.
func IsIncidental(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(incidental, func(pattern string) bool {
		if end, ok := strings.CutPrefix(pattern, "*"); ok {
			return strings.HasSuffix(name, end)
		}
		if start, ok := strings.CutSuffix(pattern, "*"); ok {
			return strings.HasPrefix(name, start)
		}
		return name == pattern
	})
}
