package task

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/retake-harness/retake/core/internal/agent"
	"github.com/retake-harness/retake/core/internal/workspace"
)

func (s *session) writeFile() agent.Tool {
	type arguments struct{ Path, Content string }
	return agent.NewTool("write_file", "Create or replace a file, with its folders.",
		`{"type": "object", "properties": {
			"path": {"type": "string"},
			"content": {"type": "string"}
		}, "required": ["path", "content"]}`,
		func(_ context.Context, in arguments) (string, error) {
			var written []byte
			target, err := s.Files.WriteText(in.Path, in.Content, func(target string, before, after []byte) error {
				written = after
				return cmp.Or(s.refuseNotices(target, before, after), s.refuseUnseen(target, before, after))
			})
			if err == nil {
				s.noteWritten(target, written)
			}
			return "Wrote " + target + ".", err
		})
}

type edit struct {
	Old string `json:"old_string"`
	New string `json:"new_string"`
}

func (s *session) editFile() agent.Tool {
	type arguments struct {
		Path string
		edit
	}
	return agent.NewTool("edit_file", "Replace old_string, which must occur once in the file, with new_string.",
		`{"type": "object", "properties": {
			"path": {"type": "string"},
			"old_string": {"type": "string"},
			"new_string": {"type": "string"}
		}, "required": ["path", "old_string", "new_string"]}`,
		func(_ context.Context, in arguments) (string, error) {
			target, err := s.edit(in.Path, workspace.Edit(in.edit))
			return "Edited " + target + ".", err
		})
}

func (s *session) editFileBatch() agent.Tool {
	type arguments struct {
		Path  string
		Edits []edit
	}
	return agent.NewTool("edit_file_batch", "Make several edits to one file, in order, all or none.",
		`{"type": "object", "properties": {
			"path": {"type": "string"},
			"edits": {"type": "array", "items": {"type": "object", "properties": {
				"old_string": {"type": "string"},
				"new_string": {"type": "string"}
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
			target, err := s.edit(in.Path, edits...)
			return fmt.Sprintf("Made %d edits to %s.", len(edits), target), err
		})
}

func (s *session) edit(name string, edits ...workspace.Edit) (string, error) {
	var was, written []byte
	target, err := s.Files.Edit(name, func(target string, before, after []byte) error {
		was, written = before, after
		return s.refuseNotices(target, before, after)
	}, edits...)
	if err == nil {
		s.noteEdited(target, was, written)
	}
	return target, err
}
