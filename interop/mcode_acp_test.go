//go:build interop

package interop_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/coder/acp-go-sdk"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/acpclient"
	"github.com/retake-harness/retake/harness/cassette"
	"github.com/retake-harness/retake/harness/proxy"
)

func TestMcodeACP(t *testing.T) {
	mcodeEach(t, func(t *testing.T, r mcodeRig) {
		ctx, chunks := t.Context(), make(chan string, 100)
		opts := acpclient.Options{Client: r.client, Dir: r.Work, ExtraArgs: r.options().ExtraArgs, OnUpdate: func(_ context.Context, n acp.SessionNotification) {
			if chunk := n.Update.AgentMessageChunk; chunk != nil {
				chunks <- chunk.Content.Text.Text
			}
		}}
		open := func() (*acpclient.Conn, acp.SessionId) {
			conn, err := acpclient.Start(ctx, opts)
			require.NoError(t, err)
			t.Cleanup(func() { _ = conn.Close() })
			session, err := conn.NewSession(ctx)
			require.NoError(t, err)
			return conn, session
		}
		outside := filepath.Join(r.Home, "outside.txt")
		writeOutside := func(conn *acpclient.Conn, session acp.SessionId) {
			r.use("write", "path", outside, "content", "x")
			r.say("Done.")
			response, err := conn.Prompt(ctx, session, "Write outside.")
			if r.Version == mcodeOld && err != nil && strings.Contains(err.Error(), "Permission requires user input") {
				t.Skip("mcode 0.1 lost a race with itself: it polls for open requests, and fails the turn if it sees one")
			}
			require.NoError(t, err)
			require.Equal(t, acp.StopReasonEndTurn, response.StopReason)
			require.Equal(t, "Done.", <-chunks)
		}

		conn, session := open()
		assert.Equal(t, r.Version, conn.Agent.AgentInfo.Version)
		writeOutside(conn, session)
		assert.NoFileExists(t, outside)
		_, err := conn.Request(ctx, "session/prompt", map[string]string{"prompt": "Hello"})
		assert.ErrorIs(t, err, mcode.ErrInvalid)

		r.provider.Script(proxy.Reply{Chat: &proxy.Chat{Text: []string{"Slow"}}, Raw: cassette.Response{End: cassette.Open}})
		go func() { <-chunks; assert.NoError(t, conn.Cancel(ctx, session)) }()
		response, err := conn.Prompt(ctx, session, "Take your time.")
		require.NoError(t, err)
		assert.Equal(t, acp.StopReasonCancelled, response.StopReason)
		require.NoError(t, conn.Close())

		var asked atomic.Int32
		opts.OnPermission = func(_ context.Context, request acp.RequestPermissionRequest) acp.RequestPermissionOutcome {
			asked.Add(1)
			return acpclient.Allow(request)
		}
		allowing, second := open()
		writeOutside(allowing, second)
		require.NoError(t, os.Remove(outside))
		assert.EqualValues(t, 1, asked.Load())

		opts.Model, opts.Permission = mcodeModel, mcode.PermissionFull
		if r.Version == mcodeOld {
			assert.ErrorIs(t, allowing.LoadSession(ctx, session), mcode.ErrUnsupported)
			configured, err := acpclient.Start(ctx, opts)
			require.NoError(t, err)
			defer configured.Close()
			_, err = configured.NewSession(ctx)
			assert.ErrorIs(t, err, mcode.ErrUnsupported)
			return
		}
		before, err := r.client.Config()
		require.NoError(t, err)
		full, third := open()
		writeOutside(full, third)
		assert.FileExists(t, outside)
		assert.EqualValues(t, 1, asked.Load())
		after, err := r.client.Config()
		require.NoError(t, err)
		assert.Equal(t, before, after, "one connection's permission must not become the user's")

		sessions, err := full.ListSessions(ctx)
		require.NoError(t, err)
		assert.Len(t, sessions, 3)
		require.NoError(t, full.LoadSession(ctx, session))
		assert.Equal(t, "Done.", <-chunks)
	})
}
