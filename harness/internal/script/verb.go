package script

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// A Verb runs the lines that begin with its name.
type Verb struct {
	// Run gets the arguments unquoted and expanded. neg is true after "!". An error fails the scenario.
	Run     func(neg bool, args []string) error
	Usage   string
	Checks  bool // it always asserts something; a verb that sometimes does calls [Shell.CountCheck]
	Negates bool // "!" may precede it
}

// Verbs are verbs by name.
type Verbs map[string]Verb

// ErrUsage makes a step fail with its verb's usage line.
var ErrUsage = errors.New("usage")

// builtins are the commands that are left to testscript.
var builtins = Verbs{
	"cd": {}, "chmod": {}, "cp": {}, "exists": {Checks: true}, "mkdir": {}, "mv": {}, "rm": {},
	"skip": {}, "stop": {}, "symlink": {}, "unix2dos": {}, "unquote": {},
}

// Has reports whether a line may begin with name.
func (v Verbs) Has(name string) bool {
	_, ours := v[name]
	_, builtin := builtins[name]
	return ours || builtin
}

// Validate returns a [LineError] for the first line of s with an unknown verb.
func (v Verbs) Validate(s *Script) error {
	for _, line := range s.Lines {
		if line.Verb == "" || v.Has(line.Verb) {
			continue
		}
		names := slices.AppendSeq(slices.Collect(maps.Keys(v)), maps.Keys(builtins))
		slices.Sort(names)
		err := fmt.Errorf("unknown command %q; the commands are %s", line.Verb, strings.Join(names, ", "))
		return ErrorAt(line.Number, err)
	}
	return nil
}

// ParseFlags reads the leading flags that define declares, and returns the other arguments.
func ParseFlags(args []string, define func(*flag.FlagSet)) ([]string, error) {
	if len(args) == 0 || !strings.HasPrefix(args[0], "-") {
		return args, nil
	}
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	define(flags)
	if err := flags.Parse(args); err != nil {
		return nil, fmt.Errorf("%w; %w", err, ErrUsage)
	}
	return flags.Args(), nil
}

// CutBackground removes a final "&" or "&NAME&" from the last arguments of the running line, unless it is in quotes.
func (s *Shell) CutBackground(args []string) (rest []string, name string, background bool) {
	last := len(args) - 1
	if last < 0 {
		return args, "", false
	}
	if written := s.line.args[len(s.line.args)-1]; !strings.HasPrefix(written, "&") || !strings.HasSuffix(written, "&") {
		return args, "", false
	}
	return args[:last], strings.Trim(args[last], "&"), true
}
