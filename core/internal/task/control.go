package task

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/retake-harness/retake/internal/versioned"
)

// A task is waited for and cancelled through its folder, so that any process can do it, whichever runs the task.

const (
	cancelFile = "cancel"
	resultFile = "result.json"
	pollEvery  = 25 * time.Millisecond
)

// cancellable returns a context that also ends if [Store.Cancel] is called for the record.
func (r *Record) cancellable(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		defer cancel()
		poll(ctx, 4*pollEvery, func() bool {
			_, err := os.Stat(r.path(cancelFile))
			return err == nil
		})
	}()
	return ctx, cancel
}

// poll returns once done holds or ctx has ended.
func poll(ctx context.Context, interval time.Duration, done func() bool) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for !done() {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// Cancel asks a running task to stop. It does nothing to one that has ended.
func (s Store) Cancel(id string) error {
	if !s.isRunning(id) {
		return nil
	}
	return os.WriteFile(filepath.Join(s.folder(id), cancelFile), nil, 0o600)
}

// Wait returns a task's status once it is not running, or ctx has ended.
func (s Store) Wait(ctx context.Context, id string) Status {
	poll(ctx, pollEvery, func() bool { return !s.isRunning(id) })
	return s.Status(id)
}

// A savedResult is what the caller of a task's last run was given, or would have been.
type savedResult struct {
	Version int             `json:"version"`
	Result  json.RawMessage `json:"result"`
}

// SaveResult keeps a run's result for [Store.Result], until the next run begins.
func (r *Record) SaveResult(result json.RawMessage) error {
	return versioned.Write(r.path(resultFile), savedResult{formatVersion, result})
}

// Result returns that of a task's last run, or nil if it has none: it may be running, or have died.
func (s Store) Result(id string) (json.RawMessage, error) {
	var saved savedResult
	err := versioned.Read(filepath.Join(s.folder(id), resultFile), formatVersion, &saved)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return saved.Result, err
}
