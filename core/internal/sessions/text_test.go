package sessions

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/core/internal/usage"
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
