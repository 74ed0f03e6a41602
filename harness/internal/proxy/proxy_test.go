package proxy_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/harness/internal/proxy"
	"github.com/retake-harness/retake/harness/internal/secret"
)

// recordThenReplay runs use against a recording proxy, then against a replay with the upstream gone.
func recordThenReplay(t *testing.T, upstream http.HandlerFunc, use func(address string)) {
	t.Helper()
	server := httptest.NewServer(upstream)
	defer server.Close()
	address, err := url.Parse(server.URL)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "c.yaml")
	for _, mode := range []proxy.Mode{proxy.Record, proxy.Replay} {
		scrubber := &secret.Scrubber{}
		scrubber.AddVariable(secret.Variable{Name: "KEY", Real: "the-real-key"})
		upstreams := []proxy.Upstream{{Name: "api", URL: address}}
		p, err := proxy.Start(proxy.Options{Mode: mode, Upstreams: upstreams, Scrubber: scrubber})
		require.NoError(t, err)
		_, err = p.Insert("c", path)
		require.NoError(t, err)
		use(p.Address("api"))
		p.Close()
		require.Empty(t, p.Problems())
		require.NoError(t, p.Leftovers())
		tapes, err := p.Finish()
		require.NoError(t, err)
		for _, tape := range tapes {
			require.NoError(t, tape.Cassette.Save(tape.Path))
		}
		server.Close()
	}
}

func ask(address, body string) (string, error) {
	response, err := http.Post(address, "application/json", strings.NewReader(body))
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	return fmt.Sprint(response.StatusCode, " ", string(answer)), err
}

func TestAStreamPassesAsItArrives(t *testing.T) {
	firstSeen := make(chan struct{})
	release := sync.OnceFunc(func() { close(firstSeen) })
	recordThenReplay(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprint(w, "data: one\n\ndata: the-rea")
		w.(http.Flusher).Flush()
		<-firstSeen // a proxy that buffers would wait here for ever
		fmt.Fprint(w, "l-key\n\n")
	}, func(address string) {
		response, err := http.Get(address)
		require.NoError(t, err)
		defer response.Body.Close()
		events := bufio.NewReader(response.Body)
		first, err := events.ReadString('\n')
		require.NoError(t, err)
		release()
		rest, err := io.ReadAll(events)
		require.NoError(t, err)
		assert.Equal(t, "data: one\n\ndata: "+secret.StandIn("KEY")+"\n\n", first+string(rest))
	})
}

func TestACutStreamStaysCut(t *testing.T) {
	recordThenReplay(t, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "half")
		w.(http.Flusher).Flush()
		panic(http.ErrAbortHandler)
	}, func(address string) {
		answer, err := ask(address, "{}")
		require.ErrorIs(t, err, io.ErrUnexpectedEOF)
		assert.Equal(t, "200 half", answer)
	})
}

func TestRepeatsComeInOrder(t *testing.T) {
	var count atomic.Int32
	recordThenReplay(t, func(w http.ResponseWriter, _ *http.Request) {
		if count.Add(1) == 1 {
			w.WriteHeader(http.StatusTooManyRequests)
		}
	}, func(address string) {
		for _, want := range []string{"429 ", "200 "} {
			answer, err := ask(address, "{}")
			require.NoError(t, err)
			assert.Equal(t, want, answer)
		}
	})
}

func TestConcurrentRequestsGetTheirOwnAnswers(t *testing.T) {
	recordThenReplay(t, func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) }, func(address string) {
		var requests sync.WaitGroup
		for i := range 100 {
			requests.Go(func() {
				answer, err := ask(address, fmt.Sprintf(`{"n":%d}`, i))
				assert.NoError(t, err)
				assert.Equal(t, fmt.Sprintf(`200 {"n":%d}`, i), answer)
			})
		}
		requests.Wait()
	})
}
