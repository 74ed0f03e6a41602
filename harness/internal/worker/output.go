package worker

import (
	"io"
	"os"
	"strings"
)

// MaxOutputBytes is how much of a process's output, or of a file, a scenario can see.
const MaxOutputBytes = 256 << 20

// An Output is a file for what a process prints. Unlike a pipe, it needs no reader, and no orphan can hold it open.
type Output struct{ *os.File }

// NewOutput makes an output in dir. The caller closes it once the process has it, and can still read it.
func NewOutput(dir string) (Output, error) {
	file, err := os.CreateTemp(dir, "output-")
	return Output{file}, err
}

// String returns what has been printed so far.
func (o Output) String() string { return ReadStart(o.Name()) }

// ReadStart returns up to [MaxOutputBytes] of a file, or the reason why it cannot be opened.
func ReadStart(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return err.Error()
	}
	defer file.Close()
	var text strings.Builder
	_, _ = io.Copy(&text, io.LimitReader(file, MaxOutputBytes))
	return text.String()
}
