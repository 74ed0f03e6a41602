//go:build interop

package interop_test

import (
	"testing"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/testenv"
)

func TestOfficialTypeScriptClient(t *testing.T) {
	t.Setenv("SDK", testenv.NPM(t, "mcp-sdk", "@modelcontextprotocol/sdk@1.32.3"))
	harness.Test(t, harness.Options{Paths: []string{"testdata/sdk"}})
}
