// Package conformance checks that an MCP server keeps to the protocol over stdio or streamable HTTP.
// It asks only for what the server declares, and unasked calls no tool that may change or cost anything.
package conformance

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/redact"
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
	Command   []string    // starts a stdio server
	URL       string      // of a running server, in place of Command
	Header    http.Header // sent with each request to URL
	Calls     []Call
	Timeout   time.Duration // for each check, with the server's start
	OnFinding func(Finding) // may be nil
}

// credentials returns those that the server is given, and so may repeat in what a finding quotes.
func (opts Options) credentials() (values []string) {
	for name, lines := range opts.Header {
		if secret.IsCredentialHeader(name) {
			values = append(values, strings.Fields(strings.Join(lines, " "))...) // a token may come without its scheme
		}
	}
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); (secret.Settings{}).IsVariable(name) {
			values = append(values, value)
		}
	}
	return append(values, redact.RandomLabelled(opts.URL+" "+strings.Join(opts.Command, " "))...)
}

// notApplicable is the error of a check that has nothing to look at.
type notApplicable string

func (why notApplicable) Error() string { return string(why) }

// A checker holds what the checks learn of the server.
type checker struct {
	opts            Options
	statuses        map[string]Status // of the checks so far, by name
	current         *session          // nil if none is running
	ended           []*session
	stateless       bool   // the server has no handshake
	offersStateless bool   // perhaps beside a handshake
	version         string // of the protocol, as agreed
	capabilities    gjson.Result
	tools           []gjson.Result
	endless         string // a list whose pages do not end
}

// Check runs the server as often as the checks need, and leaves no process behind.
// An error means that the command could not start, the URL could not be reached, a call names no tool,
// or ctx ended.
func Check(ctx context.Context, opts Options) ([]Finding, error) {
	c := &checker{opts: opts, statuses: map[string]Status{}}
	defer c.stop()
	if _, err := c.restart(); err != nil {
		return nil, fmt.Errorf("start the server: %w", err)
	}
	var findings []Finding
	credentials := opts.credentials()
	for _, check := range checks {
		err := c.run(ctx, check)
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		if errors.Is(err, errUnlisted) {
			return nil, err
		}
		if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op == "dial" && len(findings) == 0 {
			return nil, fmt.Errorf("reach the server: %w", failure)
		}
		finding := check.finding(err)
		finding.Detail = redact.Tokens(finding.Detail, credentials...)
		c.statuses[check.name] = finding.Status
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

// run runs a check within its time, unless it cannot apply.
func (c *checker) run(ctx context.Context, check check) error {
	overHTTP := c.opts.URL != ""
	if check.only == onlyHTTP && !overHTTP || check.only == onlyStdio && overHTTP {
		return check.only
	}
	if c.statuses["handshake"] == Failed && !check.needsNoHandshake {
		return notApplicable("the handshake failed")
	}
	ctx, cancel := context.WithTimeoutCause(ctx, c.opts.Timeout, fmt.Errorf("timed out after %s", c.opts.Timeout))
	defer cancel()
	return check.run(c, ctx)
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
	s = newSession()
	if c.opts.URL != "" {
		s.transport = &endpoint{url: c.opts.URL, header: c.opts.Header, session: s, tool: c.tool}
	} else if err = s.start(c.opts.Command); err != nil {
		return nil, err
	}
	c.current = s
	return s, nil
}

// stop ends the session, and keeps it for the passive checks.
func (c *checker) stop() {
	s := c.current
	if s == nil {
		return
	}
	s.transport.close()
	s.reportStray()
	c.current = nil
	c.ended = append(c.ended, s)
}

// open returns a session of that generation, past any handshake. It is the current one, if that will do.
func (c *checker) open(ctx context.Context, stateless bool) (*session, error) {
	if c.current != nil && c.current.isStateless() == stateless {
		return c.current, nil
	}
	s, err := c.restart()
	if err != nil {
		return nil, err
	}
	if stateless {
		s.version, s.meta = mcpspec.StatelessVersion, statelessMeta(mcpspec.StatelessVersion)
		return s, nil
	}
	_, err = s.initialize(ctx, handshakeVersion)
	return s, err
}

type (
	checkFunc   = func(*checker, context.Context) error
	sessionFunc = func(*checker, context.Context, *session) error
)

// ready adapts a check that needs a session in the version that the handshake found.
func ready(run sessionFunc) checkFunc {
	return func(c *checker, ctx context.Context) error { return c.inSession(ctx, c.stateless, run) }
}

// whenStateless adapts a check of a rule that came with the stateless generation.
func whenStateless(run sessionFunc) checkFunc {
	return func(c *checker, ctx context.Context) error {
		if !c.offersStateless {
			return noStateless
		}
		return c.inSession(ctx, true, run)
	}
}

func (c *checker) inSession(ctx context.Context, stateless bool, run sessionFunc) error {
	s, err := c.open(ctx, stateless)
	if err != nil {
		return err
	}
	return run(c, ctx, s)
}
