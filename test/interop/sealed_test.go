//go:build interop && linux

package interop_test

import (
	"encoding/pem"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vishvananda/netlink"

	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

// The names are those for which httptest has a certificate. They exist only in the test's own network.
const (
	declaredHost   = "api.example.com"
	undeclaredHost = "other.example.com"
	hostAddress    = "203.0.113.7"
)

// testHosts are a web server that answers for both names, over http and https.
type testHosts struct {
	hits   atomic.Int32
	caFile string
	setup  string // for testenv.Contained: makes the names resolve
}

func startTestHosts(t *testing.T) *testHosts {
	loopback, err := netlink.LinkByName("lo")
	require.NoError(t, err)
	address, err := netlink.ParseAddr(hostAddress + "/32")
	require.NoError(t, err)
	require.NoError(t, netlink.AddrAdd(loopback, address))
	require.NoError(t, os.WriteFile("/proc/sys/net/ipv4/ip_unprivileged_port_start", []byte("0"), 0))

	dir := t.TempDir()
	hosts := &testHosts{caFile: filepath.Join(dir, "ca.pem"), setup: "mount --bind " + dir + "/hosts /etc/hosts\n"}
	for scheme, port := range map[string]string{"http": "80", "https": "443"} {
		listener, err := net.Listen("tcp", net.JoinHostPort(hostAddress, port))
		require.NoError(t, err)
		handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			hosts.hits.Add(1)
			if r.Method == http.MethodDelete {
				fmt.Fprint(w, "deleted")
			} else {
				fmt.Fprintf(w, "%s://%s/things/7", scheme, r.Host)
			}
		})
		server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: handler}}
		t.Cleanup(server.Close)
		if scheme == "http" {
			server.Start()
			continue
		}
		server.StartTLS()
		certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
		require.NoError(t, os.WriteFile(hosts.caFile, certificate, 0o644))
	}
	names := fmt.Sprintln("127.0.0.1 localhost\n"+hostAddress, declaredHost, undeclaredHost)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "hosts"), []byte(names), 0o644))
	return hosts
}

// A clientSuite has a scenario for each client, and runs in one kind of network.
type clientSuite struct {
	retake, dir string
	hosts       *testHosts
	network     reports.Network
	clients     map[string]string // commands by name, with URL where that goes
}

func (s clientSuite) write(t *testing.T, upstream, before, url, after string) {
	scenarios := filepath.Join(s.dir, "scenarios")
	require.NoError(t, os.MkdirAll(scenarios, 0o755))
	settings := fmt.Sprintf("upstreams: {api: {%s, ca_file: %s}}", upstream, s.hosts.caFile)
	require.NoError(t, os.WriteFile(filepath.Join(scenarios, "retake.yaml"), []byte(settings), 0o644))
	for name, command := range s.clients {
		step := "\nexec " + strings.Replace(command, "URL", url, 1) + "\n"
		script := strings.ReplaceAll(before, "NAME", name) + step + after
		require.NoError(t, os.WriteFile(filepath.Join(scenarios, name+".txtar"), []byte(script), 0o644))
	}
}

// run returns the scenarios' results, and how many requests reached the test hosts.
func (s clientSuite) run(t *testing.T, command string) ([]*reports.Scenario, int) {
	setup := s.hosts.setup
	if s.network == reports.Proxied {
		setup += testenv.ForbidUserNamespaces
	}
	cmd := testenv.Contained(t, setup, s.retake, command)
	cmd.Dir, cmd.Env = s.dir, []string{"HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH")}
	output, _ := cmd.CombinedOutput() // the report says how it went
	require.Contains(t, string(output), "\nNetwork: "+s.network)
	report, err := reports.Load(filepath.Join(s.dir, "reports", "out", reports.JSONFile))
	require.NoError(t, err)
	require.Equal(t, s.network, report.Network)
	require.Len(t, report.Scenarios, len(s.clients))
	return report.Scenarios, int(s.hosts.hits.Swap(0))
}

func (s clientSuite) recordsAndReplays(t *testing.T, upstream, url string) {
	s.write(t, upstream, "cassette NAME", url, "stdout ^deleted\nrequest 2 :method == DELETE")
	for _, step := range []struct {
		command string
		hits    int
	}{{"record", 2 * len(s.clients)}, {"eval", 0}} {
		results, hits := s.run(t, step.command)
		for _, result := range results {
			assert.Equal(t, reports.Passed, result.Status, "%s: %s", step.command, result.Explain())
		}
		assert.Equal(t, step.hits, hits, step.command)
	}
}

func (s clientSuite) refuses(t *testing.T, upstream, before, url string) {
	s.write(t, upstream, before, url, "")
	results, hits := s.run(t, "eval")
	for _, result := range results {
		assert.Regexp(t, "txtar: the program called "+undeclaredHost+`:\d+,`, result.Explain(), result.Name)
	}
	assert.Zero(t, hits)
}

func TestRealClientsAreKeptFromRealHosts(t *testing.T) {
	python := testenv.Conda(t, "python-clients", "python=3.12", "httpx=0.28.1", "aiohttp=3.14.5")
	newNode := testenv.Conda(t, "node", mcodeNode)
	testenv.Need(t, "curl")
	if !testenv.Offline(t) {
		return
	}
	bin := testenv.Build(t, "./cmd/retake", "./test/interop/testdata/sealed/goclient")
	source := filepath.Join(testenv.Root(t), "test", "interop", "testdata", "sealed")
	obedient := map[string]string{
		"curl":        "sh " + source + "/client.sh URL",
		"go":          bin + "/goclient URL",
		"httpx":       python + "/bin/python " + source + "/client.py httpx URL",
		"node":        newNode + "/bin/node " + source + "/client.mjs URL",
		"system-node": testenv.Need(t, "node") + " " + source + "/client.mjs URL",
	}
	all := map[string]string{
		"aiohttp":      python + "/bin/python " + source + "/client.py aiohttp URL",
		"curl-noproxy": obedient["curl"] + " --noproxy *",
		"curl-no-env":  "env -i " + obedient["curl"],
		"go-no-env":    "env -i " + obedient["go"],
	}
	maps.Copy(all, obedient)
	hosts := startTestHosts(t)

	t.Run("without retake each client gets through", func(t *testing.T) {
		for name, command := range all {
			words := strings.Fields(strings.Replace(command, "URL", "http://"+undeclaredHost, 1))
			cmd := testenv.Contained(t, hosts.setup, words...)
			cmd.Env = []string{"HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH")}
			output, err := cmd.CombinedOutput()
			require.NoError(t, err, "%s", output)
			assert.EqualValues(t, 2, hosts.hits.Swap(0), name)
		}
	})
	networks := map[reports.Network]map[string]string{reports.Sealed: all, reports.Proxied: obedient}
	for network, clients := range networks {
		for _, scheme := range []string{"http", "https"} {
			declared, undeclared := scheme+"://"+declaredHost, scheme+"://"+undeclaredHost
			hardCoded := "url: '" + declared + "'"
			told := hardCoded + ", env: API_URL"
			for name, try := range map[string]func(*testing.T, clientSuite){
				"a hard-coded host":  func(t *testing.T, s clientSuite) { s.recordsAndReplays(t, hardCoded, declared) },
				"a URL in a body":    func(t *testing.T, s clientSuite) { s.recordsAndReplays(t, told, "$API_URL") },
				"an undeclared host": func(t *testing.T, s clientSuite) { s.refuses(t, hardCoded, "", undeclared) },
				"an undeclared host in a body": func(t *testing.T, s clientSuite) {
					s.refuses(t, told, "reply http 200 "+undeclared, "$API_URL")
				},
			} {
				t.Run(fmt.Sprintf("%s/%s/%s", network, scheme, name), func(t *testing.T) {
					try(t, clientSuite{filepath.Join(bin, "retake"), t.TempDir(), hosts, network, clients})
				})
			}
		}
	}
}

// The bundled scenarios cover the seal itself, and the subject's own sandbox within it.
func TestAnOrdinaryUserIsSealed(t *testing.T) {
	if !testenv.Offline(t) {
		return
	}
	dir := testenv.OpenDir(t)
	require.NoError(t, os.CopyFS(dir, os.DirFS(testenv.Build(t, "./cmd/..."))))
	retake := filepath.Join(dir, "retake")
	cmd := exec.CommandContext(t.Context(), retake, "eval", "-v", "--bundled", "sealed", "sandbox", "http")
	cmd.Dir, cmd.Env = dir, []string{"HOME=" + dir, "PATH=" + dir + ":/usr/bin:/bin"}
	cmd.SysProcAttr = testenv.OrdinaryUser(t, dir)
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
	for _, line := range []string{"Network: sealed", "PASS undeclared-hosts", "PASS killed", "PASS sandbox/network"} {
		assert.Contains(t, string(output), line)
	}
}
