package task

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/extract"
	"github.com/retake-harness/retake/core/internal/workspace"
)

func (w *Workbench) writeFile() agent.Tool {
	type arguments struct{ Path, Content string }
	return synonyms(agent.NewTool("write_file", "Create or replace a file, with its folders.",
		`{"type": "object", "properties": {
			"path": {"type": "string"},
			"content": {"type": "string"}
		}, "required": ["path", "content"]}`,
		func(_ context.Context, in arguments) (string, error) {
			var written []byte
			target, err := w.Files.WriteText(in.Path, in.Content, func(target string, before, after []byte) error {
				written = after
				return cmp.Or(w.refuseNotices(target, before, after), w.refuseUnseen(target, before, after),
					extract.CheckWhole(in.Content, string(before)))
			})
			if err == nil {
				w.noteWritten(target, written)
			}
			return "Wrote " + target + ".", err
		}), map[string]string{"contents": "content", "file_text": "content", "text": "content"})
}

type edit struct {
	Old string `json:"old_string"`
	New string `json:"new_string"`
	All bool   `json:"replace_all"`
}

var editSynonyms = map[string]string{
	"old_str": "old_string", "oldString": "old_string", "old_text": "old_string", "oldText": "old_string",
	"new_str": "new_string", "newString": "new_string", "new_text": "new_string", "newText": "new_string",
	"replaceAll": "replace_all",
}

func (w *Workbench) editFile() agent.Tool {
	type arguments struct {
		Path string
		edit
	}
	return synonyms(agent.NewTool("edit_file",
		"Replace old_string with new_string. It must occur once in the file, unless replace_all is set.",
		`{"type": "object", "properties": {
			"path": {"type": "string"},
			"old_string": {"type": "string"},
			"new_string": {"type": "string"},
			"replace_all": {"type": "boolean"}
		}, "required": ["path", "old_string", "new_string"]}`,
		func(_ context.Context, in arguments) (string, error) {
			target, places, err := w.edit(in.Path, workspace.Edit(in.edit))
			if places > 1 {
				return fmt.Sprintf("Edited %s in %d places.", target, places), err
			}
			return "Edited " + target + ".", err
		}), editSynonyms)
}

func (w *Workbench) editFileBatch() agent.Tool {
	type arguments struct {
		Path  string
		Edits []edit
	}
	return synonyms(agent.NewTool("edit_file_batch", "Make several edits to one file, in order, all or none.",
		`{"type": "object", "properties": {
			"path": {"type": "string"},
			"edits": {"type": "array", "items": {"type": "object", "properties": {
				"old_string": {"type": "string"},
				"new_string": {"type": "string"},
				"replace_all": {"type": "boolean"}
			}, "required": ["old_string", "new_string"]}}
		}, "required": ["path", "edits"]}`,
		func(_ context.Context, in arguments) (string, error) {
			if len(in.Edits) == 0 {
				return "", errors.New("edits is empty")
			}
			edits := make([]workspace.Edit, len(in.Edits))
			for i, e := range in.Edits {
				edits[i] = workspace.Edit(e)
			}
			target, places, err := w.edit(in.Path, edits...)
			return fmt.Sprintf("Made %d edits to %s.", places, target), err
		}), editSynonyms)
}

func (w *Workbench) edit(name string, edits ...workspace.Edit) (target string, places int, err error) {
	var was, written []byte
	target, places, err = w.Files.Edit(name, func(target string, before, after []byte) error {
		was, written = before, after
		return w.refuseNotices(target, before, after)
	}, edits...)
	if err == nil {
		w.noteEdited(target, was, written)
	}
	return target, places, err
}
