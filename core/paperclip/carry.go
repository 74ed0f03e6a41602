package paperclip

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/retake-harness/retake/internal/atomicfile"
	"github.com/retake-harness/retake/internal/jsonenc"
	"github.com/retake-harness/retake/internal/pricing"
	"github.com/retake-harness/retake/internal/versioned"
)

// A carry is the file that holds what an agent has spent and Paperclip, which counts whole cents, has not yet been
// told of. Any number of processes may use it at once.
type carry string

// unbooked is the content of a carry, and of a [tab].
type unbooked struct {
	Version int         `json:"version"`
	Amount  pricing.USD `json:"unbookedUsd"`
}

// take adds cost to the remainder, and takes the whole cents out of it.
func (c carry) take(cost pricing.USD) (whole pricing.USD, err error) {
	err = c.change(func(pending pricing.USD) pricing.USD {
		pending += cost
		whole = pending - pending%pricing.Cent
		return pending - whole
	})
	return whole, err
}

// putBack leaves an amount that could not be reported for the next run.
func (c carry) putBack(amount pricing.USD) error {
	return c.change(func(pending pricing.USD) pricing.USD { return pending + amount })
}

// change replaces the pending amount, under a lock. It waits for the disk, since the amount is money.
func (c carry) change(update func(pricing.USD) pricing.USD) error {
	path := string(c)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	state := unbooked{Version: formatVersion}
	if err := versioned.Read(path, formatVersion, &state); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	state.Amount = update(state.Amount)
	data, err := jsonenc.Marshal(state)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o600)
}
