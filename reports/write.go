package reports

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/retake-harness/retake/internal/atomicfile"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// JSONFile is the name of the format that [Load] reads.
const JSONFile = "report.json"

const (
	junitFile    = "junit.xml"
	markdownFile = "report.md"
)

// Prepare makes dir for a run's reports. It removes those that a CI publishes, which would show an earlier run's
// verdict if this one came to none.
func Prepare(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, name := range []string{junitFile, markdownFile} {
		if err := os.Remove(filepath.Join(dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// Write puts every format of the report in dir. No file is replaced until all are
// complete, and then each in one step, so a killed run leaves no torn report.
func (r *Report) Write(dir string) error {
	if err := r.writeAll(dir); err != nil {
		return fmt.Errorf("write reports: %w", err)
	}
	return nil
}

func (r *Report) writeAll(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	formats := map[string]func(io.Writer) error{
		JSONFile:      r.WriteJSON,
		junitFile:     r.WriteJUnit,
		markdownFile:  r.WriteMarkdown,
		"report.html": r.WriteHTML,
	}
	drafts := map[string]*atomicfile.Draft{}
	for name := range formats {
		draft, err := atomicfile.NewDraft(dir, 0o644)
		if err != nil {
			return err
		}
		defer draft.Discard()
		drafts[name] = draft
	}
	var group errgroup.Group
	for name, render := range formats {
		group.Go(func() error { return buffered(drafts[name], render) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for name, draft := range drafts {
		if err := draft.Commit(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

func buffered(w io.Writer, render func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(w, 64<<10)
	// The wrapper hides the buffer from xml's encoder, which would flush it after each element.
	if err := render(struct{ io.Writer }{buffer}); err != nil {
		return err
	}
	return buffer.Flush()
}

// WriteJSON renders the report as report.json.
func (r *Report) WriteJSON(w io.Writer) error { return r.writeJSON(w, jsonenc.Style{}) }

// writeJSON writes one scenario at a time and to a line, so that it needs no memory for the whole.
func (r *Report) writeJSON(w io.Writer, style jsonenc.Style) error {
	head := struct {
		Report
		OK    bool   `json:"ok"`
		Gates []Gate `json:"gates"`
	}{*r, r.OK(), append([]Gate{}, r.Gates()...)}
	head.Scenarios = nil
	indented := style
	indented.Indent = " "
	opening, err := indented.Marshal(head)
	if err != nil {
		return err
	}
	// The head's closing brace gives way to the start of the list.
	if _, err := fmt.Fprintf(w, "%s,\n \"scenarios\": [", bytes.TrimSuffix(opening, []byte("\n}"))); err != nil {
		return err
	}
	separator := "\n  "
	for _, scenario := range r.Scenarios {
		if _, err := io.WriteString(w, separator); err != nil {
			return err
		}
		if err := style.Write(unterminated{w}, scenario); err != nil {
			return err
		}
		separator = ",\n  "
	}
	_, err = io.WriteString(w, "\n ]\n}\n")
	return err
}

// An unterminated writer leaves out the newline with which [jsonenc.Style.Write] ends its one write.
type unterminated struct{ io.Writer }

func (u unterminated) Write(line []byte) (int, error) {
	_, err := u.Writer.Write(bytes.TrimSuffix(line, []byte("\n")))
	return len(line), err
}
