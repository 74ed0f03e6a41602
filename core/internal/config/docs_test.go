package config

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheManualNamesEveryVariable(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/configuration.md")
	require.NoError(t, err)
	var documented []string
	for _, firstCell := range regexp.MustCompile("(?m)^\\| `[^|]+").FindAllString(string(manual), -1) {
		documented = append(documented, regexp.MustCompile(`[A-Z][A-Z0-9_]+`).FindAllString(firstCell, -1)...)
	}
	sources, err := filepath.Glob("*.go")
	require.NoError(t, err)
	sources = append(sources, "../environ/mcode.go")
	variable := regexp.MustCompile(`"([A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)"`)
	var read []string
	for _, source := range sources {
		if strings.HasSuffix(source, "_test.go") {
			continue
		}
		code, err := os.ReadFile(source)
		require.NoError(t, err)
		for _, match := range variable.FindAllStringSubmatch(string(code), -1) {
			read = append(read, match[1])
			assert.Contains(t, documented, match[1], "%s reads it, so docs/configuration.md needs a row for it", source)
		}
	}
	assert.Contains(t, read, "MINIMAX_API_KEY")
}
