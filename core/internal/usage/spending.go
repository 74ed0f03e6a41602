package usage

import (
	"cmp"

	"github.com/valyala/fastjson"

	"github.com/retake-harness/retake/internal/jsonl"
)

// A Slot is what the requests of one sum have in common. Its Project is empty if that is not known.
type Slot struct{ Day, Tool, Model, Project string }

// spendingPart sums a run of the cost log's lines.
type spendingPart struct {
	Period
	sums map[sessionSlot]Totals
}

// A sessionSlot has the session of lines that name no project.
type sessionSlot struct {
	Slot
	session string
}

// Add implements [jsonl.ObjectPart].
func (p *spendingPart) Add(object *fastjson.Value) bool {
	line, ok := parseLine(object)
	if !ok || !p.Contains(line.day) {
		return ok
	}
	key := sessionSlot{Slot: Slot{string(line.day), string(line.tool), string(line.model), string(line.project)}}
	if key.Project == "" {
		key.session = string(line.session)
	}
	line.Add(p.sums[key])
	p.sums[key] = line.Totals
	return true
}

// Spending sums the same lines as [Options.Savings], and returns how many it skipped.
// A line from before the log named projects has that of its session in the session log.
func (o Options) Spending(period Period) (sums map[Slot]Totals, skipped int, err error) {
	o.Settle()
	history, _ := o.History() // without it, those projects are unknown
	projects := map[string]string{}
	for _, session := range history.Sessions {
		projects[session.SessionID] = session.Project
	}
	sums = map[Slot]Totals{}
	skipped, err = jsonl.FoldFile(o.CostLog, func() *spendingPart {
		return &spendingPart{period, map[sessionSlot]Totals{}}
	}, func(part *spendingPart) {
		for key, totals := range part.sums {
			key.Project = cmp.Or(key.Project, projects[key.session])
			totals.Add(sums[key.Slot])
			sums[key.Slot] = totals
		}
	})
	return sums, skipped, unreadableCostLog(err)
}
