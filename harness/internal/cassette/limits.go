package cassette

import "fmt"

// MaxBytes is the size of the largest cassette that [Load] accepts.
const MaxBytes = 512 << 20

// What a file's bodies may expand to.
const (
	maxBody      = 256 << 20 // a request that continues another; the proxy takes no larger one
	maxExpanded  = 8 << 30
	freeExpanded = 64 << 20 // whatever the size of the file
	maxRatio     = 1000     // and for each of its bytes
)

var (
	errTooLarge = fmt.Errorf("larger than the limit of %d MiB; split the scenario", MaxBytes>>20)
	errLongBody = fmt.Errorf("the request expands past the limit of %d MiB", maxBody>>20)
	errExpands  = fmt.Errorf("the bodies expand past the limit of %d MiB and %d times the file's size, or %d GiB",
		freeExpanded>>20, maxRatio, maxExpanded>>30)
)

// allowance returns the weight that the bodies in a file of the given size may have.
func allowance(size int64) int64 { return min(freeExpanded+maxRatio*size, maxExpanded) }

// weight is what a continued request counts for. Its lines count too, since each may take memory to keep track of.
func weight(size, lines int) int64 {
	const perLine = 64
	return int64(size) + perLine*int64(lines)
}
