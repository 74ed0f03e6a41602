//go:build interop

package interop_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/mcode"
	"github.com/retake-harness/retake/harness/mock"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
)

// An mcodeRig is a real mcode whose provider is our proxy.
type mcodeRig struct {
	mcodeSetup
	client   mcode.Client
	provider *mock.Server
}

// mcodeEach runs a test offline against each version.
func mcodeEach(t *testing.T, test func(*testing.T, mcodeRig)) {
	t.Helper()
	setups := []mcodeSetup{mcodeInstall(t, mcodeNew), mcodeInstall(t, mcodeOld)}
	if !testenv.Offline(t) {
		return
	}
	for _, setup := range setups {
		t.Run(setup.Version, func(t *testing.T) {
			provider := mock.Start(t)
			setup.useProvider(t, provider.URL+"/v1")
			// Over ACP, mcode also asks the model for a title.
			provider.Script(mock.Reply{Match: regexp.MustCompile(`"name":"\w+_session_title"`), Times: 100, Text: []string{"Title"}})
			test(t, mcodeRig{setup, mcode.Client{Env: append(setup.Env, "MOCK_KEY=mock-key")}, provider})
		})
	}
}

// say scripts an answer that uses 120 tokens.
func (r mcodeRig) say(text ...string) {
	r.provider.Script(mock.Reply{Text: text, Usage: pricing.Tokens{Input: 100, Output: 20}})
}

// use scripts a tool call that uses 120 tokens. Its arguments are names and values in turn.
func (r mcodeRig) use(tool string, pairs ...string) {
	args := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		args[pairs[i]] = pairs[i+1]
	}
	encoded, _ := json.Marshal(args)
	r.provider.Script(mock.Reply{Calls: []mock.Call{{Name: tool, Arguments: string(encoded)}}, Usage: pricing.Tokens{Input: 100, Output: 20}})
}

// lastRequest returns the body of the last request for a completion.
func (r mcodeRig) lastRequest() (body string) {
	for _, request := range r.provider.Requests() {
		if strings.HasSuffix(request.Path, "/chat/completions") {
			body = request.Body
		}
	}
	return body
}

// options calls tools directly, which is all that the old version can do.
func (r mcodeRig) options() mcode.Options {
	opts := mcode.Options{Dir: r.Work, Permission: mcode.PermissionFull, Timeout: 2 * time.Minute}
	if r.Version == mcodeNew {
		opts.ExtraArgs = []string{"--no-ptc"}
	}
	return opts
}

func (r mcodeRig) ask(t *testing.T, prompt string, opts mcode.Options) *mcode.Result {
	t.Helper()
	result, err := r.client.Run(t.Context(), prompt, opts)
	require.NoError(t, err)
	return result
}

func TestMcodeQuery(t *testing.T) {
	mcodeEach(t, func(t *testing.T, r mcodeRig) {
		require.NoError(t, os.WriteFile(filepath.Join(r.Work, "-notes.txt"), []byte("buy milk\n"), 0o644))
		r.use("read", "path", "-notes.txt")
		r.say("One ", "item.")
		opts := r.options()
		opts.Files, opts.Model = []string{"-notes.txt"}, mcodeModel
		var text, read string
		var result *mcode.Result
		for event, err := range r.client.Query(t.Context(), "--help me count", opts) {
			require.NoError(t, err)
			if result = event.Result; event.Kind == mcode.KindDelta {
				text += event.Text
			}
			for _, call := range event.ToolCalls {
				read = call.OutputText()
			}
		}
		assert.Equal(t, "One item.", text)
		assert.Contains(t, read, "buy milk")
		require.Equal(t, "One item.", result.Answer.String())
		assert.Contains(t, r.lastRequest(), "--help me count")

		// "review" is also a subcommand of exec.
		r.say("Resumed.")
		opts = r.options()
		opts.SessionID, opts.OutputFormat = result.SessionID, mcode.JSON
		assert.Equal(t, result.SessionID, r.ask(t, "review", opts).SessionID)
		assert.Contains(t, r.lastRequest(), "One item.")

		r.say("Continued.")
		opts = r.options()
		opts.Continue, opts.OutputFormat, opts.InputFormat = true, mcode.Text, mcode.JSON
		opts.Input = strings.NewReader(`{"prompt": "` + strings.Repeat("long ", 30_000) + `end"}`)
		assert.Equal(t, "Continued.", r.ask(t, "", opts).Answer.String())
		assert.Contains(t, r.lastRequest(), "Resumed.")
		assert.Contains(t, r.lastRequest(), "long end")

		opts = r.options()
		opts.SessionID = "mvs_missing"
		_, err := r.client.Run(t.Context(), "Hello", opts)
		assert.ErrorIs(t, err, mcode.ErrSessionNotFound)
	})
}

func TestMcodeOutputSchema(t *testing.T) {
	mcodeEach(t, func(t *testing.T, r mcodeRig) {
		opts := r.options()
		opts.OutputSchema = `{"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"], "additionalProperties": false}`
		r.say(`{"n": 7}`)
		var answer struct{ N int }
		require.NoError(t, r.ask(t, "Count.", opts).Answer.Decode(&answer))
		assert.Equal(t, 7, answer.N)

		for range 4 {
			r.say(`{"n": "seven"}`)
		}
		result, err := r.client.Run(t.Context(), "Count.", opts)
		assert.ErrorIs(t, err, mcode.ErrSchema, "%+v", result.Failure)
	})
}

func TestMcodeCancel(t *testing.T) {
	mcodeEach(t, func(t *testing.T, r mcodeRig) {
		pidFile := filepath.Join(r.Work, "pid")
		// The job leaves mcode's process group, and ignores a polite signal.
		startJob := func() (pid func() int) {
			require.NoError(t, os.RemoveAll(pidFile))
			r.use("bash", "command", `setsid sh -c 'trap "" TERM; echo $$ > pid; exec sleep 300' & sleep 300`)
			return func() (pid int) {
				assert.Eventually(t, func() bool {
					text, _ := os.ReadFile(pidFile)
					pid, _ = strconv.Atoi(strings.TrimSpace(string(text)))
					return pid > 0
				}, time.Minute, 20*time.Millisecond)
				return pid
			}
		}
		assertGone := func(pid int) {
			assert.Eventually(t, func() bool {
				command, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/cmdline")
				return len(command) == 0
			}, 5*time.Second, 20*time.Millisecond)
		}

		job, pids := startJob(), make(chan int, 1)
		ctx, cancel := context.WithCancel(t.Context())
		go func() { pids <- job(); cancel() }()
		result, err := r.client.Run(ctx, "Wait.", r.options())
		require.ErrorIs(t, err, mcode.ErrAborted)
		require.NotNil(t, result)
		assert.Equal(t, mcode.Cancelled, result.Status)
		assertGone(<-pids)

		job = startJob()
		for event, err := range r.client.Query(t.Context(), "Wait.", r.options()) {
			require.NoError(t, err)
			if len(event.ToolCalls) > 0 && event.ToolCalls[0].Status == mcode.ToolStarted {
				pids <- job()
				break
			}
		}
		require.Len(t, pids, 1)
		assertGone(<-pids)

		r.provider.Script(mock.Reply{Text: []string{"Slow"}, Stall: true})
		opts := r.options()
		opts.Timeout = 8 * time.Second
		_, err = r.client.Run(t.Context(), "Wait.", opts)
		assert.ErrorIs(t, err, mcode.ErrTimeout)
	})
}

func TestMcodeReadOnly(t *testing.T) {
	mcodeEach(t, func(t *testing.T, r mcodeRig) {
		opts := mcode.Options{Dir: r.Work, ReadOnly: true, Permission: mcode.PermissionOff}
		if r.Version == mcodeOld {
			_, err := r.client.Run(t.Context(), "Look.", opts)
			require.ErrorIs(t, err, mcode.ErrUnsupported)
			assert.Empty(t, r.provider.Requests())
			return
		}
		require.NoError(t, os.WriteFile(filepath.Join(r.Work, "notes.txt"), []byte("buy milk\n"), 0o644))
		const program = `for (const f of [() => tools.write({path: "code.txt", content: "x"}), () => tools.bash({command: "touch shell.txt"})]) { try { await f() } catch (e) {} } return 1`
		// attempt has the model try each way to write, and returns the files that appeared.
		attempt := func(opts mcode.Options) (session string, written []string) {
			r.use("write", "path", "write.txt", "content", "x")
			r.use("bash", "command", "touch bash.txt")
			r.use("run_code", "description", "Write", "code", program)
			r.use("read", "path", "notes.txt")
			r.say("Done.")
			session = r.ask(t, "Change things.", opts).SessionID
			for _, name := range []string{"write.txt", "bash.txt", "code.txt", "shell.txt"} {
				if os.Remove(filepath.Join(r.Work, name)) == nil {
					written = append(written, name)
				}
			}
			return session, written
		}
		_, written := attempt(opts)
		assert.Empty(t, written)
		assert.Contains(t, r.lastRequest(), "buy milk")

		// Permission off alone writes. Sessions begun that way are confined when resumed.
		for _, open := range []struct{ args, writes []string }{
			{[]string{"--no-ptc"}, []string{"write.txt", "bash.txt"}},
			{[]string{"--ptc"}, []string{"code.txt", "shell.txt"}},
		} {
			opts.SessionID, written = attempt(mcode.Options{Dir: r.Work, Permission: mcode.PermissionOff, ExtraArgs: open.args})
			assert.Subset(t, written, open.writes, open.args)
			_, written = attempt(opts)
			assert.Empty(t, written, open.args)
		}
	})
}

func TestMcodeManagers(t *testing.T) {
	mcodeEach(t, func(t *testing.T, r mcodeRig) {
		ctx, providers := t.Context(), r.client.Providers()
		version, err := r.client.Version(ctx)
		require.NoError(t, err)
		assert.Equal(t, r.Version, version)

		const spare = "custom_provider:spare"
		require.NoError(t, providers.Add(ctx, mcode.NewProvider{
			Name: "spare", BaseURL: r.provider.URL + "/v1", APIFormat: "openai-completions", Models: []string{"a", "b"}, APIKeyEnv: "MOCK_KEY",
		}))
		r.say("pong")
		_, err = providers.Test(ctx, spare, "b")
		require.NoError(t, err)
		assert.Contains(t, r.lastRequest(), `"model":"b"`)
		r.provider.Script(mock.Reply{Times: 5, Status: 401, Body: `{"error": {"message": "bad key"}}`})
		_, err = providers.Test(ctx, spare, "a")
		assert.ErrorIs(t, err, mcode.ErrProviderTest)

		list, err := providers.List(ctx)
		require.NoError(t, err)
		active, _ := list.Active()
		assert.Equal(t, "custom_provider:mock", active.ID)
		require.NoError(t, providers.Remove(ctx, spare))
		require.NoError(t, providers.SetMiniMaxKey(ctx, "MOCK_KEY"))
		after, err := providers.List(ctx)
		require.NoError(t, err)
		assert.Len(t, after.Providers, len(list.Providers)-1)
		assert.NotEqual(t, list.MiniMaxSource, after.MiniMaxSource)
		require.NoError(t, providers.Use(ctx, mcode.TokenPlan))

		config, err := r.client.Config()
		require.NoError(t, err)
		shown, _ := json.Marshal(config)
		assert.Contains(t, string(shown), "mock-1")
		assert.NotContains(t, string(shown), "mock-key")

		folder := filepath.Join(r.DataDir, "plugins", "demo")
		require.NoError(t, os.MkdirAll(filepath.Join(folder, "skills", "demo"), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(folder, "skills", "demo", "SKILL.md"), []byte("---\nname: demo\ndescription: A demo.\n---\nSay hi.\n"), 0o644))
		require.NoError(t, os.WriteFile(filepath.Join(folder, "plugin.json"), []byte(`{"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "demo"}`), 0o644))
		_, err = r.client.Plugins().Disable(ctx, "demo@local")
		require.NoError(t, err)
		plugins, err := r.client.Plugins().List(ctx, mcode.PluginFilter{Marketplace: "local"})
		require.NoError(t, err)
		require.Len(t, plugins, 1)
		assert.False(t, plugins[0].Enabled)
		removed, err := r.client.Plugins().Remove(ctx, "demo@local")
		require.NoError(t, err)
		assert.Equal(t, "demo@local", removed.ID)
	})
}
