// Package webpage writes a page as one HTML file that needs no network and may not use one.
//
// Its folder shared holds what the report and the trajectory viewer have in common: their look, and a list that can
// be searched, filtered and linked to, beside the details of one entry. A page's scripts are joined with those into
// one, so they all share their top-level names.
package webpage

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html"
	"io"
	"io/fs"
	"strings"

	"github.com/retake-harness/retake/internal/jsonenc"
)

//go:embed shared
var shared embed.FS

var sharedScripts = []string{"dom.js", "format.js", "address.js", "search.js", "folds.js", "list.js", "explorer.js"}

// JSON is the style in which a page's data must be written, so that no text in it can end its element.
var JSON = jsonenc.Style{EscapeHTML: true}

// A Page is made of embedded files, which are trusted as they are.
type Page struct {
	Files   fs.FS    // has a folder named page, with body.html, style sheets and the scripts
	Scripts []string // in the order in which they run
}

const opening = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src %s; script-src %s; ` +
	`base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>%s</title>
<style>%s</style>
</head>
<body>
%s<script id="data" type="application/json">`

const closing = "</script>\n<script>%s</script>\n</body>\n</html>\n"

// Write writes the page. data writes one value in the style [JSON], which the scripts show only as text.
func (p Page) Write(w io.Writer, title string, data func(io.Writer) error) error {
	style := joined(shared, "shared", "*.css") + joined(p.Files, "page", "*.css")
	script := "'use strict';\n" + joined(shared, "shared", sharedScripts...) + joined(p.Files, "page", p.Scripts...)
	body := joined(p.Files, "page", "body.html")
	if _, err := fmt.Fprintf(w, opening, hash(style), hash(script), html.EscapeString(title), style, body); err != nil {
		return err
	}
	if err := data(w); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, closing, script)
	return err
}

// joined returns the embedded files that match each pattern. It panics if one matches none.
func joined(files fs.FS, dir string, patterns ...string) string {
	var text strings.Builder
	for _, pattern := range patterns {
		names, _ := fs.Glob(files, dir+"/"+pattern)
		if len(names) == 0 {
			panic("webpage: no file is embedded as " + pattern)
		}
		for _, name := range names {
			source, _ := fs.ReadFile(files, name) // it was just listed
			text.Write(source)
		}
	}
	return text.String()
}

// hash names an inline source as browsers do, with its line ends made \n.
func hash(source string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(source, "\r\n", "\n")))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
