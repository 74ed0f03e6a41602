package setup

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/config"
	"github.com/retake-harness/retake/core/internal/minimax"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/redact"
)

func (c *Checkup) checkAPI(ctx context.Context, cfg *config.Config) {
	client := minimax.New(cfg.API)
	if cfg.API.Key == "" {
		fix := "Get a key at https://platform.minimax.io and " + cfg.API.KeyHelp + "."
		c.add("key", Fail, minimax.ErrNoKey.Error(), fix)
		c.skip("needs a key", "region", "model", "quota")
		return
	}
	region, other := regionOf(cfg.API.BaseURL)
	ids, err := client.Models(ctx)
	failure, _ := errors.AsType[*minimax.Error](err)
	switch {
	case minimax.IsKind(err, minimax.Unauthorized):
		c.add("key", Fail, "refused: "+failure.Message, "Copy the key again into MINIMAX_API_KEY, or see the region.")
		c.add("region", Warn, region+"; a key from another region is refused just as a wrong one is", "Try "+other+".")
		c.skip("needs a key that works", "model", "quota")
		return
	case failure != nil && failure.Status == http.StatusNotFound:
		c.skip("this host lists no models, so it cannot be checked for free", "key", "model")
		const fix = "If it is not a gateway of yours, check MINIMAX_API_HOST or MINIMAX_BASE_URL."
		c.add("region", Warn, region+" has no /models", fix)
	case err != nil:
		c.skip("the API did not answer", "key")
		c.add("region", Fail, region+": "+err.Error(), "Check the network, any proxy, and MINIMAX_API_HOST.")
		c.skip("the API did not answer", "model", "quota")
		return
	default:
		c.add("key", OK, "accepted", "")
		c.add("region", OK, region, "")
		c.checkModel(cfg, ids)
	}
	if client.PaysAsItGoes() {
		c.checkBalance(ctx, client)
	} else {
		c.checkQuota(ctx, client)
	}
}

func (c *Checkup) checkBalance(ctx context.Context, client *minimax.Client) {
	amount, currency, err := client.Balance(ctx)
	left := fmt.Sprintf("%.2f %s left to pay as you go", amount, currency)
	switch {
	case err != nil:
		c.add("quota", Warn, "the balance is unknown: "+err.Error(), "Look it up in your MiniMax account.")
	case amount <= 0:
		c.add("quota", Fail, left, "Top up your MiniMax account.")
	default:
		c.add("quota", OK, left, "")
	}
}

// regionOf describes the API's address, and gives the setting for a key from elsewhere.
func regionOf(baseURL string) (region, other string) {
	global := "MINIMAX_API_HOST=" + account.GlobalHost + " for a global key"
	mainland := "MINIMAX_API_HOST=" + account.MainlandHost + " for a mainland China key"
	switch host := redact.Secrets(strings.TrimSuffix(baseURL, "/v1")); host {
	case account.GlobalHost:
		return "global, " + host, mainland
	case account.MainlandHost, "https://api.minimaxi.com", "https://api.minimax.chat":
		return "mainland China, " + host, global
	default:
		return "custom host " + host, global + ", or " + mainland
	}
}

func (c *Checkup) checkModel(cfg *config.Config, ids []string) {
	rates, priced := cfg.API.Prices().Rates(cfg.Model, 0)
	switch {
	case !slices.ContainsFunc(ids, func(id string) bool { return strings.EqualFold(id, cfg.Model) }):
		fix := "Set MINIMAX_DEFAULT_MODEL to one of: " + strings.Join(ids, ", ") + "."
		c.add("model", Fail, "the API does not list "+cfg.Model, fix)
	case !priced:
		const fix = "Give its price in a MINIMAX_PRICES file."
		c.add("model", Warn, cfg.Model+" is offered, but its price is unknown", fix)
	default:
		in, out := price(rates.Input), price(rates.Output)
		c.add("model", OK, fmt.Sprintf("%s, %s in and %s out per million tokens", cfg.Model, in, out), "")
	}
}

func (c *Checkup) checkQuota(ctx context.Context, client *minimax.Client) {
	quota, err := client.Quota(ctx)
	if err != nil || quota.Interval == nil && quota.Weekly == nil {
		detail := "the API states no plan allowance"
		if failure, ok := errors.AsType[*minimax.Error](err); ok {
			detail += ": " + failure.Message
		}
		const fix = "Nothing, for a pay-as-you-go key. Web search and image understanding need a subscription key."
		c.add("quota", Warn, detail, fix)
		return
	}
	var parts []string
	least := 100.0
	for i, window := range []*minimax.Window{quota.Interval, quota.Weekly} {
		if window == nil {
			continue
		}
		part := fmt.Sprintf("%.3g%% left %s", window.RemainingPercent, []string{"in this interval", "this week"}[i])
		if window.Total > 0 {
			part += fmt.Sprintf(" (%s of %s used)", usage.Grouped(window.Used), usage.Grouped(window.Total))
		}
		if !window.ResetsAt.IsZero() {
			part += window.ResetsAt.Format(", resets 2006-01-02 15:04 UTC")
		}
		parts = append(parts, part)
		least = min(least, window.RemainingPercent)
	}
	status, fix := OK, ""
	if least < lowQuota {
		status, fix = Warn, "Wait for the reset, or use a larger plan or a pay-as-you-go key."
	}
	if least <= 0 {
		status = Fail
	}
	c.add("quota", status, strings.Join(parts, "; "), fix)
}
