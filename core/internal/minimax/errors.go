package minimax

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/lazyregexp"
	"github.com/retake-harness/retake/internal/redact"
)

// A Kind is a class of failure, by what the caller can do about it.
type Kind string

// The kinds of failure.
const (
	Unavailable     Kind = "unavailable"      // the service failed or is overloaded
	Network         Kind = "network"          // the connection failed, stalled or was cut
	RateLimited     Kind = "rate_limited"     // too many requests for now
	QuotaSpent      Kind = "quota_spent"      // no balance or plan allowance is left, or the plan lacks the model
	Unauthorized    Kind = "unauthorized"     // the key is wrong, or is for the other region
	Filtered        Kind = "filtered"         // the content filter refused the input or the output
	ContextOverflow Kind = "context_overflow" // the request does not fit the model's window
	Invalid         Kind = "invalid"          // any other refusal
)

// maxRetryAfter is the longest wait that a server can ask for and still be retried.
const maxRetryAfter = time.Minute

// An Error is a failed request. Its text never holds the key.
type Error struct {
	Kind       Kind
	Status     int // the HTTP status, which may be 200; 0 if there was no answer
	Code       int // MiniMax's own code, or 0
	Message    string
	RequestID  string        // MiniMax's, for its support
	RetryAfter time.Duration // the wait that the server asked for, or 0
	BaseURL    string        // where the request went

	NoSuchModel bool     // the API lacks the model that was asked for
	Offered     []string // those that it has instead, if it said
}

// Retryable reports whether the same request may succeed soon.
func (e *Error) Retryable() bool {
	transient := e.Kind == Unavailable || e.Kind == Network || e.Kind == RateLimited
	return transient && e.RetryAfter <= maxRetryAfter
}

// IsKind reports whether err is an [Error] of the given kind.
func IsKind(err error, kind Kind) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Kind == kind
}

// Error gives the kind, the API's codes and message, and what to do about it. Telemetry recognises a kind by the
// words before the colon.
func (e *Error) Error() string {
	var facts []string
	if e.Status != 0 && e.Status != http.StatusOK {
		facts = append(facts, fmt.Sprint("HTTP ", e.Status))
	}
	if e.Code != 0 {
		facts = append(facts, fmt.Sprint("code ", e.Code))
	}
	if e.RequestID != "" {
		facts = append(facts, "request "+e.RequestID)
	}
	text := "MiniMax " + headlines[e.Kind]
	if len(facts) > 0 {
		text += " (" + strings.Join(facts, ", ") + ")"
	}
	return text + ": " + strings.TrimSuffix(e.Message, ".") + "." + e.advice()
}

var headlines = map[Kind]string{
	Unavailable:     "server error",
	Network:         "network error",
	RateLimited:     "rate limit",
	QuotaSpent:      "quota or balance",
	Unauthorized:    "authentication failed",
	Filtered:        "content filter",
	ContextOverflow: "context overflow",
	Invalid:         "refused the request",
}

func (e *Error) advice() string {
	switch {
	case e.Kind == Unauthorized:
		other := account.MainlandHost + " for a mainland China key"
		if isMainland(e.BaseURL) {
			other = account.GlobalHost + " for a global key"
		}
		return fmt.Sprintf(" Check MINIMAX_API_KEY. A key works in one region only, "+
			"and this request went to %s; set MINIMAX_API_HOST=%s.", strings.TrimSuffix(e.BaseURL, "/v1"), other)
	case e.NoSuchModel && len(e.Offered) > 0:
		offered := clip.Head(strings.Join(e.Offered, ", "), 1000)
		return " It has " + offered + ". Pass one as the model, or set MINIMAX_DEFAULT_MODEL."
	case e.NoSuchModel:
		return " Pass another model, or set MINIMAX_DEFAULT_MODEL; minimax-bridge models lists them."
	case e.Status == http.StatusNotFound:
		return fmt.Sprintf(" The request went to %s; check MINIMAX_API_HOST.", e.BaseURL)
	case e.Kind == QuotaSpent:
		return " Retrying now will not help: wait for the reset, top up, or choose a model that the plan covers."
	case e.Kind == ContextOverflow:
		return " Send less text, or choose a model with a larger window."
	case e.RetryAfter > maxRetryAfter:
		return fmt.Sprintf(" Try again in %s.", e.RetryAfter)
	}
	return ""
}

func isMainland(baseURL string) bool {
	domains := []string{"minimaxi.com", "minimax.cn", "minimax.chat"}
	return slices.ContainsFunc(domains, func(domain string) bool { return strings.Contains(baseURL, domain) })
}

var (
	// bracketedCode matches MiniMax's code at the end of a message, as in "… (2013)" or "… (2064) (529)".
	bracketedCode   = lazyregexp.New(`\(([12]\d{3})\)(?: ?\(\d{3}\))?\s*$`)
	overflowMessage = lazyregexp.New(`(?i)context (window|length)|context_length|too many tokens`)
)

// failureIn returns the error that a body or stream frame reports, or nil. MiniMax has two shapes for one, a
// base_resp with a code and an error member, and either may come under HTTP 200.
func (w *wire) failureIn(status int, body []byte) *Error {
	fields := gjson.GetManyBytes(body, "base_resp", "error")
	baseResp, reported := fields[0], fields[1]
	code := int(baseResp.Get("status_code").Int())
	message := baseResp.Get("status_msg").Str
	switch {
	case code != 0:
	case reported.IsObject() || reported.Str != "":
		message = cmp.Or(reported.Get("message").Str, reported.Str, reported.Raw)
		if stated := int(reported.Get("http_code").Int()); stated != 0 && status == http.StatusOK {
			status = stated
		}
	case status >= http.StatusMultipleChoices:
		message = cmp.Or(strings.TrimSpace(string(body)), http.StatusText(status), "no message")
	default:
		return nil
	}
	failure := w.classify(status, code, message)
	failure.RequestID = clip.Head(gjson.GetBytes(body, "request_id").Str, 64)
	return failure
}

// classify goes by MiniMax's code first, since one code has been seen under several statuses.
func (w *wire) classify(status, code int, message string) *Error {
	if match := bracketedCode().FindStringSubmatch(message); code == 0 && match != nil {
		code, _ = strconv.Atoi(match[1])
	}
	kind, known := kindOfCode[code]
	switch {
	case (code == badRequestCode || !known) && overflowMessage().MatchString(message):
		kind = ContextOverflow
	case known:
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		kind = Unauthorized
	case status == http.StatusPaymentRequired:
		kind = QuotaSpent
	case status == http.StatusTooManyRequests:
		kind = RateLimited
	case status >= http.StatusInternalServerError || status == http.StatusRequestTimeout:
		kind = Unavailable
	default:
		kind = Invalid
	}
	failure := w.fail(kind, message)
	failure.Status, failure.Code = status, code
	return failure
}

// fail returns an error whose text is bounded and holds no key.
func (w *wire) fail(kind Kind, message string) *Error {
	message = clip.Head(redact.Secrets(message, w.Key), 1000)
	return &Error{Kind: kind, Message: message, BaseURL: redact.Secrets(w.BaseURL)}
}

// badRequestCode covers every fault in a request, so only the message tells an overflow from the others.
const badRequestCode = 2013

var kindOfCode = map[int]Kind{
	1000: Unavailable, 1001: Unavailable, 1013: Unavailable, 1024: Unavailable, 1033: Unavailable, 2064: Unavailable,
	1002: RateLimited, 1039: RateLimited, 1041: RateLimited, 2045: RateLimited, 2062: RateLimited,
	1008: QuotaSpent, 1028: QuotaSpent, 1030: QuotaSpent, 2056: QuotaSpent, 2057: QuotaSpent, 2061: QuotaSpent,
	1004: Unauthorized, 2049: Unauthorized,
	1026: Filtered, 1027: Filtered, 1042: Filtered,
	badRequestCode: Invalid,
}
