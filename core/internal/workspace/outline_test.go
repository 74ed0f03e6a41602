package workspace

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnOutlineIsBoundedAndKeepsTheTop(t *testing.T) {
	files, err := Open(t.TempDir(), ".", nil)
	require.NoError(t, err)
	defer files.Close()
	names := []string{"zeta/main.go", "line\nbreak"}
	for i := range 50 {
		names = append(names, fmt.Sprintf("data/%02d.csv", i), fmt.Sprintf("many/%02d/file.txt", i))
	}
	for _, name := range names {
		_, err := files.Write(name, nil)
		require.NoError(t, err)
	}
	text, whole := files.Outline(600)
	assert.False(t, whole)
	assert.LessOrEqual(t, len(text), 600)
	lines := strings.Split(text, "\n")
	assert.Equal(t, `./: data/ many/ zeta/ "line\nbreak"`, lines[0])
	assert.Regexp(t, `^data/: 00.csv .* 29.csv \(\+20\)$`, lines[1])
	assert.Equal(t, "zeta/: main.go", lines[len(lines)-1])
}
