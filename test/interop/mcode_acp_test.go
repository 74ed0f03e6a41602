//go:build interop

package interop_test

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/coder/acp-go-sdk"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/acpclient"
	"github.com/retake-harness/retake/harness/mock"
)

// connect starts mcode acp, and returns the pieces of its answers as they come.
func (r mcodeRig) connect(t *testing.T, opts acpclient.Options) (*acpclient.Conn, <-chan string) {
	t.Helper()
	chunks := make(chan string, 100)
	opts.Client, opts.Dir, opts.ExtraArgs = r.client, r.Work, r.options().ExtraArgs
	opts.OnUpdate = func(_ context.Context, n acp.SessionNotification) {
		if chunk := n.Update.AgentMessageChunk; chunk != nil {
			chunks <- chunk.Content.Text.Text
		}
	}
	conn, err := acpclient.Start(t.Context(), opts)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn, chunks
}

func TestMcodeACP(t *testing.T) {
	mcodeEach(t, func(t *testing.T, r mcodeRig) {
		ctx := t.Context()
		conn, chunks := r.connect(t, acpclient.Options{})
		assert.Equal(t, r.Version, conn.Agent.AgentInfo.Version)
		session, err := conn.NewSession(ctx)
		require.NoError(t, err)
		r.say("Hello.")
		response, err := conn.Prompt(ctx, session, "Hi.")
		require.NoError(t, err)
		assert.Equal(t, acp.StopReasonEndTurn, response.StopReason)
		assert.Equal(t, "Hello.", <-chunks)
		_, err = conn.Request(ctx, "session/prompt", map[string]string{"prompt": "Hello"})
		assert.ErrorIs(t, err, mcode.ErrInvalid)

		r.provider.Script(mock.Reply{Text: []string{"Slow"}, Stall: true})
		go func() { <-chunks; assert.NoError(t, conn.Cancel(ctx, session)) }()
		response, err = conn.Prompt(ctx, session, "Take your time.")
		require.NoError(t, err)
		assert.Equal(t, acp.StopReasonCancelled, response.StopReason)
		require.NoError(t, conn.Close())

		later, history := r.connect(t, acpclient.Options{Model: mcodeModel})
		if r.Version == mcodeOld {
			assert.ErrorIs(t, later.LoadSession(ctx, session), mcode.ErrUnsupported)
			_, err = later.NewSession(ctx)
			assert.ErrorIs(t, err, mcode.ErrUnsupported)
			return
		}
		sessions, err := later.ListSessions(ctx)
		require.NoError(t, err)
		require.Len(t, sessions, 1)
		require.NoError(t, later.LoadSession(ctx, sessions[0].SessionId))
		assert.Equal(t, "Hello.", <-history)
	})
}

func TestMcodeACPPermissions(t *testing.T) {
	mcodeEach(t, func(t *testing.T, r mcodeRig) {
		// mcode writes in the system's temporary folder without asking.
		outside, err := os.MkdirTemp(filepath.Dir(r.Binary), "outside-") //nolint:usetesting // see above
		require.NoError(t, err)
		defer os.RemoveAll(outside)
		r.provider.Script(mock.Reply{Match: regexp.MustCompile(`"role":"tool"`), Times: 100, Text: []string{"Done."}})
		assert.False(t, r.writesOverACP(t, outside, acpclient.Options{}))

		var asked atomic.Int32
		opts := acpclient.Options{OnPermission: func(_ context.Context, request acp.RequestPermissionRequest) acp.RequestPermissionOutcome {
			asked.Add(1)
			return acpclient.Allow(request)
		}}
		assert.True(t, r.writesOverACP(t, outside, opts))
		assert.Positive(t, asked.Load())
		if r.Version == mcodeNew {
			assert.True(t, r.writesOverACP(t, outside, acpclient.Options{Permission: mcode.PermissionFull}))
			assert.False(t, r.writesOverACP(t, outside, acpclient.Options{}), "one connection's permission must not become the user's")
		}
	})
}

// writesOverACP has the model write a file in dir, and reports whether it could.
func (r mcodeRig) writesOverACP(t *testing.T, dir string, opts acpclient.Options) bool {
	t.Helper()
	conn, _ := r.connect(t, opts)
	defer conn.Close()
	file := filepath.Join(dir, "file.txt")
	for attempt := 1; ; attempt++ {
		session, err := conn.NewSession(t.Context())
		require.NoError(t, err)
		r.use("write", "path", file, "content", "x")
		_, err = conn.Prompt(t.Context(), session, "Write outside.")
		// 0.1 polls for open requests, and fails the turn if it happens to see one.
		if r.Version != mcodeOld || attempt == 20 || err == nil || !strings.Contains(err.Error(), "Permission requires user input") {
			require.NoError(t, err)
			return os.Remove(file) == nil
		}
	}
}
