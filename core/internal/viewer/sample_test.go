package viewer_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/viewer"
	"github.com/retake-harness/retake/core/trajectory"
)

// A script writes a made-up session in mcode's format.
type script struct {
	lines                  strings.Builder
	count, turn            int
	clock, context, cached int
}

// add writes a message. blocks and fields are more JSON, each empty or led by a comma.
func (s *script) add(seconds float64, role, text, blocks, fields string) {
	s.count++
	s.clock += int(seconds * 1000)
	quoted, _ := json.Marshal(text)
	fmt.Fprintf(&s.lines, `{"message_id":"msg-%d","turn_id":"turn_%d","message":{"role":%q,"timestamp":%d,"content":[{"type":"text","text":%s}%s]%s}}`+"\n",
		s.count, s.turn, role, 1798880400000+s.clock, quoted, blocks, fields)
}

func (s *script) prompt(seconds float64, text string) {
	s.turn++
	s.add(seconds, "user", text, "", "")
}

func (s *script) respond(seconds float64, text, stop, call string) {
	s.add(seconds, "assistant", text, call, fmt.Sprintf(`,"model":"MiniMax-M2.7","stopReason":%q,"usage":{"input":%d,"cacheRead":%d,"output":420}`,
		stop, s.context-s.cached, s.cached))
	s.cached = s.context
}

// work is what the tools of the sample were asked, and what they returned.
var work = map[string][2]string{
	"grep":     {`{"pattern":"func ParseDate"}`, "date/parse.go:14: func ParseDate(text string) (Date, error) {"},
	"bash":     {`{"command":"go test ./date"}`, "ok  example/date  0.012s"},
	"read":     {`{"path":"date/parse.go"}`, "package date"},
	"edit":     {`{"path":"date/parse.go","old":"year%400 != 0","new":"year%400 == 0"}`, "Edited date/parse.go."},
	"run_code": {`{"code":"for (const path of callers) await edit(path)"}`, "10 of 11 files changed."},
}

const testsFail = "--- FAIL: TestLeapDay (0.00s)\n    parse_test.go:31: 2000-02-29: day out of range\nFAIL"

func (s *script) use(tool, text string, seconds float64, growth int, outcome string) {
	id := fmt.Sprint("call-", s.count)
	arguments, result := cmp.Or(work[tool][0], "{}"), work[tool][1]
	if strings.Contains(outcome, "isError") {
		result = testsFail
	}
	call := fmt.Sprintf(`,{"type":"toolCall","id":%q,"name":%q,"arguments":%s}`, id, tool, arguments)
	s.respond(3, text, "toolUse", call)
	s.add(seconds, "toolResult", result, "", fmt.Sprintf(`,"toolCallId":%q,"toolName":%q%s`, id, tool, outcome))
	s.context += growth
}

// sample lasts 265.7 seconds.
func sample() *script {
	s := &script{context: 14000}
	s.prompt(0, "The date parser fails on leap days. Find out why and fix it.")
	s.use("grep", "I'll find the parser first.", 0.3, 4200, "")
	s.use("bash", "Running its tests.", 21, 26000, `,"isError":true`)
	s.use("read", "", 0.2, 31000, "")
	s.use("edit", "The century rule is inverted.", 0.2, 2500, "")
	s.use("bash", "", 19, 18000, "")
	s.respond(4, "Fixed: 2000 is a leap year again, and the tests pass.", "stop", "")
	s.prompt(95, "Now move every caller to the new API.")
	s.use("run_code", "", 12, 48000, `,"details":{"ptc":{"child_calls":[{"tool_name":"read"},{"tool_name":"edit","status":"failed"}]}}`)
	s.use("read", "", 0.4, 42000, "")
	s.use("edit", "", 0.3, 6000, "")
	s.add(14, "compactionSummary", "", "", fmt.Sprintf(`,"tokensBefore":%d`, s.context))
	s.context, s.cached = 22000, 0
	s.use("edit", "", 0.3, 9000, "")
	s.use("bash", "", 24, 21000, "")
	s.respond(5, "All eleven callers are moved.", "stop", "")
	s.prompt(40, "Write the changelog entry.")
	return s
}

// page writes the session's page, and returns its address.
func (s *script) page(t *testing.T, detail string) string {
	data := t.TempDir()
	dir := filepath.Join(data, "v2/sessions/2027/01/02/s")
	require.NoError(t, os.MkdirAll(dir, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "manifest.json"), []byte(`{"sessionId":"mvs_example"}`), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "messages.jsonl"), []byte(s.lines.String()), 0o600))
	query := trajectory.Query{SessionID: "mvs_example", Detail: detail, Whole: true}
	result, err := trajectory.Store{DataDir: data}.Get(t.Context(), query)
	require.NoError(t, err)
	address, err := viewer.Write(t.TempDir(), result)
	require.NoError(t, err)
	return address
}
