package reports

import (
	"embed"
	"io"

	"github.com/retake-harness/retake/internal/webpage"
)

//go:embed page
var pageFiles embed.FS

var page = webpage.Page{Files: pageFiles, Scripts: []string{
	"model.js", "failure.js", "conversation.js", "scenario.js", "coverage.js", "figures.js", "main.js",
}}

// WriteHTML renders the report as one page that needs no network and may not use one.
func (r *Report) WriteHTML(w io.Writer) error {
	return page.Write(w, "Retake report", func(w io.Writer) error { return r.writeJSON(w, webpage.JSON) })
}
