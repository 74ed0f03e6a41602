package replay

import (
	"bufio"
	"bytes"
	"errors"
	"os"
	"strings"
)

// placeholdersIn returns each ${retake.NAME} of a cassette once, as one text. It does not hold the file in memory.
func placeholdersIn(path string) string {
	const longest = 512
	file, err := os.Open(path)
	if err != nil {
		return "" // it has just been loaded
	}
	defer file.Close()
	var found strings.Builder
	seen := map[string]bool{}
	for reader := bufio.NewReaderSize(file, 64<<10); ; {
		if _, err := reader.ReadSlice('$'); errors.Is(err, bufio.ErrBufferFull) {
			continue
		} else if err != nil {
			return found.String()
		}
		rest, _ := reader.Peek(longest) // fewer at the end
		name, _, closed := bytes.Cut(rest, []byte("}"))
		if closed && bytes.HasPrefix(name, []byte("{retake.")) && !seen[string(name)] {
			seen[string(name)] = true
			found.WriteString("$" + string(name) + "}")
		}
	}
}
