package task

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/workspace"
)

func (w *Workbench) listFiles() agent.Tool {
	type arguments struct{ Pattern, Path string } // Path is not in the schema, but models give it
	return synonyms(agent.NewTool("list_files",
		"List the files that match a glob, such as **/*.{go,md}. Ignored files are left out.",
		`{"type":"object","properties":{"pattern":{"type":"string"}}}`,
		func(ctx context.Context, in arguments) (string, error) {
			paths, total, err := w.Files.List(ctx, cmp.Or(path.Join(in.Path, in.Pattern), "."), maxListedFiles)
			if total == 0 {
				return "No files match. Only ** looks in subfolders.", err
			}
			return listing(paths, total, "files"), err
		}), map[string]string{"glob": "pattern", "path": "path", "directory": "path", "dir": "path"})
}

func (w *Workbench) searchContent() agent.Tool {
	type arguments struct {
		Pattern, Path, Glob string
		IgnoreCase          bool `json:"-i"` // not in the schema
	}
	return synonyms(agent.NewTool("search_content",
		"Find lines by regular expression (RE2; (?i) ignores case), "+
			"optionally under a path or in files that match a glob.",
		`{"type": "object", "properties": {
			"pattern": {"type": "string"},
			"path": {"type": "string"},
			"glob": {"type": "string"}
		}, "required": ["pattern"]}`,
		func(ctx context.Context, in arguments) (string, error) {
			if in.IgnoreCase {
				in.Pattern = "(?i)" + in.Pattern
			}
			query := workspace.Query{Pattern: in.Pattern, Path: in.Path, Glob: in.Glob, Limit: maxMatches}
			found, err := w.Files.Search(ctx, query)
			lines := make([]string, len(found.Matches))
			for i, match := range found.Matches {
				lines[i] = fmt.Sprintf("%s:%d:%s", match.Path, match.Line, match.Text)
			}
			text := listing(lines, found.Total, "matches")
			if found.Total == 0 {
				text = "No matches."
				if strings.Contains(in.Pattern, `\|`) {
					text += ` Here \| is a literal bar; write a|b for either.`
				}
			}
			if found.TooLarge > 0 {
				const limitMiB = workspace.MaxFileBytes >> 20
				text += fmt.Sprintf("\n[%d files above %d MiB were not searched]", found.TooLarge, limitMiB)
			}
			return text, err
		}), map[string]string{
		"query": "pattern", "regex": "pattern", "include": "glob", "file_pattern": "glob",
		"-i": "-i", "ignore_case": "-i", "case_insensitive": "-i", "-n": "",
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
