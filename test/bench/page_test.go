//go:build bench && linux

package bench_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/testenv"
)

func pressed(key string) string {
	return fmt.Sprintf(`document.body.dispatchEvent(new KeyboardEvent('keydown', {key: %q, bubbles: true}))`, key)
}

func typed(text string) string {
	return fmt.Sprintf(`$('search').value = %q; $('search').dispatchEvent(new Event('input'))`, text)
}

// timePage opens a page and runs each action, a name and a script, in turn. It reports the time until the next frame
// is drawn, and returns the browser as the last action left it.
func timePage(t *testing.T, name, page string, actions [][2]string) *testenv.Browser {
	const runs = 5
	const timed = `new Promise(done => { let started = performance.now(); %s;
		requestAnimationFrame(() => setTimeout(() => done(performance.now() - started))) })`
	info, err := os.Stat(page)
	require.NoError(t, err)
	actions = append([][2]string{{fmt.Sprintf("opening it (%d MB)", info.Size()/1e6), "started = 0"}}, actions...)
	b := testenv.NewBrowser(t)
	times := make([][]time.Duration, len(actions))
	for range runs {
		b.Open("about:blank")
		b.Open(testenv.FileURL(page))
		for i, action := range actions {
			ms := testenv.Eval[float64](b, fmt.Sprintf(timed, action[1]))
			times[i] = append(times[i], time.Duration(ms*float64(time.Millisecond)))
		}
	}
	for i, action := range actions {
		slices.Sort(times[i])
		report(name+": "+action[0], sample{wall: times[i][runs/2]}, "", sample{}, "")
	}
	require.Empty(t, b.Problems())
	return b
}

func TestViewerPage(t *testing.T) {
	_, bridge := binaries(t)
	data := t.TempDir()
	_, responses := trajectorySession(t, data, "messages", 0, 52<<20)
	require.GreaterOrEqual(t, 2*responses, 50_000)
	env := []string{"MINIMAX_DATA_DIR=" + data, "PLUGIN_DATA=" + t.TempDir()}
	for _, detail := range []string{"summary", "local"} {
		name := fmt.Sprintf("The viewer of %d records, %s", 2*responses, detail)
		args := []string{bridge, "trajectory", "show", "--detail-level", detail}
		shown := measure(t, command{args: args, env: env, runs: 3})
		report(name+": writing it", shown, "", sample{}, "")
		page := strings.TrimPrefix(gjson.Get(shown.stdout, "visualization.fileUrl").Str, "file://")
		b := timePage(t, name, page, [][2]string{
			{"the last event", pressed("End")},
			{"searching all its text", typed("zebra")},
			{"clearing the search", pressed("Escape")},
		})
		require.Equal(t, 2*responses, testenv.Eval[int](b, `explorer.list.items.length`))
	}
}
