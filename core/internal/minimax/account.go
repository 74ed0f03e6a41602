package minimax

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/internal/lazyregexp"
)

// Models lists the ids of the models that the API offers.
func (c *Client) Models(ctx context.Context) ([]string, error) {
	reply, err := c.call(ctx, "/models", nil)
	var ids []string
	for _, id := range gjson.GetBytes(reply, "data.#.id").Array() {
		ids = append(ids, id.Str)
	}
	return ids, err
}

// unknownModel matches the API's words for a model that it has never had, or has retired.
var unknownModel = lazyregexp.New(`(?i)(unknown|invalid|unsupported) model|` +
	`model\b.{0,80}\b(not found|not exist|deprecated|retired|no longer)`)

// nameModels adds the models that the API has to its refusal of one that it lacks.
func (c *Client) nameModels(ctx context.Context, err error) {
	failure, ok := errors.AsType[*Error](err)
	if ok && failure.Kind == Invalid && unknownModel().MatchString(failure.Message) {
		failure.NoSuchModel = true
		failure.Offered, _ = c.Observed(account.Observer{}).Models(ctx) // the advice does without them
	}
}

// PaysAsItGoes reports whether the key draws on a balance, and not on a plan.
func (c *Client) PaysAsItGoes() bool { return strings.HasPrefix(c.opts.Key, "sk-api-") }

// Balance returns what a pay-as-you-go account has left, in the currency of its region.
func (c *Client) Balance(ctx context.Context) (amount float64, currency string, err error) {
	reply, err := c.callURL(ctx, strings.TrimSuffix(c.opts.BaseURL, "/v1")+"/account/query_balance", nil)
	if err != nil {
		return 0, "", err
	}
	if amount, err = strconv.ParseFloat(gjson.GetBytes(reply, "available_amount").String(), 64); err != nil {
		return 0, "", c.wire.fail(Invalid, "the reply states no balance")
	}
	if isMainland(c.opts.BaseURL) {
		return amount, "CNY", nil
	}
	return amount, "USD", nil
}

// A Quota is what remains of one allowance of a subscription plan. A window that the API does not state is nil.
type Quota struct {
	Bucket   string  `json:"bucket"`
	Interval *Window `json:"interval,omitempty"`
	Weekly   *Window `json:"weekly,omitempty"`
}

// A Window is one period of an allowance. Used and Total are 0 unless the plan counts requests.
type Window struct {
	RemainingPercent float64   `json:"remainingPercent"`
	Used             int64     `json:"used,omitempty"`
	Total            int64     `json:"total,omitempty"`
	ResetsAt         time.Time `json:"resetsAt,omitzero"`
}

// Quota returns the plan's general allowance, or its first if none has that name.
func (c *Client) Quota(ctx context.Context) (Quota, error) {
	reply, err := c.call(ctx, "/token_plan/remains", nil)
	if failure, ok := errors.AsType[*Error](err); ok && failure.Status == http.StatusNotFound {
		// Older hosts have only this path.
		reply, err = c.call(ctx, "/api/openplatform/coding_plan/remains", nil)
	}
	if err != nil {
		return Quota{}, err
	}
	rows := gjson.GetBytes(reply, "model_remains")
	if !rows.Exists() {
		rows = gjson.GetBytes(reply, "data.model_remains")
	}
	row := rows.Get(`#(model_name=="general")`)
	if !row.Exists() {
		row = rows.Get("0")
	}
	if !row.Exists() {
		return Quota{}, c.wire.fail(Invalid, "the reply lists no plan allowance")
	}
	return Quota{
		Bucket:   row.Get("model_name").Str,
		Interval: window(row, "current_interval_", "end_time"),
		Weekly:   window(row, "current_weekly_", "weekly_end_time"),
	}, nil
}

// window prefers the percentage. Where there is none, "usage_count" counts what remains, despite its name.
func window(row gjson.Result, prefix, end string) *Window {
	var w Window
	total := row.Get(prefix + "total_count").Int()
	remaining := row.Get(prefix + "usage_count").Int()
	switch percent := row.Get(prefix + "remaining_percent"); {
	case percent.String() != "":
		w.RemainingPercent = percent.Float()
	case total > 0:
		w.RemainingPercent = 100 * float64(remaining) / float64(total)
		w.Used = total - remaining
		w.Total = total
	default:
		return nil
	}
	if millis := row.Get(end).Int(); millis > 0 {
		w.ResetsAt = time.UnixMilli(millis).UTC()
	}
	return &w
}
