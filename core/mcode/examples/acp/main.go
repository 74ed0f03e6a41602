// Acp talks to mcode over the Agent Client Protocol, and approves only requests to read.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/coder/acp-go-sdk"

	"github.com/retake-harness/retake/core/mcode/acpclient"
)

func main() {
	if err := talk(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func talk(ctx context.Context) error {
	conn, err := acpclient.Start(ctx, acpclient.Options{OnUpdate: show, OnPermission: approveReads})
	if err != nil {
		return err
	}
	defer conn.Close()
	session, err := conn.NewSession(ctx)
	if err != nil {
		return err
	}
	response, err := conn.Prompt(ctx, session, "Say hello in five words.")
	fmt.Printf("\nstopped: %s\n", response.StopReason)
	return err
}

func show(_ context.Context, notice acp.SessionNotification) {
	if chunk := notice.Update.AgentMessageChunk; chunk != nil && chunk.Content.Text != nil {
		fmt.Print(chunk.Content.Text.Text)
	}
}

func approveReads(_ context.Context, request acp.RequestPermissionRequest) acp.RequestPermissionOutcome {
	if kind, _ := request.ToolCall.Kind.Value(); kind == acp.ToolKindRead {
		return acpclient.Allow(request)
	}
	return acpclient.Deny(request)
}
