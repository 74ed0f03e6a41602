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

func (w *Workbench) readFile() agent.Tool {
	type arguments struct {
		Path  string
		Start float64     `json:"start_line"`
		End   float64     `json:"end_line"`
		Limit json.Number // a count of lines, in place of End; it is not in the schema, so it may come in quotes
	}
	return synonyms(agent.NewTool("read_file",
		"Read a text file, or a range of its lines. Reading a whole file again gives only what changed.",
		`{"type": "object", "properties": {
			"path": {"type": "string"},
			"start_line": {"type": "integer"},
			"end_line": {"type": "integer"}
		}, "required": ["path"]}`,
		func(_ context.Context, in arguments) (string, error) {
			data, target, err := w.load(in.Path)
			if err != nil {
				return "", err
			}
			text := w.masked(target, workspace.Shown(string(data)))
			if text == "" {
				return "(the file is empty)", nil
			}
			first, last := in.Start, in.End
			if count, _ := in.Limit.Float64(); count > 0 && last == 0 {
				last = max(first, 1) + count - 1
			}
			if first == 0 && last == 0 && len(text) <= maxReadBytes {
				w.noteSeen(target, data, 1, 1, 1)
				return w.sinceLastRead(target, text), nil
			}
			shown, err := lineRange(text, int(max(first, 1)), int(last))
			if err != nil {
				return "", err
			}
			if !shown.cut {
				w.noteSeen(target, data, shown.first, shown.last, shown.total)
			}
			return shown.String(), nil
		}), map[string]string{"offset": "start_line", "limit": "limit", "startLine": "start_line", "endLine": "end_line"})
}

// load reads a file of the project, or a command's kept output.
func (w *Workbench) load(name string) (data []byte, target string, err error) {
	digits, hasPrefix := strings.CutPrefix(name, outputPrefix)
	number, err := strconv.Atoi(digits)
	if !hasPrefix || err != nil {
		return w.Files.Read(name)
	}
	if data, err = os.ReadFile(w.Record.outputFile(number)); err != nil {
		return nil, name, fmt.Errorf("there is no %s", name)
	}
	return data, name, nil
}

// sinceLastRead returns text, or something shorter if the model has seen this file before.
func (w *Workbench) sinceLastRead(target, text string) string {
	w.mu.Lock()
	before, seen := w.lastRead[target]
	w.lastRead[target] = text
	w.mu.Unlock()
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
		inRange := p.total >= first && (last <= 0 || p.total <= last)
		if !inRange || p.full {
			continue
		}
		p.full = shown.Len()+len(line) > maxReadBytes
		if !p.full || p.total == first {
			shown.WriteString(clip.Head(line, maxReadBytes))
			p.last = p.total
			p.cut = p.full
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
		const format = "[lines %d-%d of %d; go on with start_line=%d]\n%s"
		return fmt.Sprintf(format, p.first, p.last, p.total, p.last+1, p.text)
	}
	return fmt.Sprintf("[lines %d-%d of %d]\n%s", p.first, p.last, p.total, p.text)
}
