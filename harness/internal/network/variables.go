package network

import (
	_ "embed"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/internal/hostport"
	"github.com/retake-harness/retake/internal/jsonenc"
)

// nodePreload leads Node, which ignores the proxy variables, to the proxy where there is no seal.
//
//go:embed intercept.cjs
var nodePreload []byte

// nodeSettings are what intercept.cjs reads.
type nodeSettings struct {
	proxy.Interception
	Refusals string `json:"refusals"` // the file to which it adds each HOST:PORT that it refuses
}

func (l *Link) refusalsFile() string { return filepath.Join(l.dir, "refusals") }

// Variables returns those that lead a program to the proxy: each upstream's own, those that
// make it trust the proxy, and without a seal the proxy settings that common runtimes honour.
func (l *Link) Variables() map[string]string {
	variables := map[string]string{}
	for name, file := range l.trustVariables() {
		if _, own := l.suite.Env[name]; !own {
			variables[name] = file
		}
	}
	if !l.network.Sealed() {
		address := fmt.Sprint("http://127.0.0.1:", l.Proxy.Interception().Port)
		settings := map[string]string{"HTTP": address, "HTTPS": address, "ALL": address, "NO": l.directHosts()}
		for prefix, value := range settings {
			variables[prefix+"_PROXY"] = value
			variables[strings.ToLower(prefix)+"_proxy"] = value
		}
	}
	for name, declared := range l.suite.Upstreams {
		if declared.Env != "" {
			variables[declared.Env] = l.Proxy.Address(name)
		}
	}
	return variables
}

// directHosts lists what needs no proxy: all of loopback or, if an upstream is there, only the proxy's own ports.
func (l *Link) directHosts() string {
	local := func(u proxy.Upstream) bool {
		return hostport.IsLoopback(u.URL.Host) || hostport.IsLoopback(u.Declared.Host)
	}
	if !slices.ContainsFunc(l.suite.Proxied, local) {
		return "localhost,127.0.0.1,::1"
	}
	var own []string
	for _, upstream := range l.suite.Proxied {
		if address, err := url.Parse(l.Proxy.Address(upstream.Name)); err == nil && address.Host != "" {
			own = append(own, address.Host)
		}
	}
	return strings.Join(own, ",")
}

// trustVariables returns the file of certificates for each variable in which some runtime looks for one.
// A suite without an https upstream gets none, since Node takes longer to start with its own.
func (l *Link) trustVariables() map[string]string {
	secure := func(u proxy.Upstream) bool { return u.URL.Scheme == "https" || u.Declared.Scheme == "https" }
	if !slices.ContainsFunc(l.suite.Proxied, secure) {
		return nil
	}
	return trustFiles(l.network.bundleFile, l.network.certificateFile)
}

// trustFiles gives each variable the file with all certificates, or that with the extra ones, whichever it takes.
func trustFiles(all, extra string) map[string]string {
	return map[string]string{
		"SSL_CERT_FILE": all, "REQUESTS_CA_BUNDLE": all, "CURL_CA_BUNDLE": all, "GIT_SSL_CAINFO": all,
		"AWS_CA_BUNDLE": all, "NODE_EXTRA_CA_CERTS": extra, "DENO_CERT": extra,
	}
}

// Amend adds what interception needs to the variables of a process that is about to start in dir.
// The suite or the scenario may have given some of them values of its own, which still count.
func (l *Link) Amend(variables map[string]string, dir string) error {
	for name, ours := range l.trustVariables() {
		theirs := variables[name]
		if theirs == "" || theirs == ours {
			continue
		}
		if !filepath.IsAbs(theirs) {
			theirs = filepath.Join(dir, theirs)
		}
		certificates, err := os.ReadFile(theirs)
		if err != nil {
			continue // the program will meet the same error
		}
		variables[name] = filepath.Join(l.dir, name+".pem")
		if err := os.WriteFile(variables[name], l.network.withAuthority(certificates), 0o644); err != nil {
			return err
		}
	}
	if !l.network.Sealed() {
		variables["RETAKE_INTERCEPTION"] = jsonenc.Text(nodeSettings{l.Proxy.Interception(), l.refusalsFile()})
		variables["NODE_OPTIONS"] += " --require " + strconv.Quote(l.network.preloadFile)
	}
	return nil
}
