package task

import "github.com/retake-harness/retake/internal/redact"

// Secrets returns our own key, and the credentials in the project's secret files.
func (w *Workbench) Secrets() []string { return w.secrets() }

// masked hides our own key, the project's credentials and well-known kinds of key in any file. In the settings of
// git and of agents, where keys are often kept, it also hides whatever is labelled as a secret.
func (w *Workbench) masked(target, text string) string {
	if w.Files.ReadOnly(target) {
		return redact.Secrets(text, w.secrets()...)
	}
	return redact.Lines(text, w.secrets()...)
}
