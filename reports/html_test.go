package reports_test

import (
	"flag"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

var (
	screenshots = flag.String("screenshots", "", "save screenshots in this `folder`")
	pictured    = flag.String("report", "", "the report.json `file` to take screenshots of, in place of a sample")
)

// open loads the report's page, and checks at the test's end that it asked for nothing and logged nothing.
func open(t *testing.T, r *reports.Report) *testenv.Browser {
	b, dir := testenv.NewBrowser(t), t.TempDir()
	require.NoError(t, r.Write(dir))
	address := (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/") + "/report.html"}).String()
	b.Open(address)
	t.Cleanup(func() {
		assert.Equal(t, []string{address}, b.Requests())
		assert.Empty(t, b.Problems())
	})
	return b
}

// settle waits for the events that the last action queued.
func settle(b *testenv.Browser) {
	testenv.Eval[bool](b, `new Promise(done => requestAnimationFrame(() => setTimeout(done, 30, true)))`)
}

func show(b *testenv.Browser, view string) {
	b.Click(`nav a[href="#` + view + `"]`)
	settle(b)
}

func unfold(b *testenv.Browser) {
	testenv.Eval[bool](b, `document.querySelectorAll('details').forEach(d => d.open = true) ?? true`)
	settle(b)
}

func pageSample() *reports.Report {
	chat := scenario("chat/turns", reports.Passed, 30)
	chat.Calls = []reports.Call{{Line: 2, Tool: "ask", Arguments: `{"id":12345678901234567890}`, Result: "a zebra"}}
	chat.Cassettes = []reports.Cassette{{File: "cassettes/chat.yaml", Provenance: "live", Host: "api.test", Date: "2026-01-02"}}
	chat.Exchanges = []reports.Exchange{{Upstream: "api", Method: "POST", Path: "/v1/chat", Status: 200, Source: "cassette", Model: "m1", Request: "ping", Response: "pong", Spend: chat.Spend}}
	broken := scenario("plan/golden", reports.Failed, 10)
	broken.Failure.Diff = "@@ -1,2 +1,2 @@\n same\n-old\n+new\n"
	r := run(chat, scenario("chat/later", reports.Skipped, 0), broken, unpriced(scenario("plan/odd", reports.Failed, 5)))
	r.Coverage = []reports.CoverageGroup{{Name: "tools", Items: []reports.CoverageItem{{Name: "ask", Scenarios: []string{chat.Name}}, {Name: "plan", Scenarios: []string{}}}}}
	r.Policy.RequireCoverage = true
	r.Compare(run(scenario("chat/turns", reports.Passed, 20), scenario("plan/odd", reports.Failed, 1), scenario("old", reports.Passed, 1)).AsBaseline())
	return r
}

func liveSample() *reports.Report {
	r := run(slices.Concat(trials("tasks/easy", 8, 10), trials("tasks/hard", 0, 5))...)
	r.CostCap, r.CapReached = new(2*pricing.Dollar), true
	return r
}

func TestThePageShowsScenarios(t *testing.T) {
	b := open(t, pageSample())
	assert.Equal(t, []string{"1 of 4", "1 of 2", "≥ $0.400000", "45,000"}, b.Texts("#metrics .value")[:4])
	assert.Equal(t, []string{"plan/golden", "plan/odd", "chat/turns", "chat/later"}, b.Texts(".row .name"))
	assert.Equal(t, []string{"new", "known"}, b.Texts(".row .badge"))
	assert.Equal(t, []string{"-old\n", "+new\n"}, b.Texts(".removed, .added"))
	assert.Equal(t, []string{"tools: plan"}, b.Texts(".gate.failed p"))

	for _, step := range [][2]string{{"j", "plan/odd"}, {kb.End, "chat/later"}, {"f", "plan/golden"}, {"ff", "plan/golden"}, {kb.ArrowDown + "jjk", "chat/turns"}} {
		b.Press(step[0])
		assert.Equal(t, []string{step[1]}, b.Texts("[aria-selected=true] .name"))
		assert.Contains(t, b.Texts("#detail h2")[0], step[1])
	}
	unfold(b)
	assert.Equal(t, []string{"{\n  \"id\": 12345678901234567890\n}", "a zebra", "ping", "pong"}, b.Texts("#detail pre"))
	assert.Equal(t, []string{"live · api.test · 2026-01-02"}, b.Texts(".cassette .badge"))
	assert.Contains(t, b.Texts(".exchange")[0], "m1 · 30,000 tokens · $0.300000")

	b.Click("#filters [value=failed]")
	assert.Len(t, b.Texts(".row"), 2)
	b.Press(kb.Escape + "/" + kb.Backspace + "ZEBRA pong") // chromedp types a key's character even if the page prevents that
	assert.Equal(t, []string{"chat/turns"}, b.Texts(".row .name"))
	b.Press("(fj2")
	assert.Equal(t, []string{"No scenario matches."}, b.Texts("#detail"))
	b.Press(kb.Escape)
	assert.Len(t, b.Texts(".row"), 4)

	b.Press("2")
	settle(b)
	assert.Equal(t, []string{"plan0Not covered", "ask1"}, b.Texts("#matrix .matrix-row"))
	b.Click("#matrix svg")
	settle(b)
	assert.Equal(t, []string{"chat/turns"}, b.Texts("section:not([hidden]) [aria-selected=true] .name"), "a mark leads to its scenario")

	show(b, "baseline")
	b.Click(".changes.plain a")
	settle(b)
	assert.Equal(t, "#scenarios/plan/odd", testenv.Eval[string](b, `location.hash`))
	assert.Equal(t, []string{"plan/odd"}, b.Texts("[aria-selected=true] .name"))

	show(b, "cost")
	assert.Equal(t, []string{"chat/turns30,000$0.300000", "plan/golden10,000$0.100000", "plan/odd5,000unknown"}, b.Texts(".chart tbody tr")[:3])
	assert.Equal(t, []string{"100%", "33.3%"}, testenv.Eval[[]string](b, `[...document.querySelector('.chart').querySelectorAll('.bar')].map(e => e.style.width)`))
	show(b, "baseline")
	assert.Equal(t, []string{"Newly failing1plan/golden", "Costlier1ScenarioBeforeNowRisechat/turns$0.200000$0.300000+50.0%", "Still failing1plan/odd", "Added2chat/laterplan/golden", "Gone1old"}, b.Texts(".changes"))

	background := func() string { return testenv.Eval[string](b, `getComputedStyle(document.body).backgroundColor`) }
	b.Prefer("prefers-color-scheme", "dark")
	assert.Equal(t, "rgb(15, 18, 24)", background())
	b.Click("#theme")
	assert.Equal(t, "rgb(245, 246, 248)", background())
}

func TestThePageShowsPassRates(t *testing.T) {
	b := open(t, liveSample())
	assert.Contains(t, b.Texts(".gate.failed")[0], "the cost cap was reached")
	show(b, "live")
	assert.Equal(t, []string{"tasks/hard", "", "0/5", "0.0%", "0.0%–43.4%", "unknown", "3.00 s", "5.00 s"}, b.Texts(".rates tr:nth-child(2) td"))
}

func TestThePageKeepsTextAsText(t *testing.T) {
	b := open(t, hostileReport(hostile))
	unfold(b)
	assert.Contains(t, b.Texts(".failure b")[0], "</script><img src=x onerror=alert('EVIL')> <!-- {{report}} ]]>")
	for _, view := range []string{"coverage", "cost", "live", "baseline"} {
		show(b, view)
		unfold(b)
		assert.Contains(t, b.Texts("#view-" + view)[0], "<img src=x")
	}
	assert.Empty(t, b.Texts(`img, a:not([href^="#"])`))
	assert.NotContains(t, b.Texts("main")[0], "\u202e")
}

func TestThePageOfALargeOrEmptyRun(t *testing.T) {
	var scenarios []*reports.Scenario
	for i := range 5000 {
		scenarios = append(scenarios, scenario(fmt.Sprint("s", i), reports.Passed, 1))
	}
	b := open(t, run(scenarios...))
	b.Press(kb.End)
	assert.Equal(t, []string{"s4999"}, b.Texts("[aria-selected=true] .name"))
	assert.Less(t, len(b.Texts(".row")), 100)

	assert.Equal(t, []string{"0 of 0"}, open(t, run()).Texts("#count"))
}

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("needs -screenshots")
	}
	samples := map[string]*reports.Report{"sample": pageSample(), "live": liveSample()}
	if *pictured != "" {
		r, err := reports.Load(*pictured)
		require.NoError(t, err)
		samples = map[string]*reports.Report{"report": r}
	}
	for name, r := range samples {
		b := open(t, r)
		shoot := func(view string) { b.Screenshot(filepath.Join(*screenshots, name+"-"+view+".png")) }
		b.Resize(1360, 892)
		for _, view := range testenv.Eval[[]string](b, `views.map(view => view.id)`) {
			show(b, view)
			shoot(view)
		}
		show(b, "scenarios")
		b.Click("#search")
		b.Press("cassette")
		unfold(b)
		b.Prefer("prefers-color-scheme", "dark")
		shoot("dark")
		b.Resize(400, 1100)
		shoot("narrow")
	}
}
