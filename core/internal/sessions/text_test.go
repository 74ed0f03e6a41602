package sessions

import (
	"fmt"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/trajectory"
	"github.com/retake-harness/retake/internal/pricing"
)

func TestALongTableStillAddsUp(t *testing.T) {
	rows := []Sum{newSum("row00", usage.Totals{Requests: 1, Unpriced: 1})}
	for i := 1; i < 23; i++ {
		rows = append(rows, newSum(fmt.Sprintf("row%02d", i), usage.Totals{Requests: 2, Tokens: pricing.Tokens{Input: 10}, Cost: pricing.Cent}))
	}
	costs := Costs{Sum: Sum{Requests: 45}, ByDay: rows, ByProject: rows}
	assert.Regexp(t, `\n9 earlier days +\$0.0800\+\? +17 +80\nrow09 `, costs.Text(""))
	assert.Regexp(t, `\nrow19 .*\n3 other projects +\$0.0300 +6 +30\n`, costs.Text(""))
	costs.Period.From = "2020-01-01"
	assert.NotContains(t, costs.Text(""), "earlier")
}

func TestAListSaysWhereItStands(t *testing.T) {
	for want, list := range map[string]List{
		"No sessions.\n":                                        {Warnings: []string{"sessions_root_missing"}},
		"There is nothing after 3 sessions.\n":                  {Discovered: 3, Offset: 3},
		"3 to 4 of 5 sessions. For the next, add --offset 4.\n": {Discovered: 5, Offset: 2, Returned: 2, NextOffset: new(4)},
	} {
		assert.Equal(t, want, list.Text(80))
	}
	var row Row
	row.Status, row.Title = "started", "Weed"
	assert.Contains(t, (&List{Sessions: []Row{row}}).Text(200), " (running) Weed\n")
}

func TestCostsAreShortWithoutMisleading(t *testing.T) {
	home := filepath.FromSlash("/home/al")
	sum := func(name string) Sum {
		return newSum(filepath.FromSlash(name), usage.Totals{Requests: 1, Cost: pricing.Cent / 1000})
	}
	costs := Costs{Sum: sum(""), ByProject: []Sum{sum("/home/al/shop"), sum("/home/alice")}}
	assert.Regexp(t, `\n~.shop +<\$0.0001 .*\n.home.alice `, costs.Text(home))
	assert.Contains(t, (&Costs{}).Text(home), "\nNo requests.\n")
}

func TestATasksCompactionNoticeAndFailureAreMarked(t *testing.T) {
	turn := newTurn("1", []transcript.Message{
		transcript.User("Weed."),
		{Role: transcript.RoleAssistant, Facts: transcript.Facts{Compacted: true}},
		{Role: transcript.RoleTool, Facts: transcript.Facts{Failed: true}},
		transcript.User("Go on."),
	})
	session, err := trajectory.Store{}.Assemble(trajectory.Recording{Turns: []trajectory.Turn{turn}}, trajectory.Query{})
	require.NoError(t, err)
	assert.Equal(t, 1, session.Summary.Lifetime.Compactions)
	assert.Equal(t, 4, session.Summary.PiMessages)
	assert.Equal(t,
		[]string{"### Prompt", "### Context compacted", "### Model", "### Result (failed)", "### Notice from the host"},
		regexp.MustCompile(`###.*`).FindAllString(Markdown(session), -1))
}
