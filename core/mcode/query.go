package mcode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/retake-harness/retake/core/mcode/internal/child"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// Query is [Client.Query] with the user's own mcode.
func Query(ctx context.Context, prompt string, opts Options) iter.Seq2[Event, error] {
	return Client{}.Query(ctx, prompt, opts)
}

// Run is [Client.Run] with the user's own mcode.
func Run(ctx context.Context, prompt string, opts Options) (*Result, error) {
	return Client{}.Run(ctx, prompt, opts)
}

// Query runs a prompt, once for each range over it, and yields the events as they come.
// A run that does not succeed ends with an error, after its result if it has one.
// When ctx ends, the timeout passes or the loop is left, mcode and all that it
// started are ended before the loop returns.
func (c Client) Query(ctx context.Context, prompt string, opts Options) iter.Seq2[Event, error] {
	return func(yield func(Event, error) bool) {
		emit := func(event Event) bool { return yield(event, nil) }
		if err := c.query(ctx, prompt, opts, emit); err != nil {
			yield(Event{}, err)
		}
	}
}

// Run runs a prompt to its end. A run that failed may have a result as well as an error.
func (c Client) Run(ctx context.Context, prompt string, opts Options) (*Result, error) {
	var result *Result
	err := c.query(ctx, prompt, opts, func(event Event) bool {
		result = cmp.Or(event.Result, result)
		return true
	})
	return result, err
}

// query returns nil at once when emit returns false.
func (c Client) query(ctx context.Context, prompt string, opts Options, emit func(Event) bool) error {
	if err := opts.check(prompt); err != nil {
		return err
	}
	if opts.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, opts.Timeout)
		defer cancel()
	}
	if opts.OutputSchema != "" && opts.OutputFormat == Text {
		opts.OutputFormat = JSON // plain text has neither the answer's type nor the reason for a failure
	}
	schema, err := c.ownSchema(ctx, opts.OutputSchema)
	if err != nil {
		return err
	}
	if schema != nil {
		opts.OutputSchema = "" // this mcode would apply it to the wrong value
	}
	if opts.ReadOnly {
		scratch, err := os.MkdirTemp("", "mcode-read-only-")
		if err != nil {
			return errors.Join(Err, err)
		}
		defer os.RemoveAll(scratch)
		if opts.Config, err = c.readOnlyConfig(ctx, opts, scratch); err != nil {
			return err
		}
	}
	if opts.Input == nil {
		opts.Input = strings.NewReader(prompt)
	}
	return c.exec(ctx, opts, schema, emit)
}

// exec runs mcode once, with options that are ready for it. schema is nil unless the SDK must check the answer.
func (c Client) exec(ctx context.Context, opts Options, schema *answerSchema, emit func(Event) bool) error {
	cmd, err := c.Command(opts.args()...)
	if err != nil {
		return err
	}
	cmd.Dir = opts.Dir
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return errors.Join(ErrConnection, err)
	}
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	process, err := start(ctx, cmd)
	if err != nil {
		return err
	}
	defer process.Stop()
	go feed(stdin, opts.Input, abort)

	events := ParseStream(process)
	if opts.OutputFormat == Text {
		events = textEvents(process)
	}
	var result *Result
	var mismatch error
	for event, err := range events {
		if err != nil {
			return cmp.Or(ended(ctx), err)
		}
		if event.Result != nil {
			result = event.Result
			mismatch = schema.apply(result)
		}
		if !emit(event) {
			return nil
		}
	}
	code, stderr := process.Wait()
	switch {
	case code == 0 && result != nil && result.Status == Succeeded:
		return nil
	case ctx.Err() != nil:
		return ended(ctx)
	case code == 0 && result == nil:
		return &StreamError{Text: stderr, Err: errors.New("it ended without a result")}
	case code == 0 && mismatch != nil:
		return mismatch
	}
	return &ProcessError{ExitCode: code, Stderr: stderr, Result: result, sessionID: opts.SessionID}
}

// feed copies the prompt to mcode. If it cannot be read to its end, stdin stays open
// and the run is aborted: half a prompt must not run.
func feed(stdin io.WriteCloser, input io.Reader, abort context.CancelCauseFunc) {
	prompt, err := readAll(input)
	if err != nil {
		abort(fmt.Errorf("%w: read the prompt: %w", ErrInvalid, err))
		return
	}
	_, _ = io.WriteString(stdin, prompt) // if mcode has gone, its exit code says why
	stdin.Close()
}

// ended returns why a run's context ended, or nil.
func ended(ctx context.Context) error {
	if cause := context.Cause(ctx); errors.Is(cause, ErrInvalid) {
		return cause
	}
	return Interrupted(ctx)
}

// textEvents turns the plain output of a run that succeeded into its result.
func textEvents(process *child.Process) iter.Seq2[Event, error] {
	return func(yield func(Event, error) bool) {
		text, err := readAll(process)
		if err != nil {
			yield(Event{}, &StreamError{Err: err})
			return
		}
		if code, _ := process.Wait(); code != 0 {
			return
		}
		answer := Answer{jsonenc.Text(strings.TrimSuffix(text, "\n"))}
		yield(Event{Kind: KindResult, Type: "text", Result: &Result{Status: Succeeded, Answer: answer}}, nil)
	}
}
