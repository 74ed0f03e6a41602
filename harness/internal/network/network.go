// Package network keeps a scenario's processes from real hosts, and leads them to its proxy:
// by sealing them in where Linux allows it, and elsewhere by the proxy variables.
package network

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/worker"
	"github.com/retake-harness/retake/reports"
)

// systemBundles are where Linux distributions and macOS keep the certificates that they trust.
var systemBundles = []string{
	"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
	"/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem",
}

// A Network is what the scenarios of one run share. It is safe for concurrent use.
type Network struct {
	workers   *worker.Pool
	authority *proxy.Authority

	certificateFile string // the authority's
	bundleFile      string // that and the system's
	preloadFile     string // for Node
}

// Open keeps the network's files in a new folder within runDir.
func Open(runDir string) (*Network, error) {
	authority, err := proxy.NewAuthority()
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(runDir, "network")
	n := &Network{
		authority:       authority,
		certificateFile: filepath.Join(dir, "ca.pem"),
		bundleFile:      filepath.Join(dir, "bundle.pem"),
		preloadFile:     filepath.Join(dir, "intercept.cjs"),
	}
	systemFile, system := systemBundle()
	err = errors.Join(
		os.Mkdir(dir, 0o755),
		os.WriteFile(n.certificateFile, authority.PEM, 0o644),
		os.WriteFile(n.bundleFile, n.withAuthority(system), 0o644),
		os.WriteFile(n.preloadFile, nodePreload, 0o644),
	)
	if err != nil {
		return nil, err
	}
	// In the system's place, the bundle also serves a program that was started without our variables.
	n.workers = worker.NewPool(dir, map[string]string{systemFile: n.bundleFile})
	if n.Sealed() && systemFile != "" {
		n.bundleFile = systemFile // which the program's own sandbox is likelier to let it read
	}
	return n, nil
}

// systemBundle returns nothing on a system that has none.
func systemBundle() (path string, certificates []byte) {
	for _, path := range systemBundles {
		if certificates, err := os.ReadFile(path); err == nil {
			return path, certificates
		}
	}
	return "", nil
}

func (n *Network) withAuthority(certificates []byte) []byte {
	return slices.Concat(n.authority.PEM, certificates)
}

// Close frees the network, once every [Link] is closed.
func (n *Network) Close() { n.workers.Close() }

// Sealed reports whether the proxy is the only way out.
func (n *Network) Sealed() bool { return n.workers.Unsealed == nil }

// Describe says in a report whether the run was sealed, and if not, why.
func (n *Network) Describe(report *reports.Report) {
	if n.Sealed() {
		report.Network = reports.Sealed
		return
	}
	report.Network = reports.Proxied
	report.NetworkReason = n.workers.Unsealed.Error()
}
