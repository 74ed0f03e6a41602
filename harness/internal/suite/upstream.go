package suite

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"maps"
	"math"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retake-harness/retake/harness/internal/proxy"
)

// An Upstream is an API that the program under test calls, as retake.yaml declares it.
type Upstream struct {
	URL       string `yaml:"url"`
	Env       string `yaml:"env"`     // if set, the program is told its address in this variable
	KeyEnv    string `yaml:"key_env"` // the variable that holds its key
	StandIn   string `yaml:"stand_in"`
	KeyHeader string `yaml:"key_header"` // older suites have it; the key now goes wherever its stand-in is
	CAFile    string `yaml:"ca_file"`
}

func (s *Suite) resolveUpstreams(overrides Overrides) error {
	for _, name := range slices.Sorted(maps.Keys(s.Upstreams)) {
		resolved, err := s.resolve(name, overrides)
		if err != nil {
			return fmt.Errorf("upstream %s: %w", name, err)
		}
		s.Proxied = append(s.Proxied, resolved)
	}
	return nil
}

func (s *Suite) resolve(name string, overrides Overrides) (proxy.Upstream, error) {
	declared := cmp.Or(s.Upstreams[name], &Upstream{}) // an empty entry fails for its URL
	declaredURL, err := parseURL(declared.URL)
	if err != nil {
		return proxy.Upstream{}, err
	}
	if declared.StandIn != "" && declared.KeyEnv == "" {
		return proxy.Upstream{}, errors.New("stand_in needs key_env, the variable that holds the real key")
	}
	reachedURL, err := parseURL(cmp.Or(overrides.Upstreams[name], declared.URL))
	if err != nil {
		return proxy.Upstream{}, err
	}
	resolved := proxy.Upstream{Name: name, URL: reachedURL, Declared: declaredURL, KeyEnv: declared.KeyEnv}
	if declared.Env == "" {
		resolved.Host = declaredURL.Host
	}
	if declared.CAFile != "" && overrides.Mode.ReachesUpstream() {
		resolved.Transport, err = trusting(s.path(declared.CAFile))
	}
	return resolved, err
}

func parseURL(text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, fmt.Errorf("url %q must begin with http:// or https:// and name a host", text)
	}
	return address, nil
}

// trusting returns a transport that trusts only the certificates in caFile.
func trusting(caFile string) (http.RoundTripper, error) {
	certificates, err := os.ReadFile(caFile)
	if err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(certificates) {
		return nil, fmt.Errorf("ca_file %s holds no PEM certificate", caFile)
	}
	return &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots},
		Proxy:           http.ProxyFromEnvironment,
		IdleConnTimeout: time.Minute,
	}, nil
}

// resolveAllow expands the variables in the allow list, and checks it.
func (s *Suite) resolveAllow() error {
	for _, entry := range s.Allow {
		expanded := strings.TrimSpace(os.ExpandEnv(entry))
		if path := strings.TrimPrefix(expanded, "unix://"); strings.HasPrefix(path, "/") {
			s.AllowedSockets = append(s.AllowedSockets, path)
			continue
		}
		address, ok := oneHostPort(expanded)
		if !ok && expanded != entry {
			return fmt.Errorf("allow: %s is %q here, which is not HOST:PORT; set that variable", entry, expanded)
		}
		if !ok {
			return fmt.Errorf("allow: %q is not one HOST:PORT, such as localhost:5432, nor a socket's absolute path", entry)
		}
		for _, upstream := range s.Proxied {
			if proxy.Serves(upstream.Declared, address) {
				return fmt.Errorf("allow: %s is upstream %s, which is recorded and replayed; keep one of the two",
					expanded, upstream.Name)
			}
		}
		s.AllowedHosts = append(s.AllowedHosts, address)
	}
	return nil
}

// oneHostPort returns text in its usual spelling, unless it is a pattern, a list or a URL.
func oneHostPort(text string) (string, bool) {
	host, port, err := net.SplitHostPort(text)
	if err != nil || host == "" || strings.ContainsAny(host, "/*@, ") {
		return "", false
	}
	number, _ := strconv.ParseUint(port, 10, 32)
	return net.JoinHostPort(host, strconv.FormatUint(number, 10)), 1 <= number && number <= math.MaxUint16
}
