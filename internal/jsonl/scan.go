package jsonl

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"slices"
)

const (
	// MaxLine is the length of the longest line that is read. A longer one counts as skipped.
	MaxLine = 32 << 20

	chunkBytes = 256 << 10
	maxWorkers = 8
)

// Scan calls visit with each line of r that is not blank, in order, without its byte order mark
// or the space around it. The line is valid only during the call. visit reports whether it could
// use the line, and Scan returns how many it could not.
func Scan(r io.Reader, visit func(line []byte) bool) (skipped int, err error) {
	source := chunker{r: r}
	var chunk []byte
	for source.err == nil {
		chunk = source.next(chunk)
		skipped += visitLines(chunk, visit)
	}
	return skipped + source.oversized, source.failure()
}

// A LinePart sums a run of lines. Add is called as the visit of [Scan] is, while other parts run beside it.
type LinePart interface {
	Add(line []byte) bool
}

// Fold is [Scan] on all processors. It cuts r into runs of lines, gives each run's lines to
// a part of its own from fresh, and hands the parts to merge one at a time, in the file's order.
// It calls fresh and merge only on the caller's goroutine.
func Fold[Part LinePart](r io.Reader, fresh func() Part, merge func(Part)) (skipped int, err error) {
	type run struct {
		chunk   []byte
		part    Part
		skipped chan int
	}
	var running []run
	finishOldest := func() []byte {
		oldest := running[0]
		running = running[1:]
		skipped += <-oldest.skipped
		merge(oldest.part)
		return oldest.chunk
	}
	source := chunker{r: r}
	limit := 2 * min(runtime.GOMAXPROCS(0), maxWorkers) // on the chunks in memory
	for source.err == nil {
		var spare []byte
		if len(running) == limit {
			spare = finishOldest()
		}
		next := run{source.next(spare), fresh(), make(chan int, 1)}
		running = append(running, next)
		go func() { next.skipped <- visitLines(next.chunk, next.part.Add) }()
	}
	for len(running) > 0 {
		finishOldest()
	}
	return skipped + source.oversized, source.failure()
}

func visitLines(chunk []byte, visit func(line []byte) bool) (skipped int) {
	for line := range bytes.Lines(chunk) {
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\xef\xbb\xbf")))
		if len(line) > 0 && !visit(line) {
			skipped++
		}
	}
	return skipped
}

// A chunker cuts a stream into runs of whole lines.
type chunker struct {
	r         io.Reader
	rest      []byte // the start of the next line
	oversized int
	err       error
}

// next returns the next run, in buffer if that is large enough.
func (c *chunker) next(buffer []byte) []byte {
	buffer = append(buffer[:0], c.rest...)
	dropping := false // the line at the start of buffer is too long, and is being read past
	for {
		held := len(buffer)
		buffer = slices.Grow(buffer, chunkBytes)[:held+chunkBytes]
		var n int
		n, c.err = io.ReadFull(c.r, buffer[held:])
		buffer = buffer[:held+n]
		firstEnd := bytes.IndexByte(buffer[held:], '\n')
		if firstEnd < 0 {
			firstEnd = n
		}
		if !dropping && held+firstEnd > MaxLine {
			dropping = true
			c.oversized++
		}
		if dropping {
			buffer = buffer[:copy(buffer, buffer[held+firstEnd:])]
		}
		if c.err != nil {
			return buffer
		}
		if firstEnd < n {
			end := bytes.LastIndexByte(buffer, '\n') + 1
			c.rest = append(c.rest[:0], buffer[end:]...)
			return buffer[:end]
		}
	}
}

func (c *chunker) failure() error {
	if errors.Is(c.err, io.EOF) || errors.Is(c.err, io.ErrUnexpectedEOF) {
		return nil
	}
	return c.err
}
