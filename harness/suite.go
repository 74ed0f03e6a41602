package harness

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/retake-harness/retake/harness/internal/match"
	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/secret"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/textfile"
)

const (
	suiteFile      = "retake.yaml"
	defaultTimeout = 30 * time.Second
)

// A suite is a folder of scenarios and the settings in its retake.yaml.
type suite struct {
	settings
	dir       string
	upstreams []proxy.Upstream
	rules     match.Rules
	prices    *pricing.Table

	buildOnce  sync.Once
	bin        string
	conditions map[string]func() bool // set by the build
}

// settings is the content of retake.yaml. Paths are relative to that file.
type settings struct {
	Build       string               `yaml:"build"`
	Env         map[string]string    `yaml:"env"`
	Upstreams   map[string]*upstream `yaml:"upstreams"`
	Allow       []string             `yaml:"allow"`
	Conditions  map[string]string    `yaml:"conditions"`
	Cassettes   string               `yaml:"cassettes"`
	Timeout     time.Duration        `yaml:"timeout"`
	Prices      string               `yaml:"prices"`
	Coverage    []*coverageGroup     `yaml:"coverage"`
	Faults      faultSettings        `yaml:"faults"`
	Normalize   []normalize          `yaml:"normalize"`
	Ignore      []string             `yaml:"ignore"`
	Secrets     secret.Settings      `yaml:"secrets"`
	KeepHeaders []string             `yaml:"keep_headers"`
}

type upstream struct {
	URL       string `yaml:"url"`
	Env       string `yaml:"env"`
	KeyEnv    string `yaml:"key_env"`
	StandIn   string `yaml:"stand_in"`
	KeyHeader string `yaml:"key_header"` // older suites have it; the key now goes wherever its stand-in is
	CAFile    string `yaml:"ca_file"`

	address *url.URL
}

type normalize struct {
	Pattern string `yaml:"pattern"`
	Replace string `yaml:"replace"`
}

// suiteOf returns the suite that governs the scenarios in dir.
func (r *runner) suiteOf(dir string) (*suite, error) {
	if s := r.suites[dir]; s != nil {
		return s, nil
	}
	root := suiteRoot(dir)
	s := r.suites[root]
	if s == nil {
		s = &suite{dir: root, prices: pricing.All()}
		if err := s.load(r.opts); err != nil {
			return nil, fmt.Errorf("%s: %w", relative(filepath.Join(root, suiteFile)), err)
		}
	}
	r.suites[dir], r.suites[root] = s, s
	return s, nil
}

// suiteRoot is the nearest folder with a retake.yaml, else the nearest named "scenarios", else dir.
func suiteRoot(dir string) string {
	named := ""
	for at := dir; ; at = filepath.Dir(at) {
		if _, err := os.Stat(filepath.Join(at, suiteFile)); err == nil {
			return at
		}
		if named == "" && filepath.Base(at) == "scenarios" {
			named = at
		}
		if at == filepath.Dir(at) {
			return cmp.Or(named, dir)
		}
	}
}

var unknownField = regexp.MustCompile(`field (\S+) not found in type \w+\.\w+`)

// unquotedPath matches a list of ignore with an item that YAML does not take for text.
var unquotedPath = regexp.MustCompile(`(?m)^ignore: *\[([^\]]*,)?\s*[:*]`)

func (s *suite) load(opts Options) error {
	data, err := textfile.Read(filepath.Join(s.dir, suiteFile))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&s.settings); err != nil && !errors.Is(err, io.EOF) {
		if unquotedPath.Match(data) {
			return fmt.Errorf("%w; put each path of ignore in quotes, as in ignore: [':query.nonce']", err)
		}
		return errors.New(unknownField.ReplaceAllString(err.Error(), `unknown key "$1"; docs/scenarios.md lists the keys, all in lower case`))
	}
	s.Cassettes = s.path(cmp.Or(s.Cassettes, "../cassettes"))
	if s.Timeout = cmp.Or(opts.Timeout, s.Timeout, defaultTimeout); s.Timeout < 0 {
		return fmt.Errorf("timeout %s is not above zero", s.Timeout)
	}
	if s.Prices != "" {
		if s.prices, err = s.prices.WithFile(s.path(s.Prices)); err != nil {
			return err
		}
	}
	if err := s.compile(); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(s.Upstreams)) {
		resolved, err := s.resolve(name, opts)
		if err != nil {
			return fmt.Errorf("upstream %s: %w", name, err)
		}
		s.upstreams = append(s.upstreams, resolved)
	}
	return s.resolveAllow()
}

// compile checks the patterns of the settings.
func (s *suite) compile() (err error) {
	for _, rule := range s.Normalize {
		pattern, err := regexp.Compile(rule.Pattern)
		if err != nil {
			return fmt.Errorf("normalize: %w", err)
		}
		s.rules.Normalize = append(s.rules.Normalize, match.Replacement{Pattern: pattern, With: rule.Replace})
	}
	for _, text := range s.Ignore {
		path, err := match.ParsePath(text)
		if err != nil {
			return fmt.Errorf("ignore: %w", err)
		}
		s.rules.Ignore = append(s.rules.Ignore, path)
	}
	for _, pattern := range s.KeepHeaders {
		if err := secret.CheckHeaderPattern(pattern); err != nil {
			return fmt.Errorf("keep_headers: %w", err)
		}
	}
	for _, group := range s.Coverage {
		if err := group.compile(s.Conditions); err != nil {
			return fmt.Errorf("coverage: %w", err)
		}
	}
	if s.Faults.Error != "" {
		if s.Faults.errorPattern, err = regexp.Compile(s.Faults.Error); err != nil {
			return fmt.Errorf("faults: %w", err)
		}
	}
	return nil
}

func (s *suite) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(s.dir, name)
}

func parseURL(text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, fmt.Errorf("url %q must begin with http:// or https:// and name a host", text)
	}
	return address, nil
}

func (s *suite) resolve(name string, opts Options) (resolved proxy.Upstream, err error) {
	declared := cmp.Or(s.Upstreams[name], &upstream{})
	if declared.address, err = parseURL(declared.URL); err != nil {
		return resolved, err
	}
	resolved = proxy.Upstream{Name: name, Declared: declared.address, KeyEnv: declared.KeyEnv}
	if declared.StandIn != "" && declared.KeyEnv == "" {
		return resolved, errors.New("stand_in needs key_env, the variable that holds the real key")
	}
	if declared.Env == "" {
		resolved.Host = declared.address.Host
	}
	if resolved.URL, err = parseURL(cmp.Or(opts.Upstreams[name], declared.URL)); err != nil || !opts.Mode.ReachesUpstream() {
		return resolved, err
	}
	if declared.CAFile != "" {
		resolved.Transport, err = trusting(s.path(declared.CAFile))
	}
	return resolved, err
}

func trusting(caFile string) (http.RoundTripper, error) {
	certificates, err := os.ReadFile(caFile)
	if err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(certificates) {
		return nil, fmt.Errorf("ca_file %s holds no PEM certificate", caFile)
	}
	return &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, Proxy: http.ProxyFromEnvironment, IdleConnTimeout: time.Minute}, nil
}
