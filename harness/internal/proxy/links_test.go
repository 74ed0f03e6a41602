package proxy_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/cassette"
	"github.com/retake-harness/retake/harness/internal/proxy"
)

// The handler is called directly, so no URL here is ever followed.
func TestWhereHeadersLead(t *testing.T) {
	parse := func(text string) *url.URL {
		address, err := url.Parse(text)
		require.NoError(t, err)
		return address
	}
	api := proxy.Upstream{Name: "api", URL: parse("https://api.test/v1")}
	files := proxy.Upstream{Name: "files", URL: parse("http://files.test")}
	fixed := proxy.Upstream{
		Name: "fixed", Host: "fixed.test", Declared: parse("https://fixed.test"), URL: parse("http://stand-in.test"),
	}
	authority, err := proxy.NewAuthority()
	require.NoError(t, err)
	const refused = ""
	for _, tt := range []struct {
		status            int
		name, value, want string
		intercepting      bool
	}{
		{302, "Location", "https://api.test/v1/a?b=%zz#c", "API/v1/a?b=%zz#c", false},
		{301, "Location", "HTTPS://API.test:443", "API", false},
		{307, "Location", "//api.test/a", "API/a", false},
		{302, "Location", "http://api.test/a", "API/a", false},
		{302, "Location", "http://recorded.test:81/a", "API/a", false},
		{302, "Location", "http://files.test/a", "FILES/a", false},
		{302, "Location", "${retake.proxy.files}/a", "FILES/a", false},
		{302, "Location", "/a?back=https://api.test/", "/a?back=https://api.test/", false},
		{302, "Location", "app://done", "app://done", false},
		{201, "Location", "https://other.test/a", "https://other.test/a", false},
		{200, "Content-Location", "https://api.test/a", "API/a", false},
		{200, "X-Next-Page", "https://api.test/a", "API/a", false},
		{
			200, "Link", `<https://api.test/a?p=1,2>; rel="next", <https://api.test.other.test/>, <http://files.test>`,
			`<API/a?p=1,2>; rel="next", <https://api.test.other.test/>, <FILES>`, false,
		},
		{302, "Location", "https://other.test/a", refused, false},
		{308, "Location", "//other.test/a", refused, false},
		{302, "Location", "https://api.test:8443/a", refused, false},
		{302, "Location", "https://api.test@other.test/a", refused, false},
		{301, "Location", "https://files.test/a", refused, false},
		{302, "Location", "https://fixed.test/a", "https://fixed.test/a", true},
		{302, "Location", "http://stand-in.test/a", "https://fixed.test/a", true},
		{302, "Location", "https://other.test/a", "https://other.test/a", true},
		{302, "Location", "http://other.test/a", refused, true},
		{302, "Location", "https://localhost:1/a", refused, true},
	} {
		t.Run(fmt.Sprint(tt.status, " ", tt.value), func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "c.yaml")
			require.NoError(t, (&cassette.Cassette{Entries: []*cassette.Entry{{
				Request:  cassette.Request{Upstream: "api", Method: http.MethodGet, URL: parse("http://recorded.test:81/")},
				Response: cassette.Response{Status: tt.status, Header: http.Header{tt.name: {tt.value}}},
			}}}).Save(path))
			opts := proxy.Options{Mode: proxy.Replay, Upstreams: []proxy.Upstream{api, files}}
			if tt.intercepting {
				opts.Upstreams, opts.Authority = append(opts.Upstreams, fixed), authority
			}
			p, err := proxy.Start(opts)
			require.NoError(t, err)
			defer p.Close()
			_, err = p.Insert("c", path)
			require.NoError(t, err)
			answer := httptest.NewRecorder()
			p.Handler(api)(answer, httptest.NewRequest(http.MethodGet, "/", nil))
			named := strings.NewReplacer(strings.TrimSuffix(p.Address("api"), "/v1"), "API", p.Address("files"), "FILES")
			assert.Equal(t, tt.want, named.Replace(answer.Header().Get(tt.name)))
			assert.Equal(t, tt.want == refused, len(p.Problems()) > 0, p.Problems())
		})
	}
}
