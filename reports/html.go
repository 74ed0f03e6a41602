package reports

import (
	"cmp"
	"embed"
	"html/template"
	"io"
	"iter"
	"strings"

	"github.com/retake-harness/retake/internal/csp"
	"github.com/retake-harness/retake/internal/jsonenc"
)

//go:embed page
var page embed.FS

// WriteHTML renders the report as one page that needs no network and may not use one.
// The report reaches it only as JSON, which the script shows only as text.
func (r *Report) WriteHTML(w io.Writer) error {
	layout, err := template.ParseFS(page, "page/page.html")
	if err != nil {
		return err
	}
	var encodingErr error
	report := func(yield func(template.JS) bool) {
		for piece, err := range r.jsonPieces(jsonenc.Style{EscapeHTML: true}) {
			encodingErr = err
			if err != nil || !yield(template.JS(piece)) {
				return
			}
		}
	}
	style := pageSource("page.css")
	script := pageSource("dom.js", "scenario.js", "list.js", "coverage.js", "figures.js", "main.js")
	err = layout.Execute(w, struct {
		csp.Page
		Report iter.Seq[template.JS]
	}{csp.Offline(style, script), report})
	return cmp.Or(err, encodingErr)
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
