// Package telemetry records the outcome of each tool call in local monthly logs, and digests them.
// Nothing is sent anywhere.
package telemetry

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/rules"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/jsonl"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/redact"
)

// A kind of record goes to the files named KIND-YYYY-MM.jsonl.
type kind string

const (
	successes kind = "success"
	failures  kind = "failures"
	retries   kind = "retries"
	steps     kind = "steps"
)

// The bounds on a record's texts, in bytes.
const (
	maxLabel   = 200  // a model, a project, or the message of a retry
	maxDetail  = 1000 // a folder, or the summary of the arguments
	maxMessage = 2000
)

// A Log writes one session's records. It is safe for concurrent use.
type Log struct {
	Dir       string
	SessionID string
	Key       string // masked wherever it appears, whatever its shape

	warn sync.Once
}

// A Call is a tool call in progress.
type Call struct {
	log     *Log
	tool    string
	started time.Time

	mu     sync.Mutex
	failed []account.Attempt // of the request that is being retried
}

// An Outcome is how a call ended.
type Outcome struct {
	Err        error // nil for a success; its message must hold no prompt and no model output
	Arguments  json.RawMessage
	Model      string
	Directory  string
	Iterations int
	Tokens     pricing.Tokens
	StepErrors []error // of edits and commands within a task
	Progress   *Progress
}

// Progress is how far a task had come when it reached a limit, without anything that the model wrote.
type Progress struct {
	StillProgressing bool `json:"stillProgressing"`
	FilesModified    int  `json:"filesModified"`
}

type header struct {
	Timestamp string `json:"timestamp"`
	SessionID string `json:"sessionId"`
	Tool      string `json:"tool"`
}

// A callRecord is a line of the success log or, with the fields from Category on, of the failure log.
type callRecord struct {
	header
	DurationMS int64          `json:"durationMs"`
	Model      string         `json:"model,omitempty"`
	Caller     string         `json:"callerProject"`
	Iterations int            `json:"iterationsUsed,omitempty"`
	Tokens     pricing.Tokens `json:"tokensUsed,omitzero"`

	Category    Category  `json:"category,omitempty"`
	Message     string    `json:"errorMessage,omitempty"`
	Input       string    `json:"inputSummary,omitempty"`
	Directory   string    `json:"workingDirectory,omitempty"`
	Fingerprint string    `json:"fingerprint,omitempty"`
	Progress    *Progress `json:"diagnostics,omitempty"`
}

// A retryRecord is one failed attempt. Succeeded says whether its request did, in the end.
type retryRecord struct {
	header
	Attempt   int      `json:"attempt"`
	Succeeded bool     `json:"succeeded"`
	Category  Category `json:"errorCategory"`
	Message   string   `json:"errorMessage"`
}

// A stepRecord has no message, which would quote the model's command or the user's file.
type stepRecord struct {
	header
	Caller   string   `json:"callerProject"`
	Category Category `json:"category"`
	Rule     string   `json:"rule,omitempty"`
}

// Begin starts timing a call to tool.
func (l *Log) Begin(tool string) *Call { return &Call{log: l, tool: tool, started: time.Now()} }

// Attempted hears of the tries of a request that failed at least once.
// It holds the failed ones back until it knows whether the request recovered.
func (c *Call) Attempted(attempt account.Attempt) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if attempt.Number == 1 || attempt.Err == nil {
		c.writeAttempts(attempt.Err == nil)
	}
	if attempt.Err != nil {
		c.failed = append(c.failed, attempt)
	}
}

func (c *Call) writeAttempts(recovered bool) {
	for _, attempt := range c.failed {
		c.write(retries, &retryRecord{
			Attempt:   attempt.Number,
			Succeeded: recovered,
			Category:  Categorize(attempt.Err),
			Message:   c.log.clean(attempt.Err.Error(), maxLabel),
		})
	}
	c.failed = nil
}

// End writes the call's one success or failure.
func (c *Call) End(o Outcome) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.writeAttempts(false)
	record := callRecord{
		DurationMS: time.Since(c.started).Milliseconds(),
		Model:      c.log.clean(o.Model, maxLabel),
		Caller:     c.log.clean(filepath.Base(o.Directory), maxLabel),
		Iterations: o.Iterations,
		Tokens:     o.Tokens,
	}
	for _, err := range o.StepErrors {
		step := stepRecord{Caller: record.Caller, Category: Categorize(err)}
		if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
			step.Rule = refusal.Rule.ID
		}
		c.write(steps, &step)
	}
	if o.Err == nil {
		c.write(successes, &record)
		return
	}
	record.Category = Categorize(o.Err)
	record.Message = c.log.clean(o.Err.Error(), maxMessage)
	record.Input = c.log.clean(summarize(o.Arguments), maxDetail)
	record.Directory = c.log.clean(o.Directory, maxDetail)
	record.Fingerprint = Fingerprint(record.Category, record.Message)
	record.Progress = o.Progress
	c.write(failures, &record)
}

func (h *header) set(to header) { *h = to }

// write never fails the call that it reports on.
func (c *Call) write(k kind, record interface{ set(header) }) {
	now := time.Now().UTC()
	record.set(header{now.Format(usage.TimeLayout), c.log.SessionID, c.tool})
	path := filepath.Join(c.log.Dir, fmt.Sprintf("%s-%s.jsonl", k, now.Format("2006-01")))
	if err := jsonl.Append(path, record); err != nil {
		c.log.warn.Do(func() {
			slog.Warn("telemetry cannot be written; fix that or set MINIMAX_FAILURE_LOG_DIR", "error", err)
		})
	}
}

// clean masks before it cuts, so that no part of a secret is left. The margin holds the longest of secrets.
func (l *Log) clean(text string, limit int) string {
	const margin = 16 << 10
	return clip.Head(redact.Secrets(clip.Head(text, limit+margin), l.Key), limit)
}

// summarize lists the arguments. Of any that could hold text, it gives only the size.
func summarize(arguments json.RawMessage) string {
	var parts []string
	for name, value := range gjson.ParseBytes(arguments).ForEach {
		switch shown := value.String(); {
		case shown == "":
		case value.Type == gjson.String || value.Type == gjson.JSON:
			parts = append(parts, fmt.Sprintf(`%s:"%d bytes"`, name.Raw, len(shown)))
		default:
			parts = append(parts, name.Raw+":"+shown)
		}
	}
	return "{" + strings.Join(parts, ",") + "}"
}
