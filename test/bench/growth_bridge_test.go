//go:build bench && linux

package bench_test

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/internal/jsonenc"
)

// A site is minimax-bridge with a project, a state folder and an API of its own, for inputs of one size.
type site struct {
	*testing.T
	size       int
	bridge     string
	dir, state string
	url        string
	routes     *http.ServeMux
	env        []string
	id         string // of the task or conversation that the steps are about

	mu      sync.Mutex
	replies []string // the streams that the model has yet to send
	asked   []byte   // its last request
}

// A siteStep is one row of the table of growth.
type siteStep struct {
	work string
	run  func(*site) sample
}

// growthOnSites prepares a site of each size, and takes the steps in their order on both.
func growthOnSites(t *testing.T, bridge, unit string, usual int, prepare func(*site), steps []siteStep) {
	t.Helper()
	t.Run(unit, func(t *testing.T) {
		sites := map[int]*site{}
		for _, step := range steps {
			growth(step.work+", by "+unit, usual, func(size int) sample {
				if sites[size] == nil {
					sites[size] = newSite(t, bridge, size)
					prepare(sites[size])
				}
				return step.run(sites[size])
			})
		}
	})
}

func newSite(t *testing.T, bridge string, size int) *site {
	s := &site{T: t, size: size, bridge: bridge, dir: t.TempDir(), state: t.TempDir(), routes: http.NewServeMux()}
	s.routes.HandleFunc("/v1/chat/completions", s.complete)
	api := httptest.NewServer(s.routes)
	t.Cleanup(api.Close)
	s.url = api.URL
	s.env = []string{
		"MINIMAX_API_KEY=made-up-key", "MINIMAX_API_HOST=" + s.url, "MINIMAX_STATE_DIR=" + s.state, "MINIMAX_DATA_DIR=" + s.state,
		"MINIMAX_COST_LOG=" + s.state + "/costs.log", "MINIMAX_USAGE_LOG=" + s.state + "/usage.jsonl",
		"MINIMAX_MAX_ITERATIONS=1000", "MINIMAX_COMMANDS=shell",
	}
	return s
}

func (s *site) complete(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.asked, _ = io.ReadAll(r.Body)
	if len(s.replies) == 0 {
		http.Error(w, "no reply is left", http.StatusBadRequest)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	_, _ = io.WriteString(w, s.replies[0])
	s.replies = s.replies[1:]
}

func (s *site) willReply(replies ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.replies = replies
}

// lastAsked returns a part of the model's last request.
func (s *site) lastAsked(path string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return gjson.GetBytes(s.asked, path).String()
}

// answers has the API give one body for a pattern of [http.ServeMux].
func (s *site) answers(pattern, body string) {
	s.routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		_, _ = io.WriteString(w, body)
	})
}

// modelStream sends text in pieces of about 16 tokens, each within the delta that has a %s for it.
func modelStream(delta, text, finish string) string {
	var stream strings.Builder
	for piece := range slices.Chunk([]rune(text), 64) {
		fmt.Fprintf(&stream, `data: {"choices":[{"delta":`+delta+"}]}\n\n", jsonenc.Text(string(piece)))
	}
	const end = `data: {"choices":[{"delta":{},"finish_reason":%q}],"usage":{"prompt_tokens":900,"completion_tokens":100}}`
	return stream.String() + fmt.Sprintf(end, finish) + "\n\ndata: [DONE]\n\n"
}

func modelSays(text string) string { return modelStream(`{"content":%s}`, text, "stop") }

// modelCalls takes the arguments as a format of JSON, and a value for each of its %s.
func modelCalls(tool, arguments string, values ...any) string {
	encoded := make([]any, len(values))
	for i, value := range values {
		encoded[i] = jsonenc.Text(value)
	}
	delta := `{"tool_calls":[{"index":0,"id":"call_1","function":{"name":"` + tool + `","arguments":%s}}]}`
	return modelStream(delta, fmt.Sprintf(arguments, encoded...), "tool_calls")
}

// cli times one run of a command.
func (s *site) cli(args ...string) sample {
	s.Helper()
	return measureOnce(s.T, command{args: append([]string{s.bridge}, args...), dir: s.dir, env: s.env})
}

// tool times one call of a server that has started. The sample's output is the result.
func (s *site) tool(name, arguments string) sample {
	s.Helper()
	cmd := exec.CommandContext(s.Context(), s.bridge)
	cmd.Dir, cmd.Env = s.dir, append([]string{"HOME=" + s.TempDir()}, s.env...)
	in, err := cmd.StdinPipe()
	require.NoError(s, err)
	out, err := cmd.StdoutPipe()
	require.NoError(s, err)
	require.NoError(s, cmd.Start())
	answers := bufio.NewReader(out)
	ask := func(method, params string) string {
		fmt.Fprintf(in, `{"jsonrpc":"2.0","id":1,"method":%q,"params":%s}`+"\n", method, params)
		answer, _ := answers.ReadString('\n') // a failure shows in the answer
		return answer
	}
	ask("initialize", `{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"bench","version":"1"}}`)
	started := time.Now()
	answer := ask("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, name, arguments))
	result := sample{wall: time.Since(started), stdout: cmp.Or(gjson.Get(answer, "result.structuredContent").Raw, answer)}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
	require.NoError(s, err)
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	result.mib = gjson.Parse(peak).Float() / 1024
	require.NoError(s, in.Close())
	require.NoError(s, cmd.Wait())
	return result
}

// task times a task in which the model makes the calls and is done.
func (s *site) task(calls ...string) sample {
	s.Helper()
	s.willReply(append(calls, modelCalls("task_complete", `{"summary":"Done."}`))...)
	result := s.cli("agent", "--json", "Do it.")
	s.id = gjson.Get(result.stdout, "taskId").Str
	return result
}

// has checks a part of a result in JSON, and returns the result.
func (s *site) has(result sample, path string, want any) sample {
	s.Helper()
	require.Equal(s, fmt.Sprint(want), gjson.Get(result.stdout, path).String(), "%s of %.1000s", path, result.stdout)
	return result
}

// prints checks how often a result holds a text, and returns the result.
func (s *site) prints(result sample, text string, times int) sample {
	s.Helper()
	require.Equal(s, times, strings.Count(result.stdout, text), "%q in %.1000s", text, result.stdout)
	return result
}

// write makes a file, whose name is absolute or else in the project.
func (s *site) write(name, content string) {
	s.Helper()
	if !filepath.IsAbs(name) {
		name = filepath.Join(s.dir, name)
	}
	require.NoError(s, os.MkdirAll(filepath.Dir(name), 0o755))
	require.NoError(s, os.WriteFile(name, []byte(content), 0o644))
}

func (s *site) read(path ...string) string {
	s.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	require.NoError(s, err)
	return string(content)
}

// code returns lines of Go's own source.
func (s *site) code(count int) (lines []string) {
	for _, folder := range []string{"net/http", "go/types", "runtime", "cmd/compile/internal/ssa"} {
		files, _ := filepath.Glob(filepath.Join(goSource(s.T), folder, "*.go"))
		for _, file := range files {
			lines = slices.AppendSeq(lines, strings.Lines(s.read(file)))
			if len(lines) >= count {
				return lines[:count:count]
			}
		}
	}
	s.Fatalf("Go's source has only %d lines", len(lines))
	return nil
}

// pieces returns different parts of Go's source, each of so many lines.
func (s *site) pieces(count, lines int) (texts []string) {
	for piece := range slices.Chunk(s.code(count*lines), lines) {
		texts = append(texts, strings.Join(piece, ""))
	}
	return texts
}
