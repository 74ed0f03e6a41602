package setup

import (
	"context"
	"fmt"
	"strings"

	"github.com/retake-harness/retake/core/config"
)

// Heartbeats checks what a Paperclip agent needs, given the outcome of reading its settings.
// Such an agent runs no commands, so the sandbox is left out.
func Heartbeats(ctx context.Context, cfg *config.Paperclip, invalid error) *Checkup {
	c := &Checkup{Healthy: true}
	if invalid != nil {
		for problem := range strings.SplitSeq(invalid.Error(), "\n") {
			c.add("settings", Fail, problem, "Correct or unset it. The other checks need valid settings.")
		}
		return c
	}
	for _, warning := range cfg.Warnings {
		c.add("settings", Warn, warning, "Give it a value that applies, or remove it.")
	}
	ctx, cancel := context.WithTimeoutCause(ctx, apiPatience, fmt.Errorf("no answer within %s", apiPatience))
	defer cancel()
	c.checkAPI(ctx, cfg.Config)
	c.checkPaths(cfg.Config)
	return c
}

// Add adds a finding that was made elsewhere.
func (c *Checkup) Add(check Check) { c.add(check.Name, check.Status, check.Detail, check.Fix) }
