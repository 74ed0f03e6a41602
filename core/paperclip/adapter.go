package paperclip

import (
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"time"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/minimax"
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
	doc := []string{
		"# minimax\n",
		"Runs a MiniMax model with tools for the board and, if given access, for its workspace.\n",
		"- model",
		"- effort: " + strings.Join(account.Efforts, ", "),
		"- timeoutSec: if empty, 300, or 1800 with a workspace",
	}
	for _, field := range config.PaperclipFields() {
		doc = append(doc, fmt.Sprintf("- %s: %s. %s", field.Key, field.Label, field.Hint))
	}
	type adapter struct {
		Type         string  `json:"type"`
		Models       []Model `json:"models"`
		Doc          string  `json:"agentConfigurationDoc"`
		Token        bool    `json:"supportsLocalAgentJwt"`
		Instructions bool    `json:"supportsInstructionsBundle"`
		RuntimeTools string  `json:"runtimeToolDelivery"`
	}
	err = shim.Write(dir, command, adapter{
		Type:         AdapterType,
		Models:       labelled(cfg.API.Prices().IDs()),
		Doc:          strings.Join(doc, "\n"),
		Token:        true,
		Instructions: true,
		RuntimeTools: "native_mcp", // Paperclip's tools for finding and requesting connections come as a server too
	})
	if err != nil {
		return "", fmt.Errorf("write the adapter to %s: %w", dir, err)
	}
	if err := api.NewAdmin(connection(cfg, cfg.Token)).Install(ctx, dir); err != nil {
		return "", fmt.Errorf("register the adapter at %s: %w\n%s", cfg.URL, err, adminRemedy(err))
	}
	return dir, nil
}

// RepairCards mends the pages of the Paperclip in dir, so that they show the tool cards of installed adapters.
// It returns the files that it has changed.
func RepairCards(dir string) ([]string, error) { return shim.RepairCards(dir) }

func adminRemedy(err error) string {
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
		ids = cfg.API.Prices().IDs()
	}
	return labelled(ids)
}

// Form describes the agent's form to Paperclip. No field has a default, which would be stored and then beat the
// server's variable. Numbers are text fields too, since Paperclip shows an empty number as 0.
func Form() any {
	type option struct {
		Value string `json:"value"`
		Label string `json:"label"`
	}
	type field struct {
		Key     string   `json:"key"`
		Label   string   `json:"label"`
		Type    string   `json:"type"`
		Hint    string   `json:"hint"`
		Options []option `json:"options,omitempty"`
		Meta    struct {
			Secret bool `json:"secret"`
		} `json:"meta,omitzero"`
	}
	var form struct {
		Fields []field `json:"fields"`
	}
	for _, f := range config.PaperclipFields() {
		shown := field{Key: f.Key, Label: f.Label, Type: "text", Hint: f.Hint + " Overrides " + f.Variable + "."}
		shown.Meta.Secret = f.Secret
		if len(f.Choices) > 0 {
			shown.Type = "select"
			shown.Options = []option{{"", "Default"}} // Paperclip begins with the first
		}
		for _, choice := range f.Choices {
			shown.Options = append(shown.Options, option{choice, choice})
		}
		form.Fields = append(form.Fields, shown)
	}
	return form
}

// Skills tells Paperclip which of the company's skills an agent will get. They are read at each run, so none is
// installed.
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
