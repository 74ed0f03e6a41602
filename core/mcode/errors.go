package mcode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/redact"
)

// A Class is a kind of failure, to be tested with [errors.Is]. Every class is also [Err].
type Class string

// The classes of failure. An error may be in several.
const (
	Err Class = "mcode failed" // any error of this package and its subpackages

	ErrCLINotFound     Class = "mcode was not found"
	ErrConnection      Class = "no connection to mcode" // it could not be started, or went away
	ErrInvalid         Class = "invalid request"        // refused by the SDK, or exit code 2
	ErrConfig          Class = "mcode is not set up"    // exit code 3: no sign-in, or a bad config
	ErrBlocked         Class = "the run needs approval" // exit code 5
	ErrTimeout         Class = "the run timed out"      // a deadline, or exit code 6
	ErrStepLimit       Class = "too many steps"         // exit code 7
	ErrAborted         Class = "the run was cancelled"  // a cancelled context, or exit code 130
	ErrSchema          Class = "the answer does not match the schema"
	ErrUnsupported     Class = "not supported"
	ErrNotFound        Class = "not found" // a session, agent, cron task or MCP server
	ErrSessionNotFound Class = "no such session"
	ErrProviderTest    Class = "the provider failed its test"
)

func (c Class) Error() string { return string(c) }

// Is reports whether target is [Err].
func (c Class) Is(target error) bool { return target == Err }

// quoteSize is how much of mcode's output a message repeats.
const quoteSize = 500

// Interrupted returns nil until ctx ends, and then [ErrTimeout] or [ErrAborted] wrapping its error.
func Interrupted(ctx context.Context) error {
	switch err := ctx.Err(); {
	case err == nil:
		return nil
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("%w: %w", ErrTimeout, err)
	default:
		return fmt.Errorf("%w: %w", ErrAborted, err)
	}
}

// A ProcessError reports that mcode ended in failure. It wraps the [Class] of its exit code.
type ProcessError struct {
	ExitCode int     // -1 if a signal killed it
	Stderr   string  // the last 64 KiB
	Result   *Result // nil unless a run printed one

	sessionID string
}

// Error quotes mcode's reason, shortened and with secrets masked. The Stderr field is neither.
func (e *ProcessError) Error() string {
	reason, _, _ := strings.Cut(e.Stderr, "\nUsage:")
	if reason == "" && e.Result != nil {
		reason = string(e.Result.Status)
	}
	ending := fmt.Sprintf("exited with code %d", e.ExitCode)
	if e.ExitCode < 0 {
		ending = "was killed"
	}
	reason = cmp.Or(strings.TrimSpace(reason), "it gave no reason")
	return fmt.Sprintf("mcode %s: %s", ending, clip.Middle(redact.Secrets(reason), 4*quoteSize))
}

// Unwrap returns the class of the exit code, a [*SessionNotFoundError], or just [Err].
func (e *ProcessError) Unwrap() error {
	switch e.ExitCode {
	case 2:
		return ErrInvalid
	case 3:
		return ErrConfig
	case 4: // also a provider's failure, which comes with a result
		if e.Result == nil && strings.Contains(e.Stderr, "Session not found") {
			return &SessionNotFoundError{ID: e.sessionID}
		}
		if e.Result != nil && e.Result.Failure != nil && strings.HasPrefix(e.Result.Failure.Code, "STRUCTURED_OUTPUT") {
			return ErrSchema
		}
	case 5:
		return ErrBlocked
	case 6:
		return ErrTimeout
	case 7:
		return ErrStepLimit
	case 130:
		return ErrAborted
	}
	return Err
}

// A StreamError reports output of mcode's that could not be read.
type StreamError struct {
	Line int    // from 1; 0 if unknown
	Text string // what could not be read, if that is known; unlike in the message, secrets are not masked
	Err  error
}

func (e *StreamError) Error() string {
	message := "mcode's output"
	if e.Line > 0 {
		message += fmt.Sprintf(", line %d", e.Line)
	}
	message += ": " + e.Err.Error()
	if e.Text != "" {
		// Masking comes before the last cut, which could leave half a secret that is not recognised.
		masked := redact.Secrets(clip.Head(e.Text, 4*quoteSize))
		message += fmt.Sprintf(": %q", clip.Head(masked, quoteSize))
	}
	return message
}

// Unwrap returns the cause and [Err].
func (e *StreamError) Unwrap() []error { return []error{e.Err, Err} }

// A SessionNotFoundError is both [ErrSessionNotFound] and [ErrNotFound].
type SessionNotFoundError struct{ ID string }

func (e *SessionNotFoundError) Error() string { return fmt.Sprintf("%s: %q", ErrSessionNotFound, e.ID) }

func (e *SessionNotFoundError) Unwrap() []error { return []error{ErrSessionNotFound, ErrNotFound} }
