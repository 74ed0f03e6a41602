package harness

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/retake-harness/retake/harness/internal/proxy"
)

func isOutput(name string) bool { return name == "stdout" || name == "stderr" }

// clearOutput keeps the checks that follow a step without output from reading that of the step before.
func (s *scenario) clearOutput() {
	s.print("", "")
	s.silentLine = s.line()
}

// read returns the last step's stdout or stderr, or a file.
func (s *scenario) read(name string) (string, error) {
	if isOutput(name) && s.silentLine > 0 {
		return "", fmt.Errorf("there is no %s to check, since line %d started or cancelled background work; "+
			"finish that with mcp wait or wait, or move the check before it", name, s.silentLine)
	}
	if isOutput(name) {
		return s.ts.ReadFile(name), nil
	}
	data, err := os.ReadFile(s.ts.MkAbs(name))
	return string(data), err
}

// text returns arg, or the content of the file that "@file" names. "@@" stands for "@".
func (s *scenario) text(arg string) (string, error) {
	name, isFile := strings.CutPrefix(arg, "@")
	if !isFile || strings.HasPrefix(name, "@") {
		return name, nil
	}
	text, err := s.read(name)
	if err != nil {
		return "", fmt.Errorf("%w; write @@ for a literal @", err)
	}
	return text, nil
}

func (s *scenario) cmp(neg bool, args []string) error    { return s.compareFiles(neg, args, false) }
func (s *scenario) cmpenv(neg bool, args []string) error { return s.compareFiles(neg, args, true) }

func (s *scenario) compareFiles(neg bool, args []string, expandEnv bool) error {
	if len(args) != 2 {
		return errUsage
	}
	if s.ts.MkAbs(args[0]) == s.ts.MkAbs(args[1]) {
		return errors.New("a file always equals itself")
	}
	actual, err := s.read(args[0])
	if err != nil {
		return err
	}
	expected, err := s.read(args[1])
	if err != nil {
		return err
	}
	if expandEnv {
		expected = os.Expand(expected, s.ts.Getenv)
	}
	// A file in the archive always ends in a newline; a tool's result need not.
	golden := s.goldens[s.ts.MkAbs(args[1])]
	if golden != nil && isOutput(args[0]) && actual != "" && !strings.HasSuffix(actual, "\n") {
		actual += "\n"
	}
	switch {
	case neg && actual == expected:
		return fmt.Errorf("%s and %s do not differ", args[0], args[1])
	case neg || actual == expected:
		return nil
	case golden != nil && s.opts.Mode == proxy.Update:
		return s.updateGolden(golden, actual, expandEnv)
	}
	return &mismatch{
		message: fmt.Sprintf("%s and %s differ", args[0], args[1]),
		diff:    string(diff.Diff(args[1], []byte(expected), args[0], []byte(actual))),
	}
}

func (s *scenario) updateGolden(golden *txtar.File, content string, expandEnv bool) error {
	if expandEnv {
		content = strings.NewReplacer("$", "${$}", s.environment["WORK"], "${WORK}", s.environment["HOME"], "${HOME}").Replace(content)
	}
	if txtar.NeedsQuote([]byte(content)) || strings.Contains(content, "\r\n") || content != "" && !strings.HasSuffix(content, "\n") {
		return fmt.Errorf("cannot update %s: an archive holds no CRLF, file marker or last line without a newline; make the expected file with write", golden.Name)
	}
	golden.Data, s.script.edited = []byte(s.scrubber.Mask(content)), true
	return nil
}

// write makes the files that an archive cannot hold: large, binary or without a final newline.
func (s *scenario) write(_ bool, args []string) error {
	repeat, appending := 1, false
	args, err := parseFlags(args, func(f *flag.FlagSet) {
		f.IntVar(&repeat, "repeat", 1, "")
		f.BoolVar(&appending, "append", false, "")
	})
	if err != nil {
		return err
	}
	if len(args) != 2 || repeat < 0 {
		return errUsage
	}
	var content []byte
	for rest := args[1]; rest != ""; {
		r, multibyte, tail, err := strconv.UnquoteChar(rest, 0)
		if err != nil {
			return fmt.Errorf(`bad escape at %q; use \n, \t, \xNN or \\`, rest)
		}
		if rest = tail; multibyte {
			content = append(content, string(r)...)
		} else {
			content = append(content, byte(r))
		}
	}
	if len(content) > 0 && repeat > maxOutputBytes/len(content) {
		return fmt.Errorf("write makes files of up to %d MiB", maxOutputBytes>>20)
	}
	path, mode := s.ts.MkAbs(args[0]), os.O_TRUNC
	if appending {
		mode = os.O_APPEND
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(strings.Repeat(string(content), repeat))
	return errors.Join(err, file.Close())
}
