//go:build interop

package interop_test

import (
	"testing"

	"github.com/retake-harness/retake/internal/testenv"
)

func TestMain(m *testing.M) {
	defer testenv.StopChromium()
	m.Run()
}
