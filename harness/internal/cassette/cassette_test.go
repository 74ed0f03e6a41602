package cassette_test

import (
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

func post(address, contentType, body string) cassette.Request {
	parsed, _ := url.Parse(address)
	header := http.Header{"Content-Type": {contentType}}
	return cassette.Request{Method: http.MethodPost, URL: parsed, Header: header, Body: body}
}

func TestBodiesRoundTripByteForByte(t *testing.T) {
	path := filepath.Join(t.TempDir(), "c.yaml")
	piece := rapid.SampledFrom([]string{"\n", "\r\n", "\t", " ", "a", "---", "...", "#", ": ", "'", `"`, `\`, "\x00", "\xff", "\u0085", "\u2028", "\ufeff", "é", "null", "1"})
	body := rapid.Map(rapid.SliceOfN(piece, 0, 8), func(pieces []string) string { return strings.Join(pieces, "") })
	rapid.Check(t, func(t *rapid.T) {
		saved := &cassette.Cassette{Provenance: cassette.Provenance{Kind: cassette.Synthetic}}
		awkward := []string{"\nleading newline", "\tleading\ntab"}
		for _, text := range append(awkward, rapid.SliceOfN(body, 1, 30).Draw(t, "bodies")...) {
			saved.Entries = append(saved.Entries, &cassette.Entry{
				Request:  post("http://h/p", "text/plain", text),
				Response: cassette.Response{Status: 200, Header: http.Header{}, Body: text, End: cassette.Cut},
			})
		}
		require.NoError(t, saved.Save(path))
		loaded, err := cassette.Load(path)
		require.NoError(t, err)
		require.Equal(t, saved, loaded)
	})
}
