package textfile_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/textfile"
)

func TestLineEndings(t *testing.T) {
	for name, tt := range map[string]struct{ saved, read, keepingCR string }{
		"LF":           {"a\n\nb\n", "a\n\nb\n", "a\n\nb\n"},
		"CRLF and BOM": {"\ufeffa\r\n\r\nb\r\n", "a\n\nb\n", "a\n\nb\n"},
		"CR":           {"---\rname: a\r---\r\rb", "---\nname: a\n---\n\nb", "---\rname: a\r---\r\rb"},
		"mixed":        {"a\rb\r\nc\n", "a\nb\nc\n", "a\rb\nc\n"},
		"UTF-16 CR":    {"\xff\xfea\x00\r\x00b\x00", "a\nb", "a\rb"},
	} {
		path := filepath.Join(t.TempDir(), "file")
		require.NoError(t, os.WriteFile(path, []byte(tt.saved), 0o644))
		read, err := textfile.Read(path)
		require.NoError(t, err)
		assert.Equal(t, tt.read, string(read), name)
		read, err = textfile.ReadKeepingCR(path)
		require.NoError(t, err)
		assert.Equal(t, tt.keepingCR, string(read), name)
	}
}
