package agent

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestShortenReachesTheTextsOfABatch(t *testing.T) {
	edit := map[string]any{"new_string": strings.Repeat("a", 10*keptBytes), "replace_all": true}
	shorten(map[string]any{"edits": []any{edit}})
	assert.Less(t, len(edit["new_string"].(string)), 2*keptBytes)
	assert.Equal(t, true, edit["replace_all"])
}
