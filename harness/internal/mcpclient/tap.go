package mcpclient

import (
	"context"

	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
)

// A tap is a transport that fills transcripts, and traces what passes.
type tap struct {
	transport.BidirectionalInterface
	screen *screen
	trace  func(sent bool, message string) // may be nil
}

// An httpTap is a tap that the client still knows to be HTTP.
type httpTap struct {
	tap
	connection transport.HTTPConnection
}

func (t httpTap) SetProtocolVersion(version string) { t.connection.SetProtocolVersion(version) }

func tapped(channel transport.BidirectionalInterface, s *screen, trace func(bool, string)) transport.Interface {
	t := tap{channel, s, trace}
	if connection, ok := channel.(transport.HTTPConnection); ok {
		return httpTap{t, connection}
	}
	return t
}

func (t tap) sent(message any) {
	if t.trace != nil {
		t.trace(true, jsonenc.Text(message))
	}
}

func (t tap) received(message any) {
	if t.trace != nil {
		t.trace(false, jsonenc.Text(message))
	}
}

func (t tap) SendRequest(ctx context.Context, request transport.JSONRPCRequest) (*transport.JSONRPCResponse, error) {
	t.sent(request)
	into := transcriptOf(ctx)
	if into != nil {
		into.lastID = request.ID
	}
	response, err := t.screen.send(ctx, t.BidirectionalInterface, request)
	if err != nil {
		return nil, err
	}
	t.received(response)
	if into == nil {
		return response, nil
	}
	if into.refusal = response.Error; into.refusal != nil {
		return response, nil
	}
	result := gjson.ParseBytes(response.Result)
	into.results = append(into.results, result)
	if into.skim != nil {
		response.Result = []byte(into.skim(result))
	}
	return response, nil
}

func (t tap) SendNotification(ctx context.Context, notification mcp.JSONRPCNotification) error {
	if notification.Method == string(mcp.MethodNotificationCancelled) && transcriptOf(ctx) != nil {
		return nil // the library's comes late, and never over HTTP, so [Call.Cancel] sends its own
	}
	t.sent(notification)
	return t.BidirectionalInterface.SendNotification(ctx, notification)
}

func (t tap) SetNotificationHandler(handle func(mcp.JSONRPCNotification)) {
	t.BidirectionalInterface.SetNotificationHandler(func(notification mcp.JSONRPCNotification) {
		t.received(notification)
		handle(notification)
	})
}

func (t tap) SetRequestHandler(handle transport.RequestHandler) {
	handle = new(ownTasks).around(handle)
	traced := func(ctx context.Context, r transport.JSONRPCRequest) (*transport.JSONRPCResponse, error) {
		t.received(r)
		response, err := handle(ctx, r)
		if err == nil {
			t.sent(response)
		}
		return response, err
	}
	t.BidirectionalInterface.SetRequestHandler(traced)
}
