package paperclip

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/setup"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
)

// TestEnvironment checks an agent's settings for Paperclip's form, read as for a run and with a run's client.
func TestEnvironment(ctx context.Context, envFile string, agent AgentConfig) any {
	type check struct {
		Code    string `json:"code"`
		Level   string `json:"level"`
		Message string `json:"message"`
		Hint    string `json:"hint,omitempty"`
	}
	checkup := checkAgent(ctx, envFile, agent)
	status, checks := "pass", []check{}
	for _, c := range checkup.Checks {
		level := "info"
		switch {
		case c.Status == setup.Fail:
			level = "error"
		case c.Status == setup.Warn && c.Name != "quota": // which every pay-as-you-go key would get
			level = "warn"
			status = "warn"
		}
		checks = append(checks, check{strings.ReplaceAll(c.Name, " ", "_"), level, c.Name + ": " + c.Detail, c.Fix})
	}
	if slices.ContainsFunc(checks, func(c check) bool { return c.Level == "error" }) {
		status = "fail"
	}
	return struct {
		AdapterType string  `json:"adapterType"`
		Status      string  `json:"status"`
		Checks      []check `json:"checks"`
		TestedAt    string  `json:"testedAt"`
	}{AdapterType, status, checks, time.Now().UTC().Format(usage.TimeLayout)}
}

func checkAgent(ctx context.Context, envFile string, agent AgentConfig) *setup.Checkup {
	cfg, err := agent.load(envFile)
	if err != nil {
		return setup.InvalidSettings(err)
	}
	check := setup.WithoutSandbox
	if cfg.Access == config.FullAccess {
		check = setup.WithSandbox
	}
	checkup := check(ctx, cfg.Config)
	// Paperclip's wizard has no field for the key, and creates no agent after a failed test.
	yetToBeCreated := !agent.get("instructionsFilePath").Exists()
	key := slices.IndexFunc(checkup.Checks, func(c setup.Check) bool { return c.Name == "key" })
	if cfg.API.Key == "" && yetToBeCreated {
		checkup.Checks[key] = setup.Check{
			Name: "key", Status: setup.Warn, Detail: "there is none yet, and the agent cannot work without one",
			Fix: "Finish the setup, then enter it under the agent's Harness / Runtime. " +
				"Or put it in " + cfg.UserEnvFile + ".",
		}
	}
	return checkup
}

// Doctor checks the server's own settings, MiniMax, and that Paperclip has the adapter. It costs nothing.
func Doctor(ctx context.Context, envFile string) *setup.Checkup {
	cfg, err := config.LoadPaperclip(envFile, nil, nil)
	if err != nil {
		return setup.InvalidSettings(err)
	}
	checkup := setup.WithoutSandbox(ctx, cfg.Config)
	add := func(name, detail string, err error) {
		check := setup.Check{Name: name, Status: setup.OK, Detail: detail}
		if err != nil {
			check.Status, check.Detail, check.Fix = setup.Fail, err.Error(), adminRemedy(err)
		}
		checkup.Add(check)
	}
	admin := api.NewAdmin(connection(cfg, cfg.Token))
	version, err := admin.Version(ctx)
	add("paperclip", strings.TrimSpace(cfg.URL+" "+version), err)
	if err != nil {
		return checkup
	}
	if client, err := api.New(connection(cfg, cfg.Token)); err == nil {
		if me, err := client.Me(ctx); err == nil { // an agent may not ask about adapters
			add("paperclip key", "accepted, for the agent "+me.Name, nil)
			return checkup
		}
	}
	add("adapter", AdapterType+" is installed; Paperclip gives each run its token", admin.HasAdapter(ctx, AdapterType))
	return checkup
}
