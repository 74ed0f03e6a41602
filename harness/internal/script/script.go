// Package script reads a scenario file and runs its lines on testscript. It knows the syntax, and
// the folder, variables and output that steps share. The caller supplies the verbs.
package script

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/retake-harness/retake/internal/atomicfile"
	"github.com/retake-harness/retake/internal/textfile"
)

// A Script is a scenario file: its lines, and the files that follow them.
type Script struct {
	Path  string
	Lines []Line

	archive *txtar.Archive
	edited  bool
	read    []byte // the file as it was then
}

// A LineError is a failure that belongs to one line or, if Line is 0, to the scenario as a whole.
type LineError struct {
	Line int
	Err  error
}

func (e LineError) Error() string { return e.Err.Error() }
func (e LineError) Unwrap() error { return e.Err }

// ErrorAt returns a [LineError].
func ErrorAt(line int, err error) error { return LineError{line, err} }

// Read parses the file at path. With a [LineError], it also returns the script up to that line.
func Read(path string) (*Script, error) {
	data, err := textfile.ReadKeepingCR(path) // a golden file may hold one, as a progress bar prints
	if err != nil {
		return nil, err
	}
	return parse(path, data)
}

// Reread returns the script as it would be read after [Script.Save].
func (s *Script) Reread() (*Script, error) { return parse(s.Path, txtar.Format(s.archive)) }

func parse(path string, data []byte) (*Script, error) {
	s := &Script{Path: path, archive: txtar.Parse(data), read: data}
	for text := range strings.Lines(string(s.archive.Comment)) {
		line := Line{Number: len(s.Lines) + 1, Text: strings.TrimSuffix(text, "\n")}
		err := line.parse()
		s.Lines = append(s.Lines, line)
		if err != nil {
			return s, ErrorAt(line.Number, err)
		}
	}
	return s, nil
}

// Uses reports whether any line has the verb, whatever its conditions.
func (s *Script) Uses(verb string) bool {
	return slices.ContainsFunc(s.Lines, func(l Line) bool { return l.Verb == verb })
}

// UsesWith is [Script.Uses] for a line that goes on with one of the given words.
func (s *Script) UsesWith(verb string, words ...string) bool {
	return slices.ContainsFunc(s.FirstArgs(verb), func(word string) bool { return slices.Contains(words, word) })
}

// FirstArgs returns the word after the verb, as it is written, in each line that has it.
func (s *Script) FirstArgs(verb string) (words []string) {
	for _, l := range s.Lines {
		if l.Verb == verb && len(l.args) > 0 {
			words = append(words, l.args[0])
		}
	}
	return words
}

// Title returns the opening comment, as one line.
func (s *Script) Title() string {
	var words []string
	for _, line := range s.Lines {
		comment, isComment := strings.CutPrefix(strings.TrimSpace(line.Text), "#")
		if !isComment && (len(words) > 0 || line.Verb != "") {
			break
		}
		words = append(words, strings.Fields(comment)...)
	}
	return strings.Join(words, " ")
}

// Text returns the whole file, with any edits.
func (s *Script) Text() string { return string(txtar.Format(s.archive)) }

// extract writes the archive's files, and returns them by absolute path.
func (s *Script) extract(into Folders) (map[string]*txtar.File, error) {
	files := map[string]*txtar.File{}
	for i, file := range s.archive.Files {
		base := into.Work
		name, inHome := strings.CutPrefix(strings.TrimPrefix(file.Name, "$WORK/"), "$HOME/")
		if inHome {
			base = into.Home
		}
		if !filepath.IsLocal(name) {
			return nil, fmt.Errorf("the file %q would lie outside the scenario's folder; use a name within it",
				file.Name)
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

// SetFile gives one of the archive's files new content, if the format can hold that.
func (s *Script) SetFile(file *txtar.File, content string) error {
	unterminated := content != "" && !strings.HasSuffix(content, "\n")
	if unterminated || strings.Contains(content, "\r\n") || txtar.NeedsQuote([]byte(content)) {
		return fmt.Errorf("cannot update %s: an archive holds no CRLF, file marker or last line without a newline; "+
			"make the expected file with write", file.Name)
	}
	file.Data = []byte(content)
	s.edited = true
	return nil
}

// Drop removes the lines with a verb, and the files that only they named with @.
func (s *Script) Drop(verb string) {
	var kept, dropped strings.Builder
	for _, line := range s.Lines {
		if line.Verb == verb {
			dropped.WriteString(line.Text + "\n")
		} else {
			kept.WriteString(line.Text + "\n")
		}
	}
	s.archive.Comment = []byte(kept.String())
	s.archive.Files = slices.DeleteFunc(s.archive.Files, func(f txtar.File) bool {
		return strings.Contains(dropped.String(), "@"+f.Name) && !strings.Contains(kept.String(), f.Name)
	})
	s.edited = true
}

// Edited reports whether [Script.Save] would change the file.
func (s *Script) Edited() bool { return s.edited }

// CheckUnchanged fails if [Script.Save] would overwrite someone's edit.
func (s *Script) CheckUnchanged() error {
	now, err := textfile.ReadKeepingCR(s.Path)
	if err == nil && !bytes.Equal(now, s.read) {
		err = errors.New("the file was edited while it ran, so nothing is saved; run it again")
	}
	return err
}

// Save rewrites the file, or the one that it links to, with the line endings that it had.
func (s *Script) Save() error {
	old, err := os.ReadFile(s.Path)
	if err != nil {
		return err
	}
	data := txtar.Format(s.archive)
	if bytes.Contains(old, []byte("\r\n")) {
		data = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	}
	return atomicfile.WriteThrough(s.Path, data, 0o644)
}
