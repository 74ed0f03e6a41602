package cassette

import (
	"bytes"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// sampleFile returns a cassette in each style that Save has.
func sampleFile(t require.TestingT) string {
	long := strings.Repeat("word ", 60)
	c := &Cassette{Strict: true}
	for _, body := range []string{
		`{"a":"` + long + `","b":[1]}`, `{"a":"` + long + `","b":[1,2]}` + "\n", `{"a": "it's"}`,
		"data: 1\n\n", "a\r\n b", "\xff", "it's",
	} {
		c.Entries = append(c.Entries, &Entry{
			Request:  Request{Method: http.MethodPost, URL: &url.URL{Path: "/"}, Body: body},
			Response: Response{Status: 200, Body: body[:min(len(body), 20)]},
		})
	}
	data, err := c.encode()
	require.NoError(t, err)
	return string(data)
}

const otherTools = `---
version: 2
interactions:
# a comment
- request: {method: GET, url: /, body: 'it''s'}
  response:
    body: |
      one

       two
    code: 200
- request:
    body: |+
      a

    url: /
    method: GET
  response: {code: 200}
`

func liftAll(t testing.TB) {
	before := shortestLifted
	shortestLifted = 0
	t.Cleanup(func() { shortestLifted = before })
}

// readBothWays requires that a file read in pieces is what go-vcr reads, and reports whether it could be read so.
func readBothWays(t require.TestingT, path string, data []byte) bool {
	require.NoError(t, os.WriteFile(path, data, 0o644))
	pieces, ok := readInPieces(bytes.NewReader(data))
	if ok {
		whole, err := readWhole(path)
		require.NoError(t, err)
		require.Equal(t, whole, pieces)
	}
	return ok
}

func TestCommonFilesAreReadInPieces(t *testing.T) {
	liftAll(t)
	path := filepath.Join(t.TempDir(), "c.yaml")
	ours := sampleFile(t)
	for _, text := range []string{ours, "\uFEFF" + strings.ReplaceAll(ours, "\n", "\r\n"), otherTools} {
		require.True(t, readBothWays(t, path, []byte(text)), text)
	}
}

func TestEditedFilesAreReadAsGoVCRDoes(t *testing.T) {
	liftAll(t)
	path := filepath.Join(t.TempDir(), "c.yaml")
	files := []string{sampleFile(t), otherTools}
	edit := rapid.SampledFrom([]string{
		"", "\n", "\r\n", "\r", " ", "   ", "\t", "'", `"`, "#", "- ", "---\n", "|", "+", "&a ", "*a", "{", "}", ": ",
		" body: '", "\n      body: |\n", "\n      \n", "\n          \n", "\u2028", "\n  - ", "\nx: 1\n", "? ",
	})
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			text := rapid.SampledFrom(files).Draw(t, "file")
			for range rapid.IntRange(1, 3).Draw(t, "edits") {
				at := int(rapid.Uint32().Draw(t, "at") * 2654435761 % uint32(len(text))) // spread, as rapid favours 0
				end := min(at+rapid.IntRange(0, 3).Draw(t, "removed"), len(text))
				text = text[:at] + edit.Draw(t, "edit") + text[end:]
			}
			readBothWays(t, path, []byte(text))
		}
	})
}

// FuzzLoad requires both readers to agree, and whatever loads to be the same once it is saved and loaded again.
func FuzzLoad(f *testing.F) {
	liftAll(f)
	f.Add([]byte(sampleFile(f)))
	f.Add([]byte(otherTools))
	path := filepath.Join(f.TempDir(), "c.yaml")
	f.Fuzz(func(t *testing.T, data []byte) {
		readBothWays(t, path, data)
		loaded, err := Load(path)
		if err != nil {
			return
		}
		loaded.Strict = true
		data, err = loaded.encode()
		require.NoError(t, err)
		readBothWays(t, path, data)
		again, err := Load(path)
		require.NoError(t, err)
		require.Len(t, again.Entries, len(loaded.Entries))
		for i, entry := range loaded.Entries {
			require.Equal(t, entry.Request.Whole().Body, again.Entries[i].Request.Whole().Body)
			require.Equal(t, entry.Response.Body, again.Entries[i].Response.Body)
		}
	})
}
