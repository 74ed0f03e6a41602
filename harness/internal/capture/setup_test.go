//go:build linux

package capture_test

import (
	"bufio"
	"compress/gzip"
	"encoding/pem"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/testenv"
)

// bin holds retake and notes.
var bin string

func TestMain(m *testing.M) {
	var err error
	if bin, err = os.MkdirTemp("", "retake-test-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(bin)
	testenv.MustBuild(bin, "../../../cmd/retake")
	testenv.MustBuildPlain(bin, "./testdata/notes")
	_ = flag.Set("test.parallel", "6") // rehearsals mostly wait for the clock
	m.Run()
}

const (
	token  = "tk7Qx92LmVb4Zr81Kd05"
	ticket = "Zk3Vb81Qw7Lx52Rt90Mn" // a credential that a response brings, under an ordinary name
)

// A project is a folder with a home and a temporary folder of its own, and an API for notes.
type project struct {
	*testing.T
	root, dir string
	env       []string // what the client gives the server
	proxy     string   // the user's own, and the only way to the API
	hits      *atomic.Int32
}

func newProject(t *testing.T) *project {
	t.Helper()
	testenv.Contained(t, "") // skips without user namespaces
	t.Parallel()
	p := &project{T: t, root: t.TempDir(), hits: &atomic.Int32{}}
	p.dir = filepath.Join(p.root, "project")
	for _, name := range []string{"project", "home", "tmp"} {
		require.NoError(t, os.Mkdir(filepath.Join(p.root, name), 0o755))
	}
	api := httptest.NewTLSServer(http.HandlerFunc(p.serveNotes))
	t.Cleanup(api.Close)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodConnect {
			p.serveNotes(w, r)
			return
		}
		host, _ := net.Dial("tcp", api.Listener.Addr().String())
		client, _, _ := http.NewResponseController(w).Hijack()
		defer client.Close()
		fmt.Fprint(client, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(host, client); _ = host.Close() }()
		_, _ = io.Copy(client, host)
	}))
	t.Cleanup(proxy.Close)
	p.write("../ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: api.Certificate().Raw})))
	p.proxy = proxy.URL
	p.env = []string{"NOTES_URL=https://notes.example.com/v1", "NOTES_TOKEN=" + token}
	return p
}

func (p *project) serveNotes(w http.ResponseWriter, r *http.Request) {
	p.hits.Add(1)
	body, _ := io.ReadAll(r.Body)
	w.Header().Set("Content-Type", "application/json")
	switch key := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "); {
	case key != token && key != ticket:
		http.Error(w, "wrong key", http.StatusUnauthorized)
	case r.URL.Path == "/v1/login":
		fmt.Fprintf(w, `{"ticket":%q,"user":"ada"}`, ticket)
	case r.URL.Path == "/v1/notes":
		fmt.Fprintf(w, `{"id":41,"text":%s}`, gjson.GetBytes(body, "text").Raw)
	case r.URL.Path == "/v1/missing":
		http.Error(w, "no such note", http.StatusNotFound)
	default:
		w.Header().Set("Content-Encoding", "gzip")
		zipped := gzip.NewWriter(w)
		defer zipped.Close()
		fmt.Fprintf(zipped, `{"path":%q,"title":"High water"}`, r.URL.Path)
	}
}

func (p *project) write(name, content string) {
	p.Helper()
	path := filepath.Join(p.dir, name)
	require.NoError(p, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(p, os.WriteFile(path, []byte(content), 0o644))
}

func (p *project) read(name string) string {
	p.Helper()
	content, err := os.ReadFile(filepath.Join(p.dir, name))
	require.NoError(p, err)
	return string(content)
}

func (p *project) command(env []string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.Context(), filepath.Join(bin, "retake"), args...)
	cmd.Dir = p.dir
	cmd.Env = append([]string{
		"PATH=" + bin + ":" + os.Getenv("PATH"), "HOME=" + p.root + "/home", "TMPDIR=" + p.root + "/tmp", testenv.QuickExit,
		"HTTP_PROXY=" + p.proxy, "HTTPS_PROXY=" + p.proxy, "SSL_CERT_FILE=" + p.root + "/ca.pem",
	}, env...)
	return cmd
}

// passes runs the suite without any of the server's variables.
func (p *project) passes(scenarios int) {
	p.Helper()
	before := p.hits.Load()
	output, err := p.command(nil, "eval").CombinedOutput()
	require.NoError(p, err, "%s", output)
	assert.Contains(p, string(output), fmt.Sprintf("\n%d passed, ", scenarios))
	assert.Equal(p, before, p.hits.Load())
}

// failsWith runs a scenario with a server whose results have one text in place of another.
func (p *project) failsWith(name, old, changed string) {
	p.Helper()
	path := "scenarios/" + name + ".txtar"
	sound := p.read(path)
	p.write(path, "env 'NOTES_BUG="+old+"/"+changed+"'\n"+sound)
	output, err := p.command(nil, "eval", path).CombinedOutput()
	assert.Error(p, err, "%s", output)
	assert.Contains(p, string(output), changed)
	p.write(path, sound)
}

// log waits until that many sessions have been finished, and their temporary files removed.
func (p *project) log(sessions int) (log string) {
	p.Helper()
	require.EventuallyWithT(p, func(c *assert.CollectT) {
		output, _ := p.command(nil, "capture", "--log").Output()
		log = string(output)
		assert.Equal(c, sessions, strings.Count(log, ", in /"), log)
		left, _ := os.ReadDir(filepath.Join(p.root, "tmp"))
		assert.Empty(c, left)
	}, 2*time.Minute, 100*time.Millisecond)
	p.Log(log)
	return log
}

// holders names the files that hold any of the texts.
func (p *project) holders(texts ...string) (paths []string) {
	_ = filepath.WalkDir(p.root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			content, _ := os.ReadFile(path)
			for _, text := range texts {
				if strings.Contains(string(content), text) {
					paths = append(paths, path+": "+text)
				}
			}
		}
		return nil
	})
	return paths
}

// A client has a session with a server, through retake capture.
type client struct {
	*testing.T
	cmd    *exec.Cmd
	input  io.WriteCloser
	output *bufio.Reader
	stderr strings.Builder
	lastID int
}

func (p *project) start(args ...string) *client {
	p.Helper()
	c := &client{T: p.T, cmd: p.command(p.env, append([]string{"capture"}, args...)...)}
	c.cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	c.cmd.Stderr = &c.stderr
	c.input, _ = c.cmd.StdinPipe()
	output, _ := c.cmd.StdoutPipe()
	c.output = bufio.NewReader(output)
	require.NoError(p, c.cmd.Start())
	return c
}

// connect starts notes, unless args name a command, and shakes hands.
func (p *project) connect(args ...string) *client {
	p.Helper()
	if !strings.Contains(strings.Join(args, " "), "-- ") {
		args = append(args, "--", "notes")
	}
	c := p.start(args...)
	c.request("initialize", `{"protocolVersion":"2025-11-25"}`)
	return c
}

func (c *client) request(method, params string) gjson.Result {
	c.lastID++
	return c.exchange(fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`, c.lastID, method, params))
}

// exchange sends a line, and returns the next that comes.
func (c *client) exchange(line string) gjson.Result {
	c.Helper()
	fmt.Fprintln(c.input, line)
	answer, err := c.output.ReadString('\n')
	require.NoError(c, err)
	return gjson.Parse(answer)
}

// call returns the result's text. The arguments are names and values in turn.
func (c *client) call(tool string, arguments ...any) string {
	object := map[string]any{}
	for i := 0; i < len(arguments); i += 2 {
		object[arguments[i].(string)] = arguments[i+1]
	}
	params := jsonenc.Text(map[string]any{"name": tool, "arguments": object})
	return c.request("tools/call", params).Get("result.content.0.text").Str
}

func (c *client) close() {
	c.Helper()
	require.NoError(c, c.input.Close())
	require.NoError(c, c.cmd.Wait())
	assert.Empty(c, c.stderr.String())
}
