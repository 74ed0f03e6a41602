package reports

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"io"
	"strings"
)

//go:embed page
var page embed.FS

// WriteHTML renders the report as one page that needs no network and may not use one.
// The report reaches it only as JSON, which the script shows only as text.
func (r *Report) WriteHTML(w io.Writer) error {
	style, script := pageSource("page.css"), pageSource("dom.js", "scenario.js", "list.js", "coverage.js", "figures.js", "main.js")
	policy := "default-src 'none'; style-src " + hashSource(style) + "; script-src " + hashSource(script) +
		"; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
	filled := strings.NewReplacer("{{policy}}", policy, "{{style}}", style, "{{script}}", script).Replace(pageSource("page.html"))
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

// pageSource joins embedded files, with the line ends that a browser hashes.
func pageSource(names ...string) string {
	var b strings.Builder
	for _, name := range names {
		source, err := page.ReadFile("page/" + name)
		if err != nil {
			panic(err)
		}
		b.Write(source)
	}
	return strings.ReplaceAll(b.String(), "\r\n", "\n")
}

func hashSource(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
