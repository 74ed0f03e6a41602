package startup

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"github.com/retake-harness/retake/core/internal/cli/startup/early"
	"github.com/retake-harness/retake/core/internal/sandbox"
	"github.com/retake-harness/retake/core/internal/workspace"
)

// "minimax-bridge sandbox COMMAND" runs from here, which spares it the initialisation of the MCP server's
// packages: a fifth of its time. That holds while this package imports no HTTP stack, which a test checks.
func init() {
	words := early.Command()
	if words == nil {
		return
	}
	if os.Getenv("GOCOVERDIR") != "" { //nolint:forbidigo // the Go runtime's variable, and no setting of ours
		return // Go writes no coverage for a program that ends before main
	}
	go interruptible() // which is slow, and not needed until the command is ready
	go run(func() error { return RunConfined("", words) })
	select {} // initialisation is tied to one thread, which would slow each wake-up
}

// RunConfined runs a command in the current folder as the agent would, and then prints its output.
func RunConfined(envFile string, words []string) error {
	cfg, err := Config(envFile)
	if err != nil {
		return err
	}
	cwd, _ := filepath.Abs(".") // a failure shows in Open
	files, err := workspace.Open(cwd, ".", cfg.Lifted)
	if err != nil {
		return err
	}
	defer files.Close()
	box := sandbox.New(files.Dir(), cfg.Sandbox)
	closeBox := sync.OnceFunc(box.Close)
	defer closeBox()
	line, err := commandLine(words)
	if err != nil {
		return err
	}
	command, err := box.Parse(line, ".")
	if err != nil {
		return err
	}
	result, err := box.Run(interruptible(), command, nil)
	if err != nil {
		return err
	}
	go closeBox()                               // while the output is printed
	_, _ = os.Stdout.WriteString(result.Output) // the reader may have seen enough
	for _, refusal := range result.Refusals {
		fmt.Fprintln(os.Stderr, refusal)
	}
	if result.Stopped {
		return fmt.Errorf("%s was interrupted", command)
	}
	if result.ExitCode != 0 {
		return fmt.Errorf("%s ended with exit code %d", command, result.ExitCode)
	}
	return nil
}

// commandLine takes a single word as a whole command line, and several as they are.
func commandLine(words []string) (string, error) {
	if len(words) == 1 {
		return words[0], nil
	}
	var quoted []string
	for _, word := range words {
		// The name in an assignment must stay bare.
		var assignment string
		if name, value, ok := strings.Cut(word, "="); ok && syntax.ValidName(name) {
			assignment, word = name+"=", value
		}
		word, err := syntax.Quote(word, syntax.LangBash)
		if err != nil {
			return "", err
		}
		quoted = append(quoted, assignment+word)
	}
	return strings.Join(quoted, " "), nil
}
