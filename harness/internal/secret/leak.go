package secret

import (
	"archive/zip"
	"compress/gzip"
	"encoding/base64"
	"io"
	"slices"
	"strings"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

// A leakCheck searches a text for secrets without knowing its format, and so finds what a replacer cannot.
type leakCheck struct {
	search search
	owners []*secret // of each value
}

// newLeakCheck looks for what the swaps should have removed. It leaves out a value that could turn up by chance, and
// one that its own replacement contains.
func newLeakCheck(swaps []swap) leakCheck {
	var c leakCheck
	var forms []string
	for _, w := range swaps {
		if w.reach != anywhere || strings.Contains(w.to, w.from) {
			continue
		}
		for _, form := range append(escapedForms(w.from), base64Forms(w.from)...) {
			forms = append(forms, form)
			c.owners = append(c.owners, w.secret)
		}
	}
	c.search = newSearch(forms)
	return c
}

// find returns a secret that text holds, or nil.
func (c leakCheck) find(text string) *secret {
	if len(c.owners) == 0 {
		return nil
	}
	for _, view := range slices.Compact([]string{text, joinLines.Replace(text), gunzip(text), unzip(text)}) {
		for i := range c.search.in(view) {
			return c.owners[i]
		}
	}
	return nil
}

// joinLines undoes the line breaks and escapes that may interrupt base64.
var joinLines = strings.NewReplacer("\r", "", "\n", "", `\r`, "", `\n`, "", `\/`, "/", "%2B", "+", "%2F", "/")

// base64Forms returns what any base64 that holds value must hold, at each of the three offsets.
func base64Forms(value string) []string {
	var forms []string
	for skip := range 3 {
		whole := value[skip:]
		whole = whole[:len(whole)/3*3]
		if len(whole) >= 6 {
			forms = append(forms,
				base64.StdEncoding.EncodeToString([]byte(whole)), base64.URLEncoding.EncodeToString([]byte(whole)))
		}
	}
	return slices.Compact(forms)
}

// gunzip returns as much of text as can be decompressed, which is "" unless it is gzip.
func gunzip(text string) string {
	if !strings.HasPrefix(text, "\x1f\x8b") {
		return ""
	}
	unzipped, err := gzip.NewReader(strings.NewReader(text))
	if err != nil {
		return ""
	}
	data, _ := io.ReadAll(io.LimitReader(unzipped, cassette.MaxBytes)) // a part is worth searching too
	return string(data)
}

// unzip returns the files of a ZIP archive, such as a spreadsheet, one after the other. It is "" for any other text.
func unzip(text string) string {
	if !strings.HasPrefix(text, "PK\x03\x04") {
		return ""
	}
	archive, _ := zip.NewReader(strings.NewReader(text), int64(len(text))) // an odd name is an error too
	if archive == nil {
		return ""
	}
	var files strings.Builder
	for _, file := range archive.File {
		if content, err := file.Open(); err == nil {
			_, _ = io.Copy(&files, io.LimitReader(content, int64(cassette.MaxBytes-files.Len())))
			_ = content.Close()
		}
	}
	return files.String()
}
