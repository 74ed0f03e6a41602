//go:build interop

package interop_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/testenv"
)

func TestTheOfficialClientThrowsOnTheResultsThatFailAScenario(t *testing.T) {
	const cases = "../../harness/internal/mcpspec/testdata/results.json"
	sdk := testenv.NPM(t, "mcp-sdk", "@modelcontextprotocol/sdk@1.32.3")
	puppet := filepath.Join(testenv.Build(t, "./harness/testdata/puppet"), "puppet")
	data, err := os.ReadFile(cases)
	require.NoError(t, err)
	var ours, theirs []string
	for _, c := range gjson.ParseBytes(data).Array() {
		if c.Get("fault").Exists() && !c.Get("sdkForgives").Bool() {
			ours = append(ours, c.Get("name").Str)
		}
	}
	output := testenv.Run(t, ".", []string{"SDK=" + sdk}, "node", "testdata/results.cjs", puppet, cases)
	require.NoError(t, json.Unmarshal([]byte(output), &theirs), output)
	assert.Equal(t, theirs, ours)
}
