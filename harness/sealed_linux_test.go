package harness_test

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/testenv"
	"github.com/retake-harness/retake/reports"
)

// TestTheNetwork runs in a network of its own, so that a broken seal lets nothing out.
func TestTheNetwork(t *testing.T) {
	testenv.Need(t, "curl")
	if !testenv.Offline(t) {
		return
	}
	testenv.Contained(t, "mount --bind /dev/null /dev/null") // skips where nothing can be sealed
	report := newProject(t, "exists $WORK").report(harness.Options{})
	require.Equal(t, reports.Sealed, report.Network, report.NetworkReason)

	t.Run("every mode is sealed", everyModeIsSealed)
	t.Run("a URL in a body is recorded", aURLInABodyIsRecorded)
	t.Run("calls to hosts", callsToHosts)
	t.Run("a service outside", aServiceOutside)
	t.Run("a service on a Unix socket", aServiceOnASocket)
	t.Run("each scenario has its own ports", eachScenarioHasItsOwnPorts)
	t.Run("a server on localhost", aServerOnLocalhost)
	t.Run("root keeps its rights", rootKeepsItsRights)
	t.Run("an ordinary user", anOrdinaryUser)
	t.Run("the machine's resolvers are not asked", theMachinesResolversAreNotAsked)
	t.Run("without user namespaces", withoutUserNamespaces)
}

func answering(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, text) }
}

func everyModeIsSealed(t *testing.T) {
	other, hits := countingUpstream(t, answering("gone"))
	upstream, _ := countingUpstream(t, answering("fine"))
	const call = "mcp call get text=$API_URL\n"
	p := projectFor(t, upstream, "", call+"stdout fine\n")
	p.mustPass(recording)
	recorded := p.read("cassettes/c.yaml")

	trespass := "exec sh -c 'curl -X DELETE " + other + "; true'\n"
	p.write("scenarios/a.txtar", "cassette c\nmcp start subject\n"+call+trespass)
	explanation := "the program called " + strings.TrimPrefix(other, "http://") + ", which is not an upstream"
	for _, mode := range []harness.Mode{harness.Replay, harness.Update, harness.Record, harness.Live} {
		assert.Contains(t, p.run(harness.Options{Mode: mode, MaxCost: pricing.Dollar}).Explain(), explanation, mode)
	}
	assert.Equal(t, recorded, p.read("cassettes/c.yaml"))

	// A subject that falls back on another host has not handled the fault, though it then reports an error.
	p.write("scenarios/a.txtar", "cassette c\nexec sh -c 'curl -f $API_URL || curl -f "+other+"'\n")
	p.mustPass(recording)
	results := p.report(harness.Options{Faults: &harness.Faults{Kind: "500"}}).Scenarios
	require.Len(t, results, 2)
	assert.Contains(t, results[1].Explain(), explanation)
	assert.Zero(t, hits.Load())
}

func aURLInABodyIsRecorded(t *testing.T) {
	upstream, hits := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"self":"http://%s/things/7","method":%q}`, r.Host, r.Method)
	})
	const steps = "mcp call get text=$API_URL\ncapture SELF self\nexec curl -sSX DELETE $SELF\njson method == DELETE\n"
	// The second is recorded from a stand-in, which on replay only the cassette names.
	for _, declared := range []string{upstream, "https://api.retake.test"} {
		p := projectFor(t, declared, "", steps)
		p.mustPass(harness.Options{Mode: harness.Record, Upstreams: map[string]string{"api": upstream}})
		assert.EqualValues(t, 2, hits.Swap(0))
		assert.Len(t, p.mustPass(harness.Options{}).Exchanges, 2)
		assert.Zero(t, hits.Load())
	}
}

func callsToHosts(t *testing.T) {
	const settings = `upstreams:
  api: {url: 'https://api.retake.test/v1'}
  files: {url: 'https://api.retake.test/files', env: FILES_URL}
  numbered: {url: 'https://203.0.113.7:8443'}
`
	const undeclared = ", which is not an upstream"
	for _, tt := range []struct{ curl, upstream, explains string }{
		{curl: "https://api.retake.test/v1/a", upstream: "api"},
		{curl: "https://API.retake.test./files/a", upstream: "files"},
		{curl: "http://api.retake.test/other", upstream: "api"},
		{curl: "https://203.0.113.7:8443/", upstream: "numbered"},
		{curl: "--resolve api.retake.test:443:203.0.113.9 https://api.retake.test/", upstream: "api"},
		{curl: "https://other.retake.test/", explains: "other.retake.test:443" + undeclared},
		{curl: "http://other.retake.test/", explains: "other.retake.test:80" + undeclared},
		{curl: "https://api.retake.test:8443/", explains: "api.retake.test:8443" + undeclared},
		{curl: "-k https://203.0.113.9/", explains: "203.0.113.9:443" + undeclared},
		{curl: "http://127.0.0.1/", explains: "127.0.0.1:80" + undeclared},
		{curl: "-H Host:other.retake.test http://api.retake.test/", explains: "other.retake.test:80" + undeclared},
		{curl: "-H Host:api.retake.test http://other.retake.test/", explains: "other.retake.test:80" + undeclared},
		{curl: "--http2-prior-knowledge http://api.retake.test/", explains: "something other than HTTP/1"},
		{curl: "--tls-max 1.0 https://api.retake.test/", explains: "TLS handshake with .* failed"},
	} {
		t.Run(tt.curl, func(t *testing.T) {
			script := "exec sh -c 'curl " + tt.curl + "; true'\n"
			if tt.upstream != "" {
				script = "reply -upstream " + tt.upstream + " http 200 answer\n" + script + "stdout answer\n"
			}
			p := newProject(t, script)
			p.write("scenarios/retake.yaml", settings)
			if tt.explains == "" {
				p.mustPass(harness.Options{})
			} else {
				assert.Regexp(t, tt.explains, p.run(harness.Options{}).Explain())
			}
		})
	}

	t.Run("with certificates of the suite's own", func(t *testing.T) {
		p := newProject(t, `reply http 200 answer
exec curl -sS https://api.retake.test
exec sh -c 'cat $CURL_CA_BUNDLE'
stdout ^own`)
		p.write("scenarios/retake.yaml", settings+"env: {CURL_CA_BUNDLE: $SUITE/own.pem}")
		p.write("scenarios/own.pem", "own certificates\n")
		p.mustPass(harness.Options{})
	})
}

func aServiceOutside(t *testing.T) {
	service, hits := countingUpstream(t, answering("rows"))
	t.Setenv("SERVICE", strings.Replace(service, "http://127.0.0.1", "localhost", 1))
	for _, script := range []string{"exec curl -sS " + service + "\nstdout rows", "mcp connect " + service} {
		p := newProject(t, script)
		assert.Contains(t, p.run(harness.Options{}).Explain(), "allow: ['"+strings.TrimPrefix(service, "http://")+"']")
		assert.Zero(t, hits.Load())
		p.write("scenarios/retake.yaml", "allow: [$SERVICE]")
		assert.NotContains(t, p.run(harness.Options{}).Explain(), "the program called")
		assert.NotZero(t, hits.Swap(0))
	}
}

// One worker serves a suite that allows the socket, by a link to it, and then one that does not.
func aServiceOnASocket(t *testing.T) {
	dir := testenv.OpenDir(t)
	socket, link := filepath.Join(dir, "db.sock"), filepath.Join(dir, "link")
	listener, err := net.Listen("unix", socket)
	require.NoError(t, err)
	defer listener.Close()
	go func() { _ = http.Serve(listener, answering("rows")) }()
	require.NoError(t, os.Symlink(socket, link))

	script := "exec sh -c 'curl -sS --unix-socket $0 http://db/ || echo no answer at $0.' " + socket + "\nstdout rows"
	p := newProject(t, script)
	p.write("scenarios/retake.yaml", "allow: ['unix://"+link+"', /no/such.sock]")
	p.write("scenarios/closed/retake.yaml", "")
	p.write("scenarios/closed/b.txtar", script)
	results := p.report(harness.Options{Jobs: 1}).Scenarios
	require.Len(t, results, 2)
	assert.Equal(t, reports.Passed, results[0].Status, results[0].Explain())
	assert.Contains(t, results[1].Explain(), "allow: ['"+socket+"']")
}

func eachScenarioHasItsOwnPorts(t *testing.T) {
	p := newProject(t, "exists $WORK")
	for i := range 6 {
		p.write(fmt.Sprintf("scenarios/%d.txtar", i), fmt.Sprintf(`exec retake replay c.yaml --listen 8080 &
exec sh -c 'until curl -s localhost:8080; do sleep 0.01; done'
stdout ^server-%[1]d$
-- c.yaml --
version: 2
interactions: [{request: {method: GET, url: /}, response: {code: 200, body: server-%[1]d}}]
`, i))
	}
	for _, result := range p.report(harness.Options{Jobs: 3}).Scenarios {
		assert.Equal(t, reports.Passed, result.Status, result.Explain())
	}
}

// Node looks the name up in one way to listen, and in another to connect.
func aServerOnLocalhost(t *testing.T) {
	testenv.Need(t, "node")
	newProject(t, `exec node serve.js
stdout answer
-- serve.js --
require("http").createServer((_, response) => response.end("answer")).listen(3000, "localhost", async () => {
  console.log(await (await fetch("http://localhost:3000")).text());
  process.exit();
});
`).mustPass(harness.Options{})
}

func rootKeepsItsRights(t *testing.T) {
	private := filepath.Join(t.TempDir(), "private")
	require.NoError(t, os.WriteFile(private, []byte("another user's"), 0o600))
	if err := os.Chown(private, 1234, 1234); err != nil {
		t.Skip("needs root")
	}
	newProject(t, "env PRIVATE="+private+`
exec sh -c 'cp $PRIVATE copy && chown 4321:4321 copy && stat -c %u:%g $PRIVATE copy'
stdout '^1234:1234\n4321:4321$'`).mustPass(harness.Options{})
}

func anOrdinaryUser(t *testing.T) {
	p := project{t, testenv.OpenDir(t)}
	require.NoError(t, os.CopyFS(p.dir, os.DirFS(filepath.Dir(testenv.Need(t, "retake")))))
	require.NoError(t, os.CopyFS(p.dir, os.DirFS("../scenarios/sealed")))
	p.write("retake.yaml", strings.Replace(p.read("retake.yaml"), "\nbuild:", "\n#", 1))
	cmd := exec.CommandContext(t.Context(), filepath.Join(p.dir, "retake"), "eval", ".", "--run", "hosts|no-way-out")
	cmd.Dir, cmd.Env = p.dir, []string{"PATH=" + p.dir + ":/usr/bin:/bin", testenv.QuickExit}
	cmd.SysProcAttr = testenv.OrdinaryUser(t, p.dir)
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Contains(t, string(output), "3 passed, 0 failed")
}

// The machine has systemd-resolved and nscd as far as their files go, and a search domain.
func theMachinesResolversAreNotAsked(t *testing.T) {
	p := newProject(t, `reply http 200 answer
exec curl -sS http://api:8080
stdout answer
exec sh -c 'test -c /var/run/nscd/socket && test -c /run/systemd/resolve/io.systemd.Resolve'
`)
	p.write("scenarios/retake.yaml", "upstreams: {api: {url: 'http://api:8080'}}")
	p.write("run/nscd/socket", "")
	p.write("run/systemd/resolve/io.systemd.Resolve", "")
	p.write("run/systemd/resolve/stub-resolv.conf", "nameserver 127.0.0.53\nsearch corp.retake.test\n")
	p.write("etc/hosts", "203.0.113.9 api\n")
	p.write("etc/nsswitch.conf", "hosts: resolve [!UNAVAIL=return] files\n")
	require.NoError(t, os.Symlink("../run/systemd/resolve/stub-resolv.conf", filepath.Join(p.dir, "etc/resolv.conf")))
	setup := fmt.Sprintf("cd %s; mount -n --bind run /run; mount -n --bind etc /etc", p.dir)
	output, err := testenv.Contained(t, setup, "retake", "eval").CombinedOutput()
	require.NoError(t, err, "%s", output)
}

func withoutUserNamespaces(t *testing.T) {
	service, hits := countingUpstream(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.Host, r.URL) })
	outside := strings.Replace(service, "127.0.0.1", "127.0.0.9", 1)
	p := newProject(t, "[sealed] skip\nexec sh -c 'curl https://other.retake.test; curl "+outside+"; true'")
	p.write("scenarios/retake.yaml", "upstreams: {api: {url: 'https://api.retake.test', env: API_URL}}")
	p.write("scenarios/body.txtar", "reply http 200 answer\nexec curl -sS https://api.retake.test/next\nstdout answer")
	p.write("scenarios/node.txtar", `[!exec:node] skip
exec node -e 'require("net").connect(5432, "db.retake.test").on("error", () => {})'`)
	p.write("scenarios/redirect.txtar", "cassette moved\nexec curl -L --noproxy * $API_URL")
	p.write("cassettes/moved.yaml", `version: 2
interactions:
- {request: {method: GET, url: /}, response: {code: 302, headers: {Location: ['https://moved.retake.test']}}}`)
	p.write("scenarios/none/retake.yaml", "")
	p.write("scenarios/none/no-upstream.txtar", "exec sh -c 'curl http://plain.retake.test; true'")
	p.write("scenarios/local/retake.yaml", "upstreams: {api: {url: 'http://localhost:3100'}}")
	p.write("scenarios/local/loopback.txtar", fmt.Sprintf(`reply -times 2 http 200 answer
exec curl -sS localhost:3100 %[1]s/a localhost:3100
stdout ^answer127.*/aanswer$
exec curl -sS -H Host:as.written %[1]s?b
stdout ^as.written/[?]b$`, service))

	cmd := testenv.Contained(t, testenv.ForbidUserNamespaces, "retake", "eval", "-v")
	cmd.Dir = p.dir
	output, err := cmd.CombinedOutput()
	require.EqualError(t, err, "exit status 1", "%s", output)
	for _, want := range []string{
		`Network: proxied, .*user.max_user_namespaces`,
		`called other.retake.test:443, `, `called 127.0.0.9:\d+, `, `called plain.retake.test:80, `,
		`called db.retake.test:5432, |SKIP node`, `PASS body `, `PASS loopback `,
		`redirected \(302\) to https://moved.retake.test`,
	} {
		assert.Regexp(t, want, string(output))
	}
	assert.Contains(t, p.read("reports/out/report.json"), `"proxied"`)
	assert.EqualValues(t, 2, hits.Load())

	root := testenv.Root(t)
	p.write("killed/killed.txtar", project{t, root}.read("scenarios/sealed/killed.txtar"))
	cmd = testenv.Contained(t, testenv.ForbidUserNamespaces, "retake", "eval", "killed")
	cmd.Dir = p.dir
	output, err = cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
}

func TestAllowIsChecked(t *testing.T) {
	t.Setenv("UNSET", "")
	for list, want := range map[string]string{
		"[5432]":                      `"5432" is not one HOST:PORT`,
		"[localhost]":                 "not one HOST:PORT",
		"[':5432']":                   "not one HOST:PORT",
		"['db:0']":                    "not one HOST:PORT",
		"['db:70000']":                "not one HOST:PORT",
		"['*.db.test:5432']":          "not one HOST:PORT",
		"['postgres://db:5432']":      "not one HOST:PORT",
		"['localhost:$UNSET']":        `is "localhost:" here, .* set that variable`,
		"['[::1]:6379', localhost:1]": "localhost:1 is upstream api",
		"localhost:5432":              "line 1: ",
	} {
		p := newProject(t, "exists $WORK")
		p.write("scenarios/retake.yaml", "allow: "+list+"\n"+suiteYAML)
		_, err := harness.Run(t.Context(), harness.Options{Paths: []string{p.dir}})
		require.Error(t, err, list)
		assert.Regexp(t, want, err.Error(), list)
	}
}

func TestAskReachesTheProxyWithoutTheSeal(t *testing.T) {
	p := newProject(t, "reply text Hi\nmcp start subject\nask -model m Hello\nstdout Hi")
	p.write("scenarios/retake.yaml", "upstreams: {api: {url: 'https://api.retake.test'}}")
	cmd := testenv.Contained(t, testenv.ForbidUserNamespaces, "retake", "eval")
	cmd.Dir = p.dir
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Contains(t, string(output), "Network: proxied")
}
