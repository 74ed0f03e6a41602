//go:build interop && linux

package interop_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/mock"
)

// hasRuns reports whether a process of the server's copy of our program is alive.
func (s *paperclipServer) hasRuns() bool {
	programs, _ := filepath.Glob("/proc/*/exe")
	for _, program := range programs {
		if target, _ := os.Readlink(program); target == s.bridge {
			return true
		}
	}
	return false
}

// interrupt stops the server while a run that has changed a file awaits its third reply.
func (a *paperclipAgent) interrupt(signal syscall.Signal) (issue string) {
	project, _ := a.project()
	a.hireMiniMax(paperclipBody{"workspaceAccess": "full"})
	a.calls("read_file", `{"path":"calc.py"}`)
	a.calls("edit_file", `{"path":"calc.py","old_string":"a - b","new_string":"a + b"}`)
	a.model.Script(mock.Reply{Delay: time.Hour})
	issue = a.create(paperclipBody{
		"title": "Fix calc.py", "status": "todo", "assigneeAgentId": a.id, "projectId": project,
	})
	paperclipAwait(a.T, "the third request", func() bool { return len(a.model.Requests()) == 3 })
	require.True(a, a.server.hasRuns())
	a.server.stop(signal)
	stopped := time.Now()
	paperclipAwait(a.T, "the end of the run's process", func() bool { return !a.server.hasRuns() })
	a.Logf("the run outlived its server by %s", time.Since(stopped))
	assert.Len(a, a.model.Requests(), 3)
	a.finishes("Fixed.")
	return issue
}

// resumed checks that the next run has gone on from the interrupted one, and has accounted for it.
func (a *paperclipAgent) resumed(issue string) {
	a.restsAt(issue, "done")
	assert.Regexp(a, `edit_file.*cut short`, a.model.Requests()[3].Body)
	assert.Contains(a, strings.Join(a.comments(issue), "|"), "modified `calc.py`")
	assert.NotContains(a, strings.Join(a.comments(issue), "|"), "cancelled")
	a.hasBooked(2, "two replies before and two after, of $0.006 each")
}

// After an orderly restart, the work goes on without the board.
func paperclipRestart(a *paperclipAgent) {
	issue := a.interrupt(syscall.SIGTERM)
	a.server.start("run")
	a.resumed(issue)
}

// After a crash, Paperclip holds the issue until the board has looked at it.
func paperclipCrash(a *paperclipAgent) {
	issue := a.interrupt(syscall.SIGKILL)
	time.Sleep(65 * time.Second) // a server that is back before the run's lease ends takes five minutes to notice
	a.server.start("run")
	var hold gjson.Result
	paperclipAwait(a.T, "the hold", func() bool {
		hold = a.get(issue).Get("executionBlocker")
		return hold.IsObject()
	})
	a.post(issue+"/recovery-actions/resolve", paperclipBody{
		"actionId": hold.Get("recoveryActionId").Str, "outcome": "restored", "sourceIssueStatus": "todo",
		"executionReconciliation": paperclipBody{
			"runId": hold.Get("runId").Str, "providerStopped": true, "actionOutcome": "mixed",
			"outcomeEvidence": "It edited calc.py, and had posted nothing.",
		},
	})
	a.resumed(issue)
}

// signUp makes the first user of an authenticated server its admin, and returns a key of theirs.
func (a *paperclipAgent) signUp() (key string) {
	jar, _ := cookiejar.New(nil)
	post := func(path string, body paperclipBody) gjson.Result {
		encoded, _ := json.Marshal(body)
		request, _ := http.NewRequest(http.MethodPost, paperclipURL+"/api"+path, bytes.NewReader(encoded))
		request.Header = http.Header{"Content-Type": {"application/json"}, "Origin": {paperclipURL}}
		response, err := (&http.Client{Jar: jar}).Do(request)
		require.NoError(a, err)
		defer response.Body.Close()
		reply, _ := io.ReadAll(response.Body)
		require.Less(a, response.StatusCode, 300, "%s: %s", path, reply)
		return gjson.ParseBytes(reply)
	}
	post("/auth/sign-up/email", paperclipBody{
		"name": "Board", "email": "board@example.com", "password": "made-up-password",
	})
	var claim []string
	paperclipAwait(a.T, "the link that claims the board", func() bool {
		claim = regexp.MustCompile(`/board-claim/(\w+)\?code=(\w+)`).FindStringSubmatch(a.server.log())
		return claim != nil
	})
	post("/board-claim/"+claim[1]+"/claim", paperclipBody{"code": claim[2]})
	return post("/board-api-keys", paperclipBody{"name": "test"}).Get("token").Str
}

func paperclipAuthenticated(a *paperclipAgent) {
	a.server.stop(syscall.SIGTERM)
	a.server.env = append(a.server.env, "PAPERCLIP_DEPLOYMENT_MODE=authenticated")
	a.server.start("run")
	status, _ := paperclipSend("", http.MethodGet, a.company, nil)
	require.Equal(a, http.StatusUnauthorized, status)
	refused, err := a.server.command(a.server.bridge, "paperclip", "install").CombinedOutput()
	require.Error(a, err)
	assert.Contains(a, string(refused), "instance admin's key")
	a.token = a.signUp()
	assert.Contains(a, a.server.run(a.T, "install", "PAPERCLIP_API_KEY="+a.token), "now has the adapter")

	project, dir := a.project()
	a.hireMiniMax(paperclipBody{"workspaceAccess": "full"})
	a.calls("write_file", `{"path":"NOTES.md","content":"Signed in.\n"}`)
	a.calls("write_document", `{"key":"notes","body":"Signed in."}`)
	a.calls("list_projects", `{}`)
	a.calls("read_attachment", `{"name":"none"}`)
	a.finishes("Noted.")
	issue := a.create(paperclipBody{
		"title": "Take a note", "status": "todo", "assigneeAgentId": a.id, "projectId": project,
	})
	a.restsAt(issue, "done")
	assert.FileExists(a, filepath.Join(dir, "NOTES.md"))
	assert.Equal(a, "Signed in.", a.get(issue+"/documents/notes").Get("body").Str)
	assert.Contains(a, a.results()[2], "Calculator")
	assert.Contains(a, a.comments(issue)[0], ".diff](/api/attachments/")
	a.hasBooked(3, "six replies of $0.006")
}
