package check

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAValueIsOfOneType(t *testing.T) {
	for document, own := range map[string]string{
		`"1"`: "string", `1`: "number", `false`: "boolean", `[1]`: "array", `{}`: "object", `null`: "null",
	} {
		value, err := LookUp(document, "@this")
		require.NoError(t, err)
		for _, name := range types {
			assert.Equal(t, name == own, value.Test(false, "is", name) == nil, "%s is %s", document, name)
		}
		assert.ErrorContains(t, value.Test(true, "is", "text"), "unknown type")
	}
}
