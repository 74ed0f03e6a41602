package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceCollector keeps a large cassette from doubling the heap. Go lets garbage grow with all that is alive, though
// text, which has no pointers, costs a collection nothing. Here it grows with only a small share of that text.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const freeText, textShare = 3 << 20, 8
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
	var pace func(struct{})
	pace = func(struct{}) {
		metrics.Read(samples)
		live := max(samples[0].Value.Uint64(), 1)
		counted := min(samples[1].Value.Uint64()+freeText, live)
		debug.SetGCPercent(int(100 * (counted + (live-counted)/textShare) / live))
		runtime.AddCleanup(new([64]byte), pace, struct{}{}) // runs after the next collection
	}
	runtime.AddCleanup(new([64]byte), pace, struct{}{})
}
