//go:build interop && linux

package interop_test

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

// TestRecordPaperclip records the cassettes of scenarios/paperclip. Each scenario gets a company of its own,
// and the token of a real run that a stand-in process holds open. RETAKE_PAPERCLIP chooses the scenarios.
func TestRecordPaperclip(t *testing.T) {
	only := os.Getenv("RETAKE_PAPERCLIP")
	if only == "" {
		t.Skip("it rewrites cassettes; run make record-paperclip")
	}
	server := paperclipStart(t)
	if server == nil {
		return
	}
	root, retake := testenv.Root(t), filepath.Join(testenv.Build(t, "./cmd/retake"), "retake")
	files, err := filepath.Glob(filepath.Join(root, "scenarios", "paperclip", "*.txtar"))
	require.NoError(t, err)
	// Paperclip takes the prefix of a company's identifiers from its name.
	named := regexp.MustCompile(`(?ms)^cassette .*?\b([A-Z]{3})-\d\b`)
	for _, file := range files {
		script, err := os.ReadFile(file)
		require.NoError(t, err)
		name, prefix := strings.TrimSuffix(filepath.Base(file), ".txtar"), named.FindSubmatch(script)
		if prefix == nil || !regexp.MustCompile(only).MatchString(name) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			board := paperclipCompany(t, string(prefix[1])+" Ltd")
			agentID := board.prepare(name)
			defer board.post("/agents/"+agentID+"/pause", paperclipBody{})
			var token []byte
			paperclipAwait(t, "the run's token", func() bool {
				token, _ = os.ReadFile(filepath.Join(server.home, agentID))
				return len(token) > 0
			})
			testenv.Run(t, root, []string{"PAPERCLIP_API_KEY=" + string(token)},
				retake, "record", "--out", t.TempDir(), "--upstream", "paperclip="+paperclipURL, file)
		})
	}
}

// prepare sets up the board that every scenario finds, with what the named one needs besides,
// and starts a run of the agent whose id it returns.
func (b *paperclipBoard) prepare(scenario string) string {
	asleep, awake := paperclipBody{"heartbeat": paperclipBody{"wakeOnDemand": false}}, paperclipBody{"heartbeat": paperclipBody{"wakeOnDemand": true}}
	mini := b.post(b.company+"/agents", paperclipBody{
		"name": "Mini", "role": "engineer", "adapterType": "process", "runtimeConfig": asleep,
		"permissions":   paperclipBody{"canCreateAgents": scenario != "hire-not-allowed"},
		"adapterConfig": paperclipBody{"command": "sh", "args": []string{"-c", `printenv PAPERCLIP_API_KEY > "$HOME/$PAPERCLIP_AGENT_ID"; exec sleep 300`}},
	}).Get("id").Str
	b.post(b.company+"/agents", paperclipBody{"name": "Dana", "role": "designer", "adapterType": "process", "runtimeConfig": asleep})
	create := func(title, description, status string) (id string) {
		return b.post(b.company+"/issues", paperclipBody{"title": title, "description": description, "status": status}).Get("id").Str
	}
	greeting := create("Write a greeting", "Two lines for new customers.", "backlog")
	logo := create("Choose a logo", "Round or square?", "todo")
	create("Order paper", "", "backlog")
	for _, text := range []string{"Round is friendlier.", "Square prints better.", "Decide by Friday."} {
		b.comment("/issues/"+logo, text)
	}
	assign := func() {
		b.do(http.MethodPatch, "/issues/"+greeting, paperclipBody{"status": "todo", "assigneeAgentId": mini})
	}
	switch scenario {
	case "decision":
		approval := b.post(b.company+"/approvals", paperclipBody{"type": "request_board_approval", "payload": paperclipBody{"title": "Hire a poet"}, "issueIds": []string{greeting}})
		b.post("/approvals/"+approval.Get("id").Str+"/reject", paperclipBody{"decisionNote": "Write it yourself."})
		b.comment("/issues/"+greeting, "Keep it short.")
	case "timer":
		assign()
		time.Sleep(2 * time.Second) // for the wake, which follows the answer, to find the agent asleep
	}
	b.do(http.MethodPatch, "/agents/"+mini, paperclipBody{"runtimeConfig": awake})
	switch scenario {
	case "timer":
		b.post("/agents/"+mini+"/wakeup", paperclipBody{"source": "on_demand"})
	case "mention":
		b.comment("/issues/"+logo, "[@Mini](agent://"+mini+") what do you think?")
	default:
		assign()
	}
	return mini
}
