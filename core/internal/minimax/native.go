package minimax

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"

	"github.com/go-faster/jx"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/pricing"
)

// planModel stands in the cost log for the features that a plan includes without metering tokens.
const planModel = "coding-plan"

// call sends a request to one of MiniMax's own endpoints, as a POST if it has a body, and returns the JSON reply.
func (c *Client) call(ctx context.Context, path string, body any) (json.RawMessage, error) {
	return c.callURL(ctx, c.opts.BaseURL+path, body)
}

func (c *Client) callURL(ctx context.Context, address string, body any) (json.RawMessage, error) {
	method := http.MethodGet
	var payload []byte
	if body != nil {
		var err error
		if payload, err = jsonenc.Marshal(body); err != nil {
			return nil, err
		}
		method = http.MethodPost
	}
	return retry(ctx, c, func() (json.RawMessage, error) {
		request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(payload))
		if err != nil {
			return nil, err
		}
		if body != nil {
			request.Header.Set("Content-Type", "application/json")
		}
		request.Header.Set("MM-API-Source", "Minimax-MCP")
		response, whole, err := c.wire.send(request, c.wire.WholeReplyTimeout())
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		if whole == nil { // a stream, of which the error below quotes the start
			whole, _ = io.ReadAll(io.LimitReader(response.Body, 200))
		}
		if !jx.Valid(whole) || !gjson.ParseBytes(whole).IsObject() {
			return nil, c.wire.notJSON(whole)
		}
		return whole, nil
	})
}

// Search searches the web, and returns the API's JSON with "organic" and "related_searches".
func (c *Client) Search(ctx context.Context, query string) (json.RawMessage, error) {
	results, err := c.call(ctx, "/coding_plan/search", struct {
		Query string `json:"q"`
	}{query})
	if err != nil {
		return nil, err
	}
	// A gateway may state its error under HTTP 200, in a form of its own.
	if !gjson.GetBytes(results, "organic").Exists() && !gjson.GetBytes(results, "base_resp").Exists() {
		return nil, c.wire.fail(Unavailable, "the reply holds no search results: "+string(results))
	}
	c.charge(account.Charge{Model: planModel, Cost: new(pricing.USD)})
	return results, nil
}

// DescribeImage answers a prompt about the image in a data URL. The model may be empty.
func (c *Client) DescribeImage(ctx context.Context, model, prompt, dataURL string) (string, error) {
	reply, err := c.call(ctx, "/coding_plan/vlm", struct {
		Prompt string `json:"prompt"`
		Image  string `json:"image_url"`
		Model  string `json:"model,omitempty"`
	}{prompt, dataURL, model})
	if err != nil {
		return "", err
	}
	c.charge(account.Charge{Model: planModel, Cost: new(pricing.USD)})
	_, description := SplitReasoning(gjson.GetBytes(reply, "content").Str)
	if description == "" {
		return "", c.wire.fail(Unavailable, "the reply holds no description of the image")
	}
	return description, nil
}
