package reports

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"
)

// JSONFile is the name of the format that [Load] reads.
const JSONFile = "report.json"

// Write puts every format of the report in dir. No file is replaced until all are
// complete, and then each in one step, so a killed run leaves no torn report.
func (r *Report) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("write reports: %w", err)
	}
	formats := map[string]func(io.Writer) error{
		JSONFile:      r.WriteJSON,
		"junit.xml":   r.WriteJUnit,
		"report.md":   r.WriteMarkdown,
		"report.html": r.WriteHTML,
	}
	suffix := "." + rand.Text() + ".tmp"
	draft := func(name string) string { return filepath.Join(dir, "."+name+suffix) }
	var group errgroup.Group
	for name, render := range formats {
		group.Go(func() error { return stream(draft(name), render) })
	}
	err := group.Wait()
	for name := range formats {
		if err == nil {
			err = os.Rename(draft(name), filepath.Join(dir, name))
		}
		if err != nil {
			_ = os.Remove(draft(name))
		}
	}
	if err != nil {
		return fmt.Errorf("write reports: %w", err)
	}
	return nil
}

func stream(path string, render func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriterSize(file, 64<<10)
	// The wrapper hides the buffer from xml's encoder, which would flush it after each element.
	return cmp.Or(render(struct{ io.Writer }{buffer}), buffer.Flush(), file.Close())
}

// WriteJSON renders the report as report.json.
func (r *Report) WriteJSON(w io.Writer) error { return r.writeJSON(w, false) }

// writeJSON writes one scenario at a time, each on a line, so that it needs no memory for the whole.
func (r *Report) writeJSON(w io.Writer, escapeHTML bool) error {
	head := struct {
		Report
		OK    bool   `json:"ok"`
		Gates []Gate `json:"gates"`
	}{*r, r.OK(), append([]Gate{}, r.Gates()...)}
	head.Scenarios = nil

	var pending bytes.Buffer
	encoder := json.NewEncoder(&pending)
	encoder.SetEscapeHTML(escapeHTML)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(head); err != nil {
		return err
	}
	pending.Truncate(pending.Len() - len("\n}\n"))
	pending.WriteString(",\n \"scenarios\": [")
	encoder.SetIndent("", "")
	separator := "\n  "
	for _, s := range r.Scenarios {
		pending.WriteString(separator)
		separator = ",\n  "
		if err := encoder.Encode(s); err != nil {
			return err
		}
		pending.Truncate(pending.Len() - len("\n"))
		if _, err := pending.WriteTo(w); err != nil {
			return err
		}
	}
	pending.WriteString("\n ]\n}\n")
	_, err := pending.WriteTo(w)
	return err
}
