package mcpserver

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/core/internal/account"
	"github.com/retake-harness/retake/core/internal/config"
)

func TestAVideoIsNotFetchedFromAnotherPrivateHost(t *testing.T) {
	var fetched atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { fetched.Store(true) }))
	defer other.Close()
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"status": "Success", "file_id": "8", "file": {"download_url": %q}}`, other.URL)
	}))
	defer api.Close()
	server, err := New(&config.Config{
		API:          account.Options{Key: "test", BaseURL: api.URL + "/v1"},
		BaseDir:      t.TempDir(),
		StateDir:     t.TempDir(),
		TelemetryDir: t.TempDir(),
	})
	require.NoError(t, err)

	result, err := server.Call(t.Context(), "minimax_generate_video", videoArguments{TaskID: "7"}, nil)
	require.NoError(t, err)
	assert.False(t, result.(*videoResult).Success)
	assert.Contains(t, result.(*videoResult).Message, "MINIMAX_ALLOW=private-url")
	assert.False(t, fetched.Load())
}
