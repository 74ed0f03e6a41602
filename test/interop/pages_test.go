//go:build interop

package interop_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

const (
	chosenRow = "[aria-selected=true] .row"
	escapeKey = "\ue00c"
)

func TestPagesInFirefox(t *testing.T) {
	program := testenv.Need(t, "firefox-esr")
	if !testenv.Offline(t) {
		return
	}
	bin := testenv.Build(t, "./cmd/retake", "./cmd/minimax-bridge")
	f := startFirefox(t, program)
	readReport(t, f, filepath.Join(bin, "retake"))
	readSession(t, f, filepath.Join(bin, "minimax-bridge"))
}

func readReport(t *testing.T, f *firefox, retake string) {
	out := t.TempDir()
	testenv.Run(t, testenv.Root(t), nil, retake, "eval", "--out", out, "--run", "agent/(repair-project|cost-limit)")
	page := testenv.FileURL(filepath.Join(out, "report.html"))
	for _, screen := range []testenv.Screen{testenv.Phone, testenv.Tablet, testenv.Desktop} {
		f.open(page+"#scenarios/agent/repair-project", screen)
		assert.True(t, f.inView("#detail h2"), screen.Name)
		assert.Contains(t, f.texts(".result code"), "read_file")
		f.click(".turn .raw")
		assert.Contains(t, f.texts(".raw + .pair pre")[1], "data: ")
		assert.Empty(t, f.layoutFaults(), screen.Name)
		f.screenshot("report-" + screen.Name)
	}

	f.press(`/"median of the numbers"`)
	assert.Equal(t, []string{"1 of 2"}, f.texts("#count"))
	assert.True(t, f.inView("mark.current"))
	f.click("#theme")
	f.send("WebDriver:Refresh", `{}`)
	assert.Equal(t, []string{"median of the numbers"}, f.texts("mark.current"), "after a reload")
	assert.Equal(t, "dark", f.eval("document.documentElement.style.colorScheme").Str)
	f.click("nav [data-view=cost]")
	f.click(".chart a")
	assert.Equal(t, []string{"agent/cost-limit"}, f.texts(chosenRow+" .name"))
	f.send("WebDriver:Back", `{}`)
	f.send("WebDriver:Back", `{}`)
	assert.Equal(t, []string{"agent/repair-project"}, f.texts(".row .name"), "after Back")
}

func readSession(t *testing.T, f *firefox, bridge string) {
	home := t.TempDir()
	var lines strings.Builder
	for i := range 50_000 {
		const line = `{"message_id":"m%d","message":` +
			`{"role":"toolResult","toolName":"t%[1]dx","isError":%t,"timestamp":%d}}`
		fmt.Fprintf(&lines, line+"\n", i, i == 70 || i == 49_000, 1798880400000+1000*i)
	}
	dir := filepath.Join(home, ".minimax/v2/sessions/2027/01/02/s")
	require.NoError(t, os.MkdirAll(dir, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "manifest.json"), []byte(`{"sessionId":"s"}`), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "messages.jsonl"), []byte(lines.String()), 0o600))
	shown := testenv.Run(t, home, nil, "env", "-i", "HOME="+home,
		bridge, "trajectory", "show", "--detail-level", "full")
	page := regexp.MustCompile(`file://\S+\.html`).FindString(shown)

	steps := [][2]string{{"", "t70x"}, {"f", "t49000x"}, {"/t123x", "t123x"}, {escapeKey + "j", "t124x"}}
	for _, screen := range []testenv.Screen{testenv.Phone, testenv.Tablet, testenv.Desktop} {
		f.open(page, screen)
		for _, step := range steps {
			if step[0] != "" {
				f.press(step[0])
			}
			assert.Equal(t, []string{"Result of " + step[1]}, f.texts(chosenRow+" b"), screen.Name)
			assert.True(t, f.inView(chosenRow), "%s, %s", screen.Name, step[1])
		}
		assert.Len(t, f.texts(".marks.failed"), 1)
		assert.Empty(t, f.layoutFaults(), screen.Name)
		f.screenshot("viewer-" + screen.Name)
	}
}
