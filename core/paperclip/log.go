package paperclip

import (
	"fmt"
	"io"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/transcript"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/redact"
)

// A runLog writes plain lines. The shim's parser makes Paperclip's cards of them, and they read well where that
// does not run. The history has what they leave out.
type runLog struct {
	w       io.Writer
	secrets []string

	calls, results int      // a result has the number of its call, since both come in the same order
	problems       []string // the first few warnings and failed calls, for the result
}

func (l *runLog) mask(text string) string { return redact.Tokens(text, l.secrets...) }

// printf writes one line, whatever its arguments hold.
func (l *runLog) printf(format string, args ...any) {
	fmt.Fprintln(l.w, clip.Printable(strings.ReplaceAll(l.mask(fmt.Sprintf(format, args...)), "\n", " ")))
}

func (l *runLog) warn(text string) {
	l.printf("Warning: %s", text)
	l.noteProblem(text)
}

func (l *runLog) noteProblem(text string) {
	const most = 10
	if len(l.problems) < most {
		l.problems = append(l.problems, l.brief(text, 300))
	}
}

// brief returns both ends of text, on one line. It masks first, since a cut key would not be recognised.
func (l *runLog) brief(text string, limit int) string {
	return strings.NewReplacer("\r", "", "\n", " ⏎ ").Replace(clip.Middle(strings.TrimSpace(l.mask(text)), limit))
}

func (l *runLog) reply(reply *minimax.Reply) {
	if reply.Reasoning != "" {
		l.printf("  thinks: %s", l.brief(reply.Reasoning, 600))
	}
	if reply.Text != "" {
		l.printf("  says: %s", l.brief(reply.Text, 2000))
	}
}

func (l *runLog) call(call transcript.ToolCall) {
	words := []string{l.brief(call.Function.Name, 100)}
	for name, value := range gjson.Parse(call.Function.Arguments).ForEach {
		words = append(words, name.Str+"="+jsonenc.Text(l.brief(value.String(), 300)))
	}
	l.calls++
	l.printf("  calls: %s [#%d]", strings.Join(words, " "), l.calls)
}

func (l *runLog) result(step agent.Step) {
	label, text := "gets", step.Result
	if step.Err != nil {
		label, text = "error", step.Err.Error()
		l.noteProblem(text)
	}
	l.results++
	l.printf("  %s: %s [#%d]", label, l.brief(text, 600), l.results)
}
