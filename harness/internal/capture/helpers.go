package capture

import (
	"encoding/gob"
	"os"
	"syscall"

	"github.com/retake-harness/retake/internal/process"
)

const (
	// The launcher starts the finisher and exits, so that a client which kills its descendants does not find that.
	launcher  process.Helper = "retake-launcher"
	finisher  process.Helper = "retake-finisher"
	rehearser process.Helper = "retake-rehearsal"
)

// TakeOver does not return if this process is one of a capture's helpers. A program that calls [Run] calls it first.
func TakeOver() {
	switch {
	case launcher.IsRunning():
		if err := startDetached(finisher, os.Stdin); err != nil {
			finish(os.Stdin)
		}
	case finisher.IsRunning():
		_ = os.WriteFile("/proc/self/comm", []byte("finisher"), 0) // for ps
		finish(os.Stdin)
	case rehearser.IsRunning():
		var job rehearsal
		if gob.NewDecoder(os.Stdin).Decode(&job) == nil {
			_ = gob.NewEncoder(os.Stdout).Encode(job.run()) // the finisher reports an outcome that is missing
		}
	default:
		return
	}
	syscall.Exit(0)
}
