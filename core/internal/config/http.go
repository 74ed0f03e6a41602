package config

import (
	"fmt"
	"strings"
)

const minTokenBytes = 16

// HTTPToken returns the bearer token that clients of --http must send, or "" if none is set.
func (c *Config) HTTPToken() (string, error) {
	token := strings.TrimSpace(c.env.Values["MINIMAX_HTTP_TOKEN"])
	if token != "" && len(token) < minTokenBytes {
		const format = "MINIMAX_HTTP_TOKEN needs %d characters or more; make one with openssl rand -hex 32"
		return "", fmt.Errorf(format, minTokenBytes)
	}
	return token, nil
}
