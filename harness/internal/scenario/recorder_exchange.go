package scenario

import (
	"strings"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/reports"
)

// maxSaid takes the place of [maxShown] in an exchange with a model, of which a report holds each text only once.
const maxSaid = 128 << 10

func (r *recorder) addExchange(exchange proxy.Exchange, bill proxy.Bill) {
	request, response := exchange.Scrubbed, exchange.Response
	shown := reports.Exchange{
		Upstream:    request.Upstream,
		Method:      request.Method,
		Path:        request.URL.RequestURI(),
		Status:      response.Status,
		Source:      string(exchange.Source),
		DurationMs:  reports.Millis(exchange.Duration),
		Model:       bill.Model,
		Spend:       bill.Spend(),
		CostUnknown: r.shown(bill.Unknown),
	}
	turn, abridged := r.conversations.Add(len(r.result.Exchanges)+1, request.ForModel(), response.Body)
	if len(request.Body) <= maxShown {
		abridged = request.Body
	}
	limit := maxShown
	if turn != nil {
		limit = maxSaid
		shown.Turn = r.shownTurn(turn)
	}
	shown.Request = r.cut(abridged, limit)
	shown.Response = r.cut(response.Body, limit)
	r.result.Exchanges = append(r.result.Exchanges, shown)
	r.result.Add(bill.Spend())
}

// shownTurn cuts a turn's texts. It copies the rest, so as to let go of the bodies that they were a part of.
func (r *recorder) shownTurn(turn *reports.Turn) *reports.Turn {
	for _, parts := range [][]reports.MessagePart{turn.Added, turn.Parts} {
		for i := range parts {
			part := &parts[i]
			if part.Kind == reports.OtherPart {
				part.Text = r.shown(part.Text) // mostly base64
			} else {
				part.Text = r.cut(part.Text, maxSaid)
			}
			part.Role, part.Label, part.CallID = r.shown(part.Role), r.shown(part.Label), r.shown(part.CallID)
		}
	}
	for i, name := range turn.Tools {
		turn.Tools[i] = strings.Clone(name)
	}
	turn.Finish, turn.Error = r.shown(turn.Finish), r.shown(turn.Error)
	return turn
}
