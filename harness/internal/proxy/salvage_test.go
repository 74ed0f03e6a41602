package proxy

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/cassette"
)

func TestWritesStillOverlapOnceAFailureIsDropped(t *testing.T) {
	var tape Tape
	for _, end := range []cassette.Ending{cassette.Open, cassette.Complete, cassette.Complete} {
		unanswered := tape.begin(&Exchange{Scrubbed: cassette.Request{Method: "POST", URL: &url.URL{}}})
		unanswered.Response = cassette.Response{Status: 200, End: end}
	}
	tape.dropFailures()
	require.Len(t, tape.drafts, 2)
	assert.Empty(t, tape.drafts[0].Overlaps)
	assert.Equal(t, []int{0}, tape.drafts[1].Overlaps)
}
