package paperclip

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/paperclip/internal/skills"
	"github.com/retake-harness/retake/internal/clip"
)

const (
	maxInstructionBytes = 64_000
	maxInstructionFiles = 100
)

// instructions are an agent's AGENTS.md, and the Markdown files beside it.
type instructions struct {
	text   string
	dir    string
	others []string // relative to dir
}

func (h *heartbeat) loadInstructions() instructions {
	entry := h.Config.get("instructionsFilePath").Str
	if entry == "" {
		return instructions{}
	}
	if !filepath.IsAbs(entry) {
		entry = filepath.Join(h.directory(), entry)
	}
	text, err := skills.ReadFile(entry, "")
	if err != nil {
		h.log.warn("the agent's instructions are left out: " + err.Error())
		return instructions{}
	}
	if len(text) > maxInstructionBytes {
		const format = "only the first %d bytes of %s are used; move the rest into skills"
		h.log.warn(fmt.Sprintf(format, maxInstructionBytes, entry))
	}
	dir := filepath.Dir(entry)
	// A folder that is not Paperclip's own may be the top of a repository, to which this must give no access.
	others := markdownFiles(dir, h.Config.get("instructionsBundleMode").Str == "managed")
	others = slices.DeleteFunc(others, func(name string) bool { return name == filepath.Base(entry) })
	return instructions{clip.Head(text, maxInstructionBytes), dir, others}
}

func markdownFiles(dir string, withSubfolders bool) (names []string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || len(names) == maxInstructionFiles:
			return fs.SkipAll
		case entry.IsDir() && name != "." && !withSubfolders:
			return fs.SkipDir
		case entry.Type().IsRegular() && strings.EqualFold(path.Ext(name), ".md"):
			names = append(names, name)
		}
		return nil
	})
	return names
}

func (i instructions) prompt() string {
	if i.text == "" {
		return ""
	}
	prompt := "\n\n## Your instructions\n" + i.text
	if len(i.others) > 0 {
		prompt += "\n\nread_instructions reads the files beside these instructions: " + strings.Join(i.others, ", ")
	}
	return prompt
}

func (h *heartbeat) readInstructions() agent.Tool {
	type arguments struct {
		File   string
		Offset int
	}
	return agent.ReadOnly(agent.NewTool("read_instructions", "Read a file that lies beside your instructions.",
		`{"type":"object","properties":{"file":{"type":"string"},"offset":{"type":"integer"}},"required":["file"]}`,
		func(_ context.Context, in arguments) (string, error) {
			dir, others := h.instructions.dir, h.instructions.others
			name := path.Clean(strings.TrimPrefix(in.File, "$AGENT_HOME/")) // as some of Paperclip's templates have it
			if !slices.Contains(others, name) {
				return "", fmt.Errorf("there is no file %q; there are %s", in.File, strings.Join(others, ", "))
			}
			text, err := skills.ReadFile(filepath.Join(dir, name), dir)
			part, notice := pageOf(h.log.mask(text), in.Offset, "read_instructions")
			return part + notice, err
		}))
}
