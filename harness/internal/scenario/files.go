package scenario

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/harness/internal/worker"
	"github.com/retake-harness/retake/internal/clip"
)

// files has the verbs that need only the scenario's output, files and variables.
type files struct {
	shell    *script.Shell
	script   *script.Script
	scrubber *secret.Scrubber
	updating bool // a golden file that differs is rewritten

	settled map[string]string // while updating, what each golden file must hold for the steps so far
	finder  check.Finder
}

func (f *files) env(_ bool, args []string) error {
	if len(args) == 0 {
		return script.ErrUsage
	}
	if args[0] == "-u" {
		for _, name := range args[1:] {
			f.shell.Unsetenv(name)
		}
		return nil
	}
	for _, arg := range args {
		name, value, ok := strings.Cut(arg, "=")
		if !ok || name == "" {
			return script.ErrUsage
		}
		f.shell.Setenv(name, value)
	}
	return nil
}

func (f *files) stdout(neg bool, args []string) error { return f.searchOutput("stdout", neg, args) }
func (f *files) stderr(neg bool, args []string) error { return f.searchOutput("stderr", neg, args) }

func (f *files) searchOutput(name string, neg bool, args []string) error {
	pattern, err := parsePattern(neg, args)
	if err != nil {
		return err
	}
	output, err := f.shell.Read(name)
	if err != nil {
		return err
	}
	return pattern.In(name, output)
}

// grep always reads a file, even one named stdout, as testscript's does.
func (f *files) grep(neg bool, args []string) error {
	if len(args) == 0 {
		return script.ErrUsage
	}
	last := len(args) - 1
	pattern, err := parsePattern(neg, args[:last])
	if err != nil {
		return err
	}
	content, err := os.ReadFile(f.shell.Path(args[last]))
	if err != nil {
		return fmt.Errorf("read %s: %w", args[last], errors.Unwrap(err))
	}
	err = pattern.In(args[last], string(content))
	if mismatch, ok := errors.AsType[*check.Mismatch](err); ok {
		const excerptBytes = 600 // unlike output, a file is seldom all about the check
		mismatch.Actual = clip.Middle(f.scrubber.Mask(mismatch.Actual), excerptBytes)
	}
	return err
}

// parsePattern reads "[-count=N] PATTERN". A pattern may begin with a dash, so that is the only flag.
func parsePattern(neg bool, args []string) (check.Pattern, error) {
	pattern := check.Pattern{Negated: neg}
	if len(args) > 0 && strings.HasPrefix(args[0], "-count=") {
		pattern.Count, _ = strconv.Atoi(strings.TrimPrefix(args[0], "-count="))
		if pattern.Count < 1 || neg {
			return pattern, fmt.Errorf("-count= takes a number of 1 or more, and cannot follow !; %w", script.ErrUsage)
		}
		args = args[1:]
	}
	if len(args) != 1 {
		return pattern, script.ErrUsage
	}
	pattern.Expr = args[0]
	return pattern, nil
}

func (f *files) json(neg bool, args []string) error {
	document, args, err := f.document(args)
	if err != nil {
		return err
	}
	if len(args) < 2 {
		return script.ErrUsage
	}
	value, err := f.finder.LookUp(document, args[0])
	if err != nil {
		return err
	}
	return value.Test(neg, args[1:]...)
}

func (f *files) capture(_ bool, args []string) error {
	document, args, err := f.document(args)
	if err != nil {
		return err
	}
	if len(args) == 3 && args[1] == "matches" {
		return f.captureMatch(args[0], args[2], document)
	}
	if len(args) != 2 {
		return script.ErrUsage
	}
	value, err := f.finder.LookUp(document, args[1])
	if err != nil {
		return err
	}
	if err := value.Test(false, "exists"); err != nil {
		return err
	}
	f.shell.Setenv(args[0], value.Plain())
	return nil
}

// captureMatch stores the first match in text, or its last group.
func (f *files) captureMatch(variable, expr, text string) error {
	if err := (check.Pattern{Expr: expr}).In("the text", text); err != nil {
		return err
	}
	match := regexp.MustCompile(`(?m)` + expr).FindStringSubmatch(text)
	f.shell.Setenv(variable, match[len(match)-1])
	return nil
}

// document returns stdout, or the file that a -file flag names.
func (f *files) document(args []string) (document string, rest []string, err error) {
	name := "stdout"
	rest, err = script.ParseFlags(args, func(flags *flag.FlagSet) { flags.StringVar(&name, "file", name, "") })
	if err != nil {
		return "", nil, err
	}
	document, err = f.shell.Read(name)
	return document, rest, err
}

func (f *files) cmp(neg bool, args []string) error    { return f.compare(neg, args, false) }
func (f *files) cmpenv(neg bool, args []string) error { return f.compare(neg, args, true) }

func (f *files) compare(neg bool, args []string, expandEnv bool) error {
	if len(args) != 2 {
		return script.ErrUsage
	}
	actualName, expectedName := args[0], args[1]
	if f.shell.Path(actualName) == f.shell.Path(expectedName) {
		return errors.New("a file always equals itself")
	}
	actual, err := f.shell.Read(actualName)
	if err != nil {
		return err
	}
	expected, err := f.shell.Read(expectedName)
	if err != nil {
		return err
	}
	if expandEnv {
		expected = f.shell.Expand(expected)
	}
	// A file in the archive always ends in a newline; a tool's result need not.
	golden := f.shell.Golden(expectedName)
	if golden != nil && script.IsOutput(actualName) && actual != "" {
		actual = strings.TrimSuffix(actual, "\n") + "\n"
	}
	switch {
	case neg && actual == expected:
		return fmt.Errorf("%s and %s do not differ", actualName, expectedName)
	case neg:
		return nil
	case golden != nil && f.updating:
		return f.update(golden, expected, actual, expandEnv)
	case actual == expected:
		return nil
	}
	return &check.Mismatch{
		Message: fmt.Sprintf("%s and %s differ", actualName, expectedName),
		Diff:    string(diff.Diff(expectedName, []byte(expected), actualName, []byte(actual))),
	}
}

// update makes a golden file hold actual, unless an earlier step needs another content.
func (f *files) update(golden *txtar.File, expected, actual string, expandEnv bool) error {
	if earlier, settled := f.settled[golden.Name]; settled && earlier != actual {
		const format = "cannot update %s: an earlier step compares it with another text; give each a file"
		return fmt.Errorf(format, golden.Name)
	}
	if f.settled == nil {
		f.settled = map[string]string{}
	}
	f.settled[golden.Name] = actual
	if actual == expected {
		return nil
	}
	if expandEnv {
		actual = f.unexpand(actual)
	}
	return f.script.SetFile(golden, f.scrubber.Mask(actual))
}

// unexpand returns the golden file that cmpenv would expand to text, in this run and in any other.
func (f *files) unexpand(text string) string {
	return strings.NewReplacer(
		"$", "${$}",
		f.shell.Getenv("WORK"), "${WORK}",
		f.shell.Getenv("HOME"), "${HOME}",
	).Replace(text)
}

// write makes the files that an archive cannot hold: large, binary or without a final newline.
func (f *files) write(_ bool, args []string) error {
	repeat, appending := 1, false
	args, err := script.ParseFlags(args, func(flags *flag.FlagSet) {
		flags.IntVar(&repeat, "repeat", 1, "")
		flags.BoolVar(&appending, "append", false, "")
	})
	if err != nil {
		return err
	}
	if len(args) != 2 || repeat < 0 {
		return script.ErrUsage
	}
	content, err := unescape(args[1])
	if err != nil {
		return err
	}
	if len(content) > 0 && repeat > worker.MaxOutputBytes/len(content) {
		return fmt.Errorf("write makes files of up to %d MiB", worker.MaxOutputBytes>>20)
	}
	path := f.shell.Path(args[0])
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	mode := os.O_TRUNC
	if appending {
		mode = os.O_APPEND
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(strings.Repeat(content, repeat))
	return errors.Join(err, file.Close())
}

// unescape reads Go's escapes, in which \xNN is one byte.
func unescape(text string) (string, error) {
	var content strings.Builder
	for text != "" {
		r, multibyte, rest, err := strconv.UnquoteChar(text, 0)
		if err != nil {
			return "", fmt.Errorf(`bad escape at %q; use \n, \t, \xNN or \\`, text)
		}
		if multibyte {
			content.WriteRune(r)
		} else {
			content.WriteByte(byte(r))
		}
		text = rest
	}
	return content.String(), nil
}
