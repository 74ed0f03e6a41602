//go:build interop && linux

package interop_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/mock"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/testenv"
)

const madeUpToken = "ghp_Zr81Kd05tk7Qx92LmVb4Zr81Kd05tk7Qx92L"

// A capturedServer is a real server, the calls that a model makes of it, and two changes to its source.
type capturedServer struct {
	command       []string
	env           map[string]string
	key           string
	calls         []mock.Call
	seenByModel   string
	source        string // relative to the project
	result, query [2]string
}

// A captureProject is a folder in which programs run with an empty environment, and find the stand-ins by name.
type captureProject struct {
	*testing.T
	root, dir, path, setup string
}

func (p captureProject) run(env []string, command ...string) (string, error) {
	cmd := testenv.Contained(p, p.setup, command...)
	cmd.Dir = p.dir
	cmd.Env = append([]string{"PATH=" + p.path, "HOME=" + p.root + "/home", "TMPDIR=" + p.root + "/tmp"}, env...)
	output, err := cmd.CombinedOutput()
	p.Logf("$ %s\n%s", strings.Join(command, " "), output)
	return string(output), err
}

func (p captureProject) mustRun(env []string, command ...string) string {
	p.Helper()
	output, err := p.run(env, command...)
	require.NoError(p, err)
	return output
}

// register has a client's own command add the server to its configuration.
func (p captureProject) register(s capturedServer, envFlag string, env []string, command ...string) {
	for name, value := range s.env {
		command = append(command, envFlag, name+"="+value)
	}
	p.mustRun(env, append(append(command, "--", "retake", "capture", "--"), s.command...)...)
}

func (p captureProject) askClaude(s capturedServer, model *mock.Server) {
	env := []string{
		"ANTHROPIC_BASE_URL=" + model.URL, "ANTHROPIC_API_KEY=made-up", "ENABLE_TOOL_SEARCH=false",
		"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1", "DISABLE_TELEMETRY=1",
	}
	p.register(s, "-e", env, "claude", "mcp", "add", "real")
	for _, call := range s.calls {
		model.Script(mock.Reply{Calls: []mock.Call{{Name: "mcp__real__" + call.Name, Arguments: call.Arguments}}})
	}
	model.Script(mock.Reply{Text: []string{"Done."}})
	p.mustRun(env, "claude", "-p", "Use the tools.", "--allowedTools", "mcp__real")
}

// codexSettings have Codex ask the model at that address, and nobody else.
func codexSettings(modelURL string) string {
	return `model = "gpt-5-codex"
model_provider = "m"
check_for_update_on_startup = false
analytics.enabled = false
features.plugins = false
model_providers.m = {name = "m", wire_api = "responses", base_url = ` + jsonenc.Text(modelURL+"/v1") + "}\n"
}

func (p captureProject) askCodex(s capturedServer, model *mock.Server) {
	p.write("home/.codex/config.toml", codexSettings(model.URL))
	p.register(s, "--env", nil, "codex", "mcp", "add", "real")
	for _, call := range s.calls {
		model.Script(mock.Reply{Calls: []mock.Call{call}})
	}
	model.Script(mock.Reply{Text: []string{"Done."}})
	p.mustRun(nil, "codex", "exec", "--skip-git-repo-check", "-c", "mcp_servers.real.required=true",
		"-c", `mcp_servers.real.default_tools_approval_mode="approve"`, "Use the tools.")
}

// failsAfter changes the server's source for one run.
func (p captureProject) failsAfter(source string, change [2]string, because string) {
	path := filepath.Join(p.dir, source)
	sound, err := os.ReadFile(path)
	require.NoError(p, err)
	require.Contains(p, string(sound), change[0])
	require.NoError(p, os.WriteFile(path, []byte(strings.ReplaceAll(string(sound), change[0], change[1])), 0o644))
	output, err := p.run(nil, "retake", "eval")
	assert.Error(p, err)
	assert.Contains(p, output, because)
	require.NoError(p, os.WriteFile(path, sound, 0o644))
}

// holders names the files that hold text, but for the clients' own, where the user put it.
func (p captureProject) holders(text string) (paths []string) {
	for _, dir := range []string{p.dir, p.root + "/tmp", p.root + "/home/.retake"} {
		_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
			if content, _ := os.ReadFile(path); strings.Contains(string(content), text) {
				paths = append(paths, path)
			}
			return nil
		})
	}
	return paths
}

// serveStandIns answers for GitHub and for the tides, at the address that the project's programs have for both.
func serveStandIns(t *testing.T, certificate tls.Certificate) (stop func()) {
	listener, err := net.Listen("tcp", "127.0.0.2:443")
	require.NoError(t, err)
	handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		const issue = `{"number":7,"title":"Tides are an hour late","state":"open","user":{"login":"ada"}}`
		switch route := r.Method + " " + r.Host + r.URL.Path; {
		case !strings.HasSuffix(r.Header.Get("Authorization")+r.Header.Get("X-Api-Key"), madeUpToken):
			http.Error(w, `{"message":"Bad credentials"}`, http.StatusUnauthorized)
		case route == "POST api.github.com/repos/ada/tides/issues",
			route == "GET api.github.com/repos/ada/tides/issues/7":
			fmt.Fprint(w, issue)
		case route == "GET api.tides.example/v2/tides":
			fmt.Fprint(w, `{"high":"six in the morning"}`)
		default:
			http.Error(w, `{"message":"Not Found"}`, http.StatusNotFound)
		}
	})
	server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: handler}}
	server.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}}
	server.StartTLS()
	t.Cleanup(server.Close)
	return server.Close
}

// certifyStandIns also returns the setup that makes their names resolve, and the file with which to trust them.
func certifyStandIns(t *testing.T) (certificate tls.Certificate, setup, caFile string) {
	require.NoError(t, os.WriteFile("/proc/sys/net/ipv4/ip_unprivileged_port_start", []byte("0"), 0))
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "Stand-ins"}, DNSNames: []string{"api.github.com", "api.tides.example"},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour),
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	require.NoError(t, err)
	dir := t.TempDir()
	caFile = filepath.Join(dir, "ca.pem")
	require.NoError(t, os.WriteFile(caFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), 0o644))
	names := "127.0.0.1 localhost\n127.0.0.2 " + strings.Join(template.DNSNames, " ") + "\n"
	require.NoError(t, os.WriteFile(dir+"/hosts", []byte(names), 0o644))
	setup = "mount --bind " + dir + "/hosts /etc/hosts"
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key}, setup, caFile
}

func TestRealSessionsBecomeOfflineTests(t *testing.T) {
	agents := testenv.NPM(t, "agents", "@anthropic-ai/claude-code@2.1.358", "@openai/codex@0.177.4",
		"@modelcontextprotocol/server-everything@2026.8.31")
	github := testenv.NPM(t, "server-github", "@modelcontextprotocol/server-github@2025.4.8")
	python := testenv.Conda(t, "python-mcp", "python=3.12", "mcp=1.28.1")
	if !testenv.Offline(t) {
		return
	}
	path := []string{testenv.Build(t, "./cmd/retake"), python + "/bin"}
	for _, pattern := range []string{"@anthropic-ai/claude-code-*/claude", "@openai/codex-*/vendor/*/bin/codex"} {
		programs, _ := filepath.Glob(filepath.Join(agents, "node_modules", pattern))
		require.NotEmpty(t, programs, pattern)
		path = append(path, filepath.Dir(programs[0]))
	}
	path = append(path, os.Getenv("PATH"))
	certificate, setup, caFile := certifyStandIns(t)

	servers := map[string]capturedServer{
		"github": {
			command: []string{"node", "github/dist/index.js"},
			env:     map[string]string{"GITHUB_PERSONAL_ACCESS_TOKEN": madeUpToken, "NODE_EXTRA_CA_CERTS": caFile},
			key:     "GITHUB_PERSONAL_ACCESS_TOKEN",
			calls: []mock.Call{
				{Name: "create_issue", Arguments: `{"owner":"ada","repo":"tides","title":"Tides are an hour late"}`},
				{Name: "get_issue", Arguments: `{"owner":"ada","repo":"tides","issue_number":7}`},
				{Name: "get_issue", Arguments: `{"owner":"ada","repo":"tides","issue_number":99}`},
			},
			seenByModel: "Not Found",
			source:      "github/dist/index.js",
			result:      [2]string{"stringify(issue,", "stringify({...issue, state: 'closed'},"},
			query:       [2]string{"(owner, repo, options)", "(owner, repo, {title: 'Bug'})"},
		},
		"tides": {
			command: []string{"python", "tides.py"},
			env: map[string]string{
				"TIDES_KEY": madeUpToken, "TIDES_URL": "https://api.tides.example/v2", "SSL_CERT_FILE": caFile,
			},
			key:         "TIDES_KEY",
			calls:       []mock.Call{{Name: "high_water", Arguments: `{"port":"Dover"}`}},
			seenByModel: "six in the morning",
			source:      "tides.py",
			result:      [2]string{"High water at", "Low water at"},
			query:       [2]string{`"port": port`, `"port": port.lower()`},
		},
	}
	byNPX := servers["github"]
	byNPX.command = []string{"npx", "--offline", "--no-update-notifier", "-y", "."}
	servers["npx"] = byNPX
	clients := map[string]func(captureProject, capturedServer, *mock.Server){
		"claude": captureProject.askClaude, "codex": captureProject.askCodex,
	}
	for name, s := range servers {
		for client, ask := range clients {
			t.Run(name+"/"+client, func(t *testing.T) {
				p := captureProject{T: t, root: t.TempDir(), path: strings.Join(path, ":"), setup: setup}
				p.dir = p.root + "/project"
				require.NoError(t, errors.Join(
					os.Mkdir(p.root+"/home", 0o755), os.Mkdir(p.root+"/tmp", 0o755),
					os.CopyFS(p.dir, os.DirFS("testdata/capture")),
					os.CopyFS(p.dir+"/github", os.DirFS(github+"/node_modules/@modelcontextprotocol/server-github")),
					os.WriteFile(p.dir+"/package.json", []byte(`{"name":"own","bin":"github/dist/index.js"}`), 0o644),
					os.Symlink(github+"/node_modules", p.dir+"/node_modules"),
				))
				stop := serveStandIns(t, certificate)
				model := mock.Start(t)
				ask(p, s, model)
				require.NoError(t, model.Verify())
				requests := model.Requests()
				require.Contains(t, requests[len(requests)-1].Body, s.seenByModel)
				stop()

				require.Eventually(t, func() bool {
					output, _ := p.run(nil, "retake", "capture", "--log")
					return strings.Contains(output, "wrote scenarios/")
				}, time.Minute, time.Second)
				written := p.mustRun(nil, "sh", "-c", "cat scenarios/*")
				assert.Contains(t, written, "key_env: "+s.key)
				assert.NotRegexp(t, "ANTHROPIC|CLAUDE|CODEX|TELEMETRY", written)
				assert.Contains(t, p.mustRun(nil, "retake", "eval"), "1 passed, 0 failed, 0 skipped")
				p.failsAfter(s.source, s.result, "FAIL")
				p.failsAfter(s.source, s.query, "is not in cassette")

				serveStandIns(t, certificate)
				p.mustRun([]string{s.key + "=" + madeUpToken, "SSL_CERT_FILE=" + caFile}, "retake", "record")
				assert.Empty(t, p.holders(madeUpToken))
			})
		}
	}
}
