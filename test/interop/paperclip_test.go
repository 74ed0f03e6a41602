//go:build interop && linux

package interop_test

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"github.com/retake-harness/retake/harness/mock"
	"github.com/retake-harness/retake/internal/pricing"
)

// A paperclipAgent is a MiniMax agent in a company of its own, with a scripted model.
type paperclipAgent struct {
	*paperclipBoard
	server *paperclipServer
	model  *mock.Server
	id     string
	name   string // if it is not Mini

	modelURL string // of a proxy before the model, which holds requests back while gate is locked
	gate     sync.Mutex
	asked    atomic.Int64 // how many requests have reached the gate
}

func newPaperclipAgent(board *paperclipBoard, server *paperclipServer) *paperclipAgent {
	a := &paperclipAgent{paperclipBoard: board, server: server, model: mock.Start(board.T)}
	target, _ := url.Parse(a.model.URL)
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.ErrorLog = log.New(io.Discard, "", 0) // runs are cancelled on purpose
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // only then does the server notice a client that leaves
		r.Body = io.NopCloser(bytes.NewReader(body))
		a.asked.Add(1)
		a.gate.Lock()
		a.gate.Unlock() //nolint:staticcheck // passing through is the point
		if r.Context().Err() == nil {
			forward.ServeHTTP(w, r)
		}
	}))
	a.modelURL = proxy.URL
	board.Cleanup(func() {
		assert.NoError(board, a.model.Verify())
		if board.Failed() {
			for _, run := range a.runs() {
				board.Logf("%s %s %s\n%s", run.Get("contextSnapshot.wakeReason"), run.Get("status"), run.Get("error"),
					a.log(run))
			}
		}
		proxy.CloseClientConnections()
		proxy.Close()
	})
	return a
}

// awaitRequests waits until the model has been sent so many.
func (a *paperclipAgent) awaitRequests(count int) {
	a.Helper()
	paperclipAwait(a.T, "the model's requests", func() bool { return a.asked.Load() >= int64(count) })
}

// paperclipKey is each agent's own MiniMax key.
const paperclipKey = "the-agents-own-key"

func (a *paperclipAgent) hire(adapterType string, config paperclipBody) {
	agent := paperclipBody{
		"name": cmp.Or(a.name, "Mini"), "role": "engineer", "adapterType": adapterType, "adapterConfig": config,
	}
	a.id = a.post(a.company+"/agents", agent).Get("id").Str
}

func (a *paperclipAgent) hireMiniMax(more paperclipBody) {
	config := paperclipBody{"model": "MiniMax-M2.7", "apiKey": paperclipKey, "baseUrl": a.modelURL + "/v1"}
	maps.Copy(config, more)
	a.hire("minimax", config)
}

// Each reply costs $0.006: 12,000 tokens in at $0.30 a million, and 2,000 out at $1.20.
func (a *paperclipAgent) script(chat mock.Reply) {
	chat.Usage = pricing.Tokens{Input: 12_000, Output: 2000}
	a.model.Script(chat)
}

func (a *paperclipAgent) says(text string) { a.script(mock.Reply{Text: []string{text}}) }

func (a *paperclipAgent) calls(name, arguments string) {
	a.script(mock.Reply{Calls: []mock.Call{{Name: name, Arguments: arguments}}})
}

func (a *paperclipAgent) finishes(comment string) {
	a.calls("update_issue_status", fmt.Sprintf(`{"status":"done","comment":%q}`, comment))
	a.says("Finished.")
}

func (a *paperclipAgent) lastPrompt() string {
	sent := a.model.Requests()
	return gjson.Get(sent[len(sent)-1].Body, "messages.#.content").Raw
}

// runs returns the agent's runs, oldest first.
func (a *paperclipAgent) runs() []gjson.Result {
	runs := a.get(a.company + "/heartbeat-runs?agentId=" + a.id).Array()
	slices.Reverse(runs)
	return runs
}

func (a *paperclipAgent) log(run gjson.Result) (text string) {
	_, reply := paperclipSend(a.token, http.MethodGet, "/heartbeat-runs/"+run.Get("id").Str+"/log", nil)
	for _, chunk := range gjson.Get(reply.Get("content").Str, "..#.chunk").Array() {
		text += chunk.Str
	}
	return text
}

// restsAt waits until the issue has the status and no run is under way or due.
func (a *paperclipAgent) restsAt(issue, status string) {
	a.Helper()
	paperclipAwait(a.T, "the status "+status, func() bool {
		runs := a.runs()
		require.Less(a, len(runs), 8, "a storm of runs")
		return len(runs) > 0 && !slices.ContainsFunc(runs, paperclipBusy) && a.get(issue).Get("status").Str == status &&
			!slices.ContainsFunc(a.runs(), paperclipBusy) // the run that set it may have begun after the first look
	})
}

func paperclipBusy(run gjson.Result) bool {
	return slices.Contains([]string{"queued", "running", "scheduled_retry"}, run.Get("status").Str)
}

// staysQuiet waits for the agent's runs, lets two of Paperclip's ten-second sweeps pass, and checks how all ended.
func (a *paperclipAgent) staysQuiet(statuses ...string) {
	a.Helper()
	paperclipAwait(a.T, "the runs", func() bool {
		runs := a.runs()
		return len(runs) >= len(statuses) && !slices.ContainsFunc(runs, paperclipBusy)
	})
	time.Sleep(22 * time.Second)
	var got []string
	for _, run := range a.runs() {
		// A sweep that falls between a cancellation and its reassignment schedules a retry, which never starts.
		if !strings.Contains(run.Get("error").Str, "retry suppressed because issue ownership changed") {
			got = append(got, run.Get("status").Str)
		}
	}
	assert.Equal(a, statuses, got)
}

func (a *paperclipAgent) comments(issue string) (bodies []string) {
	for _, body := range a.get(issue + "/comments?order=asc").Get("#.body").Array() {
		bodies = append(bodies, body.Str)
	}
	return bodies
}

// hasBooked allows for Paperclip booking a cost a moment after the run has ended.
func (a *paperclipAgent) hasBooked(cents int64, of string) {
	a.Helper()
	booked := func() int64 { return a.get(a.company + "/costs/by-agent").Get("0.costCents").Int() }
	paperclipAwait(a.T, "the cost", func() bool { return booked() >= cents })
	assert.Equal(a, cents, booked(), of)
}

func TestPaperclip(t *testing.T) {
	server := paperclipStart(t)
	if server == nil {
		return
	}
	assert.Contains(t, server.run(t, "install"), "now has the adapter", "a second time")
	legal := paperclipBody{"owner": "board", "action": "Legal must sign"}
	cases := map[string]func(*paperclipAgent){
		"adapter":     paperclipAdapter,
		"backlog":     paperclipOverruled(paperclipBody{"status": "backlog"}),
		"cancel":      paperclipCancel,
		"chat":        paperclipChat,
		"delegation":  paperclipDelegation,
		"draft":       paperclipDraft,
		"edit":        paperclipEdit,
		"files":       paperclipFiles,
		"fix":         paperclipFix,
		"gateway":     paperclipApp,
		"hire":        paperclipHire(false),
		"isolated":    paperclipWorktree,
		"legal":       paperclipOverruled(paperclipBody{"status": "blocked", "unblockDescriptor": legal}),
		"loop":        paperclipLoop,
		"mention":     paperclipMention,
		"overtime":    paperclipTimeout,
		"pass":        paperclipPass,
		"plan":        paperclipPlan,
		"process":     paperclipProcess,
		"questions":   paperclipQuestions,
		"rate-limit":  paperclipRateLimit,
		"rejection":   paperclipRejection,
		"sandbox":     paperclipSandbox,
		"swap":        paperclipReassigned,
		"text":        paperclipText,
		"timer":       paperclipTimer,
		"undecided":   paperclipUndecided,
		"vetted-hire": paperclipHire(true),
		"wizard":      paperclipWizard,
		"work":        paperclipAssigned,
	}
	only := regexp.MustCompile(os.Getenv("RETAKE_PAPERCLIP_CASES"))
	run := func(name string, test func(*paperclipAgent)) {
		if only.MatchString(name) {
			t.Run(name, func(t *testing.T) {
				test(newPaperclipAgent(paperclipCompany(t, strings.ToUpper(name[:1])+name[1:]+" Co", ""), server))
			})
		}
	}
	// The cases mostly wait, so several run side by side whatever the number of processors.
	var group errgroup.Group
	group.SetLimit(8)
	for _, name := range slices.Sorted(maps.Keys(cases)) {
		group.Go(func() error {
			run(name, cases[name])
			return nil
		})
	}
	_ = group.Wait()
	// These need the server to themselves.
	run("restart", paperclipRestart)
	run("crash", paperclipCrash)
	run("authenticated", paperclipAuthenticated)
}

func paperclipAdapter(a *paperclipAgent) {
	a.hireMiniMax(paperclipBody{"effort": "high"})
	assert.Equal(a, "secret_ref", a.get("/agents/"+a.id).Get("adapterConfig.apiKey.type").Str)
	assert.Contains(a, a.get(a.company+"/adapters/minimax/models").Raw, `"MiniMax-M3"`)
	assert.True(a, a.get("/adapters/minimax/config-schema").Get(`fields.#(key=="apiKey").meta.secret`).Bool())

	test := func(config paperclipBody) gjson.Result {
		return a.post(a.company+"/adapters/minimax/test-environment", paperclipBody{"adapterConfig": config})
	}
	assert.Equal(a, "warn", test(paperclipBody{}).Get("status").Str, "in the wizard, without a key")
	assert.Equal(a, "fail", test(paperclipBody{"instructionsFilePath": "AGENTS.md"}).Get("status").Str, "later")
	a.model.Script(paperclipHTTP("/models", http.StatusOK, `{"data":[{"id":"MiniMax-M3"},{"id":"MiniMax-M2.7"}]}`, 2))
	a.model.Script(paperclipHTTP("remains", http.StatusOK, `{}`, 2))
	// with the key as a reference to a secret
	result := test(a.get("/agents/" + a.id).Get("adapterConfig").Value().(paperclipBody))
	assert.Equal(a, "pass", result.Get("status").Str, result.Raw)
	checkup := a.server.run(a.T, "doctor", "MINIMAX_API_KEY="+paperclipKey, "MINIMAX_API_HOST="+a.model.URL)
	assert.Regexp(a, `ok +paperclip .* 2026\.916\.1\nok +adapter`, checkup)

	const skill = "paperclipai/paperclip/para-memory-files"
	synced := a.post("/agents/"+a.id+"/skills/sync", paperclipBody{"mode": "replace", "desiredSkills": []string{skill}})
	assert.True(a, synced.Get(`entries.#(key=="`+skill+`").desired`).Bool(), synced.Raw)
	a.do(http.MethodPut, "/agents/"+a.id+"/instructions-bundle/file", paperclipBody{
		"path": "SOUL.md", "content": "Be kind.",
	})
	a.calls("load_skill", `{"name":"para-memory-files"}`)
	a.calls("read_instructions", `{"file":"./SOUL.md"}`)
	a.finishes("Read.")
	a.restsAt(a.assign(a.id, "Read a skill", "Read it."), "done")
	first, last := a.model.Requests()[4], gjson.Parse(a.lastPrompt())
	assert.Equal(a, "Bearer "+paperclipKey, first.Header.Get("Authorization"))
	assert.Contains(a, last.Get("0").Str, "## Your instructions", "the AGENTS.md that Paperclip gave the agent")
	assert.Contains(a, last.Get("0").Str, "- para-memory-files: ")
	assert.Greater(a, len(last.Get("3").Str), 1500, "the skill's text")
	assert.Equal(a, "Be kind.", last.Get("5").Str)
	assert.Equal(a, "high", gjson.Get(first.Body, "reasoning_effort").Str)
	assert.NotContains(a, gjson.Get(first.Body, "tools.#.function.name").Raw, "read_file",
		"the board has given it no access")
}

func paperclipHTTP(path string, status int, body string, times int) mock.Reply {
	return mock.Reply{Path: path, Times: times, Status: status, Body: body}
}

func paperclipAssigned(a *paperclipAgent) {
	const greeting = "Welcome aboard.\nWe are glad that you are here."
	a.hireMiniMax(nil)
	a.script(mock.Reply{
		Reasoning: "Someone may have begun this already.",
		Calls:     []mock.Call{{Name: "list_issues", Arguments: `{"query":"greeting"}`}},
	})
	a.finishes(greeting)
	issue := a.assign(a.id, "Write a greeting", "Two lines for new customers.")
	a.restsAt(issue, "done")
	a.staysQuiet("succeeded")
	assert.Equal(a, []string{greeting}, a.comments(issue))
	a.hasBooked(1, "of $0.018")
	run := a.runs()[0]
	assert.EqualValues(a, 36_000, run.Get("usageJson.inputTokens").Int())
	assert.NotContains(a, a.log(run), paperclipKey)

	a.browse(func(b *paperclipBrowser) {
		page := b.look("run", "/agents/"+a.id+"/runs/"+run.Get("id").Str, "Cost: $0.018")
		assert.Contains(b, page, `calls: update_issue_status status="done"`)
		assert.Contains(b, page, "36.0k")
		b.look("issue", issue, "We are glad that you are here.")
		assert.Contains(b, b.look("form", "/agents/"+a.id+"/configuration", "MiniMax API key"), "Access to files")
	})

	a.finishes("Another.")
	a.restsAt(a.assign(a.id, "Write another", "One line."), "done")
	a.hasBooked(3, "$0.018 and $0.012, with the remainder carried")
}

func paperclipLoop(a *paperclipAgent) {
	a.hireMiniMax(nil)
	for range 3 {
		a.calls("get_issue", `{}`)
	}
	issue := a.assign(a.id, "Name the product", "Pick a name.")
	a.restsAt(issue, "blocked")
	assert.Contains(a, strings.Join(a.comments(issue), "|"), "the same get_issue call 3 times")
	a.staysQuiet("succeeded")

	a.calls("list_comments", fmt.Sprintf(`{"after":%q}`, a.get(issue+"/comments").Get("0.id")))
	a.finishes("It is Lantern.")
	a.comment(issue, "Call it Lantern.")
	a.restsAt(issue, "done")
	assert.Regexp(a, `^Comment by the board, \S+\n> Call it Lantern\.$`, gjson.Get(a.lastPrompt(), "@reverse.2").Str,
		"a page without its anchor")
	assert.Contains(a, a.lastPrompt(), "same call 2 times", "the first run's conversation")
}

func paperclipPlan(a *paperclipAgent) {
	a.hireMiniMax(nil)
	a.says("I will first inspect the repository, then run the tests.")
	a.says("Next, I'll check the logs and implement the fix.")
	issue := a.assign(a.id, "Fix the build", "It is red.")
	a.restsAt(issue, "blocked")
	a.staysQuiet("succeeded")
	assert.Equal(a, "blocked", a.get(issue).Get("status").Str)
}

func paperclipHire(companyRequiresApproval bool) func(*paperclipAgent) {
	return func(a *paperclipAgent) {
		a.hireMiniMax(nil)
		a.do(http.MethodPatch, a.company, paperclipBody{"requireBoardApprovalForNewAgents": companyRequiresApproval})
		a.calls("hire_agent", `{"name":"Tess","role":"qa","instructions":"Test everything."}`)
		a.calls("hire_agent", `{"name":"tess","role":"qa"}`)
		a.says("I have asked for a tester.")
		issue := a.assign(a.id, "Get a tester", "We need one.")
		a.restsAt(issue, "in_review")
		a.staysQuiet("succeeded")
		tess := func() gjson.Result { return a.get(a.company + "/agents").Get(`#(name=="Tess")`) }
		assert.Contains(a, []string{"", "pending_approval"}, tess().Get("status").Str)
		approvals := a.get(issue + "/approvals").Array()
		require.Len(a, approvals, 1)

		a.finishes("Tess has joined.")
		a.post("/approvals/"+approvals[0].Get("id").Str+"/approve", paperclipBody{"decisionNote": "Welcome her."})
		a.restsAt(issue, "done")
		assert.Contains(a, a.lastPrompt(), "Welcome her.")
		assert.Equal(a, "idle", tess().Get("status").Str)
		assert.Equal(a, "minimax", tess().Get("adapterType").Str)
		entry := a.get("/agents/" + tess().Get("id").Str + "/instructions-bundle/file?path=AGENTS.md")
		assert.Equal(a, "Test everything.", entry.Get("content").Str)
		written, err := os.ReadFile(tess().Get("adapterConfig.instructionsFilePath").Str)
		require.NoError(a, err)
		assert.Equal(a, "Test everything.", string(written), "the file that its runs read")
	}
}

func paperclipRejection(a *paperclipAgent) {
	a.hireMiniMax(nil)
	a.calls("request_approval", `{"title":"Buy a domain","summary":"$12 a year."}`)
	a.says("Waiting.")
	issue := a.assign(a.id, "Get a domain", "Any.")
	a.restsAt(issue, "in_review")
	a.finishes("We keep the old one.")
	a.post("/approvals/"+a.get(issue+"/approvals").Get("0.id").Str+"/reject", paperclipBody{
		"decisionNote": "Too dear.",
	})
	a.restsAt(issue, "done")
	assert.Contains(a, a.lastPrompt(), "is rejected")
	assert.Contains(a, a.lastPrompt(), "Too dear.")
}

func paperclipDelegation(a *paperclipAgent) {
	a.hireMiniMax(nil)
	colleague := a.post(a.company+"/agents", paperclipBody{
		"name": "Dana", "adapterType": "process",
		"runtimeConfig": paperclipBody{"heartbeat": paperclipBody{"wakeOnDemand": false}},
	})
	a.calls("create_sub_issue", `{"title":"Draw the logo","assignee":"dana"}`)
	a.says("Dana has the logo.")
	issue := a.assign(a.id, "Make a poster", "With a logo.")
	a.restsAt(issue, "blocked")
	child := a.get(issue).Get("blockedBy.0")
	assert.Equal(a, colleague.Get("id").Str, child.Get("assigneeAgentId").Str)

	// An issue that is blocked anew must not be woken again for the sub-issue that is done.
	a.says("I will first look at the logo.")
	a.says("Next, I will lay out the poster.")
	a.do(http.MethodPatch, "/issues/"+child.Get("id").Str, paperclipBody{"status": "done", "comment": "It is round."})
	a.staysQuiet("succeeded", "succeeded")
	assert.Contains(a, a.lastPrompt(), `\"Draw the logo\" (done, medium priority, agent \"Dana\")`)
	assert.NotContains(a, a.lastPrompt(), colleague.Get("id").Str)
	a.finishes("The poster is ready.")
	a.comment(issue, "Go on.")
	a.restsAt(issue, "done")
}

func paperclipCancel(a *paperclipAgent) {
	a.hireMiniMax(nil)
	a.calls("get_issue", `{}`)
	a.calls("list_issues", `{}`)
	a.model.Script(mock.Reply{Delay: time.Hour})
	issue := a.assign(a.id, "Think it over", "Take your time.")
	a.awaitRequests(3)
	a.post("/heartbeat-runs/"+a.runs()[0].Get("id").Str+"/cancel", paperclipBody{})
	a.staysQuiet("cancelled")
	a.hasBooked(1, "of the $0.012 spent before")
	assert.Contains(a, strings.Join(a.comments(issue), "|"), "cancelled")
	assert.False(a, a.get(issue).Get("executionBlocker").IsObject(), "a hold")

	a.finishes("Thought over.")
	a.comment(issue, "Go on.")
	a.restsAt(issue, "done")
}

// meanwhile assigns an issue, and changes it while the model's first reply is on its way.
func (a *paperclipAgent) meanwhile(change paperclipBody) (issue string) {
	a.gate.Lock()
	defer a.gate.Unlock()
	issue = a.assign(a.id, "Greet", "In English.")
	a.awaitRequests(1)
	a.do(http.MethodPatch, issue, change)
	return issue
}

func paperclipOverruled(change paperclipBody) func(*paperclipAgent) {
	return func(a *paperclipAgent) {
		a.hireMiniMax(nil)
		a.finishes("Hello.")
		issue := a.meanwhile(change)
		a.restsAt(issue, change["status"].(string))
		a.staysQuiet("succeeded")
		assert.Equal(a, change["status"], a.get(issue).Get("status").Str)
		assert.Equal(a, []string{"Hello."}, a.comments(issue))
		assert.Contains(a, a.lastPrompt(), "that stands")
	}
}

func paperclipEdit(a *paperclipAgent) {
	a.hireMiniMax(nil)
	a.calls("update_issue_status", `{"status":"done","comment":"Hello."}`)
	a.finishes("Bonjour.")
	issue := a.meanwhile(paperclipBody{"description": "In French."})
	a.restsAt(issue, "done")
	assert.Contains(a, a.lastPrompt(), "In French.")
	assert.Equal(a, []string{"Bonjour."}, a.comments(issue))
}

func paperclipReassigned(a *paperclipAgent) {
	a.hireMiniMax(nil)
	issue := a.meanwhile(paperclipBody{"assigneeAgentId": nil, "assigneeUserId": "local-board"})
	a.staysQuiet("cancelled")
	assert.Equal(a, []string{"This run was cancelled."}, a.comments(issue))
}

// A long comment is read to its end, and last words on a closed issue reach the reader as written, waking nobody.
func paperclipText(a *paperclipAgent) {
	const answer = `$\rho \neq \left(x\right)$ in C:\repo\readme.md`
	a.hireMiniMax(nil)
	other := a.post(a.company+"/issues", paperclipBody{"title": "Notes"}).Get("id").Str
	long := a.post("/issues/"+other+"/comments", paperclipBody{
		"body": strings.Repeat("x", 32_000) + "The end.",
	}).Get("id").Str
	a.calls("get_issue", fmt.Sprintf(`{"issueId":%q,"commentId":%q,"offset":32000}`, other, long))
	a.calls("add_comment", fmt.Sprintf(`{"body":%q}`, "Call `f(*a_b, \"\\t\\n\")[0]` first."))
	a.calls("update_issue_status", `{"status":"done"}`)
	a.says(answer)
	issue := a.assign(a.id, "Find the formula", "And its file.")
	a.restsAt(issue, "done")
	a.staysQuiet("succeeded")
	assert.Equal(a, "done", a.get(issue).Get("status").Str)
	assert.Contains(a, gjson.Get(a.lastPrompt(), "3").Str, "\n> The end.")
	a.browse(func(b *paperclipBrowser) {
		page := b.look("text", issue, "eadme.md")
		assert.Contains(b, page, answer)
		assert.Contains(b, page, `Call f(*a_b, "\t\n")[0] first.`)
	})
}

func paperclipTimer(a *paperclipAgent) {
	a.hireMiniMax(nil)
	wakes := func(settings paperclipBody) {
		a.do(http.MethodPatch, "/agents/"+a.id, paperclipBody{"runtimeConfig": paperclipBody{"heartbeat": settings}})
	}
	a.post("/agents/"+a.id+"/wakeup", paperclipBody{"source": "on_demand"})
	paperclipAwait(a.T, "the manual wake", func() bool { return len(a.runs()) > 0 && !paperclipBusy(a.runs()[0]) })
	assert.Contains(a, a.log(a.runs()[0]), "No issue is ready")

	// Only the timer can find this issue: its assignment wakes nobody,
	// and Paperclip's sweep skips one that has had a run.
	issue := a.mention("Water the plants", "Gladly.")
	a.restsAt(issue, "todo")
	wakes(paperclipBody{"wakeOnDemand": false})
	a.do(http.MethodPatch, issue, paperclipBody{"assigneeAgentId": a.id})
	time.Sleep(2 * time.Second)
	a.finishes("Watered.")
	wakes(paperclipBody{"enabled": true, "intervalSec": 1, "wakeOnDemand": true})
	paperclipAwait(a.T, "the issue", func() bool { return a.get(issue).Get("status").Str == "done" })
	wakes(paperclipBody{"enabled": false})
	a.restsAt(issue, "done")
	timer := a.runs()[2]
	assert.Equal(a, "timer", timer.Get("invocationSource").Str)
	assert.Contains(a, a.log(timer), "Asked for a run on")
}

// mention calls the agent to a new issue that is nobody's, and waits for its answer.
func (a *paperclipAgent) mention(title, answer string) (issue string) {
	issue = "/issues/" + a.post(a.company+"/issues", paperclipBody{"title": title, "status": "todo"}).Get("id").Str
	a.says(answer)
	a.comment(issue, "[@Mini](agent://"+a.id+") what do you say?")
	paperclipAwait(a.T, "the answer", func() bool { return slices.Contains(a.comments(issue), answer) })
	return issue
}

func paperclipMention(a *paperclipAgent) {
	a.hireMiniMax(nil)
	issue := a.mention("Pick a colour", "Green.")
	a.staysQuiet("succeeded")
	assert.Equal(a, "todo", a.get(issue).Get("status").Str)
}

// Paperclip's two retries, 30 seconds apart, are used up, and the issue ends blocked rather than on hold.
func paperclipRateLimit(a *paperclipAgent) {
	a.hireMiniMax(nil)
	a.model.Script(paperclipHTTP("", http.StatusTooManyRequests, `{"error":{"message":"slow down (1002)"}}`, 9))
	issue := a.assign(a.id, "Be patient", "Please.")
	a.restsAt(issue, "blocked")
	assert.Len(a, a.runs(), 3)
	assert.Contains(a, strings.Join(a.comments(issue), "|"), "rate limit")
	a.finishes("At last.")
	a.comment(issue, "Try again.")
	a.restsAt(issue, "done")
}

func paperclipTimeout(a *paperclipAgent) {
	a.hireMiniMax(paperclipBody{"timeoutSec": 1})
	a.gate.Lock()
	defer a.gate.Unlock()
	issue := a.assign(a.id, "Hurry", "Now.")
	a.restsAt(issue, "blocked")
	a.staysQuiet("succeeded")
	assert.Contains(a, strings.Join(a.comments(issue), "|"), "timed out after 1s")
}

func paperclipProcess(a *paperclipAgent) {
	a.hire("process", paperclipBody{
		"command": a.server.bridge, "args": []string{"paperclip", "run"},
		"env": paperclipBody{
			"MINIMAX_API_KEY": paperclipKey, "MINIMAX_API_HOST": a.model.URL, "MINIMAX_MODEL": "MiniMax-M2.7",
			"MINIMAX_MAX_TURNS": "2",
		},
	})
	a.calls("add_comment", `{"body":"Half way."}`)
	a.calls("list_comments", `{}`)
	issue := a.assign(a.id, "Count to ten", "Slowly.")
	a.restsAt(issue, "blocked")
	a.staysQuiet("succeeded")
	a.finishes("Ten.")
	a.comment(issue, "Go on.")
	a.restsAt(issue, "done")
	assert.Contains(a, a.lastPrompt(), "Posted.", "the first run's conversation")
	a.hasBooked(2, "of $0.024")

	a.calls("hire_agent", `{"name":"Tess","role":"qa"}`)
	a.says("I have asked for a tester.")
	issue = a.assign(a.id, "Get a tester", "We need one.")
	a.restsAt(issue, "in_review")
	a.finishes("Tess has joined.")
	a.post("/approvals/"+a.get(issue+"/approvals").Get("0.id").Str+"/approve", paperclipBody{})
	a.restsAt(issue, "done")
	tess := a.get(a.company + "/agents").Get(`#(name=="Tess").adapterConfig`)
	assert.Equal(a, a.server.bridge, tess.Get("command").Str)
	assert.Equal(a, `["MINIMAX_DEFAULT_MODEL"]`, tess.Get("env.@keys").Raw)
}
