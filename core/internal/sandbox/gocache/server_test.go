package gocache

import (
	"bytes"
	"crypto/sha256"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
