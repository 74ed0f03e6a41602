//go:build linux

package capture_test

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/testenv"
)

const replays = "it replays offline"

func TestASessionBecomesAStrictOfflineTest(t *testing.T) {
	p := newProject(t)
	p.env = append(p.env, "NOTES_STYLE=$plain 'one'", "EDITOR=unrelated-editor", "OTHER_API_KEY=unrelated-key-1234")
	c := p.connect()
	assert.JSONEq(t, `{"id":41,"text":"Tides"}`, c.call("add", "text", "Tides"))
	c.call("get", "path", "/notes/41", "id", 41)
	assert.Contains(t, c.call("get", "path", "/missing"), "404")
	c.call("show", "draftId", gjson.Get(c.call("draft", "text", "First"), "draft.id").Str)
	c.call("show", "draftId", strings.Fields(c.call("draft", "text", "Second", "plain", true))[2])
	c.close()
	require.Regexp(t, "may vary: .*nonce.*\n  "+replays, p.log(1))
	assert.EqualValues(t, 3, p.hits.Load(), "a rehearsal reached the API")

	scenario := p.read("scenarios/add.txtar")
	for _, line := range []string{
		"capture ID id", "mcp call get id:=${ID} path=/notes/41", "! mcp call get path=/missing",
		"capture DRAFT_ID draft.id", "mcp call show draftId=${DRAFT_ID}", "json day is string", "json draft.size == 5",
		`capture DRAFT_ID_2 matches 'draft ([\w-]+)'`,
	} {
		assert.Contains(t, scenario, "\n"+line+"\n")
	}
	settings := p.read("scenarios/retake.yaml")
	assert.Contains(t, settings, "notes: {url: 'https://notes.example.com', key_env: NOTES_TOKEN}")
	assert.Empty(t, p.holders(token, "unrelated", "OTHER_API_KEY"))
	p.passes(1)
	for old, changed := range map[string]string{
		"High": "Low", "size": "length", "Saved": "Lost", "such note": "luck",
		time.Now().Format(time.DateOnly): "never", " at ": " by ",
	} {
		p.failsWith("add", old, changed)
	}

	output, err := p.command([]string{"NOTES_TOKEN=" + token}, "record").CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.EqualValues(t, 6, p.hits.Load())
	p.passes(1)
}

func TestRecordingAgainCanRewriteGoldenFiles(t *testing.T) {
	p := newProject(t)
	c := p.connect()
	c.call("add", "text", "Tides")
	c.close()
	require.Contains(t, p.log(1), replays)
	const path = "scenarios/add.txtar"
	sound := p.read(path)
	record := func(scenario string, flags ...string) (string, error) {
		p.write(path, scenario)
		output, err := p.command([]string{"NOTES_TOKEN=" + token}, append(flags, path)...).CombinedOutput()
		return string(output), err
	}

	stale := strings.Replace(sound, `"id":41`, `"id":40`, 1)
	output, err := record(stale, "record")
	require.Error(t, err)
	assert.Contains(t, output, "retake record --update "+path)
	output, err = record(stale, "record", "--update")
	require.NoError(t, err, output)
	assert.Equal(t, sound, p.read(path))

	output, err = record(strings.Replace(sound, "cmp stdout", "json id == 40\ncmp stdout", 1), "record", "--update")
	require.Error(t, err)
	assert.Contains(t, output, "anew with retake capture")

	unsteady := strings.Replace(stale, "cmp stdout", "mcp call draft text=x\ncmp stdout", 1)
	output, err = record(unsteady, "record", "--update")
	require.Error(t, err)
	assert.Contains(t, output, "does not replay")
	assert.Equal(t, unsteady, p.read(path))
}

func TestNoSecretReachesAFile(t *testing.T) {
	const password = "s3cr3t-Pa55w0rd"
	for name, launch := range map[string]struct {
		env, args []string
		record    string // the variable that takes the token
	}{
		"in a variable":           {[]string{"NOTES_TOKEN=" + token, "SAME_TOKEN=" + token}, nil, "NOTES_TOKEN"},
		"under an ordinary name":  {[]string{"NOTES_LOGIN=" + token}, nil, "NOTES_LOGIN"},
		"in a part of a variable": {[]string{"NOTES_LOGIN=Bearer " + token}, nil, "NOTES_LOGIN_SECRET"},
		"in the command":          {nil, []string{"--", "notes", "--token", token}, "TOKEN"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t)
			p.env = append(launch.env, "NOTES_URL=http://notes.example.com/v1", "DB=postgres://ada:"+password+"@db/x")
			secrets := []string{token, ticket, password, "hunter2-Xy77"}
			c := p.connect(launch.args...)
			c.call("echo", "text", "My key is "+token, "password", secrets[3])
			assert.Contains(t, c.call("login"), ticket)
			assert.Contains(t, c.call("get", "path", "/me"), "High water")
			c.close()
			for len(p.holders("replays offline", "skip")) == 0 && len(p.holders("wrote nothing")) == 0 {
				require.Empty(t, p.holders(secrets...))
				time.Sleep(20 * time.Millisecond)
			}
			require.Contains(t, p.log(1), replays)
			p.passes(1)
			output, err := p.command([]string{launch.record + "=" + token}, "record").CombinedOutput()
			require.NoError(t, err, "%s", output)
			assert.Empty(t, p.holders(secrets...))
		})
	}
}

func TestAnyContentStaysText(t *testing.T) {
	p := newProject(t)
	c := p.connect()
	texts := []any{
		"", "it's $HOME # ${X} &", "@file", "two\nlines\n", "no final\nnewline", "-- name --\nskip\n",
		"a\r\nb\x00\x1b\u0085", "é\u2028😀\\n", strings.Repeat("long ", 40_000), map[string]any{"a.b": []any{1.5, nil, "'"}},
	}
	for _, text := range texts {
		c.call("echo", "text", text)
	}
	c.call("echo", "text", "It comes to 7", "structured", map[string]any{"total": 7}, "-odd name:", "x")
	c.close()
	require.Contains(t, p.log(1), replays)
	assert.NoFileExists(t, filepath.Join(p.dir, "cassettes", "echo.yaml"))
	assert.Equal(t, len(texts)+1, strings.Count(p.read("scenarios/echo.txtar"), "\ncmp stdout "))
	assert.Contains(t, p.read("scenarios/echo.txtar"), `"structuredContent":{"total":7}`)
	p.passes(1)
	p.failsWith("echo", "final", "last")
	p.failsWith("echo", "skip", "hop")
}

func TestWhatAScenarioCannotSayIsLeftOut(t *testing.T) {
	p := newProject(t)
	c := p.connect()
	c.request("resources/subscribe", `{"uri":"notes://all"}`)
	asked := c.request("tools/call", `{"name":"ask"}`)
	assert.Equal(t, "sampling/createMessage", asked.Get("method").Str)
	assert.Contains(t, c.exchange(`{"jsonrpc":"2.0","id":"s1","result":{"content":{"text":"At six"}}}`).Raw, "At six")
	c.call("add", "text", "Tides")
	assert.Eventually(t, func() bool {
		output, _ := p.command(nil, "capture", "--log").Output()
		return strings.Contains(string(output), "A session is still running")
	}, 10*time.Second, 20*time.Millisecond)
	c.close()
	log := p.log(1)
	require.Contains(t, log, replays)
	assert.Contains(t, log, "left out: ask, during which")
	assert.NotContains(t, log, "still running")
	scenario := p.read("scenarios/add.txtar")
	assert.Contains(t, scenario, "# Left out: resources/subscribe")
	assert.Contains(t, scenario, "# Left out: ask, during which the server asked the client for sampling")
	p.passes(1)
}

func TestAnOlderClientThatErrsAndCancels(t *testing.T) {
	p := newProject(t)
	p.write("scenarios/retake.yaml", "# Saved on Windows.\r\ntimeout: 20s\r\n")
	c := p.start("--", "notes")
	c.request("initialize", `{"protocolVersion":"2025-03-26"}`)
	c.request("tools/list", `{}`)
	fmt.Fprintln(c.input, `{"jsonrpc":"2.0","id":"h","method":"tools/call","params":{"name":"echo","arguments":{"hang":true}}}`)
	fmt.Fprintln(c.input, `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"h"}}`)
	c.call("get", "path", "/notes/41")
	c.request("tools/call", `{"name":"gte"}`)
	c.close()
	require.Contains(t, p.log(1), replays)

	scenario := p.read("scenarios/get.txtar")
	for _, line := range []string{
		"mcp start -protocol 2025-03-26 notes", "# Left out: echo, which was cancelled or had not ended.",
		"mcp call get path=/notes/41", "! mcp call -unlisted gte",
	} {
		assert.Contains(t, scenario, "\n"+line+"\n")
	}
	assert.Contains(t, scenario, "no tool gte")
	assert.NotRegexp(t, "[^\r]\n", p.read("scenarios/retake.yaml"))
	p.passes(1)
}

func TestAResourceThatWasReadIsAStep(t *testing.T) {
	p := newProject(t)
	c := p.connect()
	assert.Contains(t, c.request("resources/read", `{"uri":"notes://all","_meta":{"a":1}}`).Raw, "High water")
	c.close()
	require.Contains(t, p.log(1), replays)
	scenario := p.read("scenarios/resources-read.txtar")
	assert.Contains(t, scenario, "\nmcp request resources/read uri=notes://all\ncmp stdout ")
	assert.Contains(t, scenario, "High water")
	p.passes(1)
}

func TestAKillLosesNothing(t *testing.T) {
	for name, kill := range map[string]struct {
		sign   int // of the process id: -1 for its group
		signal syscall.Signal
	}{"TERM": {1, syscall.SIGTERM}, "KILL": {1, syscall.SIGKILL}, "KILL to the group": {-1, syscall.SIGKILL}} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t)
			c := p.connect()
			c.call("get", "path", "/notes/1")
			c.call("echo", "text", strings.Repeat("large ", 100_000))
			require.NoError(t, syscall.Kill(kill.sign*c.cmd.Process.Pid, kill.signal))
			require.Error(t, c.cmd.Wait())
			assert.Equal(t, kill.signal, c.cmd.ProcessState.Sys().(syscall.WaitStatus).Signal())
			require.Contains(t, p.log(1), replays)
			assert.Contains(t, p.read("scenarios/get.txtar"), "cmp stdout 2-echo.txt")
			p.passes(1)
		})
	}
}

func TestAKillEndsTheServerAndItsChildren(t *testing.T) {
	p := newProject(t)
	c := p.start("--", "sh", "-c", "sleep 100 & echo $!; wait")
	child := c.exchange("").Raw
	require.NoError(t, c.cmd.Process.Kill())
	_ = c.cmd.Wait()
	assert.Eventually(t, func() bool {
		command, _ := os.ReadFile("/proc/" + child + "/cmdline")
		return len(command) == 0
	}, 10*time.Second, 20*time.Millisecond)
	p.log(1)
}

func TestASessionWithoutCallsPassesThroughAndWritesNothing(t *testing.T) {
	p := newProject(t)
	sent := make([]byte, 3<<20)
	_, _ = rand.Read(sent)
	cmd := p.command(nil, "capture", "--", "sh", "-c", "cat; echo trouble >&2; exit 7")
	var stdout, stderr bytes.Buffer
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(sent), &stdout, &stderr
	require.Error(t, cmd.Run())
	assert.Equal(t, 7, cmd.ProcessState.ExitCode())
	assert.True(t, bytes.Equal(sent, stdout.Bytes()))
	assert.Equal(t, "trouble\n", stderr.String())
	assert.Contains(t, p.log(1), "wrote nothing: the client called no tool")
	written, _ := os.ReadDir(p.dir)
	assert.Empty(t, written)
}

func TestOurOwnFailureBreaksNoCall(t *testing.T) {
	for name, trouble := range map[string]struct {
		env, args []string
		logged    string
	}{
		"a folder that cannot be made": {nil, []string{"--dir", "file/scenarios"}, "not a directory"},
		"no temporary folder":          {[]string{"TMPDIR=/nonexistent"}, nil, "could not be watched"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t)
			p.write("file", "")
			p.env = append(p.env, trouble.env...)
			c := p.connect(trouble.args...)
			assert.Contains(t, c.call("get", "path", "/notes/1"), "High water")
			c.close()
			assert.Regexp(t, "wrote nothing: .*"+trouble.logged, p.log(1))
		})
	}
}

func TestAStoppedFinisherHoldsUpNothing(t *testing.T) {
	p := newProject(t)
	mark := "MARK=" + rand.Text()
	p.env = append(p.env, mark)
	c := p.connect()
	var finisher int
	require.Eventually(t, func() bool {
		processes, _ := filepath.Glob("/proc/[0-9]*")
		for _, dir := range processes {
			if command, _ := os.ReadFile(dir + "/cmdline"); string(command) != "retake-finisher\x00" {
				continue
			}
			environ, _ := os.ReadFile(dir + "/environ")
			if slices.Contains(strings.Split(string(environ), "\x00"), mark) {
				finisher, _ = strconv.Atoi(filepath.Base(dir))
			}
		}
		return finisher != 0
	}, 10*time.Second, 20*time.Millisecond)
	require.NoError(t, syscall.Kill(finisher, syscall.SIGSTOP))
	defer func() { assert.NoError(t, syscall.Kill(finisher, syscall.SIGKILL)) }()
	text := strings.Repeat("x", 1<<20)
	for range 3 {
		assert.Len(t, c.call("echo", "text", text), len(text))
	}
	c.close()
}

func TestCapturesExtendASuiteSideBySide(t *testing.T) {
	p := newProject(t)
	const settings = "# Mine.\nenv: {COLOUR: blue}   # stays\n\n" +
		"upstreams:\n    # The other one.\n    other: {url: 'https://other.example'}\n"
	p.write("scenarios/retake.yaml", settings)
	p.write("scenarios/get.txtar", "exec echo mine\nstdout mine\n")
	p.write("cassettes/get-2.yaml", "mine")
	clients := []*client{p.connect(), p.connect()}
	for i, c := range clients {
		c.call("get", "path", fmt.Sprint("/notes/", i))
	}
	for _, c := range clients {
		c.close()
	}
	assert.Equal(t, 2, strings.Count(p.log(2), replays))
	added := "upstreams:\n    notes: {url: 'https://notes.example.com', key_env: NOTES_TOKEN}\n"
	assert.Equal(t, strings.Replace(settings, "upstreams:\n", added, 1), p.read("scenarios/retake.yaml"))
	assert.Equal(t, "mine", p.read("cassettes/get-2.yaml"))
	assert.Contains(t, p.read("scenarios/get-4.txtar"), "\nenv NOTES_URL=https://notes.example.com/v1\n")
	p.passes(3)
}

func TestARehearsalRepeatsNothingReal(t *testing.T) {
	p := newProject(t)
	socket := filepath.Join(p.root, "s")
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: socket})
	require.NoError(t, err)
	defer listener.Close()
	for tool, path := range map[string]string{"append": filepath.Join(p.dir, "diary"), "knock": socket} {
		c := p.connect()
		assert.Equal(t, "done", c.call(tool, "path", path))
		c.close()
	}
	log := p.log(2)
	assert.Contains(t, log, "read-only file system")
	assert.Contains(t, log, "It names files of yours")
	assert.Contains(t, p.read("scenarios/append.txtar"), "\nskip 'it does not replay: append returned an error'\n")
	assert.Equal(t, "once\n", p.read("diary"))
	require.NoError(t, listener.SetDeadline(time.Now().Add(time.Second)))
	_, first := listener.Accept()
	_, second := listener.Accept()
	assert.NoError(t, first)
	assert.ErrorIs(t, second, os.ErrDeadlineExceeded)
}

func TestWithoutASealOnlyTheUserCanAskForAReplay(t *testing.T) {
	p := newProject(t)
	const call = `{"id":1,"method":"tools/call","params":{"name":"get","arguments":{"path":"/a"}}}`
	for i, flags := range []string{"--name=safe", "--name=asked --unsealed"} {
		outside := p.command(p.env, strings.Fields("capture "+flags+" -- notes")...)
		cmd := testenv.Contained(t, testenv.ForbidUserNamespaces, outside.Args...)
		cmd.Dir, cmd.Env = outside.Dir, outside.Env
		cmd.Stdin = strings.NewReader(call + "\n")
		require.NoError(t, cmd.Run())
		p.log(i + 1)
	}
	const skip = "skip 'it has not been replayed, so its checks may hold what varies'\n"
	require.Contains(t, p.read("scenarios/safe.txtar"), skip)
	p.write("scenarios/safe.txtar", strings.Replace(p.read("scenarios/safe.txtar"), skip, "", 1))
	p.passes(2)
}

func TestTheProjectCanMove(t *testing.T) {
	p := newProject(t)
	p.write("server.sh", "exec notes\n")
	p.write("nested.sh", "exec sh server.sh\n") // it needs the project to be its current folder
	for _, script := range []string{"server.sh", "nested.sh"} {
		c := p.connect("--name", script, "--", "sh", script)
		c.call("echo", "text", "Hello")
		c.close()
	}
	assert.Equal(t, 2, strings.Count(p.log(2), replays))
	assert.NotContains(t, p.read("scenarios/server-sh.txtar"), "\ncd ")
	require.NoError(t, exec.Command("mv", p.dir, p.dir+"-moved").Run())
	p.dir += "-moved"
	p.passes(2)
}
