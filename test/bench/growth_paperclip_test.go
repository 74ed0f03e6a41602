//go:build bench && linux

package bench_test

import (
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
)

// paperclipBoard has the API play a Paperclip with one issue, and its latest comments.
func paperclipBoard(s *site, comments ...string) {
	s.env = append(s.env, "PAPERCLIP_API_URL="+s.url, "PAPERCLIP_API_KEY=token-of-the-run", "PAPERCLIP_RUN_ID=first-run", "MINIMAX_WORKSPACE_ACCESS=full")
	s.answers("GET /api/heartbeat-runs/", fmt.Sprintf(`{"contextSnapshot": {"issueId": "i1", "wakeReason": "issue_commented",
		"paperclipHarnessCheckedOut": true, "paperclipWorkspace": {"cwd": %q}}}`, s.dir))
	s.answers("GET /api/agents/me", `{"id": "a1", "companyId": "c1", "name": "Mini", "role": "engineer"}`)
	s.answers("GET /api/issues/i1", `{"id": "i1", "identifier": "ACM-1", "title": "Tidy up", "status": "in_progress", "assigneeAgentId": "a1"}`)
	for i, body := range comments {
		comments[i] = fmt.Sprintf(`{"id": "c%d", "authorType": "user", "body": %s}`, i, jsonenc.Text(body))
	}
	s.answers("GET /api/issues/i1/comments", "["+strings.Join(comments, ",")+"]")
	s.answers("GET /api/", "[]")
	s.routes.HandleFunc("PATCH /api/", func(w http.ResponseWriter, r *http.Request) {
		change, _ := io.ReadAll(r.Body)
		fmt.Fprintf(w, `{"status": %q}`, gjson.GetBytes(change, "status").Str)
	})
	s.answers("POST /api/", `{"id": "f1", "originalFilename": "ACM-1.diff"}`)
}

// paperclipRun times a run in which the model makes the calls and closes the issue.
func paperclipRun(s *site, calls ...string) sample {
	s.willReply(append(calls, modelCalls("update_issue_status", `{"status":"done","comment":"Tidied."}`), modelSays("Finished."))...)
	return s.prints(s.cli("paperclip", "run"), "ACM-1 is done", 1)
}

// paperclipHistory makes a run that reads five files, and repeats it in the history of each issue.
func paperclipHistory(s *site, issues, runs int) {
	paperclipBoard(s)
	var calls []string
	for i, text := range s.pieces(5, 100) {
		s.write(fmt.Sprint("file", i), text)
		calls = append(calls, modelCalls("read_file", `{"path":%s}`, fmt.Sprint("file", i)))
	}
	paperclipRun(s, calls...)
	folder := filepath.Join(s.state, "paperclip/agents/a1")
	first := s.read(folder, "i1.jsonl")
	for issue := 1; issue <= issues; issue++ {
		var history strings.Builder
		for run := range runs {
			lines := strings.ReplaceAll(first, "first-run", fmt.Sprintf("run-%d-%d-", issue, run))
			if run%10 > 0 { // a compaction or a new assignment comes now and then
				lines = strings.Replace(lines, `"restart":true,`, "", 1)
			}
			history.WriteString(lines)
		}
		s.write(fmt.Sprintf("%s/i%d.jsonl", folder, issue), history.String())
	}
}

func TestGrowthOfPaperclip(t *testing.T) {
	_, bridge := binaries(t)
	reading := []siteStep{
		{"`trajectory list --source paperclip`", func(s *site) sample {
			return s.has(s.cli("trajectory", "list", "--source", "paperclip"), "discovered", s.size)
		}},
		{"The same of all sources, with `--limit 0`", func(s *site) sample {
			return s.has(s.cli("trajectory", "list", "--limit", "0"), "sessions.#(toolCalls==6)#|#", s.size)
		}},
		{"`trajectory get` of one run", func(s *site) sample {
			return s.has(s.cli("trajectory", "get", "run-1-3-"), "summary.lifetime.toolCalls", 6)
		}},
	}
	run := siteStep{"`paperclip run`", func(s *site) sample { return paperclipRun(s) }}
	growthOnSites(t, bridge, "runs on one issue", 20, func(s *site) { paperclipHistory(s, 1, s.size) }, append(reading, run))
	growthOnSites(t, bridge, "runs, five to an issue", 200, func(s *site) { paperclipHistory(s, s.size/5, 5) }, reading)
	growthOnSites(t, bridge, "lines in each of 20 comments", 100, func(s *site) { paperclipBoard(s, s.pieces(20, s.size)...) }, []siteStep{
		run,
		{"The same with a comment of its own, all of that size", func(s *site) sample {
			return paperclipRun(s, modelCalls("add_comment", `{"body":%s}`, "```go\n"+s.pieces(1, s.size)[0]+"```"))
		}},
	})
	growthOnSites(t, bridge, "changed files", 100, func(s *site) {
		paperclipBoard(s)
		plantSources(s)
	}, []siteStep{{"`paperclip run`", func(s *site) sample {
		return paperclipRun(s, modelCalls("run_bash", `{"command":"sed -i 's/^/ /' src/*/*.go"}`))
	}}})
}

// paperclipWake times a run of the adapter, whose wake has more members. The model makes the calls and closes the issue.
func paperclipWake(s *site, members string, calls ...string) sample {
	const wake = `{"runId": "r1", "authToken": "token-of-the-run", %s,
		"context": {"issueId": "i1", "paperclipHarnessCheckedOut": true, "paperclipWorkspace": {"cwd": "."}}}`
	s.willReply(append(calls, modelCalls("update_issue_status", `{"status":"done","comment":"Tidied."}`), modelSays("Finished."))...)
	hook := command{args: []string{s.bridge, "paperclip", "hook", "execute"}, dir: s.dir, env: s.env, stdin: fmt.Sprintf(wake, members)}
	return s.has(measureOnce(s.T, hook), "resultJson.issueStatus", "done")
}

func TestGrowthOfPaperclipsSurroundings(t *testing.T) {
	_, bridge := binaries(t)
	growthOnSites(t, bridge, "skills of 200 lines", 20, func(s *site) {
		paperclipBoard(s)
		s.env = append(s.env, "MINIMAX_SKILLS_DIR="+filepath.Join(s.dir, "skills"))
		for i, text := range s.pieces(s.size, 200) {
			s.write(fmt.Sprintf("skills/skill-%d/SKILL.md", i), "---\ndescription: How we write Go.\n---\n"+text)
		}
	}, []siteStep{{"A Paperclip run that loads one skill", func(s *site) sample {
		result := paperclipWake(s, `"config": {}`, modelCalls("load_skill", `{"name":"skill-9"}`))
		require.Contains(s, s.lastAsked("messages.0.content"), fmt.Sprint("skill-", s.size-1))
		return result
	}}})
	growthOnSites(t, bridge, "tools of an app", 50, func(s *site) { paperclipBoard(s) }, []siteStep{
		{"A Paperclip run that calls one", func(s *site) sample {
			app := fmt.Sprintf(`"mcpServers": [{"name": "orders", "token": "token-of-the-run", "url": %q}]`, serveTools(s.T, s.size))
			result := paperclipWake(s, app, modelCalls(fmt.Sprint("tool_", s.size-1), `{"text":"An echo."}`))
			require.Equal(s, "An echo.", s.lastAsked(`messages.#(role=="tool").content`))
			return result
		}},
	})
	growthOnSites(t, bridge, "scripts of 1,000 lines in its pages", 20, func(s *site) {
		paperclipBoard(s)
		for i, text := range s.pieces(s.size, 1000) {
			s.write(fmt.Sprintf("node_modules/@paperclipai/server/ui-dist/assets/%d.js", i), text)
		}
		s.write("node_modules/@paperclipai/server/ui-dist/assets/worker.js", "self.caches = _undefined;\nself.indexedDB = _undefined;\n")
	}, []siteStep{
		{"`paperclip install`", func(s *site) sample { return s.prints(s.cli("paperclip", "install"), "now has the adapter", 1) }},
		{"`paperclip repair-cards`", func(s *site) sample { return s.prints(s.cli("paperclip", "repair-cards", "."), "Repaired", 1) }},
	})
}
