//go:build interop && linux

package interop_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/mock"
)

const paperclipBrokenCalc = "def add(a, b):\n    return a - b\n"

// inShell runs a script as the server's user. It must succeed.
func (a *paperclipAgent) inShell(script string, args ...string) string {
	a.Helper()
	output, err := a.server.command("sh", append([]string{"-ec", script, "sh"}, args...)...).CombinedOutput()
	require.NoError(a, err, string(output))
	return string(output)
}

// project makes a repository with a failing test, and a project with a goal for it.
func (a *paperclipAgent) project() (id, dir string) {
	const test = "import unittest, calc\nclass Add(unittest.TestCase):\n" +
		"    def test_add(self):\n        self.assertEqual(calc.add(2, 3), 5)\n"
	dir = filepath.Join(a.server.home, filepath.Base(a.Name()))
	a.inShell(`mkdir "$1"; cd "$1"; printf %s "$2" > calc.py; printf %s "$3" > test_calc.py
		echo __pycache__ > .gitignore; git init -q; git add .
		git -c user.name=Test -c user.email=test@example.com commit -qm Begin`,
		dir, paperclipBrokenCalc, test)
	goal := a.post(a.company+"/goals", paperclipBody{"title": "Sums that add up"}).Get("id").Str
	project := paperclipBody{
		"name": "Calculator", "description": "Small sums.", "goalIds": []string{goal},
		"workspace": paperclipBody{"name": "main", "cwd": dir},
	}
	return a.post(a.company+"/projects", project).Get("id").Str, dir
}

// colleague hires another agent, with a model of its own.
func (a *paperclipAgent) colleague(name string, config paperclipBody) *paperclipAgent {
	other := newPaperclipAgent(a.paperclipBoard, a.server)
	other.name = name
	other.hireMiniMax(config)
	return other
}

func paperclipReviewBy(agentID string) paperclipBody {
	participants := []paperclipBody{{"type": "agent", "agentId": agentID}}
	return paperclipBody{"stages": []paperclipBody{{"type": "review", "participants": participants}}}
}

func (a *paperclipAgent) setsStatus(status, comment string) {
	a.calls("update_issue_status", fmt.Sprintf(`{"status":%q,"comment":%q}`, status, comment))
}

// results returns what the tools have given the model, as of its last request.
func (a *paperclipAgent) results() (texts []string) {
	sent := a.model.Requests()
	for _, text := range gjson.Get(sent[len(sent)-1].Body, `messages.#(role=="tool")#.content`).Array() {
		texts = append(texts, text.Str)
	}
	return texts
}

// A failing test is fixed, sent back once by a reviewing agent, approved, and undone as the comment says.
func paperclipFix(a *paperclipAgent) {
	const runTests = `{"command":"python3 -m unittest"}`
	project, dir := a.project()
	a.hireMiniMax(paperclipBody{"workspaceAccess": "full"})
	reviewer := a.colleague("Rita", paperclipBody{"workspaceAccess": "read-only"})
	a.script(mock.Reply{Reasoning: "First see the test fail.", Calls: []mock.Call{
		{Name: "run_bash", Arguments: runTests}, {Name: "read_file", Arguments: `{"path":"calc.py"}`},
	}})
	a.calls("edit_file", `{"path":"calc.py","old_string":"a - b","new_string":"a + b"}`)
	a.calls("run_bash", runTests)
	a.setsStatus("done", "add now adds, and its test passes.")
	reviewer.calls("read_attachment", `{"name":"FIX-1.diff"}`)
	reviewer.setsStatus("in_progress", "Please add a note.")
	a.calls("write_file", `{"path":"NOTES.md","content":"add used to subtract.\n"}`)
	a.setsStatus("done", "Noted.")
	reviewer.calls("write_file", `{"path":"calc.py","content":""}`)
	reviewer.calls("read_file", `{"path":"NOTES.md"}`)
	reviewer.finishes("Approved: it adds.")
	issue := a.create(paperclipBody{
		"title": "Fix calc.py", "status": "todo", "assigneeAgentId": a.id, "projectId": project,
		"executionPolicy": paperclipReviewBy(reviewer.id),
	})
	reviewer.restsAt(issue, "done")
	a.staysQuiet("cancelled", "cancelled") // as Paperclip records any run that hands its issue over

	asked := gjson.Get(a.model.Requests()[3].Body, "messages.#.content").Raw
	assert.Regexp(a, `(?s)Calculator.*Small sums.*Sums that add up.*-1 != 5.*Ran 1 test.*OK`, asked)
	assert.Contains(a, a.lastPrompt(), `Comment by agent \"Rita\"`)
	review := gjson.Get(reviewer.model.Requests()[1].Body, "messages.#.content").Raw
	assert.Contains(a, review, `the reviewer of this work by agent \"Mini\"`)
	assert.Contains(a, review, `\"wakeRole\":\"reviewer\"`)
	assert.Contains(a, review, `+    return a + b`)
	assert.NotContains(a, review, a.id)
	assert.Equal(a, "approved", a.get(issue).Get("executionState.lastDecisionOutcome").Str)
	assert.False(a, a.get(issue).Get("executionBlocker").IsObject(), "a hold")
	comments := a.comments(issue)
	require.Len(a, comments, 4)
	assert.Contains(a, comments[0], "modified `calc.py` +1 −1")
	assert.Contains(a, comments[2], "2 files, +2 −1")
	assert.Equal(a, "Approved: it adds.", comments[3])
	booked := a.get(a.company + "/costs/by-agent").Get(`#(agentName=="Mini").costCents`)
	assert.EqualValues(a, 3, booked.Int(), "six replies of $0.006")

	a.browse(func(b *paperclipBrowser) {
		run := "/agents/" + a.id + "/runs/" + a.runs()[0].Get("id").Str
		b.look("review", issue, "Approved: it adds.")
		b.look("plain", run, `calls: run_bash command="python3 -m unittest"`)
		time.Sleep(5 * time.Second) // for the parser, which would have loaded by now
		assert.Contains(b, b.text(), "calls: ", "this Paperclip no longer needs repair-cards")
		b.repairCards(a.server)
		page := b.look("cards", run, "EXECUTED COMMAND")
		assert.NotContains(b, page, "calls: ")
		assert.Contains(b, page, "First see the test fail.")
	})

	assert.Equal(a, " M calc.py\n?? NOTES.md\n", a.inShell(`git -C "$1" status --short`, dir))
	undo := regexp.MustCompile("To undo, run `minimax-bridge (.*?)` in `(.*?)`").FindStringSubmatch(comments[2])
	require.NotNil(a, undo, comments[2])
	a.inShell(`cd "$1"; "$2" $3`, undo[2], a.server.bridge, undo[1])
	assert.Empty(a, a.inShell(`git -C "$1" status --short`, dir))
	a.inShell(`cd "$1"; printf %s "$2" | git apply; python3 -m unittest`, dir, a.attached(issue, "FIX-1.diff"))
}

// A reviewer who only talks decides nothing, and a reply lets it go on.
func paperclipUndecided(a *paperclipAgent) {
	a.hireMiniMax(nil)
	reviewer := a.colleague("Rita", nil)
	a.calls("ask_board", `{"questions":[{"prompt":"Formal?"}]}`)
	a.setsStatus("in_review", "I have a question.")
	a.says("Waiting.")
	issue := a.create(paperclipBody{
		"title": "Greet", "status": "todo", "assigneeAgentId": a.id, "executionPolicy": paperclipReviewBy(reviewer.id),
	})
	a.restsAt(issue, "blocked")
	a.staysQuiet("succeeded")
	assert.Empty(a, reviewer.runs(), "a question must not begin the review")

	a.setsStatus("done", "Good day.")
	reviewer.setsStatus("blocked", "I cannot tell.")
	for range 2 { // Paperclip gives the reviewer one more run
		reviewer.says("I will look at it.")
		reviewer.says("I will look again.")
	}
	a.answer(issue, paperclipBody{"questionId": "1", "optionIds": []string{"free"}, "otherText": "Very."})
	reviewer.staysQuiet("succeeded", "succeeded")
	assert.Contains(a, strings.Join(a.comments(issue), "|"), "without deciding the review")
	assert.Equal(a, "pending", a.get(issue).Get("executionState.status").Str)

	reviewer.finishes("Approved.")
	a.comment(issue, "Please decide.")
	reviewer.restsAt(issue, "done")
}

func (b *paperclipBoard) pending(issue string) (path string) {
	return issue + "/interactions/" + b.get(issue+"/interactions").Get(`#(status=="pending").id`).Str
}

func (b *paperclipBoard) answer(issue string, answers ...paperclipBody) {
	b.post(b.pending(issue)+"/respond", paperclipBody{"answers": answers})
}

// A plan is published, edited and rejected by the board, revised and accepted. No file changes until then.
func paperclipDraft(a *paperclipAgent) {
	const confirm = `{"prompt":"Go ahead?","document":"plan"}`
	project, dir := a.project()
	a.hireMiniMax(paperclipBody{"workspaceAccess": "full", "commands": "shell"})
	a.script(mock.Reply{Calls: []mock.Call{
		{Name: "read_file", Arguments: `{"path":"calc.py"}`},
		{Name: "write_file", Arguments: `{"path":"PLAN.md","content":"x"}`},
		{Name: "run_bash", Arguments: `{"command":"touch x"}`},
	}})
	a.calls("write_document", `{"key":"plan","title":"Plan","body":"1. Turn the minus into a plus."}`)
	a.calls("request_confirmation", confirm)
	a.says("The plan is ready.")
	issue := a.create(paperclipBody{
		"title": "Plan the fix", "status": "todo", "assigneeAgentId": a.id, "projectId": project,
		"workMode": "planning",
	})
	a.restsAt(issue, "in_review")
	assert.Contains(a, a.lastPrompt(), "planning mode")
	assert.Contains(a, a.results()[0], "a - b")
	plan := a.get(issue + "/documents/plan")
	assert.Equal(a, "1. Turn the minus into a plus.", plan.Get("body").Str)
	a.browse(func(b *paperclipBrowser) { b.look("plan", issue, "Do you accept this plan?") })

	a.calls("write_document", `{"key":"plan","body":"1. Turn the minus into a plus.\n2. Test."}`)
	a.calls("request_confirmation", confirm)
	a.says("Revised.")
	a.post(issue+"/documents/plan/annotations", paperclipBody{
		"baseRevisionId": plan.Get("latestRevisionId").Str, "baseRevisionNumber": 1, "body": "Which minus?",
		"selector": paperclipBody{
			"quote": paperclipBody{"exact": "minus", "prefix": "Turn the ", "suffix": " into"},
			"position": paperclipBody{
				"normalizedStart": 9, "normalizedEnd": 14, "markdownStart": 12, "markdownEnd": 17,
			},
		},
	})
	a.post(a.pending(issue)+"/reject", paperclipBody{"reason": "Test it too."})
	a.staysQuiet("succeeded", "succeeded")
	assert.Contains(a, a.lastPrompt(), "Test it too.")
	assert.Contains(a, a.lastPrompt(), "Which minus?")
	assert.EqualValues(a, 2, a.get(issue+"/documents/plan").Get("latestRevisionNumber").Int())
	assert.Equal(a, "Plan", a.get(issue+"/documents/plan").Get("title").Str)
	assert.Empty(a, a.inShell(`git -C "$1" status --short --ignored`, dir))

	a.calls("run_bash", `{"command":"sed -i 's/ - / + /' calc.py && python3 -m unittest 2>&1 | tail -1"}`)
	a.calls("create_sub_issue", `{"title":"Test more"}`)
	a.finishes("Done as planned.")
	a.post(a.pending(issue)+"/accept", paperclipBody{})
	a.restsAt(issue, "done")
	assert.Equal(a, " M calc.py\n", a.inShell(`git -C "$1" status --short`, dir), "acceptance ends planning mode")
	assert.Equal(a, project, a.get("/issues/DRA-2").Get("projectId").Str, "a sub-issue is of the same project")
}

// In a worktree that Paperclip has made, the project's own folder stays as it is.
func paperclipWorktree(a *paperclipAgent) {
	a.do(http.MethodPatch, "/instance/settings/experimental", paperclipBody{"enableIsolatedWorkspaces": true})
	project, dir := a.project()
	a.hireMiniMax(paperclipBody{"workspaceAccess": "full", "commands": "shell"})
	a.calls("run_bash", `{"command":"sed -i 's/ - / + /' calc.py && python3 -m unittest && git status --short"}`)
	a.finishes("Fixed.")
	issue := a.create(paperclipBody{
		"title": "Fix calc.py", "status": "todo", "assigneeAgentId": a.id, "projectId": project,
		"executionWorkspaceSettings": paperclipBody{
			"mode": "isolated_workspace", "workspaceStrategy": paperclipBody{"type": "git_worktree"},
		},
	})
	a.restsAt(issue, "done")
	assert.Contains(a, a.lastPrompt(), `on the branch \"ISO-1`)
	assert.Contains(a, a.results()[0], " M calc.py")
	assert.Contains(a, strings.Join(a.comments(issue), "|"), "modified `calc.py`")
	assert.Empty(a, a.inShell(`git -C "$1" diff`, dir))
}

// A command reaches neither the server, which would take it for the board, nor its secrets, nor the run's token.
// The process adapter has that token in its environment.
func paperclipSandbox(a *paperclipAgent) {
	const probe = "import socket; socket.create_connection(('127.0.0.1', 3100)); print('conn' + 'ected')"
	secrets := filepath.Join(a.server.home, ".paperclip/instances/default/.env")
	unconfined := a.inShell(`grep -q JWT_SECRET "$1"; python3 -c "$2"`, secrets, probe)
	require.Contains(a, unconfined, "connected")
	project, _ := a.project()
	a.hire("process", paperclipBody{
		"command": a.server.bridge, "args": []string{"paperclip", "run"},
		"env": paperclipBody{
			"MINIMAX_API_KEY": paperclipKey, "MINIMAX_API_HOST": a.modelURL,
			"MINIMAX_WORKSPACE_ACCESS": "full", "MINIMAX_COMMANDS": "shell",
		},
	})
	for _, command := range []string{`python3 -c "` + probe + `"`, "cd ../.paperclip; grep -r JWT .", "env"} {
		a.calls("run_bash", fmt.Sprintf(`{"command":%q}`, command))
	}
	a.finishes("Looked.")
	issue := paperclipBody{"title": "Look around", "status": "todo", "assigneeAgentId": a.id, "projectId": project}
	a.restsAt(a.create(issue), "done")
	assert.Contains(a, a.results()[0], "Error")
	assert.Contains(a, a.results()[2], "PATH=")
	assert.NotRegexp(a, `connected|JWT_SECRET|PAPERCLIP_API_KEY`, strings.Join(a.results(), "\n"))
}

// An attachment and a document are read, and code is delivered byte for byte, in the agent's own folder.
func paperclipFiles(a *paperclipAgent) {
	const code = "print(\"a\\nb\", end=\"\\r\")\n"
	a.hireMiniMax(paperclipBody{"workspaceAccess": "full", "commands": "shell"})
	issue := a.create(paperclipBody{"title": "Sum the sales", "status": "backlog"})
	a.attach(issue, "sales.csv", "month,sold\nMay,7\n")
	a.do(http.MethodPut, issue+"/documents/brief", paperclipBody{"format": "markdown", "body": "Zip the result."})
	a.calls("read_attachment", `{"name":"sales.csv"}`)
	a.calls("write_document", `{"key":"brief","body":"Mine."}`)
	a.calls("read_document", `{"key":"brief"}`)
	a.calls("read_attachment", `{"name":"sales.csv","saveAs":"in/sales.csv"}`)
	a.calls("run_bash", `{"command":"gzip -n < in/sales.csv > größe.gz"}`)
	a.calls("attach_file", `{"path":"größe.gz"}`)
	a.calls("add_work_product", `{"type":"preview_url","title":"Chart","url":"https://example.com/chart"}`)
	a.finishes("Run this:\n\n```python\n" + code + "```\n\nThat is all.")
	a.do(http.MethodPatch, issue, paperclipBody{"status": "todo", "assigneeAgentId": a.id})
	a.restsAt(issue, "done")
	a.staysQuiet("succeeded")

	opening := gjson.Get(a.lastPrompt(), "1").Str
	assert.Contains(a, opening, `"sales.csv"`)
	assert.Contains(a, opening, "Document brief")
	assert.Equal(a, "month,sold\nMay,7\n", a.results()[0])
	assert.Contains(a, a.results()[1], "a revision that you have not read")
	assert.Contains(a, a.results()[2], "Zip the result.")
	own := filepath.Join(a.server.home, ".paperclip/instances/default/workspaces", a.id)
	made, err := os.ReadFile(filepath.Join(own, "größe.gz"))
	require.NoError(a, err)
	assert.Equal(a, string(made), a.attached(issue, "größe.gz"))
	assert.Equal(a, code, a.attached(issue, "code-*.py"))
	assert.Regexp(a, `^Run this:\s+Code: \[code-\w+\.py\]\(/api/attachments/.*\)\s+That is all\.`, a.comments(issue)[0])
	products := a.get(issue + "/work-products").Get("#.title").Raw
	assert.Contains(a, products, "größe.gz")
	assert.Contains(a, products, "Chart")
	a.browse(func(b *paperclipBrowser) { b.look("files", issue, "That is all.") })
}

func paperclipQuestions(a *paperclipAgent) {
	a.hireMiniMax(nil)
	a.calls("ask_board", `{"questions":[{"prompt":"Which colours?","options":["Red","Green","Blue"],"multiple":true},
		{"prompt":"What name?"}]}`)
	a.says("I have asked.")
	issue := a.assign(a.id, "Make a flag", "Ask us.")
	a.restsAt(issue, "in_review")
	a.staysQuiet("succeeded")
	a.browse(func(b *paperclipBrowser) { b.look("questions", issue, "Which colours?") })
	a.finishes("Here it is.")
	a.answer(issue,
		paperclipBody{"questionId": "1", "optionIds": []string{"1", "3"}},
		paperclipBody{"questionId": "2", "optionIds": []string{}, "otherText": "Lantern"})
	a.restsAt(issue, "done")
	assert.Contains(a, a.lastPrompt(), `Which colours?\" The answer:\n> Red\n> Blue`)
	assert.Contains(a, a.lastPrompt(), `What name?\" The answer:\n> Lantern`)
}

// An issue is edited and given to a colleague, whose sub-issue waits for another, and who returns it to the board.
func paperclipPass(a *paperclipAgent) {
	a.hireMiniMax(nil)
	dana := a.colleague("Dana", nil)
	a.calls("list_agents", `{}`)
	a.calls("update_issue", `{"title":"Draw the logo","description":"Round.","priority":"high"}`)
	a.calls("update_issue", `{"assignee":"dana","comment":"Dana draws better."}`)
	dana.calls("create_sub_issue", `{"title":"Buy ink"}`)
	dana.calls("create_sub_issue", `{"title":"Print","assignee":"Mini","blockedBy":["PAS-2"]}`)
	dana.calls("update_issue", `{"assignee":"board","comment":"We need ink."}`)
	issue := a.assign(a.id, "Logo", "")
	dana.staysQuiet("cancelled")
	a.staysQuiet("cancelled")
	assert.Contains(a, a.results()[0], `"Dana" (engineer, idle`)
	assert.Contains(a, dana.lastPrompt(), `\"Draw the logo\" (in_progress, high priority, yours)\n> Round.`)
	assert.Equal(a, []string{"Dana draws better.", "We need ink."}, a.comments(issue))
	assert.Equal(a, "local-board", a.get(issue).Get("assigneeUserId").Str)
	assert.False(a, a.get(issue).Get("executionBlocker").IsObject(), "a hold")
}

func paperclipChat(a *paperclipAgent) {
	a.hireMiniMax(nil)
	a.do(http.MethodPatch, "/instance/settings/experimental", paperclipBody{"enableAgentChat": true})
	issue := "/issues/" + a.post(a.company+"/chats/"+a.id, paperclipBody{}).Get("id").Str
	a.says("Hello to you.")
	a.post(issue+"/comments", paperclipBody{"body": "Hello.", "clientRequestId": a.id})
	a.staysQuiet("succeeded")
	assert.Equal(a, []string{"Hello.", "Hello to you."}, a.comments(issue))
	assert.Equal(a, "waiting", a.get(issue).Get("conversationState").Str)
}

// grantApp adds our own --http server as an app, and grants an agent one of its tools, and minimax_plan subject to
// the board's consent. It returns the app's model.
func (b *paperclipBoard) grantApp(server *paperclipServer, agentID, tool string) *mock.Server {
	const address = "127.0.0.1:3200"
	model := mock.Start(b.T)
	app := server.command(server.bridge, "--http", address)
	app.Env = slices.Concat(app.Env, []string{"MINIMAX_API_KEY=the-apps-key", "MINIMAX_API_HOST=" + model.URL})
	require.NoError(b, app.Start())
	b.Cleanup(func() {
		_ = app.Process.Signal(syscall.SIGTERM)
		_ = app.Wait()
	})
	paperclipAwait(b.T, "the app", func() bool {
		response, err := http.Get("http://" + address)
		return err == nil && response.Body.Close() == nil
	})
	connected := b.post(b.company+"/tools/apps/connect", paperclipBody{
		"link": "http://" + address + "/mcp", "name": "Bridge",
	})
	connection := connected.Get("connectionId").Str
	entry := func(name string) string { return connected.Get(`catalog.#(toolName=="` + name + `").id`).Str }
	b.post(b.company+"/tools/apps/"+connection+"/finish", paperclipBody{
		"enabledCatalogEntryIds":  []string{entry(tool), entry("minimax_plan")},
		"askFirstCatalogEntryIds": []string{entry("minimax_plan")},
		"access":                  paperclipBody{"agentIds": []string{agentID}},
	})
	installs := []paperclipBody{{"targetType": "agent", "targetId": agentID}}
	b.do(http.MethodPut, "/tool-connections/"+connection+"/installs", paperclipBody{"installs": installs})
	return model
}

func paperclipApp(a *paperclipAgent) {
	a.hireMiniMax(nil)
	behind := a.grantApp(a.server, a.id, "minimax_chat")
	a.restsAt(a.mention("Which tools have you?", "Several."), "todo")
	assert.NotContains(a, a.log(a.runs()[0]), "Warning")
	offered := gjson.Get(a.model.Requests()[0].Body, "tools.#.function.name")
	assert.ElementsMatch(a, []any{"minimax-chat", "minimax-plan"}, offered.Get(`#(%"minimax*")#`).Value())
	assert.NotContains(a, offered.Raw, "create_project")

	behind.Script(mock.Reply{Text: []string{"Seven is prime."}})
	a.calls("minimax-chat", `{"message":"Name a prime."}`)
	a.calls("list_projects", `{}`)
	a.calls("connections_search", `{"query":"Bridge"}`)
	a.finishes("Seven.")
	a.restsAt(a.assign(a.id, "Ask the app", "For a prime."), "done")
	assert.Contains(a, a.results()[0], "Seven is prime.")
	assert.JSONEq(a, `{"projects":[]}`, a.results()[1])
	assert.Contains(a, a.results()[2], "Bridge")
	assert.Contains(a, behind.Requests()[0].Body, "Name a prime.")

	a.calls("minimax-plan", `{"task":"Count to three."}`)
	a.says("The board must allow that.")
	issue := a.assign(a.id, "Plan with the app", "It needs consent.")
	a.restsAt(issue, "in_review")
	assert.Len(a, behind.Requests(), 1)
	a.finishes("Not allowed, then.")
	a.post(a.pending(issue)+"/reject", paperclipBody{"reason": "Count by yourself."})
	a.restsAt(issue, "done")
	assert.Contains(a, a.lastPrompt(), "Count by yourself.")
}
