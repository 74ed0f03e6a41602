package usage

import (
	"fmt"
	"log/slog"
	"strconv"
	"time"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/internal/pricing"
)

// A Bill collects the requests of one tool call.
type Bill struct {
	recorder *Recorder
	tool     string
	id       string

	// The [Recorder]'s lock guards these.
	totals   Totals
	inFlight *Record
	taskID   string
	project  string
	problem  string
}

// Open starts the bill of a call to tool, named without its "minimax_" prefix.
func (r *Recorder) Open(tool string) *Bill {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.bills++
	return &Bill{recorder: r, tool: tool, id: strconv.Itoa(r.bills), project: r.opts.Project}
}

func (bill *Bill) nextRecord(model string) Record {
	return Record{
		Timestamp: time.Now().UTC().Format(TimeLayout), SessionID: bill.recorder.sessionID, Tool: bill.tool,
		Model: model, CallID: bill.id, Request: bill.totals.Requests + 1, TaskID: bill.taskID, Project: bill.project,
	}
}

// Observer returns the observer that charges a client's requests to this bill. attempted may be nil.
func (bill *Bill) Observer(attempted func(account.Attempt)) account.Observer {
	return account.Observer{Sending: bill.sending, Refused: bill.refused, Charged: bill.Charge, Attempted: attempted}
}

// sending saves a request as pending. If the process dies before its outcome, the next one logs it as interrupted.
func (bill *Bill) sending(model string) {
	bill.recorder.mu.Lock()
	defer bill.recorder.mu.Unlock()
	record := bill.nextRecord(model)
	record.Unmetered, record.Interrupted = true, true
	bill.inFlight = &record
	bill.recorder.pending.save(bill.recorder.opts.CostLog, record)
}

// refused drops the pending record of a request that the API turned down, and so did not charge for.
func (bill *Bill) refused() {
	bill.recorder.mu.Lock()
	defer bill.recorder.mu.Unlock()
	if bill.inFlight != nil {
		bill.recorder.pending.remove(*bill.inFlight)
		bill.inFlight = nil
	}
}

// WorkedIn names the call's working directory, which is the project of the bill's later records.
// Until then that is [Options.Project]. The most used one is the session's project.
func (bill *Bill) WorkedIn(directory string) {
	bill.recorder.mu.Lock()
	defer bill.recorder.mu.Unlock()
	bill.project = directory
	bill.recorder.projects[directory]++
}

// SetTaskID adds the id of a job at MiniMax to the bill's pending and later records, so that the log can lead
// back to it.
func (bill *Bill) SetTaskID(id string) {
	bill.recorder.mu.Lock()
	defer bill.recorder.mu.Unlock()
	bill.taskID = id
	if bill.inFlight != nil {
		bill.inFlight.TaskID = id
		bill.recorder.pending.save(bill.recorder.opts.CostLog, *bill.inFlight)
	}
}

// Charge appends one request to the cost log, and returns once it is there.
func (bill *Bill) Charge(charge account.Charge) {
	bill.recorder.mu.Lock()
	defer bill.recorder.mu.Unlock()
	record := bill.nextRecord(charge.Model)
	record.Tokens, record.Cost = charge.Tokens, charge.Cost
	record.Unmetered, record.Interrupted = charge.Unmetered, charge.Interrupted
	if charge.Cost != nil && charge.Tokens.Cached > 0 {
		uncached := pricing.Tokens{Input: charge.Tokens.Input, Output: charge.Tokens.Output}
		if full := bill.recorder.opts.Prices().Cost(charge.Model, uncached); full != nil {
			record.CacheSaved = max(*full-*charge.Cost, 0)
		}
	}
	bill.add(record)
}

// add counts a record and appends it to the cost log or, if that fails, leaves it pending. The caller holds the lock.
func (bill *Bill) add(record Record) {
	r := bill.recorder
	bill.inFlight = nil
	bill.totals.Add(record.totals())
	r.totals.Add(record.totals())
	r.recent = last(append(r.recent, record), recentRecords)
	r.unwritten = append(r.unwritten, record)
	err := r.flush()
	if err == nil {
		return
	}
	bill.problem = fmt.Sprintf("the cost log cannot be written: %v; fix that or set MINIMAX_COST_LOG", err)
	if r.pending.save(r.opts.CostLog, record) {
		bill.problem += ", and what is missing from the cost log is added later"
	}
	r.problem = bill.problem
	slog.Error(bill.problem)
}

// Totals returns what the call has used so far.
func (bill *Bill) Totals() Totals {
	bill.recorder.mu.Lock()
	defer bill.recorder.mu.Unlock()
	return bill.totals
}

// Spend is the part of a tool's result that says what the call cost.
type Spend struct {
	Tokens    pricing.Tokens `json:"tokensUsed"`
	Cost      *pricing.USD   `json:"cost"` // null if unknown
	Unmetered int            `json:"unmeteredRequests,omitempty"`
	CostNote  string         `json:"costNote,omitempty"`
}

// Spend returns what the call has cost so far.
func (bill *Bill) Spend() Spend {
	bill.recorder.mu.Lock()
	defer bill.recorder.mu.Unlock()
	t := bill.totals
	spend := Spend{Tokens: t.Tokens, Cost: &t.Cost, Unmetered: t.Unmetered}
	switch {
	case t.Unpriced > 0:
		spend.Cost, spend.CostNote = nil, "the price is unknown; MINIMAX_PRICES can supply a model's"
	case t.Unmetered > 0 && t.Unmetered == t.Requests:
		spend.Cost, spend.CostNote = nil, "the cost is unknown: the API stated no usage"
	}
	if bill.problem != "" {
		spend.CostNote = bill.problem
	}
	return spend
}

// WholeCost returns the cost, or nil if that leaves out any request.
func (s Spend) WholeCost() *pricing.USD {
	if s.Unmetered > 0 {
		return nil
	}
	return s.Cost
}
