package harness_test

import (
	"bufio"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
)

func (p project) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.Context(), name, args...)
	cmd.Dir = p.dir
	return cmd
}

func TestATraceHasEachStepsEventsInOrder(t *testing.T) {
	p := newProject(t, `reply http 200 pong
mcp start subject
mcp call post text=ping
stdout pong
mcp start -as second library
mcp call -on second shelve
`)
	assert.Regexp(t, `(?s)^1: reply .*\n2: mcp start subject \(\d+ ms\)\n  mcp  → [^\n]*"initialize".*`+
		`\n3: mcp call .*mcp  → [^\n]*"ping"[^\n]*\n  http → POST .*ping.*http ← 200 \(reply\)\n +pong\n  mcp  ← [^\n]*pong.*`+
		`\n4: stdout pong \(\d+ ms\)\n5: .*\n6: .*stderr [^\n]*shelving\n$`, p.mustPass(harness.Options{Trace: true}).Trace())
	assert.Empty(t, p.mustPass(harness.Options{}).Steps[2].Events)
}

func TestATraceHasNoSecret(t *testing.T) {
	const secret = "a-value-that-is-revealed"
	t.Setenv("MY_TOKEN", secret)
	p := newProject(t, "mcp start subject\nmcp call echo text=$MY_TOKEN\nstdout .")
	p.write("scenarios/retake.yaml", "env: {MY_TOKEN: $MY_TOKEN}\nsecrets: {reveal: [MY_TOKEN]}")
	trace := p.mustPass(harness.Options{Trace: true}).Trace()
	assert.Contains(t, trace, `"name":"echo"`)
	assert.NotContains(t, trace, secret)
}

func TestAFailureEndsWithACommandThatRepeatsIt(t *testing.T) {
	p := newProject(t, "exists .\nexec retake --version\nstdout .")
	p.write("scenarios/it's slow.txtar", "sleep 5s\nexec retake --version\nstdout .")
	output, _ := p.command("retake", "eval", "--timeout", "1s").Output()
	assert.NotContains(t, string(output), "PASS")
	again := regexp.MustCompile(`to run it again: (.*)\n\n`).FindSubmatch(output)
	require.NotNil(t, again, "%s", output)
	output, _ = p.command("sh", "-c", string(again[1])).Output()
	assert.Contains(t, string(output), "0 passed, 1 failed")
}

func TestWatchRunsWhatAChangeAffects(t *testing.T) {
	const passing = "exec retake --version\nstdout .\n"
	p := newProject(t, "cassette a\nreply http 200 pong\nmcp start subject\nmcp call post text=ping\nstdout pong\n")
	p.mustPass(harness.Options{Mode: harness.Synthesize})
	p.write("scenarios/b.txtar", passing)
	p.write("scenarios/c.txtar", passing)
	p.write("scenarios/retake.yaml", suiteYAML+"build: echo same >../built\n")
	cmd := p.command("retake", "eval", "--watch")
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	cmd.Stderr = cmd.Stdout
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	lines := bufio.NewScanner(stdout)
	nextRun := func() string {
		var printed strings.Builder
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "Watching") {
			printed.WriteString(lines.Text() + "\n")
		}
		return printed.String()
	}
	assert.Contains(t, nextRun(), "3 passed")
	assert.Contains(t, nextRun(), `Changed: "built"`, "until it has been seen twice, it may be the user's")

	p.write("scenarios/b.txtar", passing+"stdout never\n")
	assert.Contains(t, nextRun(), "0 passed, 1 failed")
	p.write("cassettes/a.yaml", p.read("cassettes/a.yaml")+"\n")
	assert.Contains(t, nextRun(), "1 passed, 1 failed", "what has failed runs again")
	p.write("scenarios/retake.yaml", "timout: 1s")
	assert.Contains(t, nextRun(), `unknown key "timout"`)
	p.write("scenarios/retake.yaml", suiteYAML)
	assert.Contains(t, nextRun(), "2 passed, 1 failed")
}
