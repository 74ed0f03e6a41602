package mcode

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/retake-harness/retake/internal/redact"
)

// Providers manages model providers through `mcode provider`.
type Providers struct{ client Client }

// Providers returns the manager of mcode's providers.
func (c Client) Providers() Providers { return Providers{c} }

// A ProviderList is every provider that mcode knows.
type ProviderList struct {
	MiniMaxSource string     `json:"minimaxModelSource"` // such as "token_plan"
	Providers     []Provider `json:"providers"`
}

// A Provider serves models.
type Provider struct {
	ID        string          `json:"providerId"`
	Name      string          `json:"name"`
	Kind      string          `json:"kind"`   // mcode's word for the sort of provider
	Active    bool            `json:"active"` // may hold for several; see [ProviderList.Active]
	Enabled   bool            `json:"enabled"`
	ReadOnly  bool            `json:"readOnly"`
	HasAPIKey bool            `json:"hasApiKey"`
	MaskedKey string          `json:"maskedApiKey,omitempty"` // as mcode masks it
	APIFormat string          `json:"apiFormat,omitempty"`    // as in [NewProvider]
	BaseURL   string          `json:"baseUrl,omitempty"`      // with any user and query values masked
	Models    []ProviderModel `json:"models"`
}

// A ProviderModel is a model that a provider offers.
type ProviderModel struct {
	ID       string `json:"modelId"`
	Name     string `json:"displayName"`
	Selected bool   `json:"selected"` // it is the default model
}

// Active returns the provider of the default model. mcode also marks its own
// sign-in as active beside a custom provider, so a selected model decides.
func (l ProviderList) Active() (Provider, bool) {
	i := slices.IndexFunc(l.Providers, func(p Provider) bool {
		return p.Active && slices.ContainsFunc(p.Models, func(m ProviderModel) bool { return m.Selected })
	})
	if i < 0 {
		i = slices.IndexFunc(l.Providers, func(p Provider) bool { return p.Active })
	}
	if i < 0 {
		return Provider{}, false
	}
	return l.Providers[i], true
}

// List returns the providers.
func (p Providers) List(ctx context.Context) (ProviderList, error) {
	list, err := outputJSON[ProviderList](ctx, p.client, "provider", "list")
	for i := range list.Providers {
		list.Providers[i].BaseURL = maskText(list.Providers[i].BaseURL)
	}
	return list, err
}

// A NewProvider describes a custom provider.
type NewProvider struct {
	Name      string
	BaseURL   string
	APIFormat string   // such as "openai-completions"; mcode's default is "anthropic-messages"
	Models    []string // their ids at the provider
	APIKeyEnv string   // the variable that holds the key, which mcode copies into config.yaml as plain text
	Use       bool     // test the first model and make it the default; 0.1 fails at this and saves nothing
}

// Add saves a custom provider.
func (p Providers) Add(ctx context.Context, provider NewProvider) error {
	args := arguments{"provider", "add"}
	args.flag("--name", provider.Name)
	args.flag("--base-url", provider.BaseURL)
	args.flag("--api-format", provider.APIFormat)
	args.flag("--model", provider.Models...)
	args.flag("--api-key-env", provider.APIKeyEnv)
	args.toggle("--use", provider.Use)
	return p.run(ctx, args...)
}

// Remove deletes a custom provider, with its key. It does not ask first.
func (p Providers) Remove(ctx context.Context, id string) error {
	if err := checkName("provider id", id); err != nil {
		return err
	}
	return p.run(ctx, "provider", "remove", id, "--yes")
}

// A ProviderTest is the outcome of a request to a provider.
type ProviderTest struct {
	Success bool `json:"success"`
	Status  struct {
		State        string `json:"state"`
		TestedAtMS   int64  `json:"lastTestedAt"` // in Unix milliseconds
		ErrorCode    string `json:"lastErrorCode,omitempty"`
		ErrorMessage string `json:"lastErrorMessage,omitempty"` // with secrets masked
	} `json:"status"`
}

// Test sends a provider a request, for one model unless that is empty.
// A failed test is [ErrProviderTest], though mcode itself exits with 0.
func (p Providers) Test(ctx context.Context, id, model string) (ProviderTest, error) {
	if err := checkName("provider id", id); err != nil {
		return ProviderTest{}, err
	}
	args := arguments{"provider", "test", id}
	args.flag("--model", model)
	test, err := outputJSON[ProviderTest](ctx, p.client, args...)
	test.Status.ErrorMessage = redact.Secrets(test.Status.ErrorMessage)
	if err == nil && !test.Success {
		err = fmt.Errorf("%w: %s: %s", ErrProviderTest, id, cmp.Or(test.Status.ErrorMessage, test.Status.State))
	}
	return test, err
}

// A Source is what pays for MiniMax's own models.
type Source string

// The sources.
const (
	TokenPlan Source = "token-plan"
	APIKey    Source = "api-key"
)

// Use chooses what pays for MiniMax's own models.
func (p Providers) Use(ctx context.Context, source Source) error {
	if err := checkName("source", string(source)); err != nil {
		return err
	}
	return p.run(ctx, "provider", "use", string(source))
}

// SetMiniMaxKey saves the MiniMax API key in the named variable, as plain text, and switches to it.
func (p Providers) SetMiniMaxKey(ctx context.Context, variable string) error {
	args := arguments{"provider", "set-minimax-key"}
	args.flag("--api-key-env", variable)
	return p.run(ctx, args...)
}

func (p Providers) run(ctx context.Context, args ...string) error {
	_, err := p.client.output(ctx, args...)
	return err
}
