//go:build linux

package capture_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

func TestNodeIsWatchedAndMeetsRealErrors(t *testing.T) {
	testenv.Need(t, "node")
	p := newProject(t)
	encodings := make(chan string, 8)
	handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		encodings <- r.Header.Get("Accept-Encoding")
		body := brotli.HTTPCompressor(w, r)
		fmt.Fprint(body, "High water")
		assert.NoError(t, body.Close())
	})
	secure, plain := httptest.NewTLSServer(handler), httptest.NewServer(handler)
	server, err := filepath.Abs("testdata/fetch.mjs")
	require.NoError(t, err)
	p.env = []string{"SSL_CERT_FILE=", "NODE_EXTRA_CA_CERTS=" + p.root + "/ca.pem"}
	c := p.connect("--", "node", server)
	for _, url := range []string{secure.URL, secure.URL + "/again", plain.URL} {
		assert.Equal(t, "High water", c.call("fetch", "url", url))
		assert.Contains(t, <-encodings, "br")
	}
	c.close()
	require.Contains(t, p.log(1), replays)
	assert.Contains(t, p.read("scenarios/retake.yaml"), "ca_file: '"+p.root+"/ca.pem'")
	secure.Close()
	plain.Close()
	p.passes(1)

	// A database speaks first, and no HTTP.
	database, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer database.Close()
	go func() {
		if conn, err := database.Accept(); err == nil {
			fmt.Fprint(conn, "ready")
			_ = conn.Close()
		}
	}()
	c = p.connect("--", "node", server)
	assert.Equal(t, "ECONNREFUSED", c.call("fetch", "url", plain.URL))
	assert.Equal(t, "ready", c.call("listen", "port", database.Addr().(*net.TCPAddr).Port))
	c.close()
	assert.Contains(t, p.log(2), database.Addr().String()+" is not recorded: it is not spoken to in HTTP/1")
}

func TestAHostThatCannotBeInterceptedIsPassedOnUnread(t *testing.T) {
	testenv.Need(t, "curl")
	const curl = "curl -s --cacert ../ca.pem https://notes.example.com/ || echo refused; "
	for name, test := range map[string]struct{ trusted, want string }{
		"only the server trusts it":      {"", "wrong key\nwrong key\n"},
		"the server trusts nothing else": {"../ca.pem", "refused\nwrong key\n"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t)
			p.env = []string{"SSL_CERT_FILE=" + test.trusted}
			c := p.start("--", "sh", "-c", curl+"sleep 0.2; "+curl)
			answer, err := io.ReadAll(c.output)
			require.NoError(t, err)
			assert.Equal(t, test.want, string(answer))
			c.close()
			p.log(1)
		})
	}
}

func TestAFetchedServerIsStartedDirectly(t *testing.T) {
	testenv.Need(t, "curl")
	p := newProject(t)
	p.write("npx", "#!/bin/sh\ncurl -s -A npm/10 -d x -o /dev/null http://registry.example.com/ && notes\nexit\n")
	require.NoError(t, os.Chmod(p.dir+"/npx", 0o755))
	c := p.connect("--", "./npx")
	c.call("add", "text", "Tides")
	c.close()
	require.Contains(t, p.log(1), replays)
	assert.Contains(t, p.read("scenarios/add.txtar"), "\nmcp start notes\n")
	assert.NotContains(t, p.read("scenarios/retake.yaml"), "registry")
	p.passes(1)
}
