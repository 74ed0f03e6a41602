package proxy

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/pricing"
)

// Usage reads the model and token counts of an exchange from the wire, without
// trusting the subject. It reports false if the response states no usage.
func (e Exchange) Usage() (model string, used pricing.Tokens, ok bool) {
	var answered string
	read := func(payload string) {
		if !strings.Contains(payload, `"prompt_tokens"`) || !gjson.Valid(payload) {
			return
		}
		if usage := gjson.Get(payload, "usage"); usage.IsObject() {
			answered, ok = gjson.Get(payload, "model").Str, true
			used = pricing.Tokens{
				Input:  usage.Get("prompt_tokens").Int(),
				Output: usage.Get("completion_tokens").Int(),
				Cached: usage.Get("prompt_tokens_details.cached_tokens").Int(),
			}
		}
	}
	if isStream(e.Response.Header) {
		for line := range strings.Lines(e.Response.Body) {
			if payload, isData := strings.CutPrefix(line, "data:"); isData {
				read(payload)
			}
		}
	} else {
		read(e.Response.Body)
	}
	if !ok {
		return "", used, false
	}
	return cmp.Or(gjson.Get(e.Request.Body, "model").Str, answered), used, true
}
