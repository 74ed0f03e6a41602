package journal

import (
	"os"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// obeyPermissions takes root's way past them from the calling goroutine, whose thread ends with it.
func obeyPermissions(t *testing.T) {
	runtime.LockOSThread()
	var none [2]unix.CapUserData
	require.NoError(t, unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0]))
}

func TestAFileThatItsOwnerCannotReadIsSaved(t *testing.T) {
	obeyPermissions(t)
	p := newProject(t, "closed", "content")
	require.NoError(t, os.Chmod(p.abs("closed"), 0o200))
	saved, err := p.save("closed")
	require.NoError(t, err)
	assert.Equal(t, DigestOf([]byte("content")), saved.Digest)
	assert.Equal(t, os.FileMode(0o200), p.look("closed").Mode)
}
