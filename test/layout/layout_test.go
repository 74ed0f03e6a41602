// Package layout_test holds the promises about the module's shape that no linter can check.
package layout_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/internal/testenv"
)

// Each package that can be imported is a promise to its users. docs/architecture.md lists them.
func TestFewPackagesCanBeImported(t *testing.T) {
	const libraries = `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`
	var importable []string
	for path := range strings.FieldsSeq(testenv.Run(t, testenv.Root(t), nil, "go", "list", "-f", libraries, "./...")) {
		if !strings.Contains(path, "/internal/") {
			importable = append(importable, path)
		}
	}
	assert.Contains(t, importable, "github.com/retake-harness/retake/harness")
	assert.LessOrEqual(t, len(importable), 16, importable)
}

// The order of initialisation follows from the imports, so one more import could undo this.
func TestAConfinedCommandDoesNotWaitForTheServersPackages(t *testing.T) {
	bridge := filepath.Join(testenv.Build(t, "./cmd/minimax-bridge"), "minimax-bridge")
	env := []string{"GODEBUG=inittrace=1", "MINIMAX_SANDBOX=off", "HOME=" + t.TempDir()}
	const slowest = "init github.com/santhosh-tekuri/jsonschema"
	assert.Contains(t, testenv.Run(t, t.TempDir(), env, bridge, "--version"), slowest)
	assert.NotContains(t, testenv.Run(t, t.TempDir(), env, bridge, "sandbox", "echo", "hi"), slowest)
}
