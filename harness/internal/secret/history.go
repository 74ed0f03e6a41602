package secret

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/harness/internal/repeat"
)

// A source is where a text of the traffic came from.
type source int

const (
	nowhere  source = iota
	sent            // by the program
	replayed        // from a cassette or a scripted reply
	recorded        // from an upstream
)

// A history is the traffic so far, as the program saw it. Who had a value first decides whose secret
// it is, and a replay comes to the same answer as the recording did.
type history []historyItem

// A historyItem is the texts of one message, or of one piece of a response.
type historyItem struct {
	source source
	texts  []string
	body   repeat.Packed // of a request, whose texts lack it
}

// source says where value first showed. It is nowhere for one that could show by chance.
func (h history) source(value string) source {
	if !isDistinctive(value) {
		return nowhere
	}
	forms := escapedForms(value)
	for _, message := range h {
		if holdAny(message.texts, forms) || holdAny([]string{repeat.Join(message.body.Pieces)}, forms) {
			return message.source
		}
	}
	return nowhere
}

// escapedForms returns value, and how URLs and JSON commonly write it.
func escapedForms(value string) []string {
	quoted := strconv.Quote(value)
	return slices.Compact([]string{
		value, url.QueryEscape(value), quoted[1 : len(quoted)-1], strings.ReplaceAll(value, "/", `\/`),
	})
}

// holdAny reports whether any of the texts contains any of the values.
func holdAny(texts, values []string) bool {
	return slices.ContainsFunc(texts, func(text string) bool {
		return slices.ContainsFunc(values, func(value string) bool { return strings.Contains(text, value) })
	})
}
