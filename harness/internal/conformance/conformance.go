// Package conformance checks that an MCP server keeps to the protocol over stdio.
// It asks only for what the server declares, and calls no tool that may change or cost anything.
package conformance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/clip"
)

// A Level is how firmly the specification asks for something.
type Level string

// The levels. Only a broken Must is a failure.
const (
	Must   Level = "MUST"
	Should Level = "SHOULD"
)

// A Status is how a check went.
type Status string

// The statuses.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Warned  Status = "warned"
	Skipped Status = "skipped"
)

// A Finding is the outcome of one check.
type Finding struct {
	Check  string `json:"check"`
	Level  Level  `json:"level"`
	Rule   string `json:"rule"`
	Status Status `json:"status"`
	Detail string `json:"detail,omitempty"`
}

// Options say which server to check.
type Options struct {
	Command   []string
	Timeout   time.Duration // for each check, with the server's start
	OnFinding func(Finding) // may be nil
}

// notApplicable is the error of a check that has nothing to look at.
type notApplicable string

func (why notApplicable) Error() string { return string(why) }

// A checker holds what the checks learn of the server.
type checker struct {
	command      []string
	current      *session // nil if none is running
	stateless    bool     // the server has no handshake
	version      string   // of the protocol, as agreed
	capabilities gjson.Result
	tools        []gjson.Result
	endless      string       // a list whose pages do not end
	noise        string       // the first line of any session that was not JSON-RPC
	stray        gjson.Result // the first response of any session to no request
}

// Check runs the server as often as the checks need, and leaves no process behind.
// An error means that the command could not start, or that ctx ended.
func Check(ctx context.Context, opts Options) ([]Finding, error) {
	c := &checker{command: opts.Command}
	defer c.stop()
	if _, err := c.restart(); err != nil {
		return nil, fmt.Errorf("start the server: %w", err)
	}
	var findings []Finding
	for _, check := range checks {
		var err error = notApplicable("the handshake failed")
		handshakeFailed := len(findings) > 0 && findings[0].Status != Passed
		if !handshakeFailed || check.passive {
			timedOut := fmt.Errorf("timed out after %s", opts.Timeout)
			limited, cancel := context.WithTimeoutCause(ctx, opts.Timeout, timedOut)
			err = check.run(c, limited)
			cancel()
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		finding := check.finding(err)
		if finding.Status == Failed || finding.Status == Warned {
			c.stop() // the next check gets a fresh server, so that one defect is reported once
		}
		findings = append(findings, finding)
		if opts.OnFinding != nil {
			opts.OnFinding(finding)
		}
	}
	return findings, nil
}

func (c check) finding(err error) Finding {
	finding := Finding{Check: c.name, Level: c.level, Rule: c.rule, Status: Passed}
	if err == nil {
		return finding
	}
	finding.Status = Failed
	finding.Detail = clip.Printable(err.Error())
	if _, skipped := errors.AsType[notApplicable](err); skipped {
		finding.Status = Skipped
	} else if c.level == Should {
		finding.Status = Warned
	}
	return finding
}

// restart returns a new session, before any handshake.
func (c *checker) restart() (s *session, err error) {
	c.stop()
	c.current, err = startSession(c.command)
	return c.current, err
}

// stop ends the session, and keeps what it did wrong on the way.
func (c *checker) stop() {
	s := c.current
	if s == nil {
		return
	}
	s.close()
	s.mu.Lock()
	defer s.mu.Unlock()
	c.current = nil
	c.noise = cmp.Or(c.noise, s.noise)
	if !c.stray.Exists() {
		c.stray = s.stray
	}
}

// ready adapts a check that needs a session past its handshake.
func ready(run func(*checker, context.Context, *session) error) func(*checker, context.Context) error {
	return func(c *checker, ctx context.Context) error {
		if c.current == nil {
			s, err := c.restart()
			if err != nil {
				return err
			}
			if c.stateless {
				s.meta = statelessMeta(mcpspec.StatelessVersion)
			} else if _, err := s.initialize(ctx, handshakeVersion); err != nil {
				return err
			}
		}
		return run(c, ctx, c.current)
	}
}
