package mcode_test

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/internal/mcodetest"
)

// Each captured run is played by a stand-in, with its real output, stderr and exit code.
func TestCapturedRuns(t *testing.T) {
	classes := map[string]error{
		"no-provider": mcode.ErrConfig, "unknown-session": mcode.ErrSessionNotFound, "timeout": mcode.ErrTimeout,
		"max-steps": mcode.ErrStepLimit, "sigint": mcode.ErrAborted, "sigterm": mcode.ErrAborted,
		"0.1.0 permission-ask": mcode.ErrBlocked, "0.1.0 permission-smart": mcode.ErrBlocked, "0.9.3 permission-ask": mcode.ErrInvalid,
	}
	mcodetest.Captures(t, func(t *testing.T, dir string, expected gjson.Result) {
		runs := gjson.Get(mcodetest.Read(t, dir, "runs.json"), `#(name%"exec/*")#`).Array()
		require.Greater(t, len(runs), 25)
		for _, run := range runs {
			name := strings.TrimPrefix(run.Get("name").Str, "exec/")
			t.Run(name, func(t *testing.T) {
				want := expected.Get("runs.exec/" + name)
				events, err := playCaptured(t, dir, run)
				if code := want.Get("exitCode").Int(); code == 0 {
					require.NoError(t, err)
				} else {
					failure, ok := errors.AsType[*mcode.ProcessError](err)
					require.True(t, ok, err)
					assert.EqualValues(t, code, failure.ExitCode)
					assert.ErrorIs(t, err, cmp.Or[error](classes[name], classes[filepath.Base(dir)+" "+name], mcode.Err))
				}
				switch {
				case name == "hello-text":
					assert.Equal(t, "Hello there.", events[0].Result.Answer.String())
				case want.Get("events").Exists():
					checkEvents(t, want, events)
				default:
					assert.Empty(t, events)
				}
			})
		}
	})
}

func playCaptured(t *testing.T, dir string, run gjson.Result) (events []mcode.Event, last error) {
	client := mcodetest.StandIn(t, fmt.Sprintf(`[ -d "$OUT" ] || cat "$OUT"; printf %%s "$ERR" >&2; exit %d`, run.Get("exitCode").Int()))
	client.Env = append(client.Env, "OUT="+filepath.Join(dir, run.Get("stdout").Str), "ERR="+run.Get("stderr").Str)
	for event, err := range client.Query(t.Context(), "Hello", mcode.Options{OutputFormat: mcode.Format(run.Get("args.2").Str)}) {
		if last = err; err == nil {
			events = append(events, event)
		}
	}
	return events, last
}

func checkEvents(t *testing.T, want gjson.Result, events []mcode.Event) {
	result := events[len(events)-1].Result
	counts, calls, streamed := map[string]int{}, map[string]mcode.ToolCall{}, map[string]string{}
	for _, event := range events {
		counts[event.Type]++
		assert.NotEqual(t, mcode.KindGeneric, event.Kind, event.Type)
		assert.Contains(t, []string{"", result.SessionID}, event.SessionID)
		for _, call := range event.ToolCalls {
			calls[call.ID] = call
		}
		if event.Kind == mcode.KindDelta {
			streamed[event.MessageID] += event.Text
		} else if event.Role == "assistant" && event.Text != "" {
			assert.Equal(t, event.Text, streamed[event.MessageID], "deltas add up to their message")
		}
	}
	var failed, children int
	for _, call := range calls {
		if call.Status == mcode.ToolFailed {
			failed++
		}
		if call.ParentID != "" {
			children++
		}
	}
	for field, got := range map[string]any{
		"events": len(events), "eventCounts": counts, "sessionId": result.SessionID, "status": result.Status, "answer": result.Answer,
		"resultUsage": result.Usage, "distinctToolCalls": len(calls), "failedToolCalls": failed, "childToolCalls": children,
	} {
		mcodetest.JSONEq(t, want.Get(field), got)
	}
}
