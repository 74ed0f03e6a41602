package reports

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/retake-harness/retake/internal/atomicfile"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// JSONFile is the name of the format that [Load] reads.
const JSONFile = "report.json"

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
		"junit.xml":   r.WriteJUnit,
		"report.md":   r.WriteMarkdown,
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
func (r *Report) WriteJSON(w io.Writer) error {
	for piece, err := range r.jsonPieces(jsonenc.Style{}) {
		if err != nil {
			return err
		}
		if _, err := w.Write(piece); err != nil {
			return err
		}
	}
	return nil
}

// jsonPieces yields the report's JSON with one scenario to a piece and to a line, so that
// it needs no memory for the whole. A piece is valid until the next.
func (r *Report) jsonPieces(style jsonenc.Style) iter.Seq2[[]byte, error] {
	head := struct {
		Report
		OK    bool   `json:"ok"`
		Gates []Gate `json:"gates"`
	}{*r, r.OK(), append([]Gate{}, r.Gates()...)}
	head.Scenarios = nil
	indented := style
	indented.Indent = " "
	return func(yield func([]byte, error) bool) {
		opening, err := indented.Marshal(head)
		// The head's closing brace gives way to the start of the list.
		opening = append(bytes.TrimSuffix(opening, []byte("\n}")), ",\n \"scenarios\": ["...)
		if !yield(opening, err) {
			return
		}
		var piece bytes.Buffer
		for i, scenario := range r.Scenarios {
			piece.Reset()
			if i > 0 {
				piece.WriteString(",")
			}
			piece.WriteString("\n  ")
			err := style.Write(&piece, scenario)
			if !yield(bytes.TrimSuffix(piece.Bytes(), []byte("\n")), err) {
				return
			}
		}
		yield([]byte("\n ]\n}\n"), nil)
	}
}
