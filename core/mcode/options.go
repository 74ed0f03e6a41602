package mcode

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Permission is mcode's policy for tool calls. None of them is read-only: see [Options.ReadOnly].
type Permission string

// The policies.
const (
	PermissionAsk   Permission = "ask"   // over ACP; later versions refuse it for a query
	PermissionSmart Permission = "smart" // writes and runs commands in the workspace unasked
	PermissionFull  Permission = "full"  // approves everything
	PermissionOff   Permission = "off"   // turns the checks off, so the agent may write anywhere
)

// A Format is the form of a run's input or output.
type Format string

// The formats. StreamJSON is for output only.
const (
	Text       Format = "text"
	JSON       Format = "json"
	StreamJSON Format = "stream-json"
)

// Options configure one run. The zero value starts a new session in the current folder.
type Options struct {
	Dir   string   // the workspace; empty means the current folder
	Files []string // attachments, relative to Dir
	Model string   // as provider/model; empty leaves it to mcode

	SessionID string // continue this session
	Continue  bool   // continue the workspace's latest session

	Config     string     // a file to use for config.yaml, relative to Dir
	Permission Permission // empty leaves it to mcode

	// ReadOnly leaves the agent only the tools that read and search files. It needs mcode 0.9.3
	// or later. mcode cannot withhold MCP tools, so the run is refused if any MCP server is
	// enabled, unless TrustMCP says that those servers change nothing.
	ReadOnly bool
	TrustMCP bool

	MaxSteps int           // the most steps that the agent may take; 0 leaves it to mcode
	Timeout  time.Duration // for the whole run, which then ends in [ErrTimeout]; 0 means no limit

	// Input, if not nil, is read for the prompt, and the prompt argument must be empty.
	Input io.Reader
	// InputFormat is Text, the default, or JSON for a prompt of the form {"prompt": "…"}.
	InputFormat Format
	// OutputFormat is StreamJSON by default. With JSON or Text the result is the only
	// event, and with Text it has just a status and an answer. With a schema, Text means JSON.
	OutputFormat Format
	// OutputSchema is a JSON Schema that the answer must match, or the run ends in [ErrSchema].
	// Read such an answer with [Answer.Decode].
	OutputSchema string

	// ExtraArgs are passed to mcode exec as they are, for flags such as --effort.
	ExtraArgs []string
}

func (o Options) check(prompt string) error {
	var problem string
	switch {
	case o.Input == nil && strings.TrimSpace(prompt) == "" && len(o.Files) == 0:
		problem = "the prompt is empty"
	case o.Input != nil && prompt != "":
		problem = "give a prompt or Input, not both"
	case o.SessionID != "" && o.Continue:
		problem = "set SessionID or Continue, not both"
	case o.MaxSteps < 0 || o.Timeout < 0:
		problem = "MaxSteps and Timeout cannot be negative"
	case o.ReadOnly && slices.ContainsFunc(o.ExtraArgs, redirects):
		problem = "--config, --cwd or --profile in ExtraArgs would undo ReadOnly; " +
			"set Config, Dir or the client's DataDir instead"
	case o.Dir != "":
		if info, err := os.Stat(o.Dir); err != nil || !info.IsDir() {
			problem = fmt.Sprintf("Dir %q is not a folder", o.Dir)
		}
	}
	if problem != "" {
		return fmt.Errorf("%w: %s", ErrInvalid, problem)
	}
	return nil
}

// redirects reports whether an argument makes mcode read other settings than those the SDK has seen.
func redirects(arg string) bool {
	name, _, _ := strings.Cut(arg, "=")
	return name == "--config" || name == "--cwd" || name == "--profile"
}

// args leaves the prompt to stdin. There it cannot be taken for a flag or a
// subcommand, is not limited like an argument, and does not show in ps.
func (o Options) args() []string {
	args := arguments{"exec", "--output-format", string(cmp.Or(o.OutputFormat, StreamJSON)), "--input", "-"}
	args.flag("--input-format", string(o.InputFormat))
	args.flag("--file", o.Files...)
	args.flag("--model", o.Model)
	args.flag("--session", o.SessionID)
	args.toggle("--continue", o.Continue)
	args.flag("--config", o.Config)
	args.flag("--permission", string(o.Permission))
	args.flag("--output-schema", o.OutputSchema)
	args.toggle("--no-ptc", o.ReadOnly)
	if o.MaxSteps > 0 {
		args.flag("--max-steps", strconv.Itoa(o.MaxSteps))
	}
	return append(args, o.ExtraArgs...)
}
