package cassette_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/core/redact"
	"github.com/retake-harness/retake/harness/cassette"
)

func TestWhichFieldsAreMasked(t *testing.T) {
	const generated = "9f86d081884c7d659a2feaa0c55ad015"
	for _, tt := range []struct {
		name, value string
		masked      bool
	}{
		{"key", "colour", false},
		{"key", "PROJECT-12345", false},
		{"key", "user-preferences-colour-scheme", false},
		{"key", "preferredColourScheme", false},
		{"key", "1234567890123456", false},
		{"key", "not-a-credential", false},
		{"token", "abc", false},
		{"Token", "ethereum-mainnet", false},
		{"sell_token", "USDC", false},
		{"sig", "v2", false},
		{"signature", "Kind regards from all 12 of us", false},
		{"page_token", generated, false},
		{"nextPageToken", generated, false},
		{"sort_key", generated, false},
		{"password", "", false},

		{"key", generated, true},
		{"key", generated[:16], true},
		{"key", "123e4567-e89b-12d3-a456-426614174000", true},
		{"token", "qZxWvKpLmNrTsYbHdGfJ", true},
		{"token", "qzxwvkplmnrtsybhdgfjqzxwvkplmnrt", true},
		{"sig", "c2lnbmF0dXJl/Zm9y+dGVzdA==", true},
		{"sig", "c2lnbmF0dXJl/Zm9y dGVzdA==", true},
		{"X-Amz-Signature", generated, true},
		{"pagerduty_token", generated, true},
		{"key", "hunter2", true},
		{"token", "from-the-environment", true},

		{"api_key", "a", true},
		{"apiKey", "colour", true},
		{"password", `say "please"`, true},
		{"nextcloud_password", "colour", true},
		{"client_secret", "colour", true},
		{"Authorization", "colour", true},
		{"access_token", "abc", true},
		{"private_token", "abc", true},
		{"sessionToken", "abc", true},
	} {
		var scrubber cassette.Scrubber
		scrubber.AddVariable("MAPS_KEY", "hunter2")
		scrubber.AddVariable("TOKEN_FOR_CI", "from-the-environment\n")
		scrubber.AddVariable("KEYBOARD", "not-a-credential")
		want := tt.value
		if tt.masked {
			want = redact.Mask
		}
		form := func(value string) string { return "a=1&" + tt.name + "=" + url.QueryEscape(value) + "&z=2" }
		object := func(value string) string { return fmt.Sprintf("\n{\"a\": 1, %q: %q, \"z\": 2}", tt.name, value) }
		assert.Equal(t, form(want), scrubber.Request(post("http://h/?"+form(tt.value), "", "")).URL.RawQuery)
		assert.Equal(t, form(want), scrubber.Request(post("http://h/", "application/x-www-form-urlencoded", form(tt.value))).Body)
		assert.Equal(t, object(want), scrubber.Request(post("http://h/", "application/json", object(tt.value))).Body)
		assert.Equal(t, object(want), scrubber.Response(cassette.Response{Body: object(tt.value)}).Body)
	}
}

func TestWhichHeadersAreKept(t *testing.T) {
	const signed = "/file?sig=9f86d081884c7d659a2feaa0c55ad015&key=colour"
	for _, tt := range []struct {
		keep, name, value, stored string
		passed                    bool
	}{
		{"", "X-Total-Count", "42", "42", true},
		{"", "X-Next-Page", "2", "2", true},
		{"", "X-Pagination-Page-Count", "3", "3", true},
		{"", "X-Next-Token", "page-number-2", "page-number-2", true},
		{"", "Cache-Control", "no-store", "no-store", true},
		{"", "Location", signed, "/file?sig=" + redact.Mask + "&key=colour", true},
		{"", "X-Region", "north", "", false},
		{"", "X-Nextjs-Cache", "HIT", "", false},
		{"", "Set-Cookie", "sid=abc", "", true},
		{"x-REGION", "X-Region", "north", "north", true},
		{"X-Acme-*", "X-Acme-Plan", "free", "free", true},
		{"X-Acme-*", "X-Region", "north", "", false},
		{"*", "X-Subject-Token", "abc", redact.Mask, true},
		{"*", "Set-Cookie", "sid=abc", "", true},
	} {
		scrubber := cassette.Scrubber{KeepHeaders: []string{tt.keep}}
		header := http.Header{tt.name: {tt.value}}
		assert.Equal(t, tt.stored, scrubber.Response(cassette.Response{Header: header}).Header.Get(tt.name), tt)
		assert.Equal(t, tt.passed, scrubber.Passed(header).Get(tt.name) == tt.value, tt)
	}
}
