package usage

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/jsonl"
)

// A journal holds the records that a process owes the cost log: one for each request in flight,
// and any that the log refused. The process locks a file there for as long as it lives, so that
// a later one can tell when to book what it left.
type journal struct {
	prefix string // of its files; empty if the folder cannot be used
	lock   *flock.Flock
}

// A debt is one file of a journal.
type debt struct {
	CostLog string `json:"costLog"`
	Record  Record `json:"record"`
}

func (o Options) journalDir() string { return filepath.Join(o.StateDir, "running") }

// openJournal also returns the first millisecond, from started on, that no running process has as its session id.
func openJournal(dir string, started time.Time) (journal, time.Time) {
	if os.MkdirAll(dir, 0o700) != nil {
		return journal{}, started
	}
	for ; ; started = started.Add(time.Millisecond) {
		prefix := filepath.Join(dir, strconv.FormatInt(started.UnixMilli(), 10))
		lock := flock.New(prefix + ".lock")
		switch locked, err := lock.TryLock(); {
		case err != nil:
			return journal{}, started
		case locked:
			return journal{prefix, lock}, started
		}
	}
}

func (j journal) file(r Record) string {
	return fmt.Sprintf("%s.%s-%06d.json", j.prefix, r.CallID, r.Request)
}

// owe stores a record in place of any earlier one for the same request, and reports whether it could.
func (j journal) owe(costLog string, r Record) bool {
	data, err := jsonenc.Marshal(debt{costLog, r})
	return j.prefix != "" && err == nil && os.WriteFile(j.file(r), data, 0o600) == nil
}

func (j journal) forget(r Record) {
	if j.prefix != "" {
		_ = os.Remove(j.file(r))
	}
}

// Settle books what ended processes still owed the cost log.
func (o Options) Settle() {
	entries, _ := os.ReadDir(o.journalDir())
	debts := map[string][]string{}
	for _, entry := range entries {
		if owner, _, _ := strings.Cut(entry.Name(), "."); filepath.Ext(entry.Name()) == ".json" {
			debts[owner] = append(debts[owner], filepath.Join(o.journalDir(), entry.Name()))
		} else if _, listed := debts[owner]; !listed {
			debts[owner] = nil
		}
	}
	for owner, files := range debts {
		lock := flock.New(filepath.Join(o.journalDir(), owner+".lock"))
		if ended, _ := lock.TryLock(); !ended {
			continue
		}
		err := o.pay(files)
		_ = lock.Close()
		if err != nil {
			slog.Error("earlier requests still wait for the cost log; fix it or set MINIMAX_COST_LOG", "error", err)
			return
		}
		_ = os.Remove(lock.Path())
	}
}

// pay appends each debt to the log that it is owed to or, if that still fails, to the present one.
func (o Options) pay(files []string) error {
	for _, file := range files {
		var d debt
		if data, err := os.ReadFile(file); err == nil && json.Unmarshal(data, &d) == nil {
			if jsonl.Append(d.CostLog, d.Record) != nil {
				if err := jsonl.Append(o.CostLog, d.Record); err != nil {
					return err
				}
			}
		}
		if err := os.Remove(file); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return nil
}
