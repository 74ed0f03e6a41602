package reports

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"
)

// Write puts every format of the report in dir.
func (r *Report) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("write reports: %w", err)
	}
	formats := map[string]func(io.Writer) error{
		"report.json": r.WriteJSON,
		"junit.xml":   r.WriteJUnit,
	}
	var group errgroup.Group
	for name, render := range formats {
		group.Go(func() error {
			var page bytes.Buffer
			if err := render(&page); err != nil {
				return fmt.Errorf("render %s: %w", name, err)
			}
			return os.WriteFile(filepath.Join(dir, name), page.Bytes(), 0o644)
		})
	}
	return group.Wait()
}

// WriteJSON renders the report as report.json.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	return encoder.Encode(r)
}
