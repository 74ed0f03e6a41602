package harness

import (
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/harness/proxy"
)

//go:embed intercept.cjs
var nodePreload []byte

// newAuthority returns the authority for the suite's hard-coded hosts, or nil if it has none.
func (s *suite) newAuthority() (*proxy.Authority, error) {
	var hosts []string
	for _, declared := range s.Upstreams {
		if declared.Env == "" {
			hosts = append(hosts, declared.address.Hostname())
		}
	}
	if len(hosts) == 0 {
		return nil, nil
	}
	return proxy.NewAuthority(hosts)
}

// proxyVariables returns the variables that lead a subject to the proxy: each upstream's own,
// and for those without one the proxy and trust settings that common runtimes honour.
func (s *scenario) proxyVariables() (map[string]string, error) {
	variables := map[string]string{}
	var direct []string
	plain := false
	for name, declared := range s.suite.Upstreams {
		if declared.Env == "" {
			plain = plain || declared.address.Scheme == "http"
			continue
		}
		variables[declared.Env] = s.proxy.Address(name)
		direct = append(direct, strings.Split(s.proxy.Address(name), "/")[2])
	}
	if s.suite.authority == nil {
		return variables, nil
	}
	at := s.proxy.Interception()
	certificate, preload := filepath.Join(s.root, "ca.pem"), filepath.Join(s.root, "intercept.cjs")
	set := func(value string, names ...string) {
		for _, name := range names {
			variables[name] = value
		}
	}
	set(at.ProxyURL, "HTTPS_PROXY", "https_proxy")
	if plain {
		set(at.ProxyURL, "HTTP_PROXY", "http_proxy")
		set(strings.Join(direct, ","), "NO_PROXY", "no_proxy")
	}
	set(certificate, "SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO", "DENO_CERT")
	set(strconv.Itoa(at.TLSPort), "RETAKE_TLS_PORT")
	set(s.suite.Env["NODE_OPTIONS"]+" --require "+strconv.Quote(preload), "NODE_OPTIONS")
	return variables, errors.Join(os.WriteFile(certificate, s.suite.authority.PEM, 0o644), os.WriteFile(preload, nodePreload, 0o644))
}
