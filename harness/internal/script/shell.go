package script

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/retake-harness/retake/internal/jsonenc"
)

// A Shell is what the steps of a running script share: a current folder, variables and the last output.
// Its zero value is ready for an [Interpreter]. Files and output can be used only while a verb runs.
type Shell struct {
	OnPrint func(stdout, stderr string) // if set, it hears what [Shell.Print] is given

	ts        *testscript.TestScript
	variables map[string]string
	goldens   map[string]*txtar.File // the archive's files, by absolute path

	line       Line
	checks     int
	silentLine int // if set, the last step with output is this one, whose work went on in the background
	answerLine int // if set, that step's output is an answer, which has no stderr
}

// Line returns the line that is running, or ran last.
func (s *Shell) Line() Line { return s.line }

// CountCheck notes that the running step asserts something.
func (s *Shell) CountCheck() { s.checks++ }

// Checks returns how many steps have asserted something.
func (s *Shell) Checks() int { return s.checks }

// Getenv returns a variable, or "".
func (s *Shell) Getenv(name string) string { return s.variables[name] }

// Variables returns a copy of the variables that processes get.
func (s *Shell) Variables() map[string]string { return maps.Clone(s.variables) }

// Setenv sets a variable for later lines and processes.
func (s *Shell) Setenv(name, value string) {
	s.ts.Setenv(name, value)
	s.variables[name] = value
}

// Unsetenv removes a variable.
func (s *Shell) Unsetenv(name string) {
	s.ts.Setenv(name, "")
	delete(s.variables, name)
}

// Expand replaces $NAME and ${NAME} in text, as in a line.
func (s *Shell) Expand(text string) string { return os.Expand(text, s.ts.Getenv) }

// Path makes a name absolute, from the current folder.
func (s *Shell) Path(name string) string { return s.ts.MkAbs(name) }

// Golden returns the archive's file that was extracted to name, or nil.
func (s *Shell) Golden(name string) *txtar.File { return s.goldens[s.Path(name)] }

// Print adds to the running step's output, which replaces that of the step before.
func (s *Shell) Print(stdout, stderr string) {
	if s.OnPrint != nil {
		s.OnPrint(stdout, stderr)
	}
	s.silentLine, s.answerLine = 0, 0
	_, _ = io.WriteString(s.ts.Stdout(), stdout) // both are in memory
	_, _ = io.WriteString(s.ts.Stderr(), stderr)
}

// PrintAnswer is [Shell.Print] for a step that runs no program, after which a check of stderr could not fail.
func (s *Shell) PrintAnswer(stdout string) {
	s.Print(stdout, "")
	s.answerLine = s.line.Number
}

// Silence keeps the checks that follow a step without output from reading that of the step before.
func (s *Shell) Silence() {
	s.Print("", "")
	s.silentLine = s.line.Number
}

// IsOutput reports whether [Shell.Read] takes name for the last output, and not for a file.
func IsOutput(name string) bool { return name == "stdout" || name == "stderr" }

// Read returns the last output, or a file.
func (s *Shell) Read(name string) (string, error) {
	if !IsOutput(name) {
		data, err := os.ReadFile(s.Path(name))
		return string(data), err
	}
	if s.silentLine > 0 {
		return "", fmt.Errorf("there is no %s to check, since line %d started or cancelled background work; "+
			"finish that with mcp wait or wait, or move the check before it", name, s.silentLine)
	}
	if name == "stderr" && s.answerLine > 0 {
		return "", fmt.Errorf("there is no stderr to check after line %d; "+
			"a server's comes with mcp stop or, if exec started it, with wait", s.answerLine)
	}
	return s.ts.ReadFile(name), nil
}

// Text returns arg, or the content of the file that "@file" names. "@@" stands for "@".
func (s *Shell) Text(arg string) (string, error) {
	name, isFile := strings.CutPrefix(arg, "@")
	if !isFile || strings.HasPrefix(name, "@") {
		return name, nil
	}
	text, err := s.Read(name)
	if err != nil {
		return "", fmt.Errorf("%w; write @@ for a literal @", err)
	}
	return text, nil
}

// Object builds a JSON object from arguments of the forms k=text, k=@file, k:=json and k:=@file.
func (s *Shell) Object(args []string) (json.RawMessage, error) {
	var members []string
	for _, arg := range args {
		name, value, ok := strings.Cut(arg, "=")
		if !ok || name == "" {
			return nil, fmt.Errorf("argument %q is not name=text, name:=json or name=@file; "+
				"put text with spaces in single quotes", arg)
		}
		value, err := s.Text(value)
		if err != nil {
			return nil, err
		}
		name, isJSON := strings.CutSuffix(name, ":")
		if !isJSON {
			value = jsonenc.Text(value)
		} else if !json.Valid([]byte(value)) {
			return nil, fmt.Errorf("the value of %s:= is not JSON: %s", name, value)
		}
		members = append(members, jsonenc.Text(name)+":"+strings.TrimSpace(value))
	}
	return json.RawMessage("{" + strings.Join(members, ",") + "}"), nil
}
