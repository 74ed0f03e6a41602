package paperclip

import (
	"fmt"
	"io"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/redact"
)

// A runLog writes plain lines, which Paperclip shows as they are, but for their indent. The history has what they
// leave out.
type runLog struct {
	w       io.Writer
	secrets []string
}

func (l runLog) mask(text string) string { return redact.Tokens(text, l.secrets...) }

// printf writes one line, whatever its arguments hold.
func (l runLog) printf(format string, args ...any) {
	fmt.Fprintln(l.w, clip.Printable(strings.ReplaceAll(l.mask(fmt.Sprintf(format, args...)), "\n", " ")))
}

func (l runLog) warn(text string) { l.printf("Warning: %s", text) }

// brief returns the start of text on one line. It masks first, since a cut key would not be recognised.
func (l runLog) brief(text string, limit int) string {
	return clip.Head(strings.Join(strings.Fields(l.mask(text)), " "), limit)
}

func (l runLog) reply(reply *minimax.Reply) {
	if reply.Reasoning != "" {
		l.printf("  thinks: %s", l.brief(reply.Reasoning, 300))
	}
	if reply.Text != "" {
		l.printf("  says: %s", l.brief(reply.Text, 1000))
	}
}

func (l runLog) step(step agent.Step) {
	call := l.brief(step.Call.Function.Name, 60)
	gjson.Parse(step.Call.Function.Arguments).ForEach(func(name, value gjson.Result) bool {
		call += fmt.Sprintf(" %s=%q", name.Str, l.brief(value.String(), 80))
		return true
	})
	l.printf("  calls: %s", call)
	if step.Err != nil {
		l.printf("  error: %s", l.brief(step.Err.Error(), 400))
	} else {
		l.printf("  gets: %s", l.brief(step.Result, 160))
	}
}
