package trajectory_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/viewer"
	"github.com/retake-harness/retake/core/trajectory"
)

// Every field that mcode writes holds a marker, @name@, unless its value steers the reader.
var (
	markedManifest = `{"sessionId":"s","source":"@source@","layout":"@layout@","paths":{"messages":"@paths@"}}`
	markedMessages = []string{
		`"role":"user","content":[{"type":"text","text":"@typed@"},{"type":"image","data":"@image@","mimeType":"@mime@"}],"extra":"@extra@"`,
		`"role":"user","content":"<system-reminder>@context@</system-reminder>"`,
		`"role":"user","content":"@notice@","canonicalTextRange":{"startOffset":0,"endOffset":0}`,
		`"role":"assistant","model":"@model@","stopReason":"@stop@","api":"@api@","provider":"@provider@","responseId":"@response@",` +
			`"errorMessage":"@error@","usage":{"cost":"@cost@"},"content":[{"type":"thinking","thinking":"@thinking@","text":"@thought@",` +
			`"thinkingSignature":"@signature@"},{"type":"text","text":"<think>@inline@</think>@answer@ <minimax:tool_call>@leaked@"},` +
			`{"type":"toolCall","id":"@call@","name":"@tool@","arguments":{"text":"@argument@","name":"@named@"}}]`,
		`"role":"toolResult","toolCallId":"@call@","toolName":"@tool@","errorMessage":"@toolerror@","content":[{"type":"text","text":"@result@"}],` +
			`"details":{"path":"@detail@","ptc":{"child_calls":[{"child_tool_call_id":"@childid@","tool_name":"@child@","input":"@input@","status":"@childstatus@"}]}}`,
		`"role":"compactionSummary","summary":"@summary@","content":"@summary@"`,
		`"role":"custom","customType":"@custom@","content":"@reminder@"`,
		`"role":"@role@","content":"@foreign@"`,
	}
	markedEvents = [][2]string{
		{"session.created", `"record":{"agentName":"@agent@","runtime":"@runtime@","sessionType":"@type@","status":"@status@",` +
			`"title":"@title@","workspaceDir":"/@parent@/@workspace@","extra":"@extra@"}`},
		{"message.display_upserted", `"message":{"msg_id":"@msgid@","role":"assistant","msg_content":"@shown@","thinking_content":"@thinking@",` +
			`"attachments":[{"name":"@attachment@"}],"metadata":"@metadata@",` +
			`"tool_calls":[{"tool_name":"@tool@","tool_call_id":"@call@","tool_call_args":"@argument@","tool_call_result_data":"@result@"}]}`},
		{"message.display_upserted", `"message":{"role":"assistant","kind":"@messagekind@","msg_content":"@summary@"}`},
		{"message.display_upserted", `"message":{"role":"user","msg_type":3,"msg_content":"@system@"}`},
		{"message.turn_retracted", `"removedDisplayMsgIds":["@msgid@"],"messages":[{"role":"user","content":"@restored@"}]`},
		{"media.file_api_uploaded", `"fileId":"@file@","contentHash":"@hash@","endpointHash":"@hash@","callerIdentityHash":"@hash@"`},
		{"session.snapshot_created", `"snapshotId":"@snapshot@","snapshotWatermark":"@watermark@"`},
		{"@kind@", `"turnId":"@turn@","message":{"role":"user","msg_content":"@foreign@"},"messages":[{"role":"user","content":"@foreign@"}]`},
	}
)

// marked returns a session in each layout, with each marker written out by the replacement.
func marked(t *testing.T, replacement string) map[string]fixture {
	var messages, ledger []string
	for n, message := range markedMessages {
		messages = append(messages, fmt.Sprintf(`{"message_id":"@id@ %d","turn_id":"@turn@","history_artifact":"@artifact@","message":{%s}}`, n, message))
		ledger = append(ledger, ledgerLine(n+1, "message.pi_history_appended", `"messages":[{`+message+`}]`))
	}
	for n, event := range markedEvents {
		ledger = append(ledger, ledgerLine(n+20, event[0], event[1]))
	}
	sessions := map[string]fixture{"messages": newFixture(t), "ledger": newFixture(t)}
	write := func(layout, name string, lines ...string) {
		sessions[layout].write(t, name, regexp.MustCompile(`@(\w+)@`).ReplaceAllString(strings.Join(lines, "\n"), replacement))
	}
	write("messages", "manifest.json", markedManifest)
	write("messages", "messages.jsonl", messages[4:]...)
	write("messages", "snapshots/ctx_a.jsonl", messages[:4]...)
	write("messages", "snapshots/env-g0--ctx_a.json", `{"systemPrompt":"@prompt@"}`)
	write("messages", "llm-call.json", `{"systemPrompt":"@prompt@"}`)
	write("ledger", "manifest.json", markedManifest)
	write("ledger", "ledger.jsonl", ledger...)
	return sessions
}

// markersOut returns the markers found in the list, the result or the page.
func markersOut(t *testing.T, f fixture, detail string) []string {
	list, err := f.List(t.Context(), 20)
	require.NoError(t, err)
	result := f.get(t, detail)
	require.Empty(t, result.Warnings)
	page, err := viewer.Render(result)
	require.NoError(t, err)
	output := asJSON(t, list).Raw + asJSON(t, result).Raw + string(page)
	assert.NotContains(t, output, f.DataDir)
	var found []string
	for _, match := range regexp.MustCompile(`MARK([a-z]+)`).FindAllStringSubmatch(output, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestOnlyTheDocumentedFieldsGetOut(t *testing.T) {
	const labels, previews = "source turn role model stop ", " typed answer error tool child"
	sessions := marked(t, "MARK${1}")
	for _, c := range []struct{ layout, detail, want string }{
		{"messages", trajectory.Brief, labels + "id"},
		{"messages", trajectory.Full, labels + "id" + previews},
		{"messages", trajectory.Local, labels + "id" + previews + " call argument named input result toolerror"},
		{"ledger", trajectory.Brief, labels + "kind messagekind agent runtime type status"},
		{"ledger", trajectory.Full, labels + "kind messagekind agent runtime type status title workspace shown" + previews},
	} {
		assert.ElementsMatch(t, strings.Fields(c.want), markersOut(t, sessions[c.layout], c.detail), "%s, %s", c.layout, c.detail)
	}
}

func TestNoFieldLetsASecretOrPathOut(t *testing.T) {
	for _, shape := range []string{
		"ghp" + "_MARK${1}0123456789", "OPENAI_API_KEY=MARK${1}", `{\"password\":\"MARK${1}\"}`,
		"Bearer MARK${1}0123", "/srv/MARK${1}/a.txt", `C:\\MARK${1}\\a.txt`, "postgres://app:MARK${1}@db/a",
	} {
		for layout, session := range marked(t, shape) {
			assert.Empty(t, markersOut(t, session, trajectory.Full), "%s in %s", shape, layout)
			if isPath := strings.HasSuffix(shape, ".txt"); !isPath {
				assert.Empty(t, markersOut(t, session, trajectory.Local), "%s in %s, at the local level", shape, layout)
			}
		}
	}
}
