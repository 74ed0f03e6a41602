//go:build interop && linux

package interop_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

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
			board := paperclipCompany(t, string(prefix[1])+" Ltd", "")
			agentID := board.prepare(server, name)
			defer board.post("/agents/"+agentID+"/pause", paperclipBody{})
			var token []byte
			paperclipAwait(t, "the run's token", func() bool {
				token, _ = os.ReadFile(filepath.Join(server.home, agentID))
				return len(token) > 0
			})
			upstream := paperclipURL
			if name == "apps" {
				upstream = paperclipGateway(t, filepath.Join(server.home, agentID+".json"))
			}
			testenv.Run(t, root, []string{"PAPERCLIP_API_KEY=" + string(token)},
				retake, "record", "--out", t.TempDir(), "--upstream", "paperclip="+upstream, file)
		})
	}
}

// paperclipStandIn is an adapter that holds a run open, and writes down its token and its MCP servers.
const paperclipStandIn = `import { writeFileSync } from "node:fs";
export const createServerAdapter = () => ({
  type: "stand_in", supportsLocalAgentJwt: true,
  async execute({ agent, authToken, runtimeMcp, signal, onCancellationReady }) {
    await onCancellationReady();
    writeFileSync(process.env.HOME + "/" + agent.id + ".json", JSON.stringify(runtimeMcp.getServers()));
    writeFileSync(process.env.HOME + "/" + agent.id, authToken);
    await new Promise((resolve) => signal.addEventListener("abort", resolve));
    return { exitCode: 0, resultJson: { executionCancellation: { state: "acknowledged" } } };
  },
});`

func (b *paperclipBoard) useStandIn(server *paperclipServer, agentID string) {
	dir := filepath.Join(server.home, "stand-in")
	const manifest = `{"name": "stand-in", "version": "1.0.0", "type": "module", "exports": {".": "./index.js"}}`
	require.NoError(b, os.CopyFS(dir, fstest.MapFS{
		"package.json": {Data: []byte(manifest)}, "index.js": {Data: []byte(paperclipStandIn)},
	}))
	b.post("/adapters/install", paperclipBody{"packageName": dir, "isLocalPath": true})
	b.do(http.MethodPatch, "/agents/"+agentID, paperclipBody{"adapterType": "stand_in"})
}

// paperclipGateway starts a proxy before Paperclip, and returns its address. It gives the run's MCP gateway, whose
// path and token are new each time, a path that a scenario can name.
func paperclipGateway(t *testing.T, serversFile string) string {
	servers, err := os.ReadFile(serversFile)
	require.NoError(t, err)
	gateway := gjson.GetBytes(servers, `#(name=="paperclip-assigned")`)
	target, err := url.Parse(gateway.Get("url").Str)
	require.NoError(t, err)
	proxy := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.Out.URL.Scheme, r.Out.URL.Host = target.Scheme, target.Host
		if r.In.URL.Path == "/mcp/gateways/granted" {
			r.Out.URL.Path = target.Path
			r.Out.Header.Set("Authorization", "Bearer "+gateway.Get("token").Str)
		}
	}})
	t.Cleanup(proxy.Close)
	return proxy.URL
}

// prepare sets up the board that every scenario finds, with what the named one needs besides,
// and starts a run of the agent whose id it returns.
func (b *paperclipBoard) prepare(server *paperclipServer, scenario string) string {
	asleep := paperclipBody{"heartbeat": paperclipBody{"wakeOnDemand": false}}
	awake := paperclipBody{"heartbeat": paperclipBody{"wakeOnDemand": true}}
	mini := b.post(b.company+"/agents", paperclipBody{
		"name": "Mini", "role": "engineer", "adapterType": "process", "runtimeConfig": asleep,
		"permissions": paperclipBody{"canCreateAgents": scenario != "hire-not-allowed"},
		"adapterConfig": paperclipBody{
			"command": "sh",
			"args":    []string{"-c", `printenv PAPERCLIP_API_KEY > "$HOME/$PAPERCLIP_AGENT_ID"; exec sleep 300`},
		},
	}).Get("id").Str
	dana := b.post(b.company+"/agents", paperclipBody{
		"name": "Dana", "role": "designer", "adapterType": "process", "runtimeConfig": asleep,
	}).Get("id").Str
	create := func(title, description, status string) (id string) {
		return b.post(b.company+"/issues", paperclipBody{
			"title": title, "description": description, "status": status,
		}).Get("id").Str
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
	issue := "/issues/" + greeting
	switch scenario {
	case "fix":
		project := b.post(b.company+"/projects", paperclipBody{"name": "Calculator", "description": "Small sums."})
		goal := b.post(b.company+"/goals", paperclipBody{"title": "Sums that add up"})
		b.do(http.MethodPatch, issue, paperclipBody{
			"title": "Fix calc.sh", "description": "test.sh fails.", "executionPolicy": paperclipReviewBy(dana),
			"projectId": project.Get("id").Str, "goalId": goal.Get("id").Str,
		})
	case "review":
		b.do(http.MethodPatch, issue, paperclipBody{
			"status": "todo", "assigneeAgentId": dana, "executionPolicy": paperclipReviewBy(mini),
		})
	case "planning":
		b.do(http.MethodPatch, issue, paperclipBody{"workMode": "planning"})
	case "attachments":
		b.attach(issue, "sales.csv", "month,sold\nMay,7\n")
		b.do(http.MethodPut, issue+"/documents/brief", paperclipBody{"format": "markdown", "body": "Count the sales."})
	case "questions":
		options := []paperclipBody{{"id": "c", "label": "Cool"}, {"id": "w", "label": "Warm"}}
		questions := []paperclipBody{
			{"id": "q", "prompt": "Which tone?", "selectionMode": "single", "options": options},
		}
		b.post(issue+"/interactions", paperclipBody{
			"kind": "ask_user_questions", "payload": paperclipBody{"version": 1, "questions": questions},
		})
		b.answer(issue, paperclipBody{"questionId": "q", "optionIds": []string{"w"}, "otherText": "But brief."})
	case "apps":
		b.useStandIn(server, mini)
		b.grantApp(server, mini, "minimax_cost_report")
	case "decision":
		approval := b.post(b.company+"/approvals", paperclipBody{
			"type": "request_board_approval", "payload": paperclipBody{"title": "Hire a poet"},
			"issueIds": []string{greeting},
		})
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
	case "review":
		b.do(http.MethodPatch, issue, paperclipBody{"status": "done", "comment": "Welcome aboard."})
	case "mention":
		b.comment("/issues/"+logo, "[@Mini](agent://"+mini+") what do you think?")
	default:
		assign()
	}
	return mini
}
