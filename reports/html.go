package reports

import (
	"embed"
	"io"
	"strings"

	"github.com/retake-harness/retake/internal/csp"
)

//go:embed page
var page embed.FS

// WriteHTML renders the report as one page that needs no network and may not use one.
// The report reaches it only as JSON, which the script shows only as text.
func (r *Report) WriteHTML(w io.Writer) error {
	style, script := pageSource("page.css"), pageSource("dom.js", "scenario.js", "list.js", "coverage.js", "figures.js", "main.js")
	filled := strings.NewReplacer("{{policy}}", csp.Offline(style, script), "{{style}}", style, "{{script}}", script).Replace(pageSource("page.html"))
	before, after, _ := strings.Cut(filled, "{{report}}")
	if _, err := io.WriteString(w, before); err != nil {
		return err
	}
	if err := r.writeJSON(w, true); err != nil {
		return err
	}
	_, err := io.WriteString(w, after)
	return err
}

// pageSource joins embedded files.
func pageSource(names ...string) string {
	var b strings.Builder
	for _, name := range names {
		source, err := page.ReadFile("page/" + name)
		if err != nil {
			panic(err)
		}
		b.Write(source)
	}
	return b.String()
}
