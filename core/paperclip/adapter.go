package paperclip

import (
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/setup"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/core/paperclip/internal/api"
	"github.com/retake-harness/retake/core/paperclip/internal/shim"
)

// Install writes the shim, which will run command, and registers it with the server.
// It returns the shim's folder, which is in the state folder if dir is empty.
func Install(ctx context.Context, cfg *config.Paperclip, dir string, command []string) (string, error) {
	if dir == "" {
		dir = filepath.Join(cfg.StateDir, "paperclip", "adapter")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	doc := []string{"# minimax\n\nRuns a MiniMax model with tools for issues, comments, hires and approvals. It has no shell.\n", "- model", "- timeoutSec: 300 if empty"}
	for _, field := range config.PaperclipFields() {
		doc = append(doc, fmt.Sprintf("- %s: %s. %s", field.Key, field.Label, field.Hint))
	}
	err = shim.Write(dir, command, struct {
		Type         string  `json:"type"`
		Models       []Model `json:"models"`
		Doc          string  `json:"agentConfigurationDoc"`
		Token        bool    `json:"supportsLocalAgentJwt"`
		Instructions bool    `json:"supportsInstructionsBundle"`
	}{AdapterType, labelled(cfg.API.Prices.IDs()), strings.Join(doc, "\n"), true, true})
	if err != nil {
		return "", fmt.Errorf("write the adapter to %s: %w", dir, err)
	}
	if err := api.NewAdmin(connection(cfg, cfg.Token)).Install(ctx, dir); err != nil {
		return "", fmt.Errorf("register the adapter at %s: %w\n%s", cfg.URL, err, adminFix(err))
	}
	return dir, nil
}

func adminFix(err error) string {
	switch api.Failure(err).Status {
	case 0:
		return "Start Paperclip, or give its address in PAPERCLIP_API_URL."
	case http.StatusUnauthorized, http.StatusForbidden:
		return "Put an instance admin's key in PAPERCLIP_API_KEY, or unset it for a local_trusted server."
	}
	return "Run minimax-bridge paperclip install on Paperclip's machine, as the user who runs it."
}

// A Model is one entry of Paperclip's list of models.
type Model struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

func labelled(ids []string) []Model {
	models := make([]Model, len(ids))
	for i, id := range ids {
		models[i] = Model{id, id}
	}
	return models
}

// Models lists what the API offers to the server's key, or else the models of the price table.
func Models(ctx context.Context, cfg *config.Paperclip) []Model {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second) // a page of Paperclip's is waiting
	defer cancel()
	ids, err := minimax.New(cfg.API).Models(ctx)
	if err != nil || len(ids) == 0 {
		ids = cfg.API.Prices.IDs()
	}
	return labelled(ids)
}

// Form describes the agent's form to Paperclip. No field has a default, which would be stored and then beat the server's variable.
// Numbers are text fields too, since Paperclip shows an empty number as 0.
func Form() any {
	type field struct {
		Key   string `json:"key"`
		Label string `json:"label"`
		Type  string `json:"type"`
		Hint  string `json:"hint"`
		Meta  struct {
			Secret bool `json:"secret"`
		} `json:"meta,omitzero"`
	}
	var form struct {
		Fields []field `json:"fields"`
	}
	for _, f := range config.PaperclipFields() {
		shown := field{Key: f.Key, Label: f.Label, Type: "text", Hint: f.Hint + " Overrides " + f.Variable + "."}
		shown.Meta.Secret = f.Secret
		form.Fields = append(form.Fields, shown)
	}
	return form
}

// Skills tells Paperclip which of the company's skills an agent will get. They are read at each run, so none is installed.
func Skills(agent AgentConfig) any {
	return struct {
		AdapterType string         `json:"adapterType"`
		Supported   bool           `json:"supported"`
		Mode        string         `json:"mode"`
		Desired     []string       `json:"desiredSkills"`
		Entries     []offeredSkill `json:"entries"`
		Warnings    []string       `json:"warnings"`
	}{AdapterType, true, "ephemeral", agent.desiredSkills(), agent.offeredSkills(), []string{}}
}

// TestEnvironment checks an agent's settings for Paperclip's form, read as for a run and with a run's client.
func TestEnvironment(ctx context.Context, envFile string, agent AgentConfig) any {
	type check struct {
		Code    string `json:"code"`
		Level   string `json:"level"`
		Message string `json:"message"`
		Hint    string `json:"hint,omitempty"`
	}
	var checkup *setup.Checkup
	if cfg, err := agent.load(envFile); err != nil {
		checkup = setup.InvalidSettings(err)
	} else {
		checkup = setup.WithoutSandbox(ctx, cfg.Config)
	}
	status, checks := "pass", []check{}
	for _, c := range checkup.Checks {
		level := "info"
		switch {
		case c.Status == setup.Fail:
			level = "error"
		case c.Status == setup.Warn && c.Name != "quota": // which every pay-as-you-go key would get
			level, status = "warn", "warn"
		}
		checks = append(checks, check{strings.ReplaceAll(c.Name, " ", "_"), level, c.Name + ": " + c.Detail, c.Fix})
	}
	if !checkup.Healthy {
		status = "fail"
	}
	return struct {
		AdapterType string  `json:"adapterType"`
		Status      string  `json:"status"`
		Checks      []check `json:"checks"`
		TestedAt    string  `json:"testedAt"`
	}{AdapterType, status, checks, time.Now().UTC().Format(usage.TimeLayout)}
}

// Doctor checks the server's own settings, MiniMax, and that Paperclip has the adapter. It costs nothing.
func Doctor(ctx context.Context, envFile string) *setup.Checkup {
	cfg, err := config.LoadPaperclip(envFile, nil, nil)
	if err != nil {
		return setup.InvalidSettings(err)
	}
	checkup := setup.WithoutSandbox(ctx, cfg.Config)
	add := func(name, detail string, err error) bool {
		check := setup.Check{Name: name, Status: setup.OK, Detail: detail}
		if err != nil {
			check.Status, check.Detail, check.Fix = setup.Fail, err.Error(), adminFix(err)
		}
		checkup.Add(check)
		return err == nil
	}
	admin := api.NewAdmin(connection(cfg, cfg.Token))
	if version, err := admin.Version(ctx); !add("paperclip", strings.TrimSpace(cfg.URL+" "+version), err) {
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
