package suite

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestInsertChangesNothingElse(t *testing.T) {
	for before, after := range map[string]string{
		"":                                    "secrets:\n  include:\n    - A\n",
		"# Mine.\ntimeout: 1s":                "# Mine.\ntimeout: 1s\nsecrets:\n  include:\n    - A\n",
		"secrets: # none yet\n\ntimeout: 1s":  "secrets: # none yet\n  include:\n    - A\n\ntimeout: 1s\n",
		"secrets:\n   reveal: [B]\n":          "secrets:\n   include:\n     - A\n   reveal: [B]\n",
		"secrets:\n  include:\n  - B # why\n": "secrets:\n  include:\n  - A\n  - B # why\n",
		"secrets: {include: [B]}\n":           "secrets: {include: [A, B]}\n",
		"secrets: {}\n":                       "secrets: {include: [A]}\n",
		"{build: é, secrets: {include: []}}":  "{build: é, secrets: {include: [A]}}\n",
		"{timeout: 1s}\n":                     "{secrets: {include: [A]}, timeout: 1s}\n",
	} {
		got, err := Insert(before, []string{"secrets", "include"}, "- A")
		require.NoError(t, err, before)
		assert.Equal(t, after, got)
	}
	_, err := Insert("secrets: null\n", []string{"secrets", "include"}, "- A")
	assert.ErrorContains(t, err, "nothing can be added under secrets")
}
