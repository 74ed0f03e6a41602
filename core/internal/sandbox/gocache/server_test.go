package gocache

import (
	"bytes"
	"crypto/sha256"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/retake-harness/retake/internal/testenv"
)

func TestTheUsersResultsAreLentAndNeverChanged(t *testing.T) {
	s := &Server{own: store(t.TempDir()), users: store(t.TempDir())}
	action, output := sha256.Sum256([]byte("inputs")), sha256.Sum256([]byte("compiled"))
	require.NoError(t, s.users.put(action[:], entry{output[:], 8, time.Now()}, bytes.NewReader([]byte("compiled"))))
	content := func(r request, body string) string {
		answer, err := s.answer(r, []byte(body))
		require.NoError(t, err)
		if answer.Miss {
			return "miss"
		}
		require.Contains(t, answer.DiskPath, string(s.own), "a path that commands may read")
		data, err := os.ReadFile(answer.DiskPath)
		require.NoError(t, err)
		return string(data)
	}
	get := request{Command: "get", ActionID: action[:]}
	assert.Equal(t, "miss", content(request{Command: "get", ActionID: output[:]}, ""))
	assert.Equal(t, "compiled", content(get, ""))

	assert.Equal(t, "poisoned", content(request{Command: "put", ActionID: action[:], OutputID: output[:]}, "poisoned"))
	assert.Equal(t, "poisoned", content(get, ""))
	s.own = store(t.TempDir())
	assert.Equal(t, "compiled", content(get, ""), "for another project")

	_, err := s.answer(request{Command: "get", ActionID: []byte("../x")}, nil)
	assert.Error(t, err)
}

func TestTheGoCommandCompilesNothingThatTheUserHas(t *testing.T) {
	dir, users := t.TempDir(), t.TempDir()
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{"go.mod": {Data: []byte("module p")}, "p.go": {Data: []byte("package p")}}))
	build := func(env ...string) string {
		return testenv.Run(t, dir, append(env, "GOFLAGS="), testenv.Need(t, "go"), "build", "-v", ".")
	}
	require.Equal(t, "p\n", build("GOCACHE="+users))

	sockets, err := os.MkdirTemp("", "") //nolint:usetesting // the path of a test's own folder is too long for a socket
	require.NoError(t, err)
	defer os.RemoveAll(sockets)
	socket := filepath.Join(sockets, "s")
	server, err := Serve(socket, t.TempDir(), users)
	require.NoError(t, err)
	defer server.Close()
	self, err := os.Executable()
	require.NoError(t, err)
	relayed := []string{"GOCACHE=" + t.TempDir(), "GOCACHEPROG=" + Program(self, socket)}
	assert.Empty(t, build(relayed...))

	require.NoError(t, os.WriteFile(filepath.Join(dir, "p.go"), []byte("package p; var X int"), 0o644))
	assert.Equal(t, "p\n", build(relayed...))
	assert.Empty(t, build(relayed...), "what it has compiled is kept for it")
	assert.Equal(t, "p\n", build("GOCACHE="+users), "and not for the user")
}
