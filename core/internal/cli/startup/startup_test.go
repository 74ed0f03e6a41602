package startup

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Go would initialise the MCP server's packages before a package that waits for net/http.
func TestStartupImportsNoHTTPStack(t *testing.T) {
	output, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	require.NoError(t, err)
	imported := strings.Fields(string(output))
	require.Contains(t, imported, "os")
	require.NotContains(t, imported, "net/http")
}
