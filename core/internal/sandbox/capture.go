package sandbox

import (
	"fmt"
	"strings"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

// maxOutputBytes is how much of a command's output is kept: half from its start and half from its end.
const maxOutputBytes = 8 << 20

// A capture collects output in bounded memory, and never makes the command wait or fail.
type capture struct {
	head    strings.Builder
	tail    []byte
	dropped int64
}

func (c *capture) Write(p []byte) (int, error) {
	const half = maxOutputBytes / 2
	room := min(half-c.head.Len(), len(p))
	c.head.Grow(room) // doubles, where a plain write would add a quarter
	c.head.Write(p[:room])
	c.tail = append(c.tail, p[room:]...)
	if len(c.tail) > 2*half {
		c.trim()
	}
	return len(p), nil
}

func (c *capture) trim() {
	if excess := len(c.tail) - maxOutputBytes/2; excess > 0 {
		c.dropped += int64(excess)
		c.tail = c.tail[:copy(c.tail, c.tail[excess:])]
	}
}

func (c *capture) String() string {
	c.trim()
	if c.dropped == 0 {
		return c.head.String() + string(c.tail)
	}
	return fmt.Sprintf("%s\n[%d bytes of output were not kept]\n%s", c.head.String(), c.dropped, c.tail)
}

var escapes = lazyregexp.New("\x1b\\[[0-9;?]*[A-Za-z]")

// stripEscapes removes a terminal's colour and cursor codes.
func stripEscapes(output string) string {
	if !strings.Contains(output, "\x1b[") {
		return output
	}
	return escapes().ReplaceAllString(output, "")
}
