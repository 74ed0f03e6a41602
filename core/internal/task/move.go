package task

import (
	"context"
	"fmt"
	"maps"
	"strings"

	"github.com/retake-harness/retake/core/internal/agent"
)

func (w *Workbench) deleteFile() agent.Tool {
	type arguments struct {
		Path      string
		Recursive bool
	}
	return synonyms(agent.NewTool("delete_file", "Delete a file, or with recursive a folder and its content.",
		`{"type": "object", "properties": {
			"path": {"type": "string"},
			"recursive": {"type": "boolean"}
		}, "required": ["path"]}`,
		func(_ context.Context, in arguments) (string, error) {
			if err := w.refuseStale(in.Path); err != nil {
				return "", err
			}
			removed, err := w.Files.Remove(in.Path, in.Recursive)
			for _, target := range removed {
				w.forget(target)
			}
			if err != nil {
				return "", err
			}
			top := removed[len(removed)-1]
			if len(removed) > 1 {
				return fmt.Sprintf("Deleted %s, with %d entries.", top, len(removed)-1), nil
			}
			return "Deleted " + top + ".", nil
		}), nil)
}

func (w *Workbench) moveFile() agent.Tool {
	type arguments struct{ From, To string }
	return synonyms(agent.NewTool("move_file", "Move or rename a file or folder. to is its whole new path.",
		`{"type": "object", "properties": {
			"from": {"type": "string"},
			"to": {"type": "string"}
		}, "required": ["from", "to"]}`,
		func(_ context.Context, in arguments) (string, error) {
			source, target, err := w.Files.Move(in.From, in.To)
			if err != nil {
				return "", err
			}
			w.noteMoved(source, target)
			return "Moved " + source + " to " + target + ".", nil
		}), map[string]string{
		"source": "from", "src": "from", "path": "from", "old_path": "from", "source_path": "from",
		"destination": "to", "dest": "to", "dst": "to", "new_path": "to", "destination_path": "to",
	})
}

func (w *Workbench) forget(target string) {
	delete(w.Record.Seen, target)
	delete(w.pendingSeen, target)
	delete(w.lastRead, target)
}

// noteMoved lets what the model has seen of a file, or of those in a folder, go along with it.
func (w *Workbench) noteMoved(source, target string) {
	for _, records := range []map[string]seenContent{w.Record.Seen, w.pendingSeen} {
		for name, seen := range maps.Clone(records) {
			if rest, ok := strings.CutPrefix(name, source); ok && (rest == "" || rest[0] == '/') {
				records[target+rest] = seen
				delete(records, name)
			}
		}
	}
}
