//go:build unix

package regression_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/mock"
	"github.com/retake-harness/retake/internal/testenv"
)

// A user has both programs, a project, and a model that says what it is told to.
type user struct {
	*testing.T
	bin, home, project string
	api                *mock.Server
	env                []string
}

func (u *user) write(files map[string]string) {
	for name, content := range files {
		path := filepath.Join(u.project, name)
		require.NoError(u, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(u, os.WriteFile(path, []byte(content), 0o644))
	}
}

// call returns a tool call whose arguments are names and values in turn.
func call(tool string, pairs ...string) mock.Call {
	arguments := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		arguments[pairs[i]] = pairs[i+1]
	}
	encoded, _ := json.Marshal(arguments)
	return mock.Call{Name: tool, Arguments: string(encoded)}
}

func (u *user) replies(calls ...mock.Call) { u.api.Script(mock.Reply{Calls: calls}) }

// run runs one of the two programs, neither of which is on PATH, and returns all that it prints.
func (u *user) run(program string, args ...string) (output string, ok bool) {
	cmd := exec.CommandContext(u.Context(), filepath.Join(u.bin, program), args...)
	cmd.Dir, cmd.Env = u.home, u.env
	printed, err := cmd.CombinedOutput()
	return string(printed), err == nil
}

func (u *user) task(args ...string) (id, reason string) {
	output, _ := u.run("minimax-bridge", append([]string{"agent", "--quiet", "--json", "--dir", u.project}, args...)...)
	require.True(u, gjson.Get(output, "taskId").Exists(), output)
	return gjson.Get(output, "taskId").Str, gjson.Get(output, "reason").Str
}

// export exports the latest task, sees it pass, and returns what the export said.
func (u *user) export() string {
	asked := len(u.api.Requests())
	said, ok := u.run("minimax-bridge", "trajectory", "export", "--format", "scenario")
	require.True(u, ok, said)
	output, ok := u.run("retake", "eval", "scenarios")
	require.True(u, ok, output)
	require.Len(u, u.api.Requests(), asked, "neither asks the model")
	return said
}

// exported returns the text of all that has been written.
func (u *user) exported() (all string) {
	require.NoError(u, filepath.WalkDir(filepath.Join(u.home, "scenarios"), func(path string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(path)
		all += string(content)
		return err
	}))
	return all
}

// failsWith changes the scenario, and returns how it fails then.
func (u *user) failsWith(id, old, changed string) string {
	file := filepath.Join(u.home, "scenarios", "task-"+id+".txtar")
	original, err := os.ReadFile(file)
	require.NoError(u, err)
	require.Contains(u, string(original), old)
	require.NoError(u, os.WriteFile(file, []byte(strings.Replace(string(original), old, changed, 1)), 0o644))
	output, ok := u.run("retake", "eval", "scenarios")
	assert.False(u, ok, output)
	require.NoError(u, os.WriteFile(file, original, 0o644))
	return output
}

func TestExport(t *testing.T) {
	bin := testenv.Build(t, "./cmd/minimax-bridge", "./cmd/retake")
	for name, test := range map[string]func(*user){
		"a repair":             repair,
		"awkward files":        awkwardFiles,
		"secrets":              secrets,
		"keys of known shapes": shapedKeys,
		"a repository":         repository,
		"bad runs":             badRuns,
		"a project moved on":   movedOn,
		"what it cannot do":    refusals,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home, err := filepath.EvalSymlinks(t.TempDir())
			require.NoError(t, err)
			u := &user{T: t, bin: bin, home: home, project: filepath.Join(home, "it's mine"), api: mock.Start(t)}
			u.env = []string{
				"HOME=" + home, "PATH=/usr/bin:/bin", "MINIMAX_BASH_WHITELIST=sh,sleep", testenv.QuickExit,
				"MINIMAX_API_HOST=" + u.api.URL, "MINIMAX_API_KEY=LEAKkeyoftheuser",
			}
			require.NoError(t, os.Mkdir(u.project, 0o755))
			if level, ok := u.run("minimax-bridge", "sandbox"); !ok {
				t.Skip("this machine cannot confine commands: ", level)
			}
			test(u)
		})
	}
}

func repair(u *user) {
	u.write(map[string]string{"sum.sh": "echo $(($1 - $2))\n", "test.sh": "echo took 0.$(date +%N)s; echo >>runs.log\ntest \"$(sh sum.sh 2 3)\" = 5\n"})
	u.api.Script(mock.Reply{Reasoning: "Look first.", Calls: []mock.Call{
		call("read_file", "path", u.project+"/sum.sh"), call("web_search", "query", "sh (sums) + \"quotes\""),
	}})
	u.api.Script(mock.Reply{Path: "search", Body: `{"organic": [{"title": "Sums", "link": "https://example.com", "snippet": "Use +."}, {"title": "More"}]}`})
	u.replies(call("edit_file", "path", "sum.sh", "old_string", "-", "new_string", "+"), call("run_bash", "command", "rm -rf /"))
	u.replies(call("task_complete", "summary", "It adds."))
	id, reason := u.task("--verify", "sh test.sh", "It's $HOME's # sum.\n-- x --\n@fix it")
	require.Equal(u, "task_complete", reason)

	assert.NotContains(u, u.export(), "another result")
	assert.Contains(u, u.exported(), "kind: synthetic")
	assert.NotContains(u, u.exported(), u.home)
	assert.Contains(u, u.failsWith(id, "($1 - $2)", "($1  - $2)"), "is not in cassette", "a tool gives another result")
	assert.Contains(u, u.failsWith(id, "WHITELIST=sh,sleep", "WHITELIST=sh,sleep,rm"), "is not in cassette", "a rule changes")
	assert.Contains(u, u.failsWith(id, "($1 + $2)", "($2 + $1)"), "differ", "a file ends otherwise")
	said, ok := u.run("minimax-bridge", "trajectory", "export", id, "--format", "scenario")
	assert.False(u, ok)
	assert.Contains(u, said, "exists; remove it")
}

func awkwardFiles(u *user) {
	u.write(map[string]string{
		"crlf.txt": "a\r\n\"b\" \\n\r\n", "no end $x.txt": "it's 完", "marker.txt": "-- a --\n", "empty": "", "space ": "x\n",
		"logo.png": "\x89PNG\x00", "old.txt": "moved\n", "gone.txt": "deleted\n", "run.sh": "echo made >made.txt\n",
		".gitignore": "build\n", "build/read.txt": "ignored, but read\n", "build/other.txt": "UNREAD\n",
	})
	require.NoError(u, os.Chmod(filepath.Join(u.project, "run.sh"), 0o755))
	require.NoError(u, os.Symlink("crlf.txt", filepath.Join(u.project, "link")))
	require.NoError(u, os.Symlink(u.home, filepath.Join(u.project, "out")))
	var reads []mock.Call
	for _, name := range []string{"crlf.txt", "no end $x.txt", "marker.txt", "empty", "link", "build/read.txt"} {
		reads = append(reads, call("read_file", "path", name))
	}
	u.replies(reads...)
	u.replies(call("move_file", "from", "old.txt", "to", "new/place.txt"), call("delete_file", "path", "gone.txt"),
		call("edit_file", "path", "crlf.txt", "old_string", "a", "new_string", "c"),
		call("run_bash", "command", "sh run.sh"), call("run_bash", "command", "find . -name run.sh -perm -100"))
	u.replies(call("task_complete", "summary", "Tidy."))
	id, _ := u.task("Tidy up.")
	undone, ok := u.run("minimax-bridge", "changes", id, "--undo")
	require.True(u, ok, undone)

	said := u.export()
	assert.NotContains(u, said, "another result")
	assert.Regexp(u, `binary.*: logo.png\.`, said)
	assert.Contains(u, said, "out of the project: out.")
	assert.NotContains(u, u.exported(), "UNREAD")
	for _, check := range []string{"! exists 'project/gone.txt'", "cmp 'project/new/place.txt'", "cmp 'project/made.txt'"} {
		assert.Contains(u, u.exported(), check)
	}
}

func secrets(u *user) {
	token := "ghp" + "_LEAK0123456789abcdefghij"
	u.env = append(u.env, "DEPLOY_TOKEN=LEAK1environment")
	u.write(map[string]string{
		".env":       "ANYTHING=LEAK2dotenv\nPORT=8080\n",
		"config.yml": "password: LEAKplain\nurl: postgres://app:LEAKinurl@db/app\n",
		"app.py":     "API_KEY = \"LEAKquoted\"\nassert seen == \"LEAKquoted\"\ntoken = lexer.next()\npassword = typed\nid = '" + token + "'\n",
		"notes.txt":  "LEAK2dotenv LEAK1environment LEAKkeyoftheuser\n",
		"id":         "-----BEGIN RSA PRIVATE" + " KEY-----\nLEAKLEAKLEAK\n-----END RSA PRIVATE KEY-----\n",
	})
	u.replies(call("read_file", "path", "config.yml"), call("read_file", "path", "app.py"), call("read_file", "path", "notes.txt"))
	u.api.Script(mock.Reply{Text: []string{"It is LEAK3prompt, not " + token + "2"}, Reasoning: "password: LEAKplain", Calls: []mock.Call{
		call("edit_file", "path", "app.py", "old_string", `API_KEY = "LEAKquoted"`, "new_string", `API_KEY = "LEAK3prompt"`),
	}})
	u.api.Script(mock.Reply{Body: `{"choices": [{"finish_reason": "tool_calls", "message": {"role": "assistant",
		"reasoning_details": [{"type": "reasoning.text", "text": "I recall password = \"LEAK6thought\"."}],
		"tool_calls": [{"id": "c", "type": "function", "function": {"name": "task_complete", "arguments": "{\"summary\": \"Rotated.\"}"}}]}}]}`})
	u.task("Rotate the key. The new password is LEAK3prompt.")

	said := u.export()
	assert.Contains(u, said, "Left out as secret: .env.")
	assert.Contains(u, said, "looks like a secret")
	assert.NotContains(u, said, "another result")
	assert.Empty(u, regexp.MustCompile(`.{0,40}LEAK.{0,20}`).FindAllString(u.exported(), -1))
	assert.Contains(u, u.exported(), "I recall password")
	assert.Contains(u, u.exported(), "token = lexer.next()\npassword = typed\n", "code stays code")
}

// The model writes keys that it knows, and is refused a file with one that is hidden from it.
func shapedKeys(u *user) {
	written, hidden := "ghp"+"_LEAK0123456789written", "ghp"+"_LEAK0123456789hidden"
	u.write(map[string]string{
		"k.py":    "a = '" + hidden + "'\nb = 'sk" + "-LEAK0123456789abcdefgh'\nc = 'eyJ" + "LEAK12345.LEAK12345.LEAK'\n",
		"pom.xml": "<password>LEAK4xml</password>\n",
		"db.sh":   "mysql -u root -pLEAK5sql shop\n",
	})
	u.replies(call("read_file", "path", "k.py"))
	u.replies(call("write_file", "path", "k.py", "content", "a = None\n"),
		call("write_file", "path", "test_a.py", "content", "FAKE = '"+written+"'\nMINE = 'LEAKkeyoftheuser'\n"))
	u.replies(call("task_complete", "summary", "Done."))
	u.task("Fix " + filepath.Join(u.project, "k.py") + " now.")

	assert.NotContains(u, u.export(), "another result")
	assert.Contains(u, u.exported(), `json filesChanged == '["test_a.py"]'`)
	assert.Empty(u, regexp.MustCompile(`.{0,40}LEAK.{0,20}`).FindAllString(u.exported(), -1))
	assert.NotContains(u, u.exported(), u.project)
}

// The task runs git, reads ignored and secret files, and meets a search that fails. Its scenario joins the user's suite.
func repository(u *user) {
	u.write(map[string]string{".gitignore": "*.csv\n", "read.csv": "a\n", "unread.csv": "UNREAD\n", "old.txt": "b\n"})
	u.write(map[string]string{".env": "ANYTHING=LEAK2dotenv\n", "../retake.yaml": "cassettes: tapes\nbuild: ln -s '" + u.bin + "/minimax-bridge' $BIN\n" +
		"upstreams: {m: {url: 'https://api.minimax.io', env: MINIMAX_API_HOST, key_env: MINIMAX_API_KEY}}\n"})
	for name := range strings.FieldsSeq("a b c d e f g") {
		u.write(map[string]string{name: ""})
		require.NoError(u, os.Truncate(filepath.Join(u.project, name), 1<<20+1))
	}
	testenv.Run(u.T, u.project, nil, "git", "init", "-q")
	u.env = append(u.env, "MINIMAX_ALLOW=secret-read")
	u.replies(call("read_file", "path", ".env"), call("web_search", "query", "down"),
		call("read_file", "path", "read.csv"), call("read_file", "path", "old.txt"))
	u.api.Script(mock.Reply{Path: "search", Status: 403})
	u.replies(call("write_file", "path", "copy.txt", "content", "It is LEAK2dotenv.\n"))
	u.replies(call("task_complete", "summary", "Copied."))
	_, reason := u.task("--verify", "git rev-parse --git-dir", "Copy.")
	require.Equal(u, "task_complete", reason)
	require.NoError(u, os.Remove(filepath.Join(u.project, "old.txt")))

	said := u.export()
	assert.Contains(u, said, "although git ignores them, since the task read or changed them: read.csv.")
	assert.Contains(u, said, "deleted since the task read them: old.txt.")
	assert.Contains(u, said, "history is one commit")
	assert.Contains(u, said, "too large, or not to be read: a, b, c, d, e and 2 more.")
	assert.Contains(u, said, "the new one: read_file in reply 1, web_search in reply 1")
	assert.Contains(u, u.exported(), "env MINIMAX_ALLOW=secret-read\n")
	assert.NoFileExists(u, filepath.Join(u.home, "scenarios", "retake.yaml"))
	require.NoError(u, os.Rename(filepath.Join(u.home, "tapes"), filepath.Join(u.home, "scenarios", "tapes")))
	assert.NotRegexp(u, "LEAK|UNREAD", u.exported())
}

// One task meets a limit, then an error of the API, then the clock.
func badRuns(u *user) {
	u.replies(call("write_file", "path", "a.txt", "content", "one\n"))
	id, reason := u.task("--max-iterations", "1", "Write.")
	require.Equal(u, "iteration_limit", reason)
	u.api.Script(mock.Reply{Status: 401, Body: `{"error": {"message": "no"}}`})
	u.env = append(u.env, "MINIMAX_BASH_WHITELIST=")
	_, reason = u.task("--resume", id, "--max-cost", "0.25")
	require.Equal(u, "api_error", reason)
	u.replies(call("write_file", "path", "a.txt", "content", "two\n"))
	u.replies(call("run_bash", "command", "sleep 600"))
	u.env = append(u.env, "MINIMAX_TIMEOUT_MS=2000", "MINIMAX_BASH_WHITELIST=sleep")
	_, reason = u.task("--resume", id)
	require.Equal(u, "timeout", reason)

	said := u.export()
	assert.Contains(u, said, "Run 3 ended in timeout")
	assert.Contains(u, said, "HTTP 400, in the place of the real one")
	assert.Regexp(u, `env -u MINIMAX_BASH_WHITELIST\n.*\n.* maxCostUsd:=0\.25 `, u.exported())
	assert.Equal(u, 3, strings.Count(u.exported(), "json reason =="))
	assert.Contains(u, u.exported(), "-- want/a.txt --\ntwo\n")
}

func movedOn(u *user) {
	u.write(map[string]string{"read.txt": "then\n", "edited.txt": "before\n"})
	u.replies(call("read_file", "path", "read.txt"), call("edit_file", "path", "edited.txt", "old_string", "before", "new_string", "after"))
	u.replies(call("task_failed", "reason", "Stuck."))
	u.task("Try.")
	u.write(map[string]string{"read.txt": "now\n", "edited.txt": "LATER\n"})
	later := time.Now().Add(time.Minute)
	require.NoError(u, os.Chtimes(filepath.Join(u.project, "read.txt"), later, later))

	said := u.export()
	assert.Contains(u, said, "changed since the task began: read.txt.")
	assert.Contains(u, said, "the new one: read_file in reply 1.")
	assert.Contains(u, u.exported(), "-- project/edited.txt --\nbefore\n")
	assert.NotContains(u, u.exported(), "LATER")
}

func refusals(u *user) {
	u.write(map[string]string{".gitignore": "deps\n", "deps/lib.sh": "true\n", "test.sh": "test -f deps/lib.sh\n"})
	u.replies(call("task_complete", "summary", "Fine."))
	id, _ := u.task("--verify", "sh test.sh", "Check.")
	said, ok := u.run("minimax-bridge", "trajectory", "export", "--format", "scenario")
	assert.False(u, ok)
	assert.Contains(u, said, "does not go as the task did")
	scenario := filepath.Join(u.home, "scenarios", "task-"+id+".txtar")
	assert.NoFileExists(u, scenario)

	// The way to mend it that the error gives.
	rejected, err := os.ReadFile(scenario + ".rejected")
	require.NoError(u, err)
	require.NoError(u, os.WriteFile(scenario, append(rejected, "-- project/deps/lib.sh --\n"...), 0o644))
	said, ok = u.run("retake", "record", "--synthetic", scenario)
	assert.True(u, ok, said)

	u.write(map[string]string{"../foreign/retake.yaml": "timeout: 1m\n"})
	said, ok = u.run("minimax-bridge", "trajectory", "export", "--format", "scenario", "--output", "foreign")
	assert.False(u, ok)
	assert.Contains(u, said, "has no upstream for MINIMAX_API_HOST")

	record := filepath.Join(u.home, ".local/state/minimax-bridge/tasks", id, "task.json")
	stored, err := os.ReadFile(record)
	require.NoError(u, err)
	for cause, change := range map[string][2]string{
		"compacted":       {`"facts":{`, `"facts":{"shortened":true,`},
		"earlier release": {`"runs":`, `"unread":`},
	} {
		require.NoError(u, os.WriteFile(record, []byte(strings.Replace(string(stored), change[0], change[1], 1)), 0o600))
		said, ok = u.run("minimax-bridge", "trajectory", "export", "--format", "scenario", "--output", "other")
		assert.False(u, ok)
		assert.Contains(u, said, cause)
	}
	assert.NoDirExists(u, filepath.Join(u.home, "other"))
}
