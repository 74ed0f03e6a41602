package acpclient_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/acp-go-sdk"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/acpclient"
	"github.com/retake-harness/retake/core/mcode/internal/mcodetest"
)

// transcriptPlayer says the agent's lines, and at each of the client's waits for one and keeps it.
const transcriptPlayer = `while IFS= read -r line <&3; do
	if [ "$line" = client ]; then IFS= read -r sent; printf '%s\n' "$sent" >>"$HOME/sent"; else printf '%s\n' "$line"; fi
done 3<"$HOME/script"; cat >/dev/null`

const handshake = `read line; echo '{"jsonrpc":"2.0","id":1,"result":{"protocolVersion":1}}'; `

func TestCapturedTranscripts(t *testing.T) {
	mcodetest.Captures(t, func(t *testing.T, dir string, expected gjson.Result) {
		for _, name := range []string{"acp/session", "acp/load"} {
			updates, stops := playTranscript(t, mcodetest.Read(t, dir, name+".jsonl"))
			mcodetest.JSONEq(t, expected.Get("runs."+name+".updates"), updates)
			mcodetest.JSONEq(t, expected.Get("runs."+name+".stopReasons"), stops)
		}
		_, stops := playTranscript(t, mcodetest.Read(t, dir, "plugin/acp-tool-call.jsonl"))
		assert.Equal(t, []acp.StopReason{acp.StopReasonEndTurn, acp.StopReasonEndTurn}, stops)
	})
}

// playTranscript makes the transcript's calls, checks that they went out as they did then, and counts what came back.
func playTranscript(t *testing.T, transcript string) (map[string]int, []acp.StopReason) {
	lines := jsonLines(transcript)
	var script strings.Builder
	for _, line := range lines {
		if line.Get("from").Str == "client" {
			script.WriteString("client\n")
		} else {
			script.WriteString(line.Get("message").Raw + "\n")
		}
	}
	client := mcodetest.StandIn(t, transcriptPlayer)
	require.NoError(t, os.WriteFile(filepath.Join(client.DataDir, "script"), []byte(script.String()), 0o600))
	typed := make(chan string, len(lines))
	conn, err := acpclient.Start(t.Context(), acpclient.Options{
		Client: client, OnPermission: func(_ context.Context, r acp.RequestPermissionRequest) acp.RequestPermissionOutcome {
			return acpclient.Allow(r)
		},
		OnUpdate: func(_ context.Context, n acp.SessionNotification) {
			encoded, _ := n.Update.MarshalJSON()
			typed <- gjson.GetBytes(encoded, "sessionUpdate").Str
		},
	})
	require.NoError(t, err)
	calls := gjson.Get(transcript, `..#(from=="client")#.message`).Array()
	stops := []acp.StopReason{}
	for i := 1; i < len(calls); i++ {
		call, id := calls[i], acp.SessionId(calls[i].Get("params.sessionId").Str)
		if !call.Get("method").Exists() || !call.Get("id").Exists() {
			continue
		}
		if i+1 < len(calls) && calls[i+1].Get("method").Str == "session/cancel" {
			go cancelOnceSent(t, conn, client, id, i+1)
		}
		var response acp.PromptResponse
		if text := call.Get("params.prompt.0.text"); text.Exists() {
			if response, err = conn.Prompt(t.Context(), id, text.Str); err == nil {
				stops = append(stops, response.StopReason)
			}
		} else {
			_, err = conn.Request(t.Context(), call.Get("method").Str, call.Get("params").Value())
		}
		refusal, _ := errors.AsType[*acp.RequestError](err)
		mcodetest.JSONEq(t, gjson.Get(transcript, fmt.Sprintf(`..#(from=="agent")#.message|#(id==%d)#|#(error).error`, call.Get("id").Int())), refusal)
	}
	require.NoError(t, conn.Close())
	for i, sent := range jsonLines(mcodetest.Read(t, client.DataDir, "sent"))[1:] {
		mcodetest.JSONEq(t, calls[i+1], sent.Value())
	}
	updates := map[string]int{}
	for len(typed) > 0 {
		updates[<-typed]++
	}
	return updates, stops
}

func jsonLines(text string) (values []gjson.Result) {
	for line := range strings.Lines(text) {
		values = append(values, gjson.Parse(line))
	}
	return values
}

func cancelOnceSent(t *testing.T, conn *acpclient.Conn, client mcode.Client, id acp.SessionId, count int) {
	assert.Eventually(t, func() bool {
		sent, _ := os.ReadFile(filepath.Join(client.DataDir, "sent"))
		return strings.Count(string(sent), "\n") == count
	}, time.Minute, time.Millisecond)
	assert.NoError(t, conn.Cancel(t.Context(), id))
}

func TestPermissionIsDeniedByDefault(t *testing.T) {
	for options, want := range map[string]string{
		`,{"optionId":"no","name":"No","kind":"reject_once"}`: `{"outcome":"selected","optionId":"no"}`,
		``: `{"outcome":"cancelled"}`,
	} {
		var methods []string
		conn, err := acpclient.Start(t.Context(), acpclient.Options{
			OnMessage: func(m acpclient.Message) { methods = append(methods, m.Method) },
			Client: mcodetest.StandIn(t, handshake+`read line
			echo '{"jsonrpc":"2.0","id":0,"method":"session/request_permission","params":{"sessionId":"s","toolCall":{"toolCallId":"c"},"options":[{"optionId":"yes","name":"Yes","kind":"allow_once"}`+options+`]}}'
			read -r answer; echo '{"jsonrpc":"2.0","id":2,"result":'"$answer}"; read line || true`),
		})
		require.NoError(t, err)
		answer, err := conn.Request(t.Context(), "anything", nil)
		require.NoError(t, err)
		assert.JSONEq(t, want, gjson.GetBytes(answer, "result.outcome").Raw)
		require.NoError(t, conn.Close())
		assert.Equal(t, []string{"", "session/request_permission", ""}, methods)
	}
}

func TestASessionIsRefusedIfItsPermissionCannotBeSet(t *testing.T) {
	for _, c := range []struct {
		permission mcode.Permission
		mode, code string
		class      error
	}{
		{mcode.PermissionAsk, "default", "-32601", mcode.ErrUnsupported},
		{mcode.PermissionSmart, "auto", "-32602", mcode.ErrInvalid},
		{mcode.PermissionOff, "bypassPermissions", "-32000", mcode.ErrConfig},
	} {
		client := mcodetest.StandIn(t, handshake+`echo 'Not JSON.'; read line; echo '{"jsonrpc":"2.0","id":2,"result":{"sessionId":"s"}}'
			read -r line; echo "$line" >"$HOME/sent"; echo '{"jsonrpc":"2.0","id":3,"error":{"code":`+c.code+`,"message":"No."}}'; read line || true`)
		conn, err := acpclient.Start(t.Context(), acpclient.Options{Client: client, Permission: c.permission})
		require.NoError(t, err)
		id, err := conn.NewSession(t.Context())
		assert.Empty(t, id)
		assert.ErrorIs(t, err, c.class)
		assert.Equal(t, c.mode, gjson.Get(mcodetest.Read(t, client.DataDir, "sent"), "params.value").Str)
		require.NoError(t, conn.Close())
	}
	_, err := acpclient.Start(t.Context(), acpclient.Options{Client: mcodetest.StandIn(t, ""), Permission: "none"})
	assert.ErrorIs(t, err, mcode.ErrInvalid)
}

func TestATurnIsCancelledWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	client := mcodetest.StandIn(t, handshake+`read line; echo '{"jsonrpc":"2.0","method":"working"}'; cat >"$HOME/sent"`)
	conn, err := acpclient.Start(t.Context(), acpclient.Options{Client: client, OnMessage: func(m acpclient.Message) {
		if m.Method == "working" {
			cancel()
		}
	}})
	require.NoError(t, err)
	_, err = conn.Prompt(ctx, "s", "Wait.")
	assert.ErrorIs(t, err, mcode.ErrAborted)
	require.NoError(t, conn.Close())
	assert.Equal(t, "s", gjson.Get(mcodetest.Read(t, client.DataDir, "sent"), `..#(method=="session/cancel").params.sessionId`).Str)
}

func TestASlowHandlerGetsEveryUpdate(t *testing.T) {
	count := 0
	conn, err := acpclient.Start(t.Context(), acpclient.Options{
		Client: mcodetest.StandIn(t, handshake+`read line
		yes '{"jsonrpc":"2.0","method":"session/update","params":{"sessionId":"s","update":{"sessionUpdate":"agent_message_chunk","content":{"type":"text","text":"a"}}}}' | head -n 1500
		echo '{"jsonrpc":"2.0","id":2,"result":{}}'; read line || true`),
		OnUpdate: func(context.Context, acp.SessionNotification) {
			if count++; count == 1 {
				time.Sleep(300 * time.Millisecond)
			}
		},
	})
	require.NoError(t, err)
	defer conn.Close()
	require.NoError(t, conn.LoadSession(t.Context(), "s"))
	assert.Equal(t, 1500, count)
}

func TestACrashIsExplained(t *testing.T) {
	for _, script := range []string{"", "read line; "} {
		_, err := acpclient.Start(t.Context(), acpclient.Options{Client: mcodetest.StandIn(t, script+`echo 'Sign in.' >&2; exit 3`)})
		assert.ErrorIs(t, err, mcode.ErrConnection)
		assert.ErrorIs(t, err, mcode.ErrConfig)
		assert.ErrorContains(t, err, "Sign in.")
	}
}
