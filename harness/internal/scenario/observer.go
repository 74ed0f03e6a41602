package scenario

import (
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/retake-harness/retake/harness/internal/coverage"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/worker"
)

// An observer watches what the program under test produces:
// for coverage and, in a run with a fault, for how it takes that.
type observer struct {
	trial       Trial
	traffic     *traffic
	credentials *credentials

	hits          coverage.Hits
	reportedFault bool   // it returned an error after the fault
	leak          string // where a key showed
}

// observeResult takes the outcome of a tool call or a program.
func (o *observer) observeResult(failed bool, stdout, stderr string) {
	o.searchForKeys(stdout+stderr, "its output")
	o.hits.AddSeen(o.trial.Suite.Coverage, stdout+stderr)
	if !o.trial.faulted() {
		return
	}
	number, _ := o.traffic.faultedRequest()
	if number > 0 && (failed || o.trial.Suite.Faults.ReportsError(stdout)) {
		o.reportedFault = true
	}
}

func (o *observer) observeExchange(exchange proxy.Exchange, bill proxy.Bill) {
	groups := o.trial.Suite.Coverage
	o.hits.AddSeen(groups, exchange.Request.Body)
	if len(groups) > 0 && bill.Tokens.Total() > 0 {
		o.hits.AddPrices(groups, o.traffic.prices.FiguresUsed(bill.Model, bill.Tokens))
	}
}

func (o *observer) searchForKeys(text, where string) {
	for marker := range o.credentials.markers {
		if strings.Contains(text, marker) {
			o.leak = where
		}
	}
}

// searchFilesForKeys reads the folders within the scenario's. The files directly in that are our own.
func (o *observer) searchFilesForKeys(dir string) {
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && filepath.Dir(path) != dir {
			o.searchForKeys(worker.ReadStart(path), "the file "+strings.TrimPrefix(path, dir))
		}
		return nil
	})
}
