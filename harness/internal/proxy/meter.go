package proxy

import (
	"cmp"
	"fmt"
	"net/http"
	"path"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/dialect"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/reports"
)

// A Bill is what one exchange cost. Its zero value is that of one in which no model worked.
type Bill struct {
	Model     string
	Tokens    pricing.Tokens
	Cost      pricing.USD // zero if it is unknown
	Unknown   string      // if set, why the cost is unknown
	Unmetered bool        // it is unknown because the usage is
}

// Spend returns the bill as a report counts it.
func (b Bill) Spend() reports.Spend {
	spend := reports.Spend{Tokens: b.Tokens, Cost: b.Cost}
	if b.Unknown != "" {
		spend.Unpriced = 1
	}
	if b.Unmetered {
		spend.Unmetered = 1
	}
	return spend
}

const addPrice = "add it under prices in retake.yaml"

// Bill meters an exchange from the wire, without trusting the program.
func (e Exchange) Bill(prices *pricing.Table) Bill {
	request := e.Request.ForModel()
	if e.lost && dialect.Of(request) != nil {
		return Bill{Unknown: "the upstream took the request, and gave no answer that can be read", Unmetered: true}
	}
	if e.Source == FromNowhere {
		return Bill{}
	}
	usage, stated := dialect.ReadUsage(request, e.Response.Body)
	usage.Model = strings.Clone(usage.Model) // the clone lets go of the request
	// No model works on nothing: a gateway that does not count states zeros.
	if stated && usage.Tokens.Total() > 0 {
		return price(usage, prices)
	}
	if e.Response.Status >= http.StatusMultipleChoices || dialect.Of(request) == nil {
		return Bill{}
	}
	return Bill{Model: usage.Model, Unknown: e.whyUnmetered(), Unmetered: true}
}

func (e Exchange) whyUnmetered() string {
	request := e.Request.ForModel()
	switch {
	case e.Response.Status == 0:
		return "the model had not answered"
	case e.Response.End != cassette.Complete:
		return "the reply broke off before its usage"
	case dialect.OmitsUsage(request):
		return "the stream has no usage, since the request does not set stream_options.include_usage"
	}
	return "the reply has no usage that can be read"
}

// price turns usage into a bill. If any part has no price, the whole cost is unknown.
func price(usage dialect.Usage, prices *pricing.Table) Bill {
	bill := Bill{Model: usage.Model, Tokens: usage.Tokens}
	row, _ := prices.Lookup(usage.Model)
	cost := prices.Cost(usage.Model, usage.Tokens)
	searches := row.SearchCost(usage.Searches)
	switch {
	case usage.Model == "":
		bill.Unknown = "neither the request nor the reply names the model"
	case cost == nil:
		bill.Unknown = fmt.Sprintf("model %q has no price; %s", usage.Model, addPrice)
	case searches == nil:
		bill.Unknown = fmt.Sprintf("model %q has no webSearch price; %s", usage.Model, addPrice)
	case usage.Terms != "" && row.Source != pricing.Override:
		bill.Unknown = fmt.Sprintf("model %q has no price for %s; %s", usage.Model, usage.Terms, addPrice)
	case !answeredAtItsPrice(usage, *cost, prices) && row.Source != pricing.Override:
		bill.Unknown = fmt.Sprintf("model %q has no price for a reply by %q; %s", usage.Model, usage.Answered, addPrice)
	case usage.Extra != "":
		bill.Unknown = "the reply holds " + usage.Extra + ", which is billed on top of its usage"
	default:
		bill.Cost = *cost + *searches
	}
	return bill
}

// answeredAtItsPrice reports whether the model that the reply names, if any, costs what the one that was asked for does.
// A name without a price must be a longer or shorter form of that one's.
func answeredAtItsPrice(usage dialect.Usage, cost pricing.USD, prices *pricing.Table) bool {
	if usage.Answered == "" {
		return true
	}
	bare := func(model string) string { return strings.ToLower(path.Base(model)) } // without a gateway's prefix
	asked, answered := bare(usage.Model), bare(usage.Answered)
	if other := cmp.Or(prices.Cost(usage.Answered, usage.Tokens), prices.Cost(answered, usage.Tokens)); other != nil {
		return *other == cost
	}
	return strings.HasPrefix(answered, asked) || strings.HasPrefix(asked, answered)
}
