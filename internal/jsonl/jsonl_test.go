package jsonl

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/valyala/fastjson"
)

// collected keeps the lines that do not begin with "!".
type collected []string

func (c *collected) Add(line []byte) bool {
	if line[0] != '!' {
		*c = append(*c, string(line))
	}
	return line[0] != '!'
}

func TestScanAndFoldGiveTheSameLines(t *testing.T) {
	var numbers collected
	for i := range 300_000 {
		numbers = append(numbers, strconv.Itoa(i))
	}
	long, tooLong := strings.Repeat("x", 3*chunkBytes), strings.Repeat("x", MaxLine+1)
	for name, test := range map[string]struct {
		text    string
		want    collected
		skipped int
	}{
		"empty":             {},
		"as Windows saves":  {"\xef\xbb\xbfa\r\n\r\n  \r\nb", collected{"a", "b"}, 0},
		"refused lines":     {"!\na\n!\n", collected{"a"}, 2},
		"many chunks":       {strings.Join(numbers, "\n"), numbers, 0},
		"a line of chunks":  {"a\n" + long + "\nb\n", collected{"a", long, "b"}, 0},
		"oversized":         {"a\n" + tooLong + long + "\nb\n", collected{"a", "b"}, 1},
		"oversized and end": {"a\n" + tooLong, collected{"a"}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			var scanned, folded collected
			skipped, err := Scan(strings.NewReader(test.text), scanned.Add)
			require.NoError(t, err)
			assert.Equal(t, test.skipped, skipped)
			assert.Equal(t, test.want, scanned)

			skipped, err = Fold(strings.NewReader(test.text),
				func() *collected { return new(collected) },
				func(part *collected) { folded = append(folded, *part...) })
			require.NoError(t, err)
			assert.Equal(t, test.skipped, skipped)
			assert.Equal(t, test.want, folded)
		})
	}
}

func TestScanReportsAFailedRead(t *testing.T) {
	broken := errors.New("broken")
	_, err := Scan(io.MultiReader(strings.NewReader("a\n"), iotest.ErrReader(broken)), new(collected).Add)
	assert.ErrorIs(t, err, broken)
}

func TestAppendKeepsLinesWhole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	require.NoError(t, os.WriteFile(path, []byte("!torn"), 0o600))
	record := strings.Repeat("x", 5000)
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			for range 250 {
				assert.NoError(t, Append(path, record))
			}
		})
	}
	writers.Wait()
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	whole := 0
	skipped, err := Scan(file, func(line []byte) bool {
		ok := string(line) == `"`+record+`"`
		if ok {
			whole++
		}
		return ok
	})
	require.NoError(t, err)
	assert.Equal(t, 1000, whole)
	assert.Equal(t, 1, skipped)
}

type noteList []string

func (l *noteList) Add(object *fastjson.Value) bool {
	*l = append(*l, string(object.GetStringBytes("note")))
	return true
}

func TestALogKeepsRecordsThatAreNotStrictlyJSON(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	lines := []string{"{\"note\":\"raw\ttab\"}", `{"note":"C:\work"}`, `{"note":"padded","n":01}`, `{"note":"torn`}
	require.NoError(t, os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600))
	var notes []string
	skipped, err := FoldFile(path,
		func() *noteList { return new(noteList) },
		func(part *noteList) { notes = append(notes, *part...) })
	require.NoError(t, err)
	assert.Equal(t, []string{"raw\ttab", `C:\work`, "padded"}, notes)
	assert.Equal(t, 1, skipped)
}
