package task

import (
	"fmt"

	"github.com/retake-harness/retake/core/redact"
	"github.com/retake-harness/retake/core/rules"
)

// masked hides our own key and well-known kinds of key in any file. In the settings of git
// and of agents, where keys are often kept, it also hides whatever is labelled as a secret.
func (s *session) masked(target, text string) string {
	if s.Files.ReadOnly(target) {
		return redact.Secrets(text, s.Secret)
	}
	return redact.Lines(text, s.Secret)
}

// refuseMasks keeps the model from writing one of our masks where a secret stands.
// A file that already holds the mask's text, as a test of masking does, may have it.
func (s *session) refuseMasks(name, written string) error {
	if !redact.HoldsMask(written) {
		return nil
	}
	data, target, _ := s.Files.Read(name) // a new file holds nothing
	if text := string(data); redact.HoldsMask(text) && s.masked(target, text) == text {
		return nil
	}
	return fmt.Errorf("%s was not changed, because the new text holds %s, which stands for a secret that the %s rule hides from you; "+
		"use edit_file on the text around it", name, redact.Mask, rules.SecretRead.ID)
}
