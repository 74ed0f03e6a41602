//go:build interop

package interop_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/retake-harness/retake/internal/testenv"
)

func TestCheckRealServersOverHTTP(t *testing.T) {
	packages := anyserverPackages(t)
	if !testenv.Offline(t) {
		return
	}
	retake := anyserverRetake(t, packages)
	assert.Contains(t, retake("testdata/anyserver/check", "eval", "--out", t.TempDir(), "."), "2 passed, 0 failed")
}
