package dialect

import (
	"math"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/pricing"
)

// Usage is what one reply says that it used.
type Usage struct {
	Model    string // the one that the request names, or else the reply
	Answered string // the one that the reply names, if that is another
	Tokens   pricing.Tokens
	Searches int64  // web searches, which are billed by number
	Terms    string // if set, why other rates than the standard ones apply, such as "the priority tier"
	Extra    string // if set, work that is billed on top and that the reply gives no figure for
}

// A reading is the usage of a reply, as far as its events have been read.
type reading struct {
	Usage
	whole   bool // the reply is one JSON object, and no stream
	stated  bool // both input and output have been given
	final   bool // the counts are no longer running totals
	invalid bool // a count is no whole number in range, or the counts contradict each other
}

// ReadUsage returns the final usage that a reply states. It reports false if there is none that
// can be read, as in a stream that was cut; the model is set even then, if the request names one.
//
// The request need not be in a known dialect, nor the reply in that of the request.
func ReadUsage(r Request, reply string) (Usage, bool) {
	if !strings.Contains(reply, `"usage`) || retrieves(r) {
		return Usage{Model: Model(r)}, false
	}
	// The request's own dialect is tried first, then each that a gateway might answer in.
	readers := []*Dialect{Chat, Responses, Messages, Gemini}
	if d := Of(r); d != nil && d.read != nil {
		readers = slices.Insert(readers, 0, d)
	}
	for _, d := range readers {
		got := d.readAll(reply)
		if got.invalid {
			break
		}
		if got.stated && got.final {
			if asked := Model(r); asked != "" && asked != got.Model {
				got.Model, got.Answered = asked, got.Model
			}
			return got.Usage, true
		}
	}
	return Usage{Model: Model(r)}, false
}

// retrieves reports whether a request only fetches a stored reply, which was billed when it was made.
func retrieves(r Request) bool {
	collection := path.Base(path.Dir(r.URL.Path))
	return r.Method == http.MethodGet && (collection == "responses" || collection == "completions")
}

// readAll passes each whole event of a reply to d.read, and skips those that were cut short.
func (d *Dialect) readAll(reply string) reading {
	got := reading{whole: strings.HasPrefix(strings.TrimSpace(reply), "{")}
	for event := range events(reply) {
		if event == done || gjson.Valid(event) {
			d.read(&got, gjson.Result{Type: gjson.JSON, Raw: event})
		}
	}
	used := got.Tokens
	if used.Cached+used.CacheWrite > used.Input || used.CacheWriteHour > used.CacheWrite {
		got.invalid = true
	}
	return got
}

// count reads a number of tokens. One that is absent or null is zero.
func (got *reading) count(value gjson.Result) int64 {
	if value.Type == gjson.Null {
		return 0
	}
	isWhole := value.Type == gjson.Number && value.Num == math.Trunc(value.Num)
	if !isWhole || value.Num < 0 || value.Num > maxCount {
		got.invalid = true
		return 0
	}
	return int64(value.Num)
}

// maxCount is far above any model's context, and keeps costs within 64 bits.
const maxCount = math.MaxInt32

// noteTier marks a service tier that is not billed at the standard rates.
func (got *reading) noteTier(tier gjson.Result) {
	name := strings.ToLower(tier.Str)
	if slices.Contains([]string{"priority", "flex", "batch", "fast"}, name) {
		got.Terms = "the " + name + " tier"
	}
}

// given reports whether a value is neither absent nor null.
func given(value gjson.Result) bool { return value.Type != gjson.Null }

func oneOf(value gjson.Result, choices ...string) bool { return slices.Contains(choices, value.Str) }
