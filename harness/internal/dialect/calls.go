package dialect

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"
)

// A Choice is a tool that a model has called, with the JSON of its arguments.
type Choice struct{ Tool, Arguments string }

// Choices returns the tool calls in the reply to a request, whole or streamed.
// It reports whether the request is in a dialect whose calls it can read.
func Choices(r Request, reply string) ([]Choice, bool) {
	d := Of(r)
	if d == nil || d.choose == nil {
		return nil, false
	}
	var c choosing
	for event := range events(reply) {
		d.choose(&c, gjson.Parse(event))
	}
	for i := range c.choices {
		c.choices[i].Arguments = cmp.Or(c.choices[i].Arguments, "{}")
	}
	return c.choices, true
}

// A choosing puts tool calls together from the events of one reply.
type choosing struct {
	choices []Choice
	indexes []int64 // by which later events name each
}

func (c *choosing) begin(index int64, tool, arguments string) {
	c.choices = append(c.choices, Choice{tool, arguments})
	c.indexes = append(c.indexes, index)
}

// extend adds to the arguments of the latest call with the index, if there is one.
func (c *choosing) extend(index int64, arguments string) {
	for i := range slices.Backward(c.indexes) {
		if c.indexes[i] == index {
			c.choices[i].Arguments += arguments
			return
		}
	}
}

func chooseInChat(c *choosing, event gjson.Result) {
	choice := event.Get("choices.0")
	for _, call := range slices.Concat(choice.Get("message.tool_calls").Array(), choice.Get("delta.tool_calls").Array()) {
		index, arguments := call.Get("index").Int(), call.Get("function.arguments").String()
		if name := call.Get("function.name").Str; name != "" {
			c.begin(index, name, arguments)
		} else {
			c.extend(index, arguments)
		}
	}
}

func chooseInResponses(c *choosing, event gjson.Result) {
	items := event.Get("output").Array()
	if event.Get("type").Str == "response.output_item.done" {
		items = append(items, event.Get("item"))
	}
	for _, item := range items {
		if oneOf(item.Get("type"), "function_call", "custom_tool_call", "mcp_call") {
			c.begin(0, item.Get("name").Str, item.Get("arguments").Str)
		}
	}
}

func chooseInMessages(c *choosing, event gjson.Result) {
	isCall := func(block gjson.Result) bool { return oneOf(block.Get("type"), "tool_use", "mcp_tool_use") }
	for _, block := range event.Get("content").Array() {
		if isCall(block) {
			c.begin(0, block.Get("name").Str, block.Get("input").Raw)
		}
	}
	if block := event.Get("content_block"); isCall(block) {
		c.begin(event.Get("index").Int(), block.Get("name").Str, "")
	}
	c.extend(event.Get("index").Int(), event.Get("delta.partial_json").Str)
}

func chooseInGemini(c *choosing, event gjson.Result) {
	for _, call := range event.Get("candidates.0.content.parts.#.functionCall").Array() {
		c.begin(0, call.Get("name").Str, call.Get("args").Raw)
	}
}
