//go:build bench && linux

package bench_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness"
	"github.com/retake-harness/retake/harness/mock"
	"github.com/retake-harness/retake/internal/testenv"
)

// A shop is retake, a program under test called clerk, and the API of orders that clerk calls.
type shop struct{ path, api string }

// shopSecret ends the key, and each token and signature.
const shopSecret = "7e2c19fb04ad"

func openShop(t *testing.T) shop {
	t.Setenv("CGO_ENABLED", "0")
	bin := testenv.Build(t, "./cmd/retake", "./harness/testdata/clerk")
	api := httptest.NewServer(http.HandlerFunc(answerAsShop))
	t.Cleanup(api.Close)
	return shop{path: bin + ":" + os.Getenv("PATH"), api: api.URL}
}

// answerAsShop gives each request an answer of its own, with as many orders or signed links as the query asks for.
func answerAsShop(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	digest := func(i int) [sha256.Size]byte { return sha256.Sum256(fmt.Append(body, r.URL, i)) }
	count, _ := strconv.Atoi(r.URL.Query().Get("count"))
	w.Header().Set("Content-Type", "application/json")
	switch r.URL.Path {
	case "/login":
		fmt.Fprintf(w, `{"access_token":"%x%s","expires_in":3600}`, digest(0), shopSecret)
	case "/links":
		fmt.Fprintf(w, `{"links":[%s]}`, joinEach(count, ",", func(i int) string {
			return fmt.Sprintf(`{"name":"scan-%d.pdf","url":"https://files.example/scan-%[1]d.pdf?sig=%x%s"}`, i, digest(i), shopSecret)
		}))
	case "/echo":
		_, _ = w.Write(body)
	case "/v1/chat/completions":
		fmt.Fprint(w, `{"choices":[{"message":{"content":"Yes."}}],"usage":{"prompt_tokens":100,"completion_tokens":20}}`)
	default:
		fmt.Fprintf(w, `{"etag":"%.6x","items":[%s]}`, digest(0), joinEach(max(count, 5), ",", shopOrder))
	}
}

// shopOrder is about 200 bytes of JSON.
func shopOrder(i int) string {
	const order = `{"id":%d,"sku":"SKU-%d","customer":{"name":"Customer %d","city":"Lisbon"},"total":%d.50,` +
		`"created":"2024-03-%02dT10:00:00Z","tags":["gift","priority"],"note":"Leave it with the neighbour at no. %d."}`
	return fmt.Sprintf(order, i, 7919*i%100_003, i%977, i%500, 1+i%28, i%90)
}

func shopOrders(count int) string { return `{"items":[` + joinEach(count, ",", shopOrder) + `]}` }

func joinEach(count int, separator string, item func(i int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, separator)
}

// numberedLines returns count copies of a text, each with its number in the place of every "№", and a line break.
func numberedLines(count int, text string) string {
	return joinEach(count, "", func(i int) string { return strings.ReplaceAll(text, "№", strconv.Itoa(i)) + "\n" })
}

// suite plants the files beside a retake.yaml that declares the API.
func (s shop) suite(t *testing.T, files map[string]string) string {
	const settings = "timeout: 5m\nupstreams: {api: {url: '%s', env: API_URL, key_env: API_KEY}}"
	files["scenarios/retake.yaml"] = fmt.Sprintf(settings, s.api)
	return plant(t, files)
}

// run times one run of a shell command, which may change the folder. It must succeed, and print want.
func (s shop) run(t *testing.T, dir, line, want string) sample {
	t.Helper()
	env := []string{"PATH=" + s.path, "API_KEY=made-up-" + shopSecret, "API_URL=" + s.api}
	result := measureOnce(t, command{args: []string{"sh", "-c", "exec 2>&1; " + line}, dir: dir, env: env})
	require.Contains(t, result.stdout, want)
	return result
}

// harnessGrowth is [growth] as a subtest, so that one row can be chosen.
func harnessGrowth(t *testing.T, work string, usual int, timeAt func(t *testing.T, size int) sample) {
	t.Run(work, func(t *testing.T) {
		growth(work, usual, func(size int) sample { return timeAt(t, size) })
	})
}

func TestGrowthOfVerbs(t *testing.T) {
	s := openShop(t)
	const (
		start = "mcp start clerk serve 1\n"
		chat  = `mcp call tool_0 'request=POST /v1/chat/completions {"model":"gpt-4o","messages":[{"role":"user","content":"№?"}]}'`
	)
	onOrders := func(script string) func(int) string {
		return func(n int) string {
			laidOut := strings.ReplaceAll(shopOrders(n), `,"`, ",\n\"") + "\n"
			return script + "\n-- orders --\n" + shopOrders(n) + "\n-- lines --\n" + laidOut +
				"-- other --\n" + strings.ReplaceAll(laidOut, "Lisbon", "Porto")
		}
	}
	const passes, fails = "retake eval", "! retake eval"
	for _, c := range []struct {
		work       string
		usual      int
		script     func(size int) string
		line, want string
	}{
		{"20 `json` checks, by orders of 200 bytes", 5000,
			onOrders("exec cat orders\n" + numberedLines(20, "json items.#(id==№).customer.city == Lisbon")), passes, "1 passed"},
		{"`json ==` that fails, by orders", 2000, func(n int) string {
			return onOrders("json -file other @this == '" + shopOrders(n) + "'")(n)
		}, fails, "Porto"},
		{"`stdout` and `grep`, by orders", 5000,
			onOrders("exec cat lines\n! stdout '(?i)error|panic'\ngrep '\"id\":\\d+' lines"), passes, "1 passed"},
		{"`cmp` that fails, by orders", 2000, onOrders("cmp other lines"), fails, "Porto"},
		{"`cmp` with `--update`, by orders", 2000, onOrders("exec cat other\ncmp stdout lines"), "retake eval --update", "1 passed"},
		{"A result with an output schema, by orders", 2000,
			onOrders(start + "mcp call typed request=@orders\njson items.0.id == 0"), passes, "1 passed"},
		{"`request` after each call, by calls", 300, func(n int) string {
			return start + numberedLines(n, "reply text Yes\n"+chat+"\nrequest last messages.0.content == №?")
		}, passes, "1 passed"},
		{"`cost` after each call, by calls", 300, func(n int) string {
			return start + numberedLines(n, "reply text Yes\n"+chat+"\ncost < 100")
		}, passes, "1 passed"},
		{"`eval -v`, by calls", 300, func(n int) string {
			return start + numberedLines(n, "reply text Yes\n"+chat+"\nstdout Yes")
		}, "retake eval -v", "1 passed"},
	} {
		harnessGrowth(t, c.work, c.usual, func(t *testing.T, n int) sample {
			return s.run(t, s.suite(t, map[string]string{"scenarios/a.txtar": c.script(n)}), c.line, c.want)
		})
	}
}

func TestGrowthOfRuns(t *testing.T) {
	s := openShop(t)
	const ask = "exec clerk send requests\n-- requests --\nPOST /v1/chat/completions {\"model\":\"gpt-4o\",\"messages\":[]}\n"
	harnessGrowth(t, "`eval --live`, by repeats", 20, func(t *testing.T, n int) sample {
		dir := s.suite(t, map[string]string{"scenarios/a.txtar": ask})
		return s.run(t, dir, fmt.Sprint("retake eval --live --max-cost 100 --repeat ", n), fmt.Sprint(n, " passed"))
	})
	harnessGrowth(t, "`eval --shard 1/20`, by scenarios", 500, func(t *testing.T, n int) sample {
		return s.run(t, s.suite(t, trivialScenarios(n)), "retake eval --shard 1/20", fmt.Sprint(n/20, " passed"))
	})
	harnessGrowth(t, "`eval --baseline`, by scenarios", 100, func(t *testing.T, n int) sample {
		dir := s.suite(t, trivialScenarios(n))
		s.run(t, dir, "retake eval", "")
		return s.run(t, dir, "retake eval --baseline reports/out --new-failures-only", fmt.Sprint(n, " passed"))
	})
	harnessGrowth(t, "`eval --watch` to the end of its second run, by other files", 2000, func(t *testing.T, n int) sample {
		files := trivialScenarios(1)
		for i := range n {
			files[fmt.Sprintf("src/%d/%d.js", i/50, i)] = ""
		}
		const watch = `mkfifo .log; retake eval --watch >.log & exec <.log
			grep -m1 Watching && echo edited >src/0/0.js && grep -m1 passed; kill $!; wait`
		return s.run(t, s.suite(t, files), watch, "1 passed")
	})
}

func trivialScenarios(count int) map[string]string {
	files := map[string]string{}
	for i := range count {
		files[fmt.Sprintf("scenarios/area-%d/case-%d.txtar", i/50, i)] = "grep . a\n-- a --\na\n"
	}
	return files
}

func TestGrowthOfGoPackages(t *testing.T) {
	harnessGrowth(t, "`harness.Run`, by scenarios", 100, func(t *testing.T, n int) sample {
		paths := []string{filepath.Join(plant(t, trivialScenarios(n)), "scenarios")}
		started := time.Now()
		r, err := harness.Run(t.Context(), harness.Options{Paths: paths})
		require.NoError(t, err)
		require.Equal(t, n, r.Summary.Passed)
		return sample{wall: time.Since(started)}
	})
	harnessGrowth(t, "`harness.Test`, by scenarios", 100, func(t *testing.T, n int) sample {
		paths := []string{filepath.Join(plant(t, trivialScenarios(n)), "scenarios")}
		started := time.Now()
		t.Run(strconv.Itoa(n), func(t *testing.T) { harness.Test(t, harness.Options{Paths: paths}) })
		return sample{wall: time.Since(started)}
	})
	harnessGrowth(t, "`mock`, by requests", 500, func(t *testing.T, n int) sample {
		started := time.Now()
		model := mock.Start(t)
		for range n {
			model.Script(mock.Reply{Text: []string{"Yes."}})
		}
		for i := range n {
			body := fmt.Sprintf(`{"model":"gpt-4o","messages":[{"role":"user","content":%q}]}`, shopOrder(i))
			response, err := http.Post(model.URL+"/v1/chat/completions", "application/json", strings.NewReader(body))
			require.NoError(t, err)
			_, _ = io.Copy(io.Discard, response.Body)
			response.Body.Close()
		}
		require.Len(t, model.Requests(), n)
		require.NoError(t, model.Verify())
		return sample{wall: time.Since(started)}
	})
}
