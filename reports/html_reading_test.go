package reports_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

type parts = []reports.MessagePart

func said(role, text string) reports.MessagePart {
	return reports.MessagePart{Role: role, Kind: reports.TextPart, Text: text}
}

func called(id, tool, arguments string) reports.MessagePart {
	return reports.MessagePart{Role: "assistant", Kind: reports.CallPart, CallID: id, Label: tool, Text: arguments}
}

func returned(id, text string) reports.MessagePart {
	return reports.MessagePart{Role: "tool", Kind: reports.ResultPart, CallID: id, Text: text}
}

// turn is an exchange of 1,000 input tokens, 759 of them cached, and 20 output tokens, for a cent.
func turn(continues int, added parts, answer ...reports.MessagePart) reports.Exchange {
	return reports.Exchange{
		Upstream: "api", Method: "POST", Path: "/v1/chat/completions", Status: 200, Source: "cassette", Model: "m1",
		Request: `{"temperature":0.25}`, Response: "data: wire",
		Spend: reports.Spend{Cost: pricing.Cent, Tokens: pricing.Tokens{Input: 1000, Cached: 759, Output: 20}},
		Turn:  &reports.Turn{Continues: continues, Added: added, Answer: reports.Answer{Parts: answer, Finish: "stop"}},
	}
}

// agentRun has two interleaved conversations, whose calls share an id.
func agentRun() *reports.Scenario {
	file := strings.Repeat("a line of the file\n", 200) + `print("zebra crossing")` + "\n"
	shared := said("system", "")
	shared.SameAs = []int{1, 1}
	s := scenario("agent/repair-a-project-with-a-rather-long-name", reports.Passed, 4)
	s.Steps = append(s.Steps, reports.Step{
		Line: 3, Text: "! exec cat .env", Stderr: "refused [secret-read]", Exits: []string{"exit status 1"},
	})
	s.Calls = []reports.Call{{Line: 2, Tool: "ask", Arguments: "{}", Result: `{"note":"say \"hi\" to \u003cb\u003e"}`}}
	s.Exchanges = []reports.Exchange{
		turn(0, parts{said("system", "Be brief."), said("user", "Fix it.")},
			called("c1", "read_file", `{"path":"a.py"}`), called("c2", "list_files", `{}`)),
		turn(0, parts{shared, said("user", "Other.")},
			called("c1", "write_file", `{"text":"x\ny","n":12345678901234567890}`)),
		turn(1, parts{returned("c2", "a.py"), returned("c1", file)}, said("assistant", "Fixed.")),
		turn(3, parts{returned("c2", "(shortened)"), said("user", "More.")}, said("assistant", "Half of")),
	}
	last := &s.Exchanges[3]
	last.Spend = reports.Spend{Unpriced: 1, Unmetered: 1}
	last.Turn.Finish, last.Turn.Dropped, last.Turn.Repeated = "", 2, 5
	return s
}

func TestThePageShowsAConversation(t *testing.T) {
	b := open(t, run(agentRun()))
	assert.Equal(t, []string{"Calls read_file, list_files", "Calls write_file", "Fixed.", "unfinishedHalf of"},
		b.Texts(".gist"))
	figures := b.Texts(".turn .figures")
	assert.Contains(t, figures[0], "1,000 in (75% cached), 20 out"+"$0.010000")
	assert.Contains(t, figures[3], "tokens unknown"+"cost unknown")
	assert.Equal(t, []string{
		"Model calls read_file" + "result in 3", "Model calls list_files" + "result in 3",
		"Model calls write_file" + "no result was sent back",
	}, b.Texts(".call > .speaker"))
	assert.Equal(t, []string{
		"Result of list_files{}", `Result of read_file{"path":"a.py"}`,
		"Result of list_files" + "sent again, changed" + "{}",
	}, b.Texts(".result > .speaker"))
	assert.Equal(t, []string{"x\ny", "12345678901234567890"}, b.Texts(".turn:nth-child(2) dd"))
	assert.Contains(t, b.Texts(".turn:nth-child(2) .part")[0], "Be brief.")
	assert.Equal(t, []string{
		"", "A new conversation.", "Continues 1.",
		"Continues 3, but leaves out or changes 2 earlier parts, and keeps 5.",
	}, b.Texts(".turn > .inside > :first-child"))

	assert.NotContains(t, b.Texts("#detail")[0], "data: wire")
	b.Click(".turn .raw")
	assert.Equal(t, []string{"{\n  \"temperature\": 0.25\n}", "data: wire"}, b.Texts(".raw + .pair pre"))
	assert.Equal(t, []string{"refused [secret-read]"}, b.Texts(".step + .inside pre"), "a program's output is open")
}

func TestASearchLeadsToItsMatch(t *testing.T) {
	long := scenario("long", reports.Passed, 1)
	for i := range 600 {
		long.Exchanges = append(long.Exchanges, turn(i, parts{said("user", fmt.Sprint("question-", i, "?"))}))
	}
	b := open(t, run(agentRun(), long))
	for query, want := range map[string]string{
		"ZEBRA":                   "zebra",
		`"zebra crossing"`:        "zebra crossing",
		`print("zebra`:            `print("zebra`,
		`"hi"`:                    "hi",
		`"note":"say`:             `"note": "say`,
		`hi"`:                     `hi\"`,
		"<b>":                     `\u003cb\u003e`,
		"temperature agent/other": "",
		"question-555?":           "question-555?",
		"cassette":                "", // where each exchange came from is no text of theirs
	} {
		b.Search(query)
		if want == "" {
			assert.Empty(t, b.Texts(".row"), query)
			continue
		}
		assert.Equal(t, []string{"1 of 2"}, b.Texts("#count"), query)
		assert.Equal(t, []string{want}, b.Texts("mark.current"), query)
		assert.True(t, b.InView("mark.current"), query)
	}

	b.Search("question-5")
	b.Press(kb.Enter + strings.Repeat("n", 25))
	assert.Equal(t, []string{"question-514?"}, b.Texts(".prose:has(mark.current)"), "after 5, 50 to 59 and 500 to 513")
}

func TestAnAddressSaysWhatIsShown(t *testing.T) {
	r := pageSample()
	r.Scenarios = append(r.Scenarios, agentRun())
	b := open(t, r)
	b.Click("#filters [value=passed]")
	b.Search("zebra fix")
	link := b.Fragment()
	assert.Equal(t, "#scenarios/"+agentRun().Name+"?q=zebra+fix&only=passed", link)
	b.Visit(link)
	state := func() []string {
		return testenv.Eval[[]string](b, `[$('search').value, $('count').textContent,
			String(document.querySelectorAll('[open] > .raw').length), String(Math.round($('detail').scrollTop))]`)
	}
	assert.Equal(t, []string{"zebra fix", "1 of 5", "0"}, state()[:3])

	b.Click(".turn:last-child .raw")
	b.Settle()
	before := state()
	require.Equal(t, "1", before[2])
	b.Reload()
	assert.Equal(t, before, state(), "after a reload")
	show(b, "cost")
	b.Click(".chart a")
	b.Settle()
	assert.Equal(t, []string{"chat/turns"}, b.Texts(chosenName))
	b.Back()
	b.Back()
	assert.Equal(t, before, state(), "after Back")

	b.Visit("#scenarios/chat/gone")
	assert.Empty(t, b.Texts(chosenName))
	assert.Equal(t, []string{"This page has no scenario chat/gone."}, b.Texts("#detail"))
}

func TestLinksTellNamesakesApart(t *testing.T) {
	var twins []*reports.Scenario
	for i, status := range []reports.Status{reports.Failed, reports.Passed, reports.Passed} {
		twins = append(twins, scenario("twin", status, 1))
		twins[i].File = fmt.Sprintf("suite%d/twin.txtar", i)
	}
	r := run(twins...)
	items := []reports.CoverageItem{reports.CoveredBy("ask", twins[2:])}
	r.Coverage = []reports.CoverageGroup{{Name: "tools", Items: items}}
	b := open(t, r)
	assert.NotContains(t, b.Texts("#detail")[0], "Covers")
	show(b, "coverage")
	b.Click("#matrix code")
	assert.Len(t, b.Texts("#matrix a"), 1)
	b.Click("#matrix a")
	b.Reload()
	assert.Equal(t, []string{"twin suite2/twin.txtar"}, b.Texts(chosenName))
	assert.Equal(t, []string{"ask"}, b.Texts("#detail mark.current"), "the evidence is marked")
	b.Back()
	assert.True(t, b.InView("#matrix a"), "the row is still open")
}

func TestAFailureShowsItsDifferenceAndItsCommand(t *testing.T) {
	failing := func(name, diff string) *reports.Scenario {
		s := scenario(name, reports.Failed, 0)
		s.Failure.Diff = "--- want\n+++ got\n@@ -1 +1 @@\n" + diff
		return s
	}
	same := strings.Repeat("word ", 50)
	r := run(
		failing("middle", "-"+same+"grey"+same+"\n+"+same+"gray"+same+"\n"),
		failing("it's $(odd)", "-a\n--b\n+a\r\n+-b\r\n"),
		failing("masked", "-key ***\n+key ***\n"))
	r.Scenarios[0].Failure.Rerun = "retake eval --timeout 1s a.txtar"
	b := open(t, r)
	assert.Equal(t, []string{"e", "a"}, b.Texts(".differs"))
	assert.Equal(t, []string{"retake eval --timeout 1s a.txtar"}, b.Texts(".rerun pre"))
	b.Press("j")
	assert.Equal(t, []string{`\r`, `\r`}, b.Texts(".added .differs"))
	assert.Equal(t, []string{"Where the − line has nothing, the + line has a carriage return."}, b.Texts(".diff + p"))
	assert.Equal(t, []string{`retake eval 'scenarios/it'\''s $(odd).txtar'`}, b.Texts(".rerun pre"))
	b.Press("j")
	assert.Contains(t, b.Texts(".diff + p")[0], "a secret")
}

func TestNoModelOfUnknownCostIsHidden(t *testing.T) {
	s := scenario("models", reports.Passed, 12)
	for i := range 13 {
		e := turn(0, nil)
		e.Model = fmt.Sprint("m", i)
		s.Exchanges = append(s.Exchanges, e)
	}
	s.Exchanges[12].Spend = reports.Spend{Unpriced: 1, Unmetered: 1}
	b := open(t, run(s))
	show(b, "cost")
	assert.Contains(t, b.Texts(".chart tr"), "m12"+"1"+"unknown"+"unknown")
	b.Click(".chart .more")
	assert.Contains(t, b.Texts(".chart tr"), "m11"+"1,020"+"$0.010000")
}

func TestThePageFitsEachScreen(t *testing.T) {
	r := liveSample()
	r.Scenarios = append(r.Scenarios, append(pageSample().Scenarios, agentRun())...)
	r.Coverage, r.Baseline = pageSample().Coverage, pageSample().Baseline
	b := open(t, r)
	for _, screen := range testenv.Screens {
		b.Resize(screen.Width, screen.Height)
		b.Visit("#scenarios/" + agentRun().Name)
		assert.True(t, b.InView("#detail h2"), screen.Name)
		unfold(b)
		assert.Empty(t, b.LayoutFaults(), screen.Name)
		if b.InView("#close") {
			b.Click("#close")
			b.Settle()
		}
		assert.True(t, b.InView(chosenName), screen.Name)
		for _, view := range []string{"coverage", "cost", "live", "baseline", "scenarios"} {
			show(b, view)
			assert.Empty(t, b.LayoutFaults(), "%s, %s", screen.Name, view)
		}
	}

	b.Resize(testenv.Phone.Width, testenv.Phone.Height)
	b.Visit("")
	b.Click("#row-1")
	assert.True(t, b.InView("#detail .failure b"))
	b.Back()
	assert.True(t, b.InView("#row-0"), "Back closes the details")
}

func TestThePageOfTheFirstReleasesReport(t *testing.T) {
	r, err := reports.Load("../harness/testdata/first-release/report.json")
	require.NoError(t, err)
	b := open(t, r)
	unfold(b)
	require.NotEmpty(t, r.Scenarios[0].Exchanges)
	assert.Len(t, b.Texts(".exchange + .inside pre"), 2*len(r.Scenarios[0].Exchanges))
}
