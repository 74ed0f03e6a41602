package walkthrough_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

// A step is a file to save, or a command with what it prints.
type step struct {
	file, command string
	text          string
}

// codeBlock captures the file name that ends the sentence before a block, if one does, and the block's language and text.
var codeBlock = regexp.MustCompile("(?s)(?:`([^`\\s]+)`:\n\n)?```(\\w*)\n(.*?)```")

func readSteps(t *testing.T, name string) (steps []step) {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", name))
	require.NoError(t, err)
	for _, block := range codeBlock.FindAllStringSubmatch(string(page), -1) {
		file, language, text := block[1], block[2], block[3]
		if language != "console" {
			require.NotEmpty(t, file, "a block is a console session, or follows its file's name")
			steps = append(steps, step{file: file, text: text})
			continue
		}
		for _, session := range strings.Split("\n"+text, "\n$ ")[1:] {
			command, output, _ := strings.Cut(session, "\n")
			steps = append(steps, step{command: command, text: output})
		}
	}
	require.NotEmpty(t, steps)
	return steps
}

// shows reports whether output is as a page has it, where an ellipsis stands for anything.
func shows(shown, output string) bool {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(shown)), "…", ".*")
	return regexp.MustCompile("(?s)^" + pattern + "$").MatchString(strings.TrimSpace(output))
}

func TestOnlyAnEllipsisStandsForOtherOutput(t *testing.T) {
	assert.True(t, shows("a\n…\n3 passed (…)\n", "a\nb\nc\n3 passed (2 ms)\n"))
	assert.False(t, shows("3 passed", "13 passed"))
	assert.False(t, shows("a.c", "abc"))
	assert.False(t, shows("", "a warning"))
}
