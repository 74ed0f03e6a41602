package harness

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/internal/hostport"
)

//go:embed intercept.cjs
var nodePreload []byte

// proxyVariables returns the variables that lead a subject to the proxy: each upstream's own, those
// that make it trust the proxy, and without a seal the proxy settings that common runtimes honour.
func (s *scenario) proxyVariables() (map[string]string, error) {
	variables := map[string]string{}
	for name, file := range s.trustVariables() {
		if _, own := s.suite.Env[name]; !own {
			variables[name] = file
		}
	}
	if !s.network.sealed() {
		address := fmt.Sprint("http://127.0.0.1:", s.proxy.Interception().Port)
		settings := map[string]string{"HTTP": address, "HTTPS": address, "ALL": address, "NO": s.directHosts()}
		for prefix, value := range settings {
			variables[prefix+"_PROXY"] = value
			variables[strings.ToLower(prefix)+"_proxy"] = value
		}
	}
	for name, declared := range s.suite.Upstreams {
		if declared.Env != "" {
			variables[declared.Env] = s.proxy.Address(name)
		}
	}
	return variables, nil
}

// directHosts lists what needs no proxy: all of loopback or, if an upstream is there, only the proxy's own ports.
func (s *scenario) directHosts() string {
	local := func(u proxy.Upstream) bool {
		return hostport.IsLoopback(u.URL.Host) || hostport.IsLoopback(u.Declared.Host)
	}
	if !slices.ContainsFunc(s.suite.upstreams, local) {
		return "localhost,127.0.0.1,::1"
	}
	var own []string
	for _, upstream := range s.suite.upstreams {
		if address, err := parseURL(s.proxy.Address(upstream.Name)); err == nil {
			own = append(own, address.Host)
		}
	}
	return strings.Join(own, ",")
}

// trustVariables returns the file of certificates for each variable in which some runtime looks for one.
// A suite without an https upstream gets none, since Node takes longer to start with its own.
func (s *scenario) trustVariables() map[string]string {
	secure := func(u proxy.Upstream) bool { return u.URL.Scheme == "https" || u.Declared.Scheme == "https" }
	if !slices.ContainsFunc(s.suite.upstreams, secure) {
		return nil
	}
	all, extra := s.network.bundleFile, s.network.certificateFile
	return map[string]string{
		"SSL_CERT_FILE": all, "REQUESTS_CA_BUNDLE": all, "CURL_CA_BUNDLE": all, "GIT_SSL_CAINFO": all,
		"AWS_CA_BUNDLE": all, "NODE_EXTRA_CA_CERTS": extra, "DENO_CERT": extra,
	}
}

// interceptionOverrides returns variables for a process that is about to start. They add
// what interception needs to the values that the suite or the scenario has given those variables.
func (s *scenario) interceptionOverrides() (map[string]string, error) {
	overrides := map[string]string{}
	for name, ours := range s.trustVariables() {
		theirs := s.environment[name]
		if theirs == "" || theirs == ours {
			continue
		}
		certificates, err := os.ReadFile(s.ts.MkAbs(theirs))
		if err != nil {
			continue // the subject will meet the same error
		}
		overrides[name] = filepath.Join(s.root, name+".pem")
		if err := os.WriteFile(overrides[name], s.network.withAuthority(certificates), 0o644); err != nil {
			return nil, err
		}
	}
	if s.network.sealed() {
		return overrides, nil
	}
	settings, err := json.Marshal(nodeSettings{s.proxy.Interception(), s.refusalsFile()})
	overrides["RETAKE_INTERCEPTION"] = string(settings)
	overrides["NODE_OPTIONS"] = s.environment["NODE_OPTIONS"] + " --require " + strconv.Quote(s.network.preloadFile)
	return overrides, err
}

// nodeSettings are what intercept.cjs reads.
type nodeSettings struct {
	proxy.Interception
	Refusals string `json:"refusals"` // the file to which it adds each HOST:PORT that it refuses
}

func (s *scenario) refusalsFile() string { return filepath.Join(s.root, "refusals") }

func (s *scenario) noteNodeRefusals() {
	refusals, _ := os.ReadFile(s.refusalsFile()) // there is no file until the first
	for address := range strings.FieldsSeq(string(refusals)) {
		s.proxy.Refuse(address)
	}
}
