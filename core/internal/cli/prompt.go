package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/retake-harness/retake/core/internal/minimax"
)

// prompt returns the words of a command, and then standard input if there are none or the last is "-".
// It reads no input unasked, since that may be a pipe that never closes, or the list of a shell's loop.
func (f *toolFlags) prompt(words []string) (string, error) {
	readsInput := len(words) == 0 && !term.IsTerminal(int(os.Stdin.Fd()))
	if last := len(words) - 1; last >= 0 && words[last] == "-" {
		words, readsInput = words[:last], true
	}
	text := strings.Join(words, " ")
	if readsInput {
		input, err := readInput()
		if err != nil {
			return "", err
		}
		text = strings.TrimPrefix(text+"\n\n", "\n\n") + input
	} else if info, err := os.Stdin.Stat(); err == nil && info.Mode().Type() == fs.ModeNamedPipe {
		fmt.Fprintln(os.Stderr, "standard input is not sent; to send it too, add - as the last argument")
	}
	if strings.TrimSpace(text) == "" {
		return "", errors.New("there is nothing to ask; give the text as an argument or on standard input")
	}
	return text, nil
}

func readInput() (string, error) {
	input, err := io.ReadAll(io.LimitReader(os.Stdin, minimax.MaxPromptBytes+1))
	if len(input) > minimax.MaxPromptBytes {
		const format = "standard input is above the limit of %d MiB, which no model's context holds; send less"
		return "", fmt.Errorf(format, minimax.MaxPromptBytes>>20)
	}
	return string(input), err
}
