package reports_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

func TestMain(m *testing.M) {
	defer testenv.StopChromium()
	m.Run()
}

var (
	screenshots = flag.String("screenshots", "", "save screenshots in this `folder`")
	pictured    = flag.String("report", "", "the report.json `file` to take screenshots of")
)

const chosenName = "[aria-selected=true] .name"

func open(t *testing.T, r *reports.Report) *testenv.Browser {
	dir := t.TempDir()
	require.NoError(t, r.Write(dir))
	return testenv.OpenOffline(t, testenv.FileURL(filepath.Join(dir, "report.html")))
}

func show(b *testenv.Browser, view string) {
	b.Click(`nav [data-view=` + view + `]`)
	b.Settle()
}

// unfold opens every disclosure, and those within them.
func unfold(b *testenv.Browser) {
	testenv.Eval[bool](b, `(() => {
		for (let summary; summary = document.querySelector('details:not([open]) > summary');) summary.click();
		return true;
	})()`)
}

func pageSample() *reports.Report {
	chat := scenario("chat/turns", reports.Passed, 30)
	chat.Calls = []reports.Call{{Line: 2, Tool: "ask", Arguments: `{"id":12345678901234567890}`, Result: "a zebra"}}
	chat.Cassettes = []reports.Cassette{{File: "cassettes/chat.yaml", Provenance: "live", Host: "api.test", Date: "2026-01-02"}}
	chat.Exchanges = []reports.Exchange{{Upstream: "api", Method: "POST", Path: "/v1/chat", Status: 200, Source: "cassette", Model: "m1", Request: "ping", Response: "pong", Spend: chat.Spend}}
	broken := scenario("plan/golden", reports.Failed, 10)
	broken.Failure.Diff = "@@ -1,2 +1,2 @@\n same\n-old\n+new\n"
	r := run(chat, scenario("chat/later", reports.Skipped, 0), broken, unpriced(scenario("plan/odd", reports.Failed, 5)))
	items := []reports.CoverageItem{reports.CoveredBy("ask", r.Scenarios[:1]), reports.CoveredBy("plan", nil)}
	r.Coverage = []reports.CoverageGroup{{Name: "tools", Items: items}}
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
	assert.Equal(t, []string{"new", "known", "costlier"}, b.Texts(".row .badge"))
	assert.Equal(t, []string{"-old\n", "+new\n"}, b.Texts(".removed, .added"))
	assert.Equal(t, []string{"tools: plan"}, b.Texts(".gate.failed p"))

	for _, step := range [][2]string{{"j", "plan/odd"}, {kb.End, "chat/later"}, {"f", "plan/golden"}, {"ff", "plan/golden"}, {kb.ArrowDown + "jjk", "chat/turns"}} {
		b.Press(step[0])
		assert.Equal(t, []string{step[1]}, b.Texts(chosenName))
		assert.Contains(t, b.Texts("#detail h2")[0], step[1])
	}
	unfold(b)
	assert.Equal(t, []string{"{\n  \"id\": 12345678901234567890\n}", "a zebra", "ping", "pong"}, b.Texts("#detail pre"))
	assert.Equal(t, []string{"live · api.test · 2026-01-02"}, b.Texts(".cassette .badge"))
	assert.Contains(t, b.Texts(".exchange")[0], "m1"+"30,000 in (0% cached), 0 out"+"$0.300000")
	assert.Equal(t, []string{"Costlier: $0.200000 in the baseline, $0.300000 now · +50.0%"}, b.Texts(".rise"))

	b.Click("#filters [value=failed]")
	assert.Len(t, b.Texts(".row"), 2)
	b.Press(kb.Escape + "/" + kb.Backspace + "ZEBRA pong") // chromedp types a key's character even if the page prevents that
	assert.Equal(t, []string{"chat/turns"}, b.Texts(".row .name"))
	b.Press("(fj2")
	assert.Equal(t, []string{"No scenario matches."}, b.Texts("#detail"))
	b.Press(kb.Escape)
	assert.Len(t, b.Texts(".row"), 4)

	b.Press("2")
	b.Settle()
	assert.Equal(t, []string{"plan0Not covered", "ask1"}, b.Texts("#matrix .matrix-row"))
	b.Click("#matrix svg")
	b.Settle()
	assert.Equal(t, []string{"chat/turns"}, b.Texts("section:not([hidden]) [aria-selected=true] .name"), "a mark leads to its scenario")

	show(b, "baseline")
	b.Click(".changes.plain a")
	b.Settle()
	assert.Equal(t, "#scenarios/plan/odd", testenv.Eval[string](b, `location.hash`))
	assert.Equal(t, []string{"plan/odd"}, b.Texts(chosenName))

	show(b, "cost")
	assert.Equal(t, []string{
		"chat/turns30,000$0.300000", "plan/golden10,000$0.100000", "plan/odd" + "1" + "5,000" + "unknown",
	}, b.Texts(".chart tbody tr")[:3])
	assert.Equal(t, []string{"100%", "33.3%"}, testenv.Eval[[]string](b, `[...document.querySelector('.chart').querySelectorAll('.bar')].map(e => e.style.width)`))
	show(b, "baseline")
	assert.Equal(t, []string{"Newly failing1plan/golden", "Costlier1ScenarioBeforeNowRisechat/turns$0.200000$0.300000+50.0%", "Still failing1plan/odd", "Added2chat/laterplan/golden", "Gone1old"}, b.Texts(".changes"))

	background := func() string { return testenv.Eval[string](b, `getComputedStyle(document.body).backgroundColor`) }
	b.Prefer("prefers-color-scheme", "dark")
	assert.Equal(t, "rgb(15, 18, 24)", background())
	b.Click("#theme")
	b.Reload()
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
	show(b, "scenarios")
	b.Search("<img")
	assert.NotEmpty(t, b.Texts("#detail mark"))
	b.Visit(b.Fragment())
	assert.Len(t, b.Texts(chosenName), 1, "any name makes an address")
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
	assert.Equal(t, []string{"s4999"}, b.Texts(chosenName))
	assert.Less(t, len(b.Texts(".row")), 100)

	assert.Equal(t, []string{"0 of 0"}, open(t, run()).Texts("#count"))
}

func TestScreenshots(t *testing.T) {
	if *screenshots == "" || *pictured == "" {
		t.Skip("needs -screenshots and -report")
	}
	r, err := reports.Load(*pictured)
	require.NoError(t, err)
	b := open(t, r)
	for _, screen := range []testenv.Screen{testenv.Phone, testenv.Tablet, testenv.Desktop} {
		shoot := func(view string) { b.Screenshot(filepath.Join(*screenshots, screen.Name+"-"+view+".png")) }
		b.Resize(screen.Width, screen.Height)
		b.Visit("")
		for _, view := range testenv.Eval[[]string](b, `views.map(view => view.id)`) {
			show(b, view)
			shoot(view)
		}
		b.Visit("#scenarios/agent/repair-project")
		testenv.Eval[bool](b,
			`explorer.scrollTo(document.querySelector('.turn:nth-child(3)'), { toTop: true }) ?? true`)
		shoot("conversation")
	}
}
