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

// A pendingStore holds, as a file each, the records of this process that are not yet in the cost log:
// one for each request in flight, and any that the log refused. The process locks a file beside them
// for as long as it lives, so that a later one can tell when to log what it left.
// The zero value stores nothing.
type pendingStore struct {
	prefix string // of its files; empty if the folder cannot be used
	lock   *flock.Flock
}

// A pendingRecord is one file of a [pendingStore].
type pendingRecord struct {
	CostLog string `json:"costLog"` // the log that it is meant for
	Record  Record `json:"record"`
}

func (o Options) pendingDir() string { return filepath.Join(o.StateDir, "running") }

// openPending also returns the first millisecond, from started on, that no running process has as its session id.
func openPending(dir string, started time.Time) (pendingStore, time.Time) {
	if os.MkdirAll(dir, 0o700) != nil {
		return pendingStore{}, started
	}
	for ; ; started = started.Add(time.Millisecond) {
		prefix := filepath.Join(dir, strconv.FormatInt(started.UnixMilli(), 10))
		lock := flock.New(prefix + ".lock")
		switch locked, err := lock.TryLock(); {
		case err != nil:
			return pendingStore{}, started
		case locked:
			return pendingStore{prefix, lock}, started
		}
	}
}

func (p pendingStore) file(r Record) string {
	return fmt.Sprintf("%s.%s-%06d.json", p.prefix, r.CallID, r.Request)
}

// save stores a record in place of any earlier one for the same request, and reports whether it could.
func (p pendingStore) save(costLog string, r Record) bool {
	if p.prefix == "" {
		return false
	}
	data := jsonenc.Text(pendingRecord{costLog, r})
	return os.WriteFile(p.file(r), []byte(data), 0o600) == nil
}

func (p pendingStore) remove(r Record) {
	if p.prefix != "" {
		_ = os.Remove(p.file(r))
	}
}

// Settle moves the pending records of ended processes into the cost log. What it cannot move stays for the next call.
func (o Options) Settle() {
	for owner, files := range pendingFiles(o.pendingDir()) {
		lock := flock.New(filepath.Join(o.pendingDir(), owner+".lock"))
		if ended, _ := lock.TryLock(); !ended {
			continue
		}
		err := o.logPending(files)
		_ = lock.Close()
		if err != nil {
			slog.Error("earlier requests still wait for the cost log; fix it or set MINIMAX_COST_LOG", "error", err)
			return
		}
		_ = os.Remove(lock.Path())
	}
}

// pendingFiles lists the records in dir by the process that wrote them. One that left only its lock has none.
func pendingFiles(dir string) map[string][]string {
	entries, _ := os.ReadDir(dir)
	byOwner := map[string][]string{}
	for _, entry := range entries {
		owner, _, _ := strings.Cut(entry.Name(), ".")
		files := byOwner[owner]
		if filepath.Ext(entry.Name()) == ".json" {
			files = append(files, filepath.Join(dir, entry.Name()))
		}
		byOwner[owner] = files
	}
	return byOwner
}

// logPending appends each file's record to the log that it is meant for or, if that still fails,
// to the present one. Then it removes the file, as it does one that a kill left torn.
func (o Options) logPending(files []string) error {
	for _, file := range files {
		var pending pendingRecord
		data, err := os.ReadFile(file)
		readable := err == nil && json.Unmarshal(data, &pending) == nil
		if readable {
			err = jsonl.Append(pending.CostLog, pending.Record)
			if err != nil {
				err = jsonl.Append(o.CostLog, pending.Record)
			}
			if err != nil {
				return err
			}
		}
		if err := os.Remove(file); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return nil
}
