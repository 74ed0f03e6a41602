package mcpclient

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"
)

// The things that a server can ask a client for.
const (
	Sampling    = "sampling"
	Elicitation = "elicitation"
	Roots       = "roots"
)

// An answerForm has the request for a kind of answer, the member without which that is none, and an example.
type answerForm struct {
	method          mcp.MCPMethod
	member, example string
}

var answerForms = map[string]answerForm{
	Sampling: {mcp.MethodSamplingCreateMessage,
		"content", `{"role":"assistant","content":{"type":"text","text":"Hi"},"model":"m"}`},
	Elicitation: {mcp.MethodElicitationCreate, "action", `{"action":"accept","content":{"name":"Ada"}}`},
	Roots:       {mcp.MethodListRoots, "roots", `{"roots":[{"uri":"file:///work"}]}`},
}

func formOf(kind string) (answerForm, error) {
	form, known := answerForms[kind]
	if !known {
		return form, fmt.Errorf("a server asks for sampling, elicitation or roots, not for %q", kind)
	}
	return form, nil
}

var actions = []string{"accept", "decline", "cancel"}

// Answers are what clients reply when a server asks. Each is used once, in order, but the latest roots stand.
// They are safe for concurrent use, and the zero value has none.
type Answers struct {
	mu         sync.Mutex
	queues     map[string][]string // by kind; a kind that has ever had an answer stays
	unanswered error
	asked      inbox
}

// Add queues an answer, which is the JSON of a result.
func (a *Answers) Add(kind, answer string) error {
	form, err := formOf(kind)
	if err != nil {
		return err
	}
	if !gjson.Valid(answer) || !gjson.Get(answer, form.member).Exists() {
		return fmt.Errorf("the answer must be JSON with %q, such as '%s'", form.member, form.example)
	}
	if action := gjson.Get(answer, "action").Str; kind == Elicitation && !slices.Contains(actions, action) {
		return fmt.Errorf("the action must be one of %v, not %q", actions, action)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.queues == nil {
		a.queues = map[string][]string{}
	}
	if kind == Roots {
		a.queues[kind] = nil
	}
	a.queues[kind] = append(a.queues[kind], answer)
	return nil
}

// Unanswered fails if a server has asked for something that had no answer, or a wrong one.
func (a *Answers) Unanswered() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.unanswered
}

// Unused fails if an answer is still queued.
func (a *Answers) Unused() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, kind := range slices.Sorted(maps.Keys(a.queues)) {
		if left := a.queues[kind]; kind != Roots && len(left) > 0 {
			return fmt.Errorf("no server asked for %s, so this answer is unused: %s", kind, left[0])
		}
	}
	return nil
}

// Asked returns the requests for a kind of answer so far, or all for "", once there are at least so many.
func (a *Answers) Asked(ctx context.Context, kind string, least int) ([]Message, error) {
	form, err := formOf(kind)
	if err != nil && kind != "" {
		return nil, err
	}
	return a.asked.await(ctx, string(form.method), least)
}

// declare returns the options of a client that can do what has had an answer so far.
func (a *Answers) declare() []client.ClientOption {
	a.mu.Lock()
	defer a.mu.Unlock()
	var options []client.ClientOption
	var can mcp.ClientCapabilities
	declare := func(kind, capabilities string, handler client.ClientOption) {
		if _, ok := a.queues[kind]; ok {
			_ = json.Unmarshal([]byte(capabilities), &can) // most of its types have no name
			options = append(options, handler)
		}
	}
	declare(Sampling, `{"sampling":{"context":{},"tools":{}},"tasks":{"requests":{"sampling":{"createMessage":{}}}}}`,
		client.WithSamplingHandler(answerer{a}))
	declare(Elicitation, `{"elicitation":{"form":{},"url":{}},"tasks":{"requests":{"elicitation":{"create":{}}}}}`,
		client.WithElicitationHandler(answerer{a}))
	declare(Roots, `{"roots":{"listChanged":true}}`, client.WithRootsHandler(answerer{a}))
	return append(options, client.WithClientCapabilities(can))
}

// An answerer is [Answers] as the library's handlers.
type answerer struct{ *Answers }

func (a answerer) CreateMessage(_ context.Context, r mcp.CreateMessageRequest) (*mcp.CreateMessageResult, error) {
	return answer[mcp.CreateMessageResult](a.Answers, Sampling, r.CreateMessageParams)
}

func (a answerer) Elicit(_ context.Context, r mcp.ElicitationRequest) (*mcp.ElicitationResult, error) {
	return answer[mcp.ElicitationResult](a.Answers, Elicitation, r.Params)
}

func (a answerer) ListRoots(context.Context, mcp.ListRootsRequest) (*mcp.ListRootsResult, error) {
	return answer[mcp.ListRootsResult](a.Answers, Roots, struct{}{})
}

func answer[Result any](a *Answers, kind string, params any) (*Result, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	defer a.asked.add(string(answerForms[kind].method), params)
	result := new(Result)
	err := errors.New("no answer is queued; add an mcp answer before the step")
	if queue := a.queues[kind]; len(queue) > 0 {
		err = json.Unmarshal([]byte(queue[0]), result)
		if kind != Roots {
			a.queues[kind] = queue[1:]
		}
	}
	if err != nil && a.unanswered == nil {
		a.unanswered = fmt.Errorf("the server asked for %s, and %w", kind, err)
	}
	return result, err
}
