package task

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/retake-harness/retake/core/agent"
	"github.com/retake-harness/retake/core/workspace"
)

func (s *session) writeFile() agent.Tool {
	type arguments struct{ Path, Content string }
	return agent.NewTool("write_file", "Create or replace a file, with its folders.",
		`{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}},"required":["path","content"]}`,
		func(_ context.Context, in arguments) (string, error) {
			if s.stale(in.Path) {
				return "", fmt.Errorf("%s has changed since you read it, so it was not replaced; read it again", in.Path)
			}
			if err := s.refuseMasks(in.Path, in.Content); err != nil {
				return "", err
			}
			target, err := s.Files.WriteText(in.Path, in.Content)
			s.rememberWritten(target, err)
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
		`{"type":"object","properties":{"path":{"type":"string"},"old_string":{"type":"string"},"new_string":{"type":"string"}},"required":["path","old_string","new_string"]}`,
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
		`{"type":"object","properties":{"path":{"type":"string"},"edits":{"type":"array","items":{"type":"object","properties":{"old_string":{"type":"string"},"new_string":{"type":"string"}},"required":["old_string","new_string"]}}},"required":["path","edits"]}`,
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

// edit leaves a file that was stale as such, since the model has still not seen all of it.
func (s *session) edit(name string, edits ...workspace.Edit) (string, error) {
	for _, e := range edits {
		if err := s.refuseMasks(name, e.New); err != nil {
			return "", err
		}
	}
	stale := s.stale(name)
	target, err := s.Files.Edit(name, edits...)
	if !stale {
		s.rememberWritten(target, err)
	}
	return target, err
}

func (s *session) remember(target string, data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.known[target] = sha256.Sum256(data)
}

func (s *session) rememberWritten(target string, writeErr error) {
	if writeErr != nil {
		return
	}
	if data, _, err := s.Files.Read(target); err == nil {
		s.remember(target, data)
	}
}

// stale reports whether a file differs from how the model knows it, so that replacing it would lose someone's work.
func (s *session) stale(name string) bool {
	data, target, err := s.Files.Read(name)
	digest, known := s.known[target]
	return err == nil && known && digest != sha256.Sum256(data)
}
