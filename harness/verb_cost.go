package harness

import (
	"errors"
	"flag"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/reports"
)

func (s *scenario) cost(_ bool, args []string) error {
	knownOnly := false
	args, err := parseFlags(args, func(f *flag.FlagSet) {
		f.BoolVar(&knownOnly, "known", false, "")
		f.Func("prices", "", s.addPrices)
	})
	if err != nil {
		return err
	}
	if len(args) == 1 {
		args = []string{"==", args[0]}
	}
	if len(args) != 2 {
		return errUsage
	}
	op, operand := args[0], strings.TrimPrefix(args[1], "$")
	if s.opts.Mode == proxy.Live && op == "==" {
		s.result.Checks--
		return nil // an exact figure belongs to one recording
	}
	total, whyUnknown := s.spendSoFar()
	amount := total.Cost.String()
	if whyUnknown != "" && !knownOnly {
		if operand != "unknown" {
			return fmt.Errorf(`the cost is unknown, because of %s. Write "cost unknown" to expect that, `+
				`or "cost -known" to check the other requests`, whyUnknown)
		}
		amount = `"unknown"`
	}
	err = check(false, "the metered cost", gjson.Parse(amount), []string{op, operand}, "")
	if m, ok := errors.AsType[*mismatch](err); ok {
		used := total.Tokens
		m.actual += fmt.Sprintf(" for %d tokens in (%d cached, %d written to the cache) and %d out",
			used.Input, used.Cached, used.CacheWrite, used.Output)
	}
	return err
}

func (s *scenario) addPrices(file string) error {
	prices, err := s.prices.WithFile(s.ts.MkAbs(file))
	if err == nil {
		s.prices = prices
	}
	return err
}

// spendSoFar totals the exchanges that no fault spoiled, and names the first whose cost is unknown.
func (s *scenario) spendSoFar() (total reports.Spend, whyUnknown string) {
	for i, exchange := range s.proxy.Exchanges() {
		if exchange.Source == proxy.FromFault {
			continue
		}
		bill := exchange.Bill(s.prices)
		total.Add(spendOf(bill))
		if bill.Unknown != "" && whyUnknown == "" {
			whyUnknown = fmt.Sprintf("request %d (%s): %s", i+1, exchange.Request.URL.Path, bill.Unknown)
		}
	}
	return total, whyUnknown
}

func spendOf(bill proxy.Bill) reports.Spend {
	spend := reports.Spend{Tokens: bill.Tokens, Cost: bill.Cost}
	if bill.Unknown != "" {
		spend.Unpriced = 1
	}
	if bill.Unmetered {
		spend.Unmetered = 1
	}
	return spend
}
