package mcpclient

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/mcpspec"
	"github.com/retake-harness/retake/internal/clip"
)

// Credentials are those of an OAuth client that acts for itself.
type Credentials struct{ ID, Secret, Scope string }

// LogIn finds the endpoint's authorization server, and returns the access token that it grants to the credentials.
func (e Endpoint) LogIn(ctx context.Context, as Credentials) (string, error) {
	web := &http.Client{Transport: e.Connections}
	discovery := transport.NewOAuthHandler(transport.OAuthConfig{ClientID: as.ID, HTTPClient: web})
	discovery.SetBaseURL(e.URL)
	if challenge, err := e.knock(ctx, web); err == nil {
		discovery.HandleUnauthorizedResponse(challenge)
		_ = challenge.Body.Close()
	}
	authority, err := discovery.GetServerMetadata(ctx)
	if err != nil {
		return "", fmt.Errorf("find the authorization server: %w", err)
	}
	request, err := as.tokenRequest(ctx, authority, e.URL)
	if err != nil {
		return "", err
	}
	response, err := web.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, 1<<20))
	token := gjson.GetBytes(body, "access_token").Str
	if err == nil && token == "" {
		err = fmt.Errorf("%s granted no token: %s %s",
			authority.TokenEndpoint, response.Status, clip.Head(string(body), mcpspec.ShownBytes))
	}
	return token, err
}

// knock sends a request without a token, whose refusal may say where the resource's metadata are.
func (e Endpoint) knock(ctx context.Context, web *http.Client) (*http.Response, error) {
	const ping = `{"jsonrpc":"2.0","id":0,"method":"ping"}`
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, e.URL, strings.NewReader(ping))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	return web.Do(request)
}

func (c Credentials) tokenRequest(
	ctx context.Context, authority *transport.AuthServerMetadata, resource string,
) (*http.Request, error) {
	form := url.Values{"grant_type": {"client_credentials"}, "resource": {resource}}
	if c.Scope != "" {
		form.Set("scope", c.Scope)
	}
	methods := authority.TokenEndpointAuthMethodsSupported
	inForm := slices.Contains(methods, "client_secret_post") && !slices.Contains(methods, "client_secret_basic")
	if inForm {
		form.Set("client_id", c.ID)
		form.Set("client_secret", c.Secret)
	}
	body := strings.NewReader(form.Encode())
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, authority.TokenEndpoint, body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if !inForm {
		request.SetBasicAuth(url.QueryEscape(c.ID), url.QueryEscape(c.Secret))
	}
	return request, nil
}
