package telemetry

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/retake-harness/retake/core/minimax"
	"github.com/retake-harness/retake/core/rules"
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
	minimax.Unavailable: API5xx, minimax.Network: NetworkTimeout, minimax.RateLimited: RateLimited, minimax.QuotaSpent: QuotaSpent,
	minimax.Unauthorized: AuthError, minimax.Filtered: ContentFiltered, minimax.ContextOverflow: ContextOverflow, minimax.Invalid: InvalidRequest,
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
	list := []trigger{{SandboxViolation, []string{"sandbox violation"}, nil}}
	for kind, category := range categoryOfKind {
		headline, _, _ := strings.Cut((&minimax.Error{Kind: kind}).Error(), ":")
		list = append(list, trigger{category, []string{strings.ToLower(headline)}, nil})
	}
	return list
})

// A trigger puts a message in a category by one of its phrases, or by its HTTP status.
// In a phrase, "…" stands for any text.
type trigger struct {
	category Category
	phrases  []string
	status   func(code int) bool
}

// The first trigger to match wins. They cover the TypeScript server's messages too.
var triggers = []trigger{
	{SandboxViolation, []string{"path escapes", "outside working directory"}, nil},
	{EditNoMatch, []string{"old_string…not found", "fuzzy match failed", "edit failed…not match", "string…not found…file", "closest matches", "no match found for edit"}, nil},
	{IterationLimit, []string{"maxiterations", "iteration limit", "max iterations exceeded", "reached maximum iterations"}, nil},
	{Cancelled, []string{"context canceled", "signal received"}, nil},
	{PathInvalid, []string{"enoent", "enotdir", "no such file", "not a directory", "invalid path", "path must be absolute", "file not found", "directory not found", "cannot find the"}, nil},
	{UnusableReply, []string{"the model gave", "the model spent", "the model tried", "no file was changed"}, nil},
	{QuotaSpent, []string{"insufficient balance", "usage limit"}, func(code int) bool { return code == 402 }},
	{RateLimited, []string{"rate limit", "too many requests"}, func(code int) bool { return code == 429 }},
	{API5xx, []string{"server error", "service unavailable", "bad gateway", "gateway timeout"}, func(code int) bool { return code/100 == 5 }},
	{NetworkTimeout, []string{"timeout", "timed out", "etimedout", "aborterror", "econnreset", "econnrefused", "deadline exceeded", "connection re"}, nil},
	{AuthError, []string{"unauthorized", "forbidden", "invalid api key", "invalid_api_key", "authentication…failed", "api_key is not set"}, func(code int) bool { return code == 401 || code == 403 }},
	{ContentFiltered, []string{"new_sensitive", "content…filter", "sensitive…content", "content…policy", "request…blocked…policy"}, nil},
	{ContextOverflow, []string{"context window", "context length"}, nil},
	{InvalidRequest, []string{"invalid arguments"}, nil},
}

// Classify returns the category of an error message. The digest runs it on every record, so it uses no regular expression.
func Classify(message string) Category {
	message = strings.ToLower(message)
	category, earliest := Unknown, len(message)
	for _, headline := range headlines() {
		if at := strings.Index(message, headline.phrases[0]); at >= 0 && at < earliest {
			category, earliest = headline.category, at
		}
	}
	if category != Unknown {
		return category
	}
	code := statusIn(message)
	for _, t := range triggers {
		if t.status != nil && t.status(code) || slices.ContainsFunc(t.phrases, func(phrase string) bool { return holds(message, phrase) }) {
			return t.category
		}
	}
	return Unknown
}

func holds(message, phrase string) bool {
	for part := range strings.SplitSeq(phrase, "…") {
		var found bool
		if _, message, found = strings.Cut(message, part); !found {
			return false
		}
	}
	return true
}

// statusIn returns the HTTP status that a message states, or 0. A number is one only at
// the start, in brackets or after a word that announces it: "max 512 tokens" holds none.
func statusIn(message string) int {
	before := "status"
	for word := range strings.FieldsSeq(message) {
		digits := strings.Trim(word, "():,.")
		announced := word[0] == '(' || slices.Contains([]string{"status", "http", "error", "code", "returned"}, before)
		if announced && len(digits) == 3 && digits >= "400" && digits <= "599" && strings.Trim(digits, "0123456789") == "" {
			return int(digits[0]-'0')*100 + int(digits[1]-'0')*10 + int(digits[2]-'0')
		}
		before = digits
	}
	return 0
}

type replacement struct {
	pattern *regexp.Regexp
	with    string
}

// particulars are what differs between two occurrences of one fault. All but the first two
// are the TypeScript server's, so that a fault keeps its fingerprint across the change.
var particulars = sync.OnceValue(func() []replacement {
	return []replacement{
		{regexp.MustCompile(`([(,] ?request )[^\s)]+\)`), "${1}ID)"},
		{regexp.MustCompile(`\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b`), "ID"},
		{regexp.MustCompile(`/[^\s:]+|\\\\`), "<path>"},
		{regexp.MustCompile(`(?i)line \d+`), "line N"},
		{regexp.MustCompile(`:\d+:\d+`), ":N:N"},
		{regexp.MustCompile(`\b\d{5,}\b`), "N"},
	}
})

// Fingerprint returns twelve hexadecimal digits that all occurrences of one fault share.
func Fingerprint(category Category, message string) string {
	for _, p := range particulars() {
		message = p.pattern.ReplaceAllString(message, p.with)
	}
	runes := []rune(strings.TrimSpace(message))
	sum := sha256.Sum256([]byte(string(category) + ":" + string(runes[:min(len(runes), 200)])))
	return hex.EncodeToString(sum[:6])
}
