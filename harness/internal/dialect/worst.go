package dialect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/retake-harness/retake/internal/pricing"
)

// What is assumed where neither the request nor the model's row gives a limit.
const (
	unstatedOutput  = 131_072
	unstatedContext = 1 << 20
)

// references are the keys by which a request points at a file or a page in place of holding it.
var references = []string{`"file_id"`, `"file_url"`, `"fileUri"`, `"file_uri"`, `"url":"http`, `"url": "http`,
	`"image_url":"http`, `"image_url": "http`}

// WorstCase returns the most tokens that a request can use. contextTokens is the model's context window, or 0 if
// that is unknown. A token is at least a byte, so the body bounds the input, unless it draws on more that the
// provider holds or fetches.
func (d *Dialect) WorstCase(r Request, contextTokens int64) pricing.Tokens {
	worst := pricing.Tokens{Input: int64(len(r.Body))}
	refers := slices.ContainsFunc(references, func(key string) bool { return strings.Contains(r.Body, key) })
	stored := slices.ContainsFunc(d.storedInput, func(path string) bool { return given(r.field(path)) })
	if refers || stored {
		worst.Input = max(worst.Input, cmp.Or(contextTokens, unstatedContext))
	}
	if len(d.maxOutput) == 0 {
		return worst
	}
	var limit int64
	for _, path := range d.maxOutput {
		limit = max(limit, r.field(path).Int())
	}
	// Each factor is capped, so that the product cannot overflow.
	choices := min(max(r.field(d.choices).Int(), 1), maxCount)
	perChoice := min(cmp.Or(limit, unstatedOutput), maxCount)
	worst.Output = min(perChoice*choices, maxCount)
	return worst
}
