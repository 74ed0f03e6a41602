package mcpspec_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
)

func TestEventsAreReadWithAnyLineEnd(t *testing.T) {
	want := []mcpspec.Event{
		{Text: "data: a\ndata\ndata:  b\n\n", Message: "a\n\n b"},
		{Text: ": comment\nid:7\nretry: 10\n\n", ID: "7", Retry: "10"},
		{Text: "data: 12:00\nevent: ping\n\n"},
		{Text: "event: message\n \ndata: c\n\n", Message: "c"},
	}
	const half = "id: 8\ndata: d\n"
	stream := "\uFEFF"
	for _, event := range want {
		stream += event.Text
	}
	for _, end := range []string{"\n", "\r\n", "\r"} {
		events := mcpspec.ReadEvents(iotest.OneByteReader(strings.NewReader(strings.ReplaceAll(stream+half, "\n", end))))
		for _, event := range want {
			got, err := events.Next()
			require.NoError(t, err)
			assert.Equal(t, event, got, "%q", end)
		}
		got, err := events.Next()
		require.ErrorIs(t, err, io.EOF)
		assert.Equal(t, mcpspec.Event{Text: half}, got, "%q", end)
	}
}
