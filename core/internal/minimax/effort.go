package minimax

import "github.com/retake-harness/retake/internal/lazyregexp"

// thinksAtMax matches the models that take a reasoning effort, and use the highest unless they are given one.
var thinksAtMax = lazyregexp.New(`(?i)^MiniMax-(M4|M3\.1-Flash)\b`)

// AgentEffort returns the reasoning effort for a tool loop whose caller has named none. At max, one reply can take
// minutes, and a loop has many. It is empty for a model that has no such setting.
func AgentEffort(model string) string {
	if thinksAtMax().MatchString(model) {
		return "medium"
	}
	return ""
}
