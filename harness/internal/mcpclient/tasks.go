package mcpclient

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"
)

// ownTasks are those that a client runs for a server, which the library does not do.
// Since the answers are ready, each has ended by the time that the server first asks after it.
type ownTasks struct {
	count atomic.Int64
	byID  sync.Map // of ownTask
}

type ownTask struct {
	ID        string `json:"taskId"`
	Status    string `json:"status"`
	CreatedAt string `json:"createdAt"`
	UpdatedAt string `json:"lastUpdatedAt"`
	TTL       *int   `json:"ttl"` // null, as it is kept for good

	result json.RawMessage
}

// around returns a handler that also takes the requests which are to run as tasks, and those about them.
func (t *ownTasks) around(handle transport.RequestHandler) transport.RequestHandler {
	return func(ctx context.Context, request transport.JSONRPCRequest) (*transport.JSONRPCResponse, error) {
		params := gjson.Parse(encode(request.Params))
		if method := mcp.MCPMethod(request.Method); method == mcp.MethodTasksGet || method == mcp.MethodTasksResult {
			result, err := t.lookUp(method, params.Get("taskId").Str)
			return transport.NewJSONRPCResultResponse(request.ID, result), err
		}
		response, err := handle(ctx, request)
		if err == nil && params.Get("task").IsObject() {
			response.Result = t.begin(response.Result)
		}
		return response, err
	}
}

// begin keeps a result, and returns what announces its task.
func (t *ownTasks) begin(result json.RawMessage) json.RawMessage {
	now := time.Now().UTC().Format(time.RFC3339)
	task := ownTask{ID: fmt.Sprint("task-", t.count.Add(1)), Status: "working", CreatedAt: now, UpdatedAt: now}
	announcement := json.RawMessage(`{"task":` + encode(task) + "}")
	task.Status, task.result = "completed", result
	t.byID.Store(task.ID, task)
	return announcement
}

func (t *ownTasks) lookUp(method mcp.MCPMethod, id string) (json.RawMessage, error) {
	stored, _ := t.byID.Load(id)
	task, known := stored.(ownTask)
	switch {
	case !known:
		return nil, fmt.Errorf("there is no task %q", id)
	case method == mcp.MethodTasksGet:
		return json.RawMessage(encode(task)), nil
	}
	return withMeta(task.result, meta{"io.modelcontextprotocol/related-task": struct {
		ID string `json:"taskId"`
	}{id}}), nil
}
