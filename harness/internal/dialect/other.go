package dialect

import (
	"strings"

	"github.com/tidwall/gjson"
)

// Embeddings is OpenAI's and Google's embeddings, which have input only.
var Embeddings = &Dialect{
	Name: "embeddings",
	accepts: func(r Request) bool {
		return r.endsIn("/embeddings") && r.hasAny("model", "input") ||
			r.endsIn(":embedContent", ":batchEmbedContents")
	},
	read: func(got *reading, reply gjson.Result) {
		for _, path := range []string{"usage.prompt_tokens", "usage.total_tokens", "usageMetadata.promptTokenCount"} {
			if count := reply.Get(path); given(count) {
				got.stated, got.final = true, true
				got.Model = reply.Get("model").Str
				got.Tokens.Input = got.count(count)
				return
			}
		}
	},
}

// Other is any other request that makes a model work, such as for speech, an image or a batch,
// or in a provider's own format. Its usage can be read only if the reply is in a known dialect.
var Other = &Dialect{
	Name:    "another model API",
	accepts: isOtherModelRequest,
	toolResults: func(body string) []string {
		return append(chatToolResults(body), messagesToolResults(body)...)
	},
	maxOutput: []string{"max_completion_tokens", "max_output_tokens", "max_tokens"},
	choices:   "n",
}

func isOtherModelRequest(r Request) bool {
	switch {
	case r.endsIn("/messages/batches", ":batchGenerateContent"):
		return true
	case r.endsIn("/batches"):
		return r.hasAny("input_file_id")
	case r.endsIn("/invoke", "/invoke-with-response-stream", "/converse", "/converse-stream"):
		return strings.Contains(r.URL.Path, "/model/") // Amazon Bedrock
	case strings.Contains(r.URL.Path, "/models/") && r.hasAny("inputs"):
		return true // Hugging Face
	case r.endsIn("/runs"):
		return r.hasAny("assistant_id") // OpenAI's Assistants
	case strings.Contains(r.URL.Path, "/text-to-speech/"):
		return r.hasAny("text") // ElevenLabs
	case needsNoModel(r):
		return true
	case r.isForm():
		return r.hasFormField("model")
	}
	// A car has a model too, but no prompt.
	return Model(r) != "" && r.hasAny(
		"messages", "prompt", "input", "inputs", "contents", "instances", "text", "texts", "query", "request", "document")
}

var mediaEndpoints = []string{
	"/images/generations", "/images/edits", "/v1/images/variations",
	"/audio/speech", "/audio/transcriptions", "/audio/translations",
}

// needsNoModel reports whether a request is for an endpoint that has a default model, or whose path implies one.
func needsNoModel(r Request) bool {
	switch {
	case r.endsIn("/predictions"):
		return r.field("input").IsObject() // Replicate
	case r.endsIn("/v1/videos"):
		return r.hasAny("prompt") || r.hasFormField("prompt")
	case r.endsIn(mediaEndpoints...), strings.Contains(r.URL.Path, "/stable-image/"):
		return r.hasAny("prompt", "input") || r.isForm()
	}
	return false
}

func (r Request) isForm() bool { return strings.HasPrefix(r.Body, "--") }

func (r Request) hasFormField(name string) bool {
	return strings.Contains(r.Body, `form-data; name="`+name+`"`)
}
