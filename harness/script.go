package harness

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/retake-harness/retake/internal/atomicfile"
	"github.com/retake-harness/retake/internal/textfile"
)

// A script is a scenario file, parsed.
//
// testscript reports no steps, and its built-in commands cannot be replaced. So it is
// given a translation with the same line numbers, in which each command is preceded
// by a condition that announces it, and the commands that we own have other names.
type script struct {
	path       string
	archive    *txtar.Archive
	lines      []scriptLine
	translated string
	edited     bool
}

type scriptLine struct {
	text      string
	verb      string
	variables []string // those it expands
}

const (
	lineCondition = "retake-line:"
	verbPrefix    = "retake-"
	hashVariable  = "retake_hash"
)

// A lineError is a fault in the text of a scenario.
type lineError struct {
	line int
	error
}

func readScript(path string) (*script, error) {
	data, err := textfile.ReadKeepingCR(path) // a golden file may hold one, as a progress bar prints
	if err != nil {
		return nil, err
	}
	s := &script{path: path, archive: txtar.Parse(data)}
	var translated strings.Builder
	for text := range strings.Lines(string(s.archive.Comment)) {
		line := scriptLine{text: strings.TrimSuffix(text, "\n")}
		command, err := line.translate(len(s.lines) + 1)
		if s.lines = append(s.lines, line); err != nil {
			return s, lineError{len(s.lines), err}
		}
		translated.WriteString(command + "\n")
	}
	s.translated = translated.String()
	return s, nil
}

func (s *script) uses(verb string) bool {
	return slices.ContainsFunc(s.lines, func(l scriptLine) bool { return l.verb == verb })
}

// title returns the scenario's opening comment.
func (s *script) title() string {
	var words []string
	for _, line := range s.lines {
		comment, ok := strings.CutPrefix(strings.TrimSpace(line.text), "#")
		if !ok && (len(words) > 0 || line.verb != "") {
			break
		}
		words = append(words, strings.Fields(comment)...)
	}
	return strings.Join(words, " ")
}

func (l *scriptLine) translate(number int) (string, error) {
	if strings.Contains(l.text, "\r") {
		return "", errors.New("the line holds a carriage return; save the file with LF or CRLF line endings")
	}
	words, err := l.split()
	if err != nil || len(words) == 0 {
		return "", err
	}
	start := 0
	for ; start < len(words) && strings.HasPrefix(words[start], "["); start++ {
		// These two panic in testscript outside go test.
		if name := strings.Trim(words[start], "[!]"); name == "short" || name == "net" {
			words[start] = strings.Replace(words[start], name, verbPrefix+name, 1)
		}
	}
	at := start
	if at < len(words) && words[at] == "!" {
		at++
	}
	if at == len(words) {
		return "", errors.New("the line has no command")
	}
	l.verb = words[at]
	if _, ours := verbs[l.verb]; ours {
		words[at] = verbPrefix + l.verb
	} else if _, builtin := builtins[l.verb]; !builtin {
		return "", fmt.Errorf("unknown command %q; the commands are %s", l.verb, verbNames())
	}
	return strings.Join(slices.Insert(words, start, "["+lineCondition+strconv.Itoa(number)+"]"), " "), nil
}

var variableReference = regexp.MustCompile(`^\$(?:\{([A-Za-z_]\w*)(?:@R)?\}|([A-Za-z_]\w*))`)

// split cuts the line into words, leaving their quotes on. It protects the # in
// "items.#" and the $ in "$5.00", which testscript would silently drop.
func (l *scriptLine) split() ([]string, error) {
	var words []string
	var word strings.Builder
	quoted := false
	for i, text := 0, l.text+" "; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\'':
			quoted = !quoted
			word.WriteByte(c)
		case quoted:
			word.WriteByte(c)
		case c == ' ' || c == '\t':
			if word.Len() > 0 {
				words = append(words, word.String())
				word.Reset()
			}
		case c == '#' && word.Len() == 0 && (len(words) == 0 || text[i+1] == ' '):
			return words, nil
		case c == '#':
			word.WriteString("${" + hashVariable + "}")
		case c == '$':
			if match := variableReference.FindStringSubmatch(text[i:]); match != nil {
				l.variables = append(l.variables, match[1]+match[2])
			} else if text[i+1] != '{' && text[i-min(i, 1)] != '{' {
				word.WriteString("${$}")
				continue
			}
			word.WriteByte(c)
		default:
			word.WriteByte(c)
		}
	}
	if quoted {
		return nil, errors.New("a quote is not closed; write '' for a quote within quotes")
	}
	return words, nil
}

// extract writes the archive's files, and returns them by absolute path.
func (s *script) extract(work, home string) (map[string]*txtar.File, error) {
	files := map[string]*txtar.File{}
	for i, file := range s.archive.Files {
		base := work
		name, inHome := strings.CutPrefix(strings.TrimPrefix(file.Name, "$WORK/"), "$HOME/")
		if inHome {
			base = home
		}
		if !filepath.IsLocal(name) {
			return nil, fmt.Errorf("the file %q would lie outside the scenario's folder; use a name within it", file.Name)
		}
		path := filepath.Join(base, name)
		if files[path] != nil {
			return nil, fmt.Errorf("the file %q appears twice", file.Name)
		}
		files[path] = &s.archive.Files[i]
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return nil, err
		}
		if err := os.WriteFile(path, file.Data, 0o644); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// dropReplies removes the reply lines, and the files that only they used, once a cassette holds them.
func (s *script) dropReplies() {
	var kept, dropped strings.Builder
	for _, line := range s.lines {
		if line.verb == "reply" {
			dropped.WriteString(line.text + "\n")
		} else {
			kept.WriteString(line.text + "\n")
		}
	}
	s.archive.Comment, s.edited = []byte(kept.String()), true
	s.archive.Files = slices.DeleteFunc(s.archive.Files, func(f txtar.File) bool {
		return strings.Contains(dropped.String(), "@"+f.Name) && !strings.Contains(kept.String(), f.Name)
	})
}

// save rewrites the scenario file, with the line endings it had.
func (s *script) save() error {
	old, err := os.ReadFile(s.path)
	if err != nil {
		return err
	}
	data := txtar.Format(s.archive)
	if bytes.Contains(old, []byte("\r\n")) {
		data = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	}
	return atomicfile.Write(s.path, data, 0o644)
}
