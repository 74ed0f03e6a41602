package task

import "github.com/retake-harness/retake/internal/redact"

// masked hides our own key and well-known kinds of key in any file. In the settings of git
// and of agents, where keys are often kept, it also hides whatever is labelled as a secret.
func (s *session) masked(target, text string) string {
	if s.Files.ReadOnly(target) {
		return redact.Secrets(text, s.Secret)
	}
	return redact.Lines(text, s.Secret)
}
