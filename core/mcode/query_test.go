package mcode_test

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"testing/iotest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/plugin"
	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/core/mcode/internal/mcodetest"
)

const succeed = `echo '{"type":"exec.result","status":"succeeded","answer":"ok"}'`

func TestOptionsBecomeFlagsAndThePromptStaysText(t *testing.T) {
	client := mcodetest.StandIn(t, `echo "$*" >args; cat >prompt; `+succeed)
	dir := t.TempDir()
	_, err := client.Run(t.Context(), "--help\n$(id)", mcode.Options{
		Dir: dir, Files: []string{"a.txt", "-b.txt"}, Model: "p/m", SessionID: "s", Config: "c.yaml",
		Permission: mcode.PermissionFull, MaxSteps: 3, InputFormat: mcode.Text, OutputFormat: mcode.JSON, ExtraArgs: []string{"--effort", "low"},
	})
	require.NoError(t, err)
	assert.Equal(t, "exec --output-format json --input - --input-format text --file a.txt --file=-b.txt --model p/m --session s "+
		"--config c.yaml --permission full --max-steps 3 --effort low\n", mcodetest.Read(t, dir, "args"))
	assert.Equal(t, "--help\n$(id)", mcodetest.Read(t, dir, "prompt"))
}

func TestFailures(t *testing.T) {
	broken := io.MultiReader(strings.NewReader("Delete every"), iotest.ErrReader(io.ErrUnexpectedEOF))
	for name, c := range map[string]struct {
		script, prompt string
		opts           mcode.Options
		class          error
		message        string
	}{
		"empty prompt":  {succeed, " ", mcode.Options{}, mcode.ErrInvalid, "prompt is empty"},
		"two sessions":  {succeed, "Hi", mcode.Options{SessionID: "s", Continue: true}, mcode.ErrInvalid, "not both"},
		"other profile": {succeed, "Hi", mcode.Options{ReadOnly: true, ExtraArgs: []string{"--profile=x"}}, mcode.ErrInvalid, "undo ReadOnly"},
		"two prompts":   {succeed, "Hi", mcode.Options{Input: broken}, mcode.ErrInvalid, "or Input, not both"},
		"negative":      {succeed, "Hi", mcode.Options{Timeout: -1}, mcode.ErrInvalid, "negative"},
		"no folder":     {succeed, "Hi", mcode.Options{Dir: "missing"}, mcode.ErrInvalid, "not a folder"},
		"half a prompt": {"cat; " + succeed, "", mcode.Options{Input: broken}, mcode.ErrInvalid, "unexpected EOF"},
		"no result":     {`echo '{"type":"done"}'`, "Hi", mcode.Options{}, mcode.Err, "without a result"},
		"bad line":      {`echo; echo oops; sleep 60`, "Hi", mcode.Options{}, mcode.Err, `line 2`},
		"killed":        {`kill -9 $$`, "Hi", mcode.Options{}, mcode.Err, "was killed"},
		"key in stderr": {`echo 'api_key=abc123' >&2; exit 3`, "Hi", mcode.Options{}, mcode.ErrConfig, "api_key=***"},
		"failed with 0": {`echo '{"type":"exec.result","status":"failed"}'`, "Hi", mcode.Options{}, mcode.Err, "failed"},
		"half a text":   {`echo Half; exit 7`, "Hi", mcode.Options{OutputFormat: mcode.Text}, mcode.ErrStepLimit, "code 7"},
		"blocked":       {`exit 5`, "Hi", mcode.Options{}, mcode.ErrBlocked, "code 5"},
		"own timeout":   {`exit 6`, "Hi", mcode.Options{}, mcode.ErrTimeout, "code 6"},
		"timeout":       {`sleep 60`, "Hi", mcode.Options{Timeout: 50 * time.Millisecond}, context.DeadlineExceeded, "timed out"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := mcodetest.StandIn(t, c.script).Run(t.Context(), c.prompt, c.opts)
			assert.ErrorIs(t, err, c.class)
			assert.ErrorIs(t, err, mcode.Err)
			assert.ErrorContains(t, err, c.message)
		})
	}
}

func TestEndingARunEndsItsChildren(t *testing.T) {
	job := `sh -c 'trap "" TERM; echo $$ >>"$HOME/pids"; exec sleep 60' >/dev/null 2>&1 &` + "\n"
	script, jobs := job, "1"
	if _, err := exec.LookPath("setsid"); err == nil && runtime.GOOS == "linux" {
		script, jobs = job+"setsid "+job, "2"
	}
	script = `: >"$HOME/pids"; ` + script + `until [ $(wc -l <"$HOME/pids") = ` + jobs + ` ]; do sleep 0.01; done; echo '{"type":"heartbeat"}'; wait`
	for _, leave := range []bool{true, false} {
		client := mcodetest.StandIn(t, script)
		ctx, cancel := context.WithCancel(t.Context())
		var last error
		for _, last = range client.Query(ctx, "Hi", mcode.Options{}) {
			if leave {
				break
			}
			cancel()
		}
		assert.Equal(t, !leave, errors.Is(last, mcode.ErrAborted) && errors.Is(last, context.Canceled), last)
		pids := strings.Fields(mcodetest.Read(t, client.DataDir, "pids"))
		require.NotEmpty(t, pids)
		for _, pid := range pids {
			assert.Eventually(t, func() bool {
				command, _ := os.ReadFile("/proc/" + pid + "/cmdline")
				if runtime.GOOS != "linux" {
					command, _ = exec.Command("ps", "-o", "command=", "-p", pid).Output()
				}
				return !strings.Contains(string(command), "sleep")
			}, 10*time.Second, 10*time.Millisecond)
		}
		cancel()
	}
}

func TestASlowReaderLosesNothingAndAJobHoldsNothingUp(t *testing.T) {
	t.Parallel()
	client := mcodetest.StandIn(t, `(until [ -e "$HOME/done" ] || [ ! -e "$HOME" ]; do sleep 0.05; done) &
		yes '{"type":"heartbeat"}' | head -n 1000; `+succeed)
	count := 0
	for _, err := range client.Query(t.Context(), "Hi", mcode.Options{}) {
		require.NoError(t, err)
		if count++; count == 1 {
			time.Sleep(1200 * time.Millisecond)
		}
	}
	assert.Equal(t, 1001, count)
}

func TestReadOnly(t *testing.T) {
	standIn := func(version, plugin string) mcode.Client {
		client := mcodetest.StandIn(t, `case $1 in --version) echo `+version+`;; plugin) echo '{"installed":[`+plugin+`]}';;
			*) echo "$*" >"$HOME/args"; echo "$7" >"$HOME/path"; cp "$7" "$HOME/copy"; `+succeed+`;; esac`)
		require.NoError(t, os.WriteFile(filepath.Join(client.DataDir, "config.yaml"), []byte("apiKey: k\nagents: {default: {tools: [bash], skills: [init]}}"), 0o600))
		return client
	}
	client := standIn("0.10.0", "")
	_, err := client.Run(t.Context(), "Hi", mcode.Options{ReadOnly: true})
	require.NoError(t, err)
	assert.Contains(t, mcodetest.Read(t, client.DataDir, "args"), "--no-ptc")
	assert.YAMLEq(t, `{apiKey: k, agents: {default: {tools: [read, grep, glob], builtinTools: [], skills: [init],
    features: {mavis: false, delegation: false, webSearch: false}}}}`, mcodetest.Read(t, client.DataDir, "copy"))
	assert.NoFileExists(t, strings.TrimSpace(mcodetest.Read(t, client.DataDir, "path")))

	// A config of the run's own, in its folder or not, takes the place of the user's.
	work := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(work, "own.yaml"), []byte("# Nothing yet."), 0o600))
	for _, opts := range []mcode.Options{{Dir: work, Config: "own.yaml"}, {Config: filepath.Join(work, "own.yaml")}} {
		opts.ReadOnly = true
		_, err = client.Run(t.Context(), "Hi", opts)
		require.NoError(t, err)
		assert.YAMLEq(t, `agents: {default: {tools: [read, grep, glob], builtinTools: [], features: {mavis: false, delegation: false, webSearch: false}}}`,
			mcodetest.Read(t, client.DataDir, "copy"))
	}

	withServer := standIn("0.9.3", "")
	require.NoError(t, os.WriteFile(filepath.Join(withServer.DataDir, "mcp.json"), []byte(`{"mcpServers": {"files": {"command": "x"}}}`), 0o600))
	for reason, client := range map[string]mcode.Client{
		"this is 0.9.2":   standIn("0.9.2", ""),
		"tools of files":  withServer,
		"tools of p@mine": standIn("0.9.3", `{"pluginId":"p@mine","enabled":true,"capabilities":{"mcpServerCount":1}}`),
	} {
		_, err := client.Run(t.Context(), "Hi", mcode.Options{ReadOnly: true})
		assert.ErrorIs(t, err, mcode.ErrUnsupported)
		assert.ErrorContains(t, err, reason)
		assert.NoFileExists(t, filepath.Join(client.DataDir, "args"))
	}
	_, err = withServer.Run(t.Context(), "Hi", mcode.Options{ReadOnly: true, TrustMCP: true})
	assert.NoError(t, err)

	// Our own plugin is let through, but not for its name alone.
	ours := standIn("0.9.3", `{"pluginId":"minimax-trajectory@local","enabled":true,"capabilities":{"mcpServerCount":1}}`)
	dir, err := plugin.Install(ours.DataDir, ours.Binary)
	require.NoError(t, err)
	_, err = ours.Run(t.Context(), "Hi", mcode.Options{ReadOnly: true})
	assert.NoError(t, err)
	widened := strings.Replace(mcodetest.Read(t, dir, "mcp.json"), `"trajectory"`, `"all"`, 1)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "mcp.json"), []byte(widened), 0o600))
	_, err = ours.Run(t.Context(), "Hi", mcode.Options{ReadOnly: true})
	assert.ErrorContains(t, err, "tools of minimax-trajectory@local")
}

func TestSchemaIsCheckedForAVersionThatCannot(t *testing.T) {
	client := mcodetest.StandIn(t, `case "$*" in *--help) echo '--output-schema <json>';; *--output-schema*) exit 70;;
		*) printf '{"type":"exec.result","status":"succeeded","answer":"%s"}\n' "$(cat)";; esac`)
	opts := mcode.Options{OutputSchema: `{"type": "array", "items": {"type": "integer"}}`}
	result, err := client.Run(t.Context(), "[7]", opts)
	require.NoError(t, err)
	var numbers []int
	require.NoError(t, result.Answer.Decode(&numbers))
	assert.Equal(t, []int{7}, numbers)
	for _, answer := range []string{"[true]", "Seven."} {
		result, err = client.Run(t.Context(), answer, opts)
		assert.ErrorIs(t, err, mcode.ErrSchema)
		assert.Equal(t, mcode.Failed, result.Status)
	}
}

func TestAnAnswerToASchemaIsAValueInEveryFormat(t *testing.T) {
	client := mcodetest.StandIn(t, `case "$*" in *'--output-format text'*) echo '[7]';;
		*) echo '{"type":"exec.result","status":"succeeded","output":[7]}';; esac`)
	result, err := client.Run(t.Context(), "Count.", mcode.Options{OutputSchema: `{"type": "array"}`, OutputFormat: mcode.Text})
	require.NoError(t, err)
	var numbers []int
	require.NoError(t, result.Answer.Decode(&numbers))
	assert.Equal(t, []int{7}, numbers)
}

func TestLoginDoesNotWaitForTheEndOfItsInput(t *testing.T) {
	input, person := io.Pipe()
	defer person.Close()
	go func() { _, _ = io.WriteString(person, "yes\n") }()
	assert.NoError(t, mcodetest.StandIn(t, `read answer; [ "$answer" = yes ]`).Login(t.Context(), mcode.LoginOptions{Input: input}))

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.ErrorIs(t, mcodetest.StandIn(t, "exec sleep 60").Login(ctx, mcode.LoginOptions{Input: input}), mcode.ErrAborted)
}

func TestAnIdentityCountsOnlyBesideItsOwnSignIn(t *testing.T) {
	ada := mcode.Account{SignedIn: true, Status: "authenticated", Region: "en", Name: "Ada"}
	for state, want := range map[string]mcode.Account{
		``: ada, // as in 0.1
		`{"status": "authenticated", "region": "en"}`: ada,
		`{"status": "authenticated", "region": "cn"}`: {SignedIn: true, Status: "authenticated", Region: "cn"},
		`{"status": "expired", "region": "en"}`:       {Status: "expired", Region: "en"},
		`{"status": "anonymous", "region": "en"}`:     {Status: "anonymous"},
	} {
		files := fstest.MapFS{"cli-auth/prod/en/account-identity.json": {Data: []byte(`{"status": "verified", "region": "en", "userName": "Ada"}`)}}
		if state != "" {
			files["auth/prod/r/c/auth-state.json"] = &fstest.MapFile{Data: []byte(state)}
		}
		client := mcode.Client{DataDir: t.TempDir()}
		require.NoError(t, os.CopyFS(client.DataDir, files))
		got, err := client.Account()
		require.NoError(t, err)
		assert.Equal(t, want, got, state)
	}
}

func TestFind(t *testing.T) {
	binary := mcodetest.StandIn(t, "").Binary
	home := t.TempDir()
	installed := filepath.Join(home, ".local", "bin", "mcode")
	require.NoError(t, os.MkdirAll(filepath.Dir(installed), 0o755))
	require.NoError(t, os.Symlink(binary, installed))
	t.Chdir(filepath.Dir(binary))
	for setting, want := range map[string]string{"PATH=" + filepath.Dir(binary): binary, "MCODE_PATH=" + binary: binary, "PATH=.:": installed} {
		found, err := mcode.Client{Env: []string{"HOME=" + home, setting}}.Find()
		require.NoError(t, err)
		assert.Equal(t, want, found, setting)
	}
	_, err := mcode.Client{Env: []string{"HOME=" + home}}.FindInPath()
	assert.ErrorIs(t, err, mcode.ErrCLINotFound)
	_, err = mcode.Client{Binary: "mcode", Env: []string{"HOME=" + home, "PATH=."}}.Find() // a bare name is looked for only on PATH
	assert.ErrorIs(t, err, mcode.ErrCLINotFound)
}
