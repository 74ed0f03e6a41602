package harness

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// A verb runs one line of a scenario. neg is true after "!".
type verb struct {
	run     func(s *scenario, neg bool, args []string) error
	usage   string
	checks  bool // the verb asserts something, so it counts as a check
	negates bool // "!" may precede it
}

var verbs = map[string]verb{
	"capture":  {run: (*scenario).capture, usage: "capture [-file FILE] VAR PATH"},
	"cassette": {run: (*scenario).cassette, usage: "cassette NAME"},
	"cmp":      {run: (*scenario).cmp, usage: "cmp ACTUAL GOLDEN", checks: true, negates: true},
	"cmpenv":   {run: (*scenario).cmpenv, usage: "cmpenv ACTUAL GOLDEN", checks: true, negates: true},
	"cost":     {run: (*scenario).cost, usage: "cost [-prices FILE] [-known] [OP] USD|unknown", checks: true},
	"env":      {run: (*scenario).env, usage: "env NAME=VALUE… | env -u NAME…"},
	"exec":     {run: (*scenario).exec, usage: "exec [-status N] PROGRAM [ARG…] [&NAME&]", checks: true, negates: true},
	"json":     {run: (*scenario).json, usage: "json [-file FILE] PATH OP [VALUE]", checks: true, negates: true},
	"kill":     {run: (*scenario).kill, usage: "kill [-INT|-TERM|-KILL] [NAME]"},
	"mcp":      {run: (*scenario).mcp, usage: "mcp start|connect|list|call|wait|cancel|progress|stop …", negates: true},
	"reply":    {run: (*scenario).reply, usage: replyUsage},
	"request":  {run: (*scenario).request, usage: "request N|last [PATH OP [VALUE]] | request count OP N | request wait N", negates: true},
	"sleep":    {run: (*scenario).sleep, usage: "sleep DURATION"},
	"stdin":    {run: (*scenario).stdin, usage: "stdin FILE"},
	"timeout":  {run: (*scenario).timeout, usage: "timeout DURATION"},
	"wait":     {run: (*scenario).wait, usage: "wait [NAME]"},
	"watch":    {run: (*scenario).watchOutput, usage: "watch VAR REGEXP"},
	"write":    {run: (*scenario).write, usage: "write [-append] [-repeat N] FILE TEXT"},
}

// builtins are the commands that testscript runs itself, and whether each counts as a check.
var builtins = map[string]bool{
	"cd": false, "chmod": false, "cp": false, "mkdir": false, "mv": false, "rm": false, "skip": false,
	"stop": false, "symlink": false, "unix2dos": false, "unquote": false,
	"exists": true, "grep": true, "stderr": true, "stdout": true,
}

func verbNames() string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(verbs)), maps.Keys(builtins))
	slices.Sort(names)
	return strings.Join(names, ", ")
}

// errUsage makes a step fail with its verb's usage line.
var errUsage = errors.New("usage")

// A mismatch is a failure with something to show.
type mismatch struct {
	message          string
	expected, actual string
	diff, stderr     string
}

func (m *mismatch) Error() string { return m.message }

// parseFlags reads the leading flags that define declares, and returns the other arguments.
func parseFlags(args []string, define func(*flag.FlagSet)) ([]string, error) {
	if len(args) == 0 || !strings.HasPrefix(args[0], "-") {
		return args, nil
	}
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	define(flags)
	if err := flags.Parse(args); err != nil {
		return nil, fmt.Errorf("%w; %w", err, errUsage)
	}
	return flags.Args(), nil
}

// cutBackground removes a final "&" or "&NAME&" from args.
func cutBackground(args []string) (rest []string, name string, background bool) {
	if last := len(args) - 1; last >= 0 && strings.HasPrefix(args[last], "&") && strings.HasSuffix(args[last], "&") {
		return args[:last], strings.Trim(args[last], "&"), true
	}
	return args, "", false
}
