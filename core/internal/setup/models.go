package setup

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"text/tabwriter"

	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/pricing"
)

// A PriceList gives the prices in force for some models, in dollars per million tokens.
type PriceList struct {
	Date    string          `json:"pricesDate"`
	Default string          `json:"defaultModel"`
	Models  []pricing.Model `json:"models"` // an unknown price is null
}

// ListPrices prices the given models.
func ListPrices(table *pricing.Table, defaultModel string, ids []string) *PriceList {
	list := &PriceList{Date: table.Date, Default: defaultModel, Models: []pricing.Model{}}
	for _, id := range ids {
		listed, _ := table.Lookup(id)
		row := listed
		row.ID = id
		row.Rates, _ = table.Rates(id, 0)
		if listed.LongContext != nil {
			rates, _ := table.Rates(id, math.MaxInt64)
			row.LongContext = &pricing.Tier{AboveTokens: listed.LongContext.AboveTokens, Rates: rates}
		}
		if price(row.Input) != price(listed.Input) || price(row.Output) != price(listed.Output) {
			row.Source = "override"
		}
		list.Models = append(list.Models, row)
	}
	return list
}

// Text returns the list as a table.
func (l *PriceList) Text() string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Model\tInput\tCache read\tOutput\tContext\tPrice source")
	write := func(name string, rates pricing.Rates, context, source string) {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\n",
			name, price(rates.Input), price(rates.CacheRead), price(rates.Output), context, cmp.Or(source, "none"))
	}
	for _, model := range l.Models {
		name := usage.Printable(model.ID)
		context := "unknown"
		if strings.EqualFold(model.ID, l.Default) {
			name += " (default)"
		}
		if model.ContextTokens > 0 {
			context = usage.Grouped(model.ContextTokens)
		}
		write(name, model.Rates, context, model.Source)
		if tier := model.LongContext; tier != nil {
			write("  above "+usage.Grouped(tier.AboveTokens)+" in", tier.Rates, "", model.Source)
		}
	}
	_ = table.Flush()
	fmt.Fprintf(&out, "\nDollars per million tokens, as of %s. MINIMAX_PRICES adds to them or replaces them.\n", l.Date)
	return out.String()
}

// price writes a rate exactly, with at least two decimals.
func price(rate *pricing.USD) string {
	switch {
	case rate == nil:
		return "unknown"
	case *rate%pricing.Cent == 0:
		return rate.Dollars(2)
	}
	return "$" + rate.String()
}
