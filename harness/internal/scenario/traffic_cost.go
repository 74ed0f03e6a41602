package scenario

import (
	"errors"
	"flag"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/reports"
)

func (t *traffic) cost(_ bool, args []string) error {
	knownOnly := false
	args, err := script.ParseFlags(args, func(f *flag.FlagSet) {
		f.BoolVar(&knownOnly, "known", false, "")
		f.Func("prices", "", t.addPrices)
	})
	if err != nil {
		return err
	}
	if len(args) == 1 {
		args = []string{"==", args[0]}
	}
	if len(args) != 2 {
		return script.ErrUsage
	}
	op, operand := args[0], strings.TrimPrefix(args[1], "$")
	if t.mode == proxy.Live && op == "==" {
		return nil // an exact figure belongs to one recording
	}
	t.shell.CountCheck()
	total := t.spendSoFar()
	amount := total.Cost.String()
	if total.whyUnknown != "" && !knownOnly {
		if operand != "unknown" {
			return fmt.Errorf(`the cost is unknown, because of %s. Write "cost unknown" to expect that, `+
				`or "cost -known" to check the other requests`, total.whyUnknown)
		}
		amount = `"unknown"`
	}
	err = check.Value{Result: gjson.Parse(amount), Name: "the metered cost"}.Test(false, op, operand)
	if m, ok := errors.AsType[*check.Mismatch](err); ok {
		used := total.Tokens
		m.Actual += fmt.Sprintf(" for %d tokens in (%d cached, %d written to the cache) and %d out",
			used.Input, used.Cached, used.CacheWrite, used.Output)
	}
	return err
}

func (t *traffic) addPrices(file string) error {
	prices, err := t.prices.WithFile(t.shell.Path(file))
	if err == nil {
		t.prices, t.settled = prices, subtotal{}
	}
	return err
}

// A subtotal is the spend of the first exchanges, without those that got a fault.
type subtotal struct {
	reports.Spend
	exchanges  int
	whyUnknown string // names the first whose cost is unknown
}

// spendSoFar meters only the exchanges that had not ended, with all before them, when it was last called.
func (t *traffic) spendSoFar() subtotal {
	total := t.settled
	for i, exchange := range t.proxy.ExchangesFrom(total.exchanges) {
		total.exchanges++
		if exchange.Source != proxy.FromFault {
			bill := exchange.Bill(t.prices)
			total.Add(bill.Spend())
			if bill.Unknown != "" && total.whyUnknown == "" {
				total.whyUnknown = fmt.Sprintf("request %d (%s): %s", i+1, exchange.Request.URL.Path, bill.Unknown)
			}
		}
		if exchange.Ended && i == t.settled.exchanges {
			t.settled = total
		}
	}
	return total
}
