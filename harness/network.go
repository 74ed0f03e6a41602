package harness

import (
	"errors"
	"fmt"
	"math"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/worker"
	"github.com/retake-harness/retake/reports"
)

// systemBundles are where Linux distributions and macOS keep the certificates that they trust.
var systemBundles = []string{
	"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
	"/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem",
}

// A network is what keeps the scenarios of one run from real hosts.
type network struct {
	workers   *worker.Pool
	authority *proxy.Authority

	certificateFile string // the authority's
	bundleFile      string // that and the system's
	preloadFile     string // for Node
}

// openNetwork keeps its files in a new folder within runDir.
func openNetwork(runDir string) (*network, error) {
	authority, err := proxy.NewAuthority()
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(runDir, "network")
	n := &network{
		authority: authority, certificateFile: filepath.Join(dir, "ca.pem"),
		bundleFile: filepath.Join(dir, "bundle.pem"), preloadFile: filepath.Join(dir, "intercept.cjs"),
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
	if n.sealed() && systemFile != "" {
		n.bundleFile = systemFile // which the subject's own sandbox is likelier to let it read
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

func (n *network) withAuthority(certificates []byte) []byte {
	return slices.Concat(n.authority.PEM, certificates)
}

func (n *network) sealed() bool { return n.workers.Unsealed == nil }

func (n *network) describe(report *reports.Report) {
	report.Network = reports.Sealed
	if !n.sealed() {
		report.Network, report.NetworkReason = reports.Proxied, n.workers.Unsealed.Error()
	}
}

// resolveAllow expands the variables in the suite's allow list, and checks it.
func (s *suite) resolveAllow() error {
	for i, entry := range s.Allow {
		address := strings.TrimSpace(os.ExpandEnv(entry))
		host, port, err := net.SplitHostPort(address)
		number, _ := strconv.ParseUint(port, 10, 32)
		if err != nil || host == "" || strings.ContainsAny(host, "/*@, ") || number < 1 || number > math.MaxUint16 {
			if address != entry {
				return fmt.Errorf("allow: %s is %q here, which is not HOST:PORT; set that variable", entry, address)
			}
			return fmt.Errorf("allow: %q is not one HOST:PORT, such as localhost:5432", entry)
		}
		s.Allow[i] = net.JoinHostPort(host, strconv.FormatUint(number, 10))
		for _, upstream := range s.upstreams {
			if proxy.Serves(upstream.Declared, s.Allow[i]) {
				return fmt.Errorf("allow: %s is upstream %s, which is recorded and replayed; keep one of the two",
					address, upstream.Name)
			}
		}
	}
	return nil
}

// connect gives the scenario a worker, and a proxy in that worker's network. [scenario.disconnect] undoes it.
func (s *scenario) connect(opts proxy.Options) error {
	w, err := s.network.workers.Get()
	if err != nil {
		return fmt.Errorf("make a place for the scenario's processes: %w; try fewer --jobs", err)
	}
	opts.Authority, opts.Sealed, opts.Allow = s.network.authority, w.Network(), s.suite.Allow
	if s.proxy, err = proxy.Start(opts); err != nil {
		w.Close()
		return err
	}
	s.processes.worker = w
	return nil
}

// disconnect ends the scenario's processes and its proxy. Its error names the hosts that they were kept from.
func (s *scenario) disconnect() error {
	s.processes.killAll()
	s.proxy.Close()
	if !s.network.sealed() {
		s.noteNodeRefusals()
	}
	undeclared := s.proxy.Undeclared()
	if s.processes.killErr != nil {
		s.processes.worker.Close()
		return errors.Join(undeclared, s.processes.killErr)
	}
	s.network.workers.Put(s.processes.worker)
	return undeclared
}

// withTrespass makes what disconnect returned a part of the scenario's failure, or the whole of it.
func withTrespass(stepsErr, trespass error) error {
	if stepsErr == nil {
		return lineError{0, trespass}
	}
	return errors.Join(stepsErr, trespass)
}
