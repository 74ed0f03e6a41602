package viewer_test

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/testenv"
)

var screenshots = flag.String("screenshots", "", "save screenshots in this `folder`")

// open loads a page, and checks at the test's end that it asked for nothing and logged nothing.
func open(t *testing.T, s *script, detail string) *testenv.Browser {
	b, address := testenv.NewBrowser(t), s.page(t, detail)
	b.Open(address)
	t.Cleanup(func() {
		assert.Equal(t, []string{address}, b.Requests())
		assert.Empty(t, b.Problems())
	})
	return b
}

func TestMetricsFiltersAndKeys(t *testing.T) {
	b := open(t, sample(), trajectory.Full)
	assert.Equal(t, []string{"4m 25s", "2 of 3", "10", "2"}, b.Texts("#metrics .value")[:4])
	assert.Equal(t, []string{"Answered", "Failed calls"}, b.Texts("#metrics .failed dt"))
	assert.Contains(t, b.Texts(".gap"), "1m 35s later")
	assert.Len(t, b.Texts(".row"), 26)

	inspected := func() string { return b.Texts("#details h2")[0] }
	assert.Equal(t, "Result of bash", inspected(), "the first failure is chosen at the start")
	for _, step := range [][2]string{
		{kb.ArrowDown, "Calls read"}, {"f", "Result of run_code"}, {"k", "Calls run_code"},
		{kb.End, "Prompt"}, {"f", "Result of bash"}, {kb.Home + "j", "Calls grep"},
	} {
		b.Press(step[0])
		assert.Equal(t, step[1], inspected())
		assert.Equal(t, []string{step[1]}, b.Texts("[aria-selected=true] b"))
	}

	b.Click("#filters [value=failed]")
	assert.Equal(t, []string{"Failed", "1 nested call failed", "Never answered"}, b.Texts(".row .badge"))
	assert.Len(t, b.Texts(".row"), 3)
	b.Click("#filters [value=tool]")
	assert.Len(t, b.Texts(".row"), 2)
	b.Press(kb.Escape + "/" + kb.Backspace + "century") // chromedp types a key's character even if the page prevents that
	assert.Equal(t, []string{"Calls edit"}, b.Texts(".row b"))
	b.Press("fjk")
	assert.Empty(t, b.Texts(".row"), "keys typed into the search box are text")
	b.Press(kb.Escape)
	assert.Len(t, b.Texts(".row"), 26)
}

func TestTheAxisIsTrueToTime(t *testing.T) {
	s := &script{}
	for _, seconds := range []float64{0, 1, 1, 98} {
		s.prompt(seconds, "Hi")
	}
	b := open(t, s, trajectory.Brief)
	const share = `(x => (x[2] - x[0]) / (x[3] - x[0]))([...document.querySelectorAll(".mark")].map(m => m.getBBox().x))`
	assert.InDelta(t, 0.02, testenv.Eval[float64](b, share), 0.001)
	b.Click("#idle")
	assert.Greater(t, testenv.Eval[float64](b, share), 0.1)
}

func TestTextStaysText(t *testing.T) {
	const text = `</script><img src=x onerror="document.title='run'"><!-- <b>{{.}}</b> &amp; 完成 🎉`
	s := &script{}
	s.prompt(0, text)
	s.use(text, text, 1, 1, "")
	b := open(t, s, trajectory.Full)
	assert.Equal(t, []string{text, text}, b.Texts(".row .text"))
	assert.Equal(t, []string{text}, b.Texts("#details .text"))
	assert.Empty(t, b.Texts("img, .text *, b *"))
}

func TestAnEmptySession(t *testing.T) {
	b := open(t, &script{}, trajectory.Brief)
	b.Press("jf" + kb.End)
	b.Click("#chart")
	assert.Equal(t, []string{"No events to show."}, b.Texts("#none:not([hidden])"))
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
	save := func(name string) {
		if *screenshots != "" {
			b.Screenshot(filepath.Join(*screenshots, name))
		}
	}
	b.Resize(1280, 900)
	b.Prefer("prefers-color-scheme", "light")
	light := style("body", "backgroundColor")
	save("trajectory.png")
	b.Prefer("prefers-color-scheme", "dark")
	assert.NotEqual(t, light, style("body", "backgroundColor"))
	b.Click("#idle")
	save("trajectory-dark.png")

	assert.NotEqual(t, "0s", style("button", "transitionDuration"))
	b.Prefer("prefers-reduced-motion", "reduce")
	assert.Equal(t, "0s", style("button", "transitionDuration"))

	b.Resize(360, 900)
	assert.Equal(t, 360, testenv.Eval[int](b, `document.documentElement.scrollWidth`))
	assert.Equal(t, "none", style("#inspector", "display"))
	save("trajectory-narrow.png")
	b.Click("#row-4")
	assert.Equal(t, "block", style("#inspector", "display"))
	save("trajectory-inspector.png")
	b.Click("#close")
	assert.Equal(t, "none", style("#inspector", "display"))
}
