package paperclip

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWhichLastWordsArePosted(t *testing.T) {
	for _, c := range []struct {
		lastComment string
		reported    bool
		words       string
		posted      bool
	}{
		{"", false, "Finished.", true},
		{"Starting now.", false, "42", true},
		{"Starting now.", false, "It is not done.", true},
		{"It is 42.\n", false, "It is 42.", false},
		{"It is 42.", false, "The task is now complete!", false},
		{"It is 42.", true, "I have worked it out.", false},
		{"See below.", true, strings.Repeat("A long answer. ", 20), true},
	} {
		h := heartbeat{lastComment: c.lastComment, reported: c.reported}
		assert.Equal(t, c.posted, h.worthPosting(c.words), "%+v", c)
	}
}
