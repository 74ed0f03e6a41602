package task

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/repository"
	"github.com/retake-harness/retake/core/internal/workspace"
	"github.com/retake-harness/retake/internal/lazyregexp"
	"github.com/retake-harness/retake/internal/redact"
)

// The briefing is sent with every request, so it is bounded.
const (
	maxInstructionBytes = 32_000 // for all files together
	maxOutlineBytes     = 3000
)

// instructionFiles are in the order of preference. One folder gives one, since the second is often a copy.
var instructionFiles = []string{"AGENTS.md", "CLAUDE.md"}

// Briefing returns what a model should know of the project before it starts: its instructions for agents, and then
// its files. It holds nothing that changes by itself, so the cache serves it to later tasks too.
func (w *Workbench) Briefing() string {
	parts := w.instructions()
	outline, whole := w.Files.Outline(maxOutlineBytes)
	switch {
	case outline == "" && whole:
		parts = append(parts, "The project directory has no files yet, but for any that are ignored.")
	case whole:
		parts = append(parts, "The project's files, without ignored ones:\n"+outline)
	default:
		parts = append(parts, "The top of the project, without ignored files; list_files has the rest:\n"+outline)
	}
	return strings.Join(parts, "\n\n")
}

// instructions returns those of the working directory and of the folders above it in its repository, the outermost
// first. If they are too long, the nearest have the room.
func (w *Workbench) instructions() (parts []string) {
	room := maxInstructionBytes
	add := func(folder *workspace.Workspace) {
		name, text := readInstructions(folder)
		if text == "" {
			return
		}
		text = redact.Lines(text, w.secrets()...)
		if len(text) > room {
			text = text[:strings.LastIndexByte(text[:room], '\n')+1]
			text += fmt.Sprintf("[The rest, from line %d, is left out.]", strings.Count(text, "\n")+1)
		}
		room = max(0, room-len(text))
		file, _ := filepath.Rel(w.Files.Dir(), folder.Abs(name))
		parts = slices.Insert(parts, 0, "The project's instructions, from "+filepath.ToSlash(file)+":\n"+text)
	}
	add(w.Files)
	for _, dir := range repository.FoldersAbove(w.Files.Dir()) {
		above, err := w.Files.OpenOther(dir)
		if err != nil { // it is outside the base directory
			break
		}
		add(above)
		_ = above.Close()
	}
	return parts
}

// readInstructions returns the name and text of a folder's file of instructions, in whatever letter case it has.
// An ignored one counts too, since people keep their own out of git.
func readInstructions(folder *workspace.Workspace) (name, text string) {
	var names []string
	for _, usual := range instructionFiles {
		names = append(names, folder.Spellings(usual)...)
	}
	// Outside a repository, this may be the user's home, where it tells Claude to delegate to us.
	if len(folder.Spellings(".git")) > 0 {
		names = append(names, ".claude/CLAUDE.md")
	}
	for _, name := range names {
		if text, err := folder.ReadDocument(name); err == nil && strings.TrimSpace(text) != "" {
			return name, strings.TrimSpace(withImports(folder, name, text))
		}
	}
	return "", ""
}

// importLine is how one file of instructions takes in another.
var importLine = lazyregexp.New(`(?m)^@\S+[ \t]*$`)

func withImports(folder *workspace.Workspace, name, text string) string {
	room := maxInstructionBytes
	return importLine().ReplaceAllStringFunc(text, func(line string) string {
		if room < 0 {
			return line
		}
		imported, err := folder.ReadDocument(path.Join(path.Dir(name), strings.TrimSpace(line[1:])))
		if err != nil {
			return line
		}
		room -= len(imported)
		return strings.TrimSpace(imported)
	})
}
