package conversation_test

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/conversation"
	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

const chat = "/v1/chat/completions"

func post(target, body string) dialect.Request {
	address, _ := url.Parse(target)
	return dialect.Request{Method: "POST", URL: address, Body: body}
}

// lines describes each part as "role kind label: text".
func lines(parts []reports.MessagePart) (described []string) {
	for _, p := range parts {
		described = append(described, strings.TrimSpace(fmt.Sprint(p.Role, " ", p.Kind, " ", p.Label))+": "+p.Text)
	}
	return described
}

// A talk numbers the exchanges of a log.
type talk struct {
	log      conversation.Log
	count    int
	abridged string // the latest request
}

func (k *talk) send(request dialect.Request, reply dialect.Reply) *reports.Turn {
	_, body := dialect.Of(request).Render(request, reply)
	return k.receive(request, body)
}

func (k *talk) receive(request dialect.Request, body string) (turn *reports.Turn) {
	k.count++
	turn, k.abridged = k.log.Add(k.count, request, body)
	return turn
}

// say sends messages, each as "role:text", and has the model answer with a text.
func (k *talk) say(answer string, messages ...string) *reports.Turn {
	var elements []string
	for _, message := range messages {
		role, text, _ := strings.Cut(message, ":")
		elements = append(elements, fmt.Sprintf(`{"role":%q,"content":%s}`, role, jsonenc.Text(text)))
	}
	body := `{"messages":[` + strings.Join(elements, ",") + `],"model":"m"}`
	return k.send(post(chat, body), dialect.Reply{Text: []string{answer}})
}

// In each request, the first verb takes the stream setting and the second the messages that the second turn adds.
// Those spell the call's arguments in another way than the reply does.
var toolLoops = map[string]struct{ path, streamPath, request, more, finish string }{
	"chat": {
		path: chat, finish: "tool_calls",
		request: `{"model":"m","stream":%v,"messages":[{"role":"developer","content":"Be brief."},
			{"role":"user","content":[{"type":"text","text":"Tide?"}]}%s],"tools":[{"function":{"name":"tide"}}]}`,
		more: `,{"role":"assistant","content":"Let me look.","tool_calls":[
			{"id":"c","function":{"name":"tide","arguments":"{\"day\": 1, \"port\": \"\\u003cA\\u003e\"}"}}]},
			{"role":"tool","tool_call_id":"c","content":"{\"high\":7}"}`,
	},
	"responses": {
		path: "/v1/responses", finish: "completed",
		request: `{"model":"m","stream":%v,"instructions":"Be brief.","tools":[{"type":"function","name":"tide"}],
			"input":[{"role":"user","content":[{"type":"input_text","text":"Tide?"}]}%s]}`,
		more: `,{"type":"reasoning","summary":[{"type":"summary_text","text":"Hm."}]},
			{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Let me look."}]},
			{"type":"function_call","call_id":"c","name":"tide","arguments":"{\"day\":1,\"port\":\"<A>\"}"},
			{"type":"function_call_output","call_id":"c","output":"{\"high\":7}"}`,
	},
	"messages": {
		path: "/v1/messages", finish: "tool_use",
		request: `{"model":"m","stream":%v,"messages":[{"role":"user","content":"Tide?"}%s],
			"system":[{"type":"text","text":"Be brief."}],"tools":[{"name":"tide"}]}`,
		more: `,{"role":"assistant","content":[{"type":"thinking","thinking":"Hm.","signature":"s"},
			{"type":"text","text":"Let me look."},
			{"type":"tool_use","id":"c","name":"tide","input":{"day":1,"port":"<A>"}}]},
			{"role":"user","content":[{"type":"tool_result","tool_use_id":"c","cache_control":{"type":"ephemeral"},
			"content":[{"type":"text","text":"{\"high\":7}"}]}]}`,
	},
	"gemini": {
		path: "/models/m:generateContent", streamPath: "/models/m:streamGenerateContent?alt=sse", finish: "STOP",
		request: `{"x":%v,"system_instruction":{"parts":[{"text":"Be brief."}]},
			"contents":[{"role":"user","parts":[{"text":"Tide?"}]}%s],
			"tools":[{"functionDeclarations":[{"name":"tide"}]}]}`,
		more: `,{"role":"model","parts":[{"text":"Let me look."},
			{"functionCall":{"name":"tide","args":{"day":1,"port":"<A>"}}}]},
			{"role":"user","parts":[{"functionResponse":{"id":"c","response":{"high":7}}}]}`,
	},
}

func TestAToolLoopReadsAlikeInEachDialect(t *testing.T) {
	looks := dialect.Reply{
		Reasoning: "Hm.", Text: []string{"Let me", " ", "look."},
		Calls: []dialect.ToolCall{{Name: "tide", Arguments: `{"port":"<A>","day":1}`}},
	}
	for name, loop := range toolLoops {
		for _, stream := range []bool{false, true} {
			t.Run(fmt.Sprint(name, " stream=", stream), func(t *testing.T) {
				path := loop.path
				if stream && loop.streamPath != "" {
					path = loop.streamPath
				}
				var k talk
				first := k.send(post(path, fmt.Sprintf(loop.request, stream, "")), looks)
				assert.Equal(t, []string{"system text: Be brief.", "user text: Tide?"}, lines(first.Added))
				assert.Equal(t, []string{"tide"}, first.Tools)
				assert.Equal(t, []string{
					"assistant reasoning: Hm.", "assistant text: Let me look.",
					`assistant call tide: {"port":"<A>","day":1}`,
				}, lines(first.Parts))
				assert.Equal(t, loop.finish, first.Finish)
				assert.NotEmpty(t, first.Parts[2].CallID)

				request := post(path, fmt.Sprintf(loop.request, stream, loop.more))
				second := k.send(request, dialect.Reply{Text: []string{"Seven", " feet"}, Unfinished: stream})
				assert.Equal(t, []string{`tool result: {"high":7}`}, lines(second.Added))
				assert.Equal(t, "c", second.Added[0].CallID)
				assert.Equal(t, 1, second.Continues)
				assert.Zero(t, second.Dropped)
				assert.Nil(t, second.Tools)
				assert.Equal(t, []string{"assistant text: Seven feet"}, lines(second.Parts))
				assert.Equal(t, stream, second.Finish == "", "a stream that was cut has no finish reason")
			})
		}
	}
}

func TestRealReplies(t *testing.T) {
	dir := testenv.Shared(t, "data/minimax-recordings")
	read := func(name string) gjson.Result {
		data, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		return gjson.ParseBytes(data)
	}
	streams := 0
	for name, expected := range read("expected.json").Map() {
		request := post(chat, `{"messages":[{"content":"Hi"}]}`)
		turn := new(talk).receive(request, read(name).Get("response.body").Str)
		texts := map[reports.PartKind]string{}
		var calls []reports.MessagePart
		for _, part := range turn.Parts {
			texts[part.Kind] += strings.TrimSpace(part.Text)
			if part.Kind == reports.CallPart {
				calls = append(calls, part)
			}
		}
		assert.Equal(t, expected.Get("text").Str, texts[reports.TextPart], name)
		assert.Equal(t, expected.Get("reasoning").Str, texts[reports.ReasoningPart], name)
		assert.Equal(t, expected.Get("finish_reason").Str, turn.Finish, name)
		require.Len(t, calls, len(expected.Get("tool_calls").Array()), name)
		for i, call := range expected.Get("tool_calls").Array() {
			assert.Equal(t, call.Get("name").Str, calls[i].Label, name)
			assert.JSONEq(t, call.Get("arguments").Raw, calls[i].Text, name)
		}
		if expected.Get("http_status").Int() != 200 {
			assert.Equal(t, expected.Get("error.message").Str, turn.Error, name)
		}
		if expected.Get("kind").Str == "stream" {
			streams++
		}
	}
	assert.GreaterOrEqual(t, streams, 7)

	for _, loop := range []string{"m3-stream-tool-turn%d.json", "m27-tool-turn%d.json"} {
		var k talk
		var turn *reports.Turn
		for number := 1; number <= 2; number++ {
			recording := read(fmt.Sprintf(loop, number))
			turn = k.receive(post(chat, recording.Get("request.body").Raw), recording.Get("response.body").Str)
		}
		require.Len(t, turn.Added, 1, "%s: %q", loop, lines(turn.Added))
		assert.Equal(t, reports.ResultPart, turn.Added[0].Kind, loop)
	}
}

func TestWhichExchangeATurnContinues(t *testing.T) {
	var k talk
	expect := func(turn *reports.Turn, continues, dropped int, added ...string) {
		t.Helper()
		var texts []string
		for _, part := range turn.Added {
			texts = append(texts, part.Text)
		}
		assert.Equal(t, added, texts)
		assert.Equal(t, []int{continues, dropped}, []int{turn.Continues, turn.Dropped})
	}
	expect(k.say("a1", "system:s", "user:a"), 0, 0, "s", "a")
	expect(k.say("b1", "system:s", "user:b"), 0, 0, "s", "b")
	expect(k.say("a2", "system:s", "user:a", "assistant:a1", "user:on"), 1, 0, "on")
	expect(k.say("b2", "system:s", "user:b", "assistant:b1", "user:on"), 2, 0, "on")
	// The same words again are news.
	expect(k.say("a3", "system:s", "user:a", "assistant:a1", "user:on", "assistant:a2", "user:on"), 3, 0, "on")
	// The client has changed the system prompt, and dropped the first question.
	expect(k.say("b3", "system:t", "assistant:b1", "user:on", "assistant:b2", "user:c"), 4, 2, "t", "c")
	// A second run of the first conversation is not a step back in the first.
	expect(k.say("a1", "system:s", "user:a"), 0, 0, "s", "a")
	expect(k.say("a2", "system:s", "user:a", "assistant:a1", "user:on"), 7, 0, "on")
	// An answer that the client has reworded is shown as it was sent.
	expect(k.say("", "system:s", "user:a", "assistant:a1", "user:on", "assistant:other"), 8, 0, "other")
	expect(k.say("d1", "user:d"), 0, 0, "d")
	expect(k.say("d2", "user:d", "assistant:reworded", "user:on"), 10, 0, "reworded", "on")
}

func TestARetryAddsNothing(t *testing.T) {
	var k talk
	request := post(chat, `{"messages":[{"role":"user","content":"Hi"}]}`)
	assert.Equal(t, "slow down", k.receive(request, `{"error":{"message":"slow down"}}`).Error)
	retry := k.send(request, dialect.Reply{Text: []string{"Hello"}})
	assert.Equal(t, []int{1, 1}, []int{retry.Continues, retry.Repeated})
	assert.Empty(t, retry.Added)
}

func TestAConversationThatTheProviderHolds(t *testing.T) {
	var k talk
	k.send(post("/responses", `{"input":"One"}`), dialect.Reply{Number: 7, Text: []string{"1"}})
	k.say("x", "user:y")
	turn := k.send(post("/responses", `{"input":"One","previous_response_id":"resp_7"}`), dialect.Reply{})
	assert.Equal(t, []int{1, 0}, []int{turn.Continues, turn.Dropped})
	assert.Equal(t, []string{"user text: One"}, lines(turn.Added))
}

func TestOddReplies(t *testing.T) {
	stream := func(events ...string) string { return "data: " + strings.Join(events, "\n\ndata: ") + "\n\n" }
	for _, c := range []struct {
		path, reply string
		want        reports.Answer
		parts       []string
	}{
		{chat, stream(`{"choices":[{"index":1,"delta":{"content":"B"}}]}`, `{"choices":[{"delta":{"content":"A"}}]}`),
			reports.Answer{OtherChoices: 1}, []string{"assistant text: A"}},
		{chat, stream(`{"choices":[{"delta":{"content":"<thi"}}]}`, `{"choices":[{"delta":{"content":"nk>Hm"}}]}`,
			`{"error":"lost"}`), reports.Answer{Error: "lost"}, []string{"assistant reasoning: Hm"}},
		{chat, `{"choices":[{"message":{"content":"Use <think> tags.</think>"}}]}`,
			reports.Answer{}, []string{"assistant text: Use <think> tags.</think>"}},
		{chat, `{"choices":[{"message":{"content":null,"refusal":"No."}}]}`,
			reports.Answer{}, []string{"assistant text: No."}},
		{chat, "<html>Bad gateway</html>", reports.Answer{}, nil},
		{"/messages", stream(`{"type":"error","error":{"message":"busy"}}`), reports.Answer{Error: "busy"}, nil},
		{"/messages", `{"content":[{"type":"redacted_thinking"}]}`,
			reports.Answer{}, []string{`assistant other redacted_thinking: {"type":"redacted_thinking"}`}},
		{"/responses", stream(`{"type":"response.output_item.added","item":{"type":"message","content":[]}}`,
			`{"type":"response.output_text.delta","delta":"Ha"}`,
			`{"type":"response.failed","response":{"status":"failed","error":{"message":"oops"}}}`),
			reports.Answer{Finish: "failed", Error: "oops"}, []string{"assistant text: Ha"}},
		{"/models/m:generateContent", `{"promptFeedback":{"blockReason":"SAFETY"}}`,
			reports.Answer{Finish: "SAFETY"}, nil},
	} {
		const body = `{"model":"m","messages":[{"content":"Hi"}],"input":"Hi","contents":[{"parts":[{"text":"Hi"}]}]}`
		answer := new(talk).receive(post(c.path, body), c.reply).Answer
		assert.Equal(t, c.parts, lines(answer.Parts), c.reply)
		answer.Parts = nil
		assert.Equal(t, c.want, answer, c.reply)
	}
}

func TestWhatIsNoConversation(t *testing.T) {
	for _, request := range []dialect.Request{
		post("/embeddings", `{"model":"m","input":"x"}`), post(chat, "\x28\xb5\x2f\xfd"), post(chat, `{"messages":[]}`),
	} {
		var k talk
		assert.Nil(t, k.receive(request, "{}"))
		assert.Equal(t, request.Body, k.abridged)
	}
}

func TestSizeGrowsInLineWithTheConversation(t *testing.T) {
	var k talk
	const turns, bytesEach = 100, 1000
	messages := []string{"system:" + strings.Repeat("rule ", 2000)}
	size := 0
	for i := range turns {
		messages = append(messages, fmt.Sprint("user:", strings.Repeat("x", bytesEach), i))
		turn := k.say(fmt.Sprint("Answer ", i), messages...)
		size += len(jsonenc.Text(turn)) + len(k.abridged)
		messages = append(messages, fmt.Sprint("assistant:Answer ", i))
	}
	said := 10_000 + turns*bytesEach
	assert.Less(t, size, 3*said, "once as a turn and once raw, with some framing")
	assert.Equal(t, `["[… as sent before: 198 of the messages …]","Answer 98"]`,
		gjson.Get(k.abridged, "[messages.0,messages.1.content]").Raw)
	assert.Equal(t, []int{1, 1}, k.say("", messages[0], "user:Anew").Added[0].SameAs)
}

func TestToolsThatWereSentBeforeAreLeftOutOfTheBody(t *testing.T) {
	var k talk
	tools := `[{"name":"` + strings.Repeat("t", 300) + `"}]`
	const body = ` {"model":"m", "tools": %s, "messages": [{"content":%q}], "top_k": 3}`
	k.send(post("/messages", fmt.Sprintf(body, tools, "a")), dialect.Reply{})
	assert.Equal(t, fmt.Sprintf(body, tools, "a"), k.abridged)
	k.send(post("/messages", fmt.Sprintf(body, tools, "b")), dialect.Reply{})
	assert.Equal(t, fmt.Sprintf(body, `"[… as in exchange 1 …]"`, "b"), k.abridged)
}

func FuzzAnyExchange(f *testing.F) {
	for _, loop := range toolLoops {
		f.Add(fmt.Sprintf(loop.request, true, loop.more), `data: {"choices":[{"delta":{"content":"x"}}]}`)
	}
	f.Fuzz(func(t *testing.T, body, reply string) {
		for _, loop := range toolLoops {
			var k talk
			for range 2 {
				k.receive(post(loop.path, body), reply)
				assert.True(t, gjson.Valid(k.abridged) || !gjson.Valid(body), k.abridged)
			}
		}
	})
}
