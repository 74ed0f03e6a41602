package viewer_test

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/viewer"
	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
)

func TestMain(m *testing.M) {
	defer testenv.StopChromium()
	m.Run()
}

var screenshots = flag.String("screenshots", "", "save screenshots in this `folder`")

const chosen = "[aria-selected=true] .row"

func open(t *testing.T, s *script, detail string) *testenv.Browser {
	return testenv.OpenOffline(t, s.page(t, detail))
}

func inspected(b *testenv.Browser) string { return b.Texts("#detail h2")[0] }

func TestMetricsFiltersAndKeys(t *testing.T) {
	b := open(t, sample(), trajectory.Full)
	assert.Equal(t, []string{"4m 25s", "2 of 3", "10", "3"}, b.Texts("#metrics .value")[:4])
	assert.Equal(t, []string{"Answered", "Failures"}, b.Texts("#metrics .failed .label"))
	assert.Equal(t, []string{"Failures3"}, b.Texts("#filters [value=failed]"))
	assert.Equal(t, []string{"26 of 26"}, b.Texts("#count"))

	assert.Equal(t, "Result of bash", inspected(b), "the first failure is chosen at the start")
	for _, step := range [][2]string{
		{kb.ArrowDown, "Calls read"}, {"f", "Result of run_code"}, {"k", "Calls run_code"},
		{kb.End, "Prompt"}, {"f", "Result of bash"}, {"F", "Prompt"}, {kb.Home + "j", "Calls grep"},
	} {
		b.Press(step[0])
		assert.Equal(t, step[1], inspected(b))
		assert.Equal(t, []string{step[1]}, b.Texts(chosen+" b"))
		assert.True(t, b.InView(chosen), step[1])
	}

	b.Click("#metrics .tile:nth-child(4)")
	assert.Equal(t, []string{"Failed", "edit failed", "Never answered"}, b.Texts(".row .badge"))
	b.Click("#filters [value=tool]")
	assert.Len(t, b.Texts(".row"), 2)
	b.Reload()
	assert.Len(t, b.Texts(".row"), 2)
	b.Click("#metrics .tile:nth-child(5)")
	assert.Contains(t, b.Texts("#detail")[0], "Input tokens185,700", "Tokens leads to the largest context")

	b.Press(kb.Escape + "/" + kb.Backspace + "century") // chromedp types a key's character even if the page prevents that
	assert.Equal(t, []string{"Calls edit"}, b.Texts(".row b"))
	assert.Equal(t, []string{"century"}, b.Texts(".row mark"))
	b.Press("fjk")
	assert.Empty(t, b.Texts(".row"), "keys typed into the search box are text")
	b.Press(kb.Escape)
	assert.Equal(t, []string{"26 of 26"}, b.Texts("#count"))
	for _, hidden := range []string{"message", "end", "turn_1"} {
		b.Search(hidden)
		assert.Equal(t, []string{"0 of 26"}, b.Texts("#count"), hidden)
	}
}

func TestFailuresAreCountedAsInTheListOfSessions(t *testing.T) {
	s := &script{}
	s.prompt(0, "Go.")
	const failed = `{"tool_name":"edit","status":"failed"}`
	s.use("run_code", "", 1, 1, `,"isError":true,"details":{"ptc":{"child_calls":[`+failed+`,`+failed+`]}}`)
	s.respond(1, "", "error", "")
	b := open(t, s, trajectory.Full)
	assert.Equal(t, []string{"Failed, and 2 nested calls failed: edit", "Stopped: error"}, b.Texts(".row .badge"))
	assert.Equal(t, []string{"Failures" + "4" + "3 in tools · 1 other"}, b.Texts("#metrics .tile:nth-child(4)"))
	assert.Equal(t, []string{"Failures4"}, b.Texts("#filters [value=failed]"))
}

func TestWhatIsNotKnownIsNotZero(t *testing.T) {
	s := &script{context: 1_000_000}
	s.prompt(0, "Go.")
	s.add(1, "assistant", "Hi", "", `,"model":"unlisted","usage":{"input":5,"output":5}`)
	assert.Equal(t, "unknown", open(t, s, trajectory.Brief).Texts("#metrics .value")[6])
	// A million in at $0.30 a million, and 420 out at $1.20.
	s.respond(1, "Hi", "stop", "")
	assert.Equal(t, "≥ $0.3005", open(t, s, trajectory.Brief).Texts("#metrics .value")[6])
}

func TestATaskWithAnUnmeteredReplyShowsItsCostAsABound(t *testing.T) {
	cost := new(pricing.Cent)
	metered := &trajectory.Message{Usage: pricing.Tokens{Input: 10}, Cost: cost}
	unmetered := &trajectory.Message{Unmetered: true}
	metered.Role, unmetered.Role = trajectory.RoleAssistant, trajectory.RoleAssistant
	metered.Tokens = 10
	result, err := trajectory.Store{}.Assemble(trajectory.Recording{
		Session: trajectory.Session{ID: "task", Origin: trajectory.OriginTasks},
		Turns:   []trajectory.Turn{{ID: "1", Messages: []*trajectory.Message{metered, unmetered}}},
		Cost:    cost,
	}, trajectory.Query{Detail: trajectory.Brief, Whole: true})
	require.NoError(t, err)
	address, err := viewer.Write(t.TempDir(), result)
	require.NoError(t, err)
	assert.Regexp(t, `^≥ \$0\.01`, testenv.OpenOffline(t, address).Texts("#metrics .value")[6])
}

func TestALongSessionIsAllThere(t *testing.T) {
	s := &script{context: 100}
	s.prompt(0, "Go.")
	for i := range 1500 {
		outcome := ""
		if i == 40 || i == 1400 {
			outcome = `,"isError":true`
		}
		s.use(fmt.Sprint("tool", i, "x"), "", 1, 1, outcome)
		if i == 2 {
			s.lines.WriteString("{torn\n")
			s.add(1, "compactionSummary", "", "", "")
		}
	}
	s.respond(1, "Done.", "stop", "")
	b := open(t, s, trajectory.Full)
	for _, screen := range testenv.Screens {
		b.Resize(screen.Width, screen.Height)
		b.Visit("")
		expect := func(title, when string) {
			assert.Equal(t, []string{title}, b.Texts(chosen+" b"), "%s, %s", screen.Name, when)
			assert.True(t, b.InView(chosen), "%s, %s", screen.Name, when)
		}
		expect("Result of tool40x", "on load")
		assert.Less(t, len(b.Texts(".row")), 60)
		assert.Empty(t, b.LayoutFaults(), screen.Name)
		b.Press("f")
		expect("Result of tool1400x", "after f")
		b.Click("#filters [value=failed]")
		expect("Result of tool1400x", "after a filter")
		b.Press(kb.Escape)
		expect("Result of tool1400x", "after Esc")
		b.Search("tool700x")
		expect("Calls tool700x", "after a search")
		b.Click("#metrics .tile:nth-child(6)")
		b.Press(kb.Escape + "k")
		expect("1 line could not be read", "above the compaction")
	}

	testenv.Eval[int](b, `$('list').scrollTop = 9000`)
	b.Settle()
	b.Resize(testenv.Desktop.Width, 800)
	b.Settle()
	assert.Equal(t, 9000, testenv.Eval[int](b, `$('list').scrollTop`), "a resize leaves the reader's place alone")
}

func TestTheLocalLevelSaysWhyACallFailed(t *testing.T) {
	s := &script{}
	s.prompt(0, "Go.")
	s.respond(1, "", "toolUse", `,{"type":"toolCall","id":"c","name":"bash","arguments":{"command":"make\nmake test"}}`)
	output := strings.Repeat("ok, and so on\n", 300) + "FAIL: leap day"
	s.add(1, "toolResult", output, "", `,"toolName":"bash","toolCallId":"c","isError":true`)
	s.respond(1, "It fails.", "stop", "")
	b := open(t, s, trajectory.Local)
	assert.Equal(t, []string{"Error", "Called with"}, b.Texts(".passage .caption"))
	assert.Equal(t, []string{"make\nmake test"}, b.Texts(".passage dd"))
	assert.Contains(t, b.Texts("#level")[0], "not for sharing")
	b.Search("leap")
	assert.True(t, b.InView(".row mark"))
	assert.True(t, b.InView("#detail mark"))

	b.Resize(testenv.Phone.Width, 400)
	b.Click(chosen)
	testenv.Eval[int](b, `$('detail').scrollTop = 9999`)
	assert.Empty(t, b.LayoutFaults())
	require.True(t, b.InView("#close"), "however far the details are scrolled")
	b.Click("#close")
	assert.False(t, b.InView("#detail"))
}

// markShares returns where the chart marks the prompts, from 0 at the first to 1 at the last.
func markShares(b *testenv.Browser) []float64 {
	return testenv.Eval[[]float64](b, `(xs => xs.map(x => (x - xs[0]) / (xs.at(-1) - xs[0])))(
		[...document.querySelector('.marks.prompt').getAttribute('d').matchAll(/M(\d+)/g)].map(m => Number(m[1])))`)
}

// exchanges is a session whose prompts come after these waits, in seconds, and are answered at once.
func exchanges(waits ...float64) *script {
	s := &script{context: 1234}
	for _, wait := range waits {
		s.prompt(wait, "Hi")
		s.respond(0, "Hello", "stop", "")
	}
	return s
}

func TestTheChartOfASessionResumedTheNextDay(t *testing.T) {
	b := open(t, exchanges(0, 100, 100, 86_400, 100, 100), trajectory.Brief)
	// The night takes 8% of the 400 seconds of work.
	assert.InDeltaSlice(t, []float64{0, 100. / 432, 200. / 432, 232. / 432, 332. / 432, 1}, markShares(b), 0.002)
	assert.Contains(t, b.Texts("#chart text"), "1d 0h")

	box := testenv.Eval[[]float64](b,
		`(box => [box.left + 44, box.right - 44, box.top + 30])($('chart').getBoundingClientRect())`)
	at := func(share float64) float64 { return box[0] + share*(box[1]-box[0]) }
	b.Do(chromedp.MouseEvent("mouseMoved", at(0.99), box[2]))
	assert.Contains(t, b.Texts("#tip:not([hidden]) p"), "Context: 1,234")
	b.Do(chromedp.MouseClickXY(at(0.54), box[2]))
	assert.Equal(t, "#events/7", b.Fragment(), "the fourth prompt")
	b.Do(chromedp.MouseEvent("mousePressed", at(0.5), box[2], chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent("mouseReleased", at(1.01), box[2], chromedp.ButtonLeft, chromedp.ClickCount(1)))
	assert.InDeltaSlice(t, []float64{0, 0.5, 1}, markShares(b), 0.002, "a drag zooms in")

	b.Click("#idle")
	assert.InDelta(t, 100./86_800, markShares(b)[1], 0.001, "true to time")
}

func TestRecordsWithoutATime(t *testing.T) {
	without := func(count int) *script {
		s := exchanges(0, 1, 3)
		lines := s.lines.String()
		s.lines.Reset()
		s.lines.WriteString(strings.Replace(lines, `"timestamp"`, `"other"`, count))
		return s
	}
	b := open(t, without(1), trajectory.Brief)
	assert.Equal(t, []string{"no time", "start", "+1s"}, b.Texts(".row time")[:3])
	assert.InDeltaSlice(t, []float64{0, 0.25, 1}, markShares(b), 0.002)

	b = open(t, without(-1), trajectory.Brief)
	assert.Equal(t, "unknown", b.Texts("#metrics .value")[0])
	assert.InDeltaSlice(t, []float64{0, 0.5, 1}, markShares(b), 0.002, "in their order")
}

func TestTextStaysText(t *testing.T) {
	const text = `</script><img src=x onerror="document.title='run'"><!-- <b>{{.}}</b> &amp; 完成 🎉`
	s := &script{}
	s.prompt(0, text)
	s.use(text, text, 1, 1, "")
	b := open(t, s, trajectory.Local)
	assert.Equal(t, []string{text, text}, b.Texts(".row .text")[:2])
	assert.Equal(t, []string{text}, b.Texts("#detail .said"))
	assert.Empty(t, b.Texts("img, .text *, b *"))
}

func TestTheShortestSessions(t *testing.T) {
	s := &script{}
	b := open(t, s, trajectory.Brief)
	b.Press("jfn" + kb.End)
	b.Click("#chart")
	b.Click("#metrics .tile:last-child")
	assert.Equal(t, []string{"There are no events."}, b.Texts("#detail"))

	s.prompt(0, "Hi")
	assert.Equal(t, "1 record", open(t, s, trajectory.Brief).Texts("#metrics .note")[0])
}

func TestThePolicyRefusesRequests(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the page reached the server") }))
	defer server.Close()
	b := testenv.NewBrowser(t)
	b.Open(sample().page(t, trajectory.Brief))
	assert.Equal(t, "connect-src", testenv.Eval[string](b, `new Promise(done => {
		addEventListener("securitypolicyviolation", e => done(e.effectiveDirective));
		fetch("`+server.URL+`", {mode: "no-cors"}).then(() => done("fetched"), () => {});
	})`))
	assert.NotEmpty(t, b.Problems())
}

func TestAppearance(t *testing.T) {
	b := open(t, sample(), trajectory.Full)
	style := func(selector, property string) string {
		return testenv.Eval[string](b, `getComputedStyle(document.querySelector("`+selector+`")).`+property)
	}
	b.Prefer("prefers-color-scheme", "light")
	light := style("body", "backgroundColor")
	b.Prefer("prefers-color-scheme", "dark")
	assert.NotEqual(t, light, style("body", "backgroundColor"))
	assert.NotEqual(t, "0s", style("button", "transitionDuration"))
	b.Prefer("prefers-reduced-motion", "reduce")
	assert.Equal(t, "0s", style("button", "transitionDuration"))
}

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("needs -screenshots")
	}
	b := open(t, sample(), trajectory.Local)
	for _, screen := range testenv.Screens {
		b.Resize(screen.Width, screen.Height)
		for _, scheme := range []string{"light", "dark"} {
			b.Prefer("prefers-color-scheme", scheme)
			b.Visit("")
			b.Screenshot(filepath.Join(*screenshots, screen.Name+"-"+scheme+".png"))
		}
	}
}
