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

// mediaEndpoints need no model's name: they have a default, or Azure's path names a deployment.
var mediaEndpoints = []string{
	"/images/generations", "/images/edits", "/v1/images/variations",
	"/audio/speech", "/audio/transcriptions", "/audio/translations",
}

func isOtherModelRequest(r Request) bool {
	isForm := strings.HasPrefix(r.Body, "--")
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
	case r.endsIn("/predictions"):
		return r.field("input").IsObject() // Replicate
	case r.endsIn(mediaEndpoints...), strings.Contains(r.URL.Path, "/stable-image/"):
		return isForm || r.hasAny("prompt", "input")
	case r.endsIn("/v1/videos") && (r.hasAny("prompt") || strings.Contains(r.Body, `form-data; name="prompt"`)):
		return true
	case isForm:
		return strings.Contains(r.Body, `form-data; name="model"`)
	}
	// A car has a model too, but no prompt.
	return Model(r) != "" && r.hasAny(
		"messages", "prompt", "input", "inputs", "contents", "instances", "text", "texts", "query", "request", "document")
}
