package mcode_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// linked fills in a template for each package that importing pkg would link, and returns the distinct results.
func linked(t *testing.T, pkg, template string) []string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", template, pkg)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	require.NoError(t, err, stderr.String())
	return slices.Compact(slices.Sorted(strings.FieldsSeq(string(output))))
}

func TestAProgramThatUsesTheSDKLinksFewModules(t *testing.T) {
	modules := linked(t, "./examples/quickstart", "{{with .Module}}{{.Path}}{{end}}")
	assert.Contains(t, modules, "github.com/retake-harness/retake")
	assert.LessOrEqual(t, len(modules), 8, modules)
}

// The sandbox and the janitor can take over a process as it starts, which no library may do to its user.
func TestTheSDKLinksNoPartOfTheServer(t *testing.T) {
	const server = `^github\.com/retake-harness/.*/(sandbox|janitor|config)(/|$)`
	for _, pkg := range []string{".", "./acpclient", "./store", "./inspect"} {
		paths := linked(t, pkg, "{{if not .Standard}}{{.ImportPath}}{{end}}")
		require.Contains(t, paths, "github.com/retake-harness/retake/core/mcode")
		for _, path := range paths {
			assert.NotRegexp(t, server, path, "%s links it", pkg)
		}
	}
}
