package telemetry

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/rules"
)

// A Category is a class of failure.
type Category string

// The categories. docs/usage.md says what falls in each.
const (
	SandboxViolation Category = "sandbox_violation"
	EditNoMatch      Category = "edit_file_no_match"
	IterationLimit   Category = "iteration_limit"
	API5xx           Category = "api_5xx"
	NetworkTimeout   Category = "network_timeout"
	AuthError        Category = "auth_error"
	PathInvalid      Category = "path_invalid"
	ContentFiltered  Category = "content_filtered"
	RateLimited      Category = "rate_limited"
	QuotaSpent       Category = "quota_spent"
	ContextOverflow  Category = "context_overflow"
	InvalidRequest   Category = "invalid_request"
	UnusableReply    Category = "unusable_reply"
	TaskFailed       Category = "task_failed"
	BudgetLimit      Category = "budget_limit"
	Cancelled        Category = "cancelled"
	Unknown          Category = "unknown"
)

var categoryOfKind = map[minimax.Kind]Category{
	minimax.Unavailable:     API5xx,
	minimax.Network:         NetworkTimeout,
	minimax.RateLimited:     RateLimited,
	minimax.QuotaSpent:      QuotaSpent,
	minimax.Unauthorized:    AuthError,
	minimax.Filtered:        ContentFiltered,
	minimax.ContextOverflow: ContextOverflow,
	minimax.Invalid:         InvalidRequest,
}

// Categorize goes by an error's type, and by its message if the type says nothing.
func Categorize(err error) Category {
	if failure, ok := errors.AsType[*minimax.Error](err); ok {
		return categoryOfKind[failure.Kind]
	}
	if _, ok := errors.AsType[*rules.Refusal](err); ok {
		return SandboxViolation
	}
	if errors.Is(err, context.Canceled) {
		return Cancelled
	}
	return Classify(err.Error())
}

// headlines are the words with which typed errors begin. The first in a message
// decides, whatever follows, so that [Classify] agrees with [Categorize].
var headlines = sync.OnceValue(func() []trigger {
	list := []trigger{{SandboxViolation, phrases("sandbox violation"), nil}}
	for kind, category := range categoryOfKind {
		headline, _, _ := strings.Cut((&minimax.Error{Kind: kind}).Error(), ":")
		list = append(list, trigger{category, phrases(headline), nil})
	}
	return list
})

// A trigger puts a message in a category by one of its phrases, or by its HTTP status.
type trigger struct {
	category Category
	phrases  []phrase
	status   func(code int) bool
}

// The first trigger to match wins. They cover the TypeScript server's messages too.
var triggers = sync.OnceValue(func() []trigger {
	return []trigger{
		{SandboxViolation, phrases("path escapes", "outside working directory"), nil},
		{EditNoMatch, phrases(
			"old_string…not found", "fuzzy match failed", "edit failed…not match", "string…not found…file",
			"closest matches", "no match found for edit", "old_string matches",
		), nil},
		{IterationLimit, phrases(
			"maxiterations", "iteration limit", "max iterations exceeded", "reached maximum iterations",
		), nil},
		{BudgetLimit, phrases("cost limit", "input token limit", "reached the limit of"), nil},
		{TaskFailed, phrases("the task ended in"), nil},
		{Cancelled, phrases("context canceled", "signal received", "was cancelled"), nil},
		{PathInvalid, phrases(
			"enoent", "enotdir", "no such file", "not a directory", "invalid path", "path must be absolute",
			"file not found", "directory not found", "cannot find the",
		), nil},
		{UnusableReply, phrases(
			"the model gave", "the model spent", "the model tried", "replies in a row", "no file was changed",
		), nil},
		{QuotaSpent, phrases("insufficient balance", "usage limit"), func(code int) bool { return code == 402 }},
		{RateLimited, phrases("rate limit", "too many requests"), func(code int) bool { return code == 429 }},
		{API5xx, phrases(
			"server error", "service unavailable", "bad gateway", "gateway timeout",
		), func(code int) bool { return code/100 == 5 }},
		{NetworkTimeout, phrases(
			"timeout", "timed out", "etimedout", "aborterror", "econnreset", "econnrefused",
			"deadline exceeded", "connection re",
		), nil},
		{AuthError, phrases(
			"unauthorized", "forbidden", "invalid api key", "invalid_api_key",
			"authentication…failed", "api_key is not set",
		), func(code int) bool { return code == 401 || code == 403 }},
		{ContentFiltered, phrases(
			"new_sensitive", "content filter", "content_filter", "content-filter", "contentfilter",
			"sensitive…content", "content…policy", "request…blocked…policy",
		), nil},
		{ContextOverflow, phrases("context window", "context length"), nil},
		{InvalidRequest, phrases("invalid arguments"), nil},
	}
})

// Classify returns the category of an error message.
// The digest runs it on every record, so it uses no regular expression.
func Classify(message string) Category {
	h := newHaystack(message)
	category, earliest := Unknown, math.MaxInt
	for _, headline := range headlines() {
		if at := h.find(headline.phrases); at >= 0 && at < earliest {
			category, earliest = headline.category, at
		}
	}
	if category != Unknown {
		return category
	}
	code := statusIn(h.text)
	for _, t := range triggers() {
		byStatus := t.status != nil && t.status(code)
		if byStatus || h.find(t.phrases) >= 0 {
			return t.category
		}
	}
	return Unknown
}

// statusMarkers are what may come just before an HTTP status.
var statusMarkers = []string{"(", "status", "http", "error", "code", "returned"}

// statusIn returns the HTTP status that a message states, or 0. A number is one only at
// the start, in brackets or after a word that announces it: "max 512 tokens" holds none.
func statusIn(message string) int {
	for i := range max(0, len(message)-2) {
		if message[i] != '4' && message[i] != '5' {
			continue
		}
		if startsWord := i == 0 || message[i-1] == ' ' || message[i-1] == '('; !startsWord {
			continue
		}
		word, _, _ := strings.Cut(message[i:], " ")
		word = strings.TrimRight(word, "):,.")
		if len(word) != 3 {
			continue
		}
		code, err := strconv.Atoi(word)
		if err != nil {
			continue
		}
		before := strings.TrimRight(message[:i], " :")
		announces := func(marker string) bool { return strings.HasSuffix(before, marker) }
		if i == 0 || slices.ContainsFunc(statusMarkers, announces) {
			return code
		}
	}
	return 0
}
