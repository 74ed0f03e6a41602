package task

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/linediff"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/clip"
)

const (
	maxReadBytes    = 64_000
	maxListingBytes = 12_000
	maxListedFiles  = 300
	maxMatches      = 100
	// outputPrefix begins the name under which read_file finds a command's whole output.
	outputPrefix = "output:"
)

func (s *session) readFile() agent.Tool {
	type arguments struct {
		Path  string
		Start json.Number `json:"start_line"`
		End   json.Number `json:"end_line"` // also takes a number in quotes
	}
	return agent.NewTool("read_file", "Read a text file, or a range of its lines. Reading a whole file again gives only what changed.",
		`{"type":"object","properties":{"path":{"type":"string"},"start_line":{"type":"integer"},"end_line":{"type":"integer"}},"required":["path"]}`,
		func(_ context.Context, in arguments) (string, error) {
			data, target, err := s.load(in.Path)
			if err != nil {
				return "", err
			}
			text := s.masked(target, workspace.Shown(string(data)))
			if text == "" {
				return "(the file is empty)", nil
			}
			first, _ := in.Start.Float64()
			last, _ := in.End.Float64()
			if first == 0 && last == 0 && len(text) <= maxReadBytes {
				s.noteSeen(target, data, 1, 1, 1)
				return s.sinceLastRead(target, text), nil
			}
			shown, err := lineRange(text, int(max(first, 1)), int(last))
			if err != nil {
				return "", err
			}
			if !shown.cut {
				s.noteSeen(target, data, shown.first, shown.last, shown.total)
			}
			return shown.String(), nil
		})
}

func (s *session) load(name string) (data []byte, target string, err error) {
	if number, err := strconv.Atoi(strings.TrimPrefix(name, outputPrefix)); err == nil && strings.HasPrefix(name, outputPrefix) {
		if data, err = os.ReadFile(s.Record.outputFile(number)); err != nil {
			err = fmt.Errorf("there is no %s", name)
		}
		return data, name, err
	}
	return s.Files.Read(name)
}

// sinceLastRead returns text, or something shorter if the model has seen this file before.
func (s *session) sinceLastRead(target, text string) string {
	s.mu.Lock()
	before, seen := s.lastRead[target]
	s.lastRead[target] = text
	s.mu.Unlock()
	if !seen {
		return text
	}
	answer := "Unchanged since you last read it."
	if before != text {
		answer = "Changed since you last read it:\n" + string(linediff.Compare([]byte(before), []byte(text)).Hunks)
	}
	if 2*len(answer) > len(text) {
		return text
	}
	return answer
}

// A page is some lines of a file.
type page struct {
	text               string
	first, last, total int
	full               bool // more lines were asked for than fit
	cut                bool // not even its one line fits
}

// lineRange returns lines first to last, as far as they fit. A last of 0 or less means the end.
func lineRange(text string, first, last int) (page, error) {
	var shown strings.Builder
	p := page{first: first}
	for line := range strings.Lines(text) {
		p.total++
		if p.total < first || last > 0 && p.total > last || p.full {
			continue
		}
		p.full = shown.Len()+len(line) > maxReadBytes
		if !p.full || p.total == first {
			shown.WriteString(clip.Head(line, maxReadBytes))
			p.last, p.cut = p.total, p.full
		}
	}
	if p.last == 0 {
		return p, fmt.Errorf("there are no lines in that range; the file has %d", p.total)
	}
	p.text = shown.String()
	return p, nil
}

func (p page) String() string {
	if p.full && p.last < p.total {
		return fmt.Sprintf("[lines %d-%d of %d; go on with start_line=%d]\n%s", p.first, p.last, p.total, p.last+1, p.text)
	}
	return fmt.Sprintf("[lines %d-%d of %d]\n%s", p.first, p.last, p.total, p.text)
}

func (s *session) listFiles() agent.Tool {
	type arguments struct{ Pattern string }
	return agent.NewTool("list_files", "List the files that match a glob, such as **/*.{go,md}. Ignored files are left out.",
		`{"type":"object","properties":{"pattern":{"type":"string"}},"required":["pattern"]}`,
		func(ctx context.Context, in arguments) (string, error) {
			paths, total, err := s.Files.List(ctx, in.Pattern, maxListedFiles)
			if total == 0 {
				return "No files match. Only ** looks in subfolders.", err
			}
			return listing(paths, total, "files"), err
		})
}

func (s *session) searchContent() agent.Tool {
	type arguments struct{ Pattern, Path, Glob string }
	return agent.NewTool("search_content", "Find lines by regular expression (RE2; (?i) ignores case), optionally under a path or in files that match a glob.",
		`{"type":"object","properties":{"pattern":{"type":"string"},"path":{"type":"string"},"glob":{"type":"string"}},"required":["pattern"]}`,
		func(ctx context.Context, in arguments) (string, error) {
			found, err := s.Files.Search(ctx, workspace.Query{Pattern: in.Pattern, Path: in.Path, Glob: in.Glob, Limit: maxMatches})
			lines := make([]string, len(found.Matches))
			for i, match := range found.Matches {
				lines[i] = fmt.Sprintf("%s:%d:%s", match.Path, match.Line, s.masked(match.Path, match.Text))
			}
			text := listing(lines, found.Total, "matches")
			if found.Total == 0 {
				if text = "No matches."; strings.Contains(in.Pattern, `\|`) {
					text += ` Here \| is a literal bar; write a|b for either.`
				}
			}
			if found.TooLarge > 0 {
				text += fmt.Sprintf("\n[%d files above %d MiB were not searched]", found.TooLarge, workspace.MaxFileBytes>>20)
			}
			return text, err
		})
}

// listing joins as many lines as fit, and counts the rest.
func listing(lines []string, total int, noun string) string {
	shown := 0
	for size := 0; shown < len(lines) && size+len(lines[shown]) <= maxListingBytes; shown++ {
		size += len(lines[shown]) + 1
	}
	text := strings.Join(lines[:shown], "\n")
	if shown < total {
		text += fmt.Sprintf("\n[%d more %s, %d in all; narrow it down]", total-shown, noun, total)
	}
	return text
}
