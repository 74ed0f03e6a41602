package regression

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/journal"
	"github.com/retake-harness/retake/core/internal/repository"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/redact"
)

// The scenario's folders: the project, and the files that it is to end with.
const (
	projectDir = "project"
	wantDir    = "want"
)

// A script is a scenario that is being written.
type script struct {
	*draft
	lines []string
	files []txtar.File
}

func (s *script) line(format string, args ...any) {
	s.lines = append(s.lines, fmt.Sprintf(format, args...))
}

// comment keeps text on its line, whatever it holds.
func (s *script) comment(text string) {
	s.line("# %s", strings.Join(strings.FieldsFunc(text, isBreak), " "))
}

func isBreak(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }

// scenario returns the file's text. With scripted, it holds the replies. last is a further step, or empty.
func (d *draft) scenario(scripted bool, last string) []byte {
	s := &script{draft: d}
	project := redact.Folder{Path: d.project, Name: projectDir}
	s.comment(fmt.Sprintf("Task %s goes as it did on %s: %.100s",
		d.ID, d.runs[0].Began.Format(time.DateOnly), redact.Paths(d.masker.text(d.runs[0].Prompt), project)))
	s.line("")
	s.comment("The cassette is synthetic: its replies are rebuilt from the task's record.")
	for _, limit := range d.limits {
		s.comment(limit)
	}
	s.line("cassette %s", d.name())
	s.setUp()
	for i, r := range d.runs {
		s.line("")
		if scripted {
			s.lines = append(s.lines, d.replyLines(r)...)
		}
		s.run(i, r)
	}
	s.checkFiles()
	s.line("%s", last)
	return txtar.Format(&txtar.Archive{Comment: []byte(strings.Join(s.lines, "\n")), Files: s.files})
}

func (s *script) setUp() {
	var seconds float64
	for _, r := range s.runs {
		seconds += r.TimeoutSeconds
	}
	s.line("timeout %s", time.Duration(seconds)*time.Second+3*time.Minute) // a verifyCommand has time of its own
	s.line("mkdir %s", projectDir)
	for _, name := range slices.Sorted(maps.Keys(s.draft.files.before)) {
		s.file(projectDir, name, s.draft.files.before[name])
	}
	if s.usesGit() {
		const when = "2000-01-01T00:00:00Z"
		s.line("env GIT_AUTHOR_DATE=%s GIT_COMMITTER_DATE=%[1]s", when)
		s.line("exec git -C %s init -q -b main", projectDir)
		s.line("exec git -C %s add -A", projectDir)
		s.line("exec git -C %s -c user.name=retake -c user.email=retake@example.com commit -q --allow-empty -m Start",
			projectDir)
	}
	if len(s.Lifted) > 0 {
		s.line("env MINIMAX_ALLOW=%s", strings.Join(s.Lifted, ","))
	}
	s.line("env MINIMAX_MAX_WEB_SEARCHES=%d", s.MaxSearches)
}

// usesGit reports whether the project is a repository, and the task ran git in it.
func (d *draft) usesGit() bool {
	_, inRepository := repository.Around(d.project)
	return inRepository && slices.ContainsFunc(d.runs, func(r run) bool {
		runsGit := func(s step) bool { return s.call.Name == "run_bash" && strings.Contains(s.call.Arguments, "git ") }
		return strings.Contains(r.Verify, "git ") || slices.ContainsFunc(steps(r.Messages), runsGit)
	})
}

// file adds a file to the archive or, if that cannot hold it, the step that writes it.
func (s *script) file(dir, name string, file *journal.File) {
	name = path.Join(dir, s.masker.text(name))
	content := s.masker.text(string(file.Content))
	unterminated := content != "" && !strings.HasSuffix(content, "\n")
	oddName := strings.TrimSpace(name) != name
	switch {
	case file.Mode&fs.ModeSymlink != 0:
		s.line("mkdir %s", quote(path.Dir(name)))
		s.line("symlink %s -> %s", quote(name), quote(content))
		return
	case unterminated || oddName || strings.Contains(content, "\r") || txtar.NeedsQuote([]byte(content)):
		s.line("write %s %s", quote(name), quote(escaped(content)))
	default:
		s.files = append(s.files, txtar.File{Name: name, Data: []byte(content)})
	}
	if file.Mode&0o100 != 0 && dir == projectDir {
		s.line("chmod 755 %s", quote(name))
	}
}

// escaped puts text on one line as the verb write reads it: with Go's escapes, but for that of a quote.
func escaped(text string) string {
	literal := strconv.Quote(text)
	return strings.NewReplacer(`\\`, `\\`, `\"`, `"`).Replace(literal[1 : len(literal)-1])
}

func (s *script) run(i int, r run) {
	s.line("env MINIMAX_COMMANDS=%s", r.Commands)
	if len(r.Allowed) > 0 {
		s.line("env %s", s.word("MINIMAX_BASH_WHITELIST="+strings.Join(r.Allowed, ",")))
	} else if i > 0 {
		s.line("env -u MINIMAX_BASH_WHITELIST")
	}
	s.line("mcp start minimax-bridge")
	call := []string{"mcp call minimax_agent_task workingDirectory=" + projectDir}
	if i > 0 {
		call = append(call, "resumeTaskId=$TASK")
	}
	for _, text := range [][2]string{
		{"task", r.Prompt}, {"systemPrompt", r.System}, {"verifyCommand", r.Verify},
		{"model", r.Model}, {"reasoningEffort", r.Effort},
	} {
		if text[1] != "" {
			call = append(call, s.argument(text[0], text[1]))
		}
	}
	call = append(call, fmt.Sprintf("maxIterations:=%d maxInputTokens:=%d", r.MaxIterations, r.MaxInputTokens))
	if r.MaxCost != nil {
		call = append(call, "maxCostUsd:="+r.MaxCost.String())
	}
	if r.Reason != agent.Timeout {
		call = append(call, fmt.Sprintf("timeoutSeconds:=%.0f", max(r.TimeoutSeconds, 1)))
	}
	s.line("%s", strings.Join(call, " "))
	s.line("capture TASK taskId")
	s.line("json reason == %s", r.ending())
	if i == len(s.runs)-1 {
		s.checkResult()
	}
	s.line("mcp stop")
}

func (s *script) argument(name, text string) string {
	text = s.masker.text(text)
	if strings.ContainsFunc(text, unicode.IsControl) || strings.HasPrefix(text, "@") {
		return name + ":=" + s.word(jsonenc.Text(text))
	}
	return name + "=" + s.word(text)
}

func (s *script) checkResult() {
	if s.result == nil {
		return
	}
	s.line("json success == %t", s.result.Success)
	if v := s.result.Verification; v != nil {
		s.line("json verification.passed == %t", v.Passed)
	}
	s.line("json filesChanged == %s", quote(s.masker.text(jsonenc.Text(s.result.Files))))
}

func (s *script) checkFiles() {
	for _, name := range slices.Sorted(maps.Keys(s.draft.files.after)) {
		file := s.draft.files.after[name]
		actual := quote(path.Join(projectDir, s.masker.text(name)))
		if file == nil {
			s.line("! exists %s", actual)
			continue
		}
		s.file(wantDir, name, file)
		s.line("cmp %s %s", actual, quote(path.Join(wantDir, s.masker.text(name))))
	}
}

// word quotes a line of text, with the scenario's folders in the place of the user's.
func (d *draft) word(text string) string {
	word := quote(text)
	for _, folder := range [][2]string{{d.project, "'${WORK}'/" + projectDir}, {d.Home, "'${HOME}'"}} {
		if len(folder[0]) > 1 {
			whole := regexp.MustCompile(regexp.QuoteMeta(strings.ReplaceAll(folder[0], "'", "''")) + `([^\w.-]|\.\W)`)
			word = whole.ReplaceAllString(word, strings.ReplaceAll(folder[1], "$", "$$")+"$1")
		}
	}
	return word
}

// quote makes a line of text one word, in which nothing is expanded.
func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }
