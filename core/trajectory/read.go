package trajectory

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/retake-harness/retake/internal/jsonl"
)

// read adds a session's whole history to h.
func (h *history) read(ctx context.Context, root *os.Root, session *entry, privacy Privacy) error {
	dir, err := root.OpenRoot(session.dir)
	if err != nil {
		return unreadable("the session's folder", err)
	}
	defer dir.Close()
	reader := lineReader{layout: session.Layout, sessionID: session.ID}
	reader.full, reader.local = privacy.Previews, privacy.ToolResults
	if session.Layout == LayoutLedger {
		return h.readFile(ctx, dir, ledgerFile, reader, h.addLedgerEvent)
	}
	// A compaction writes a snapshot and then replaces the live file. Opening that first means
	// that one which happens now can show a message twice, which is harmless, but never lose it.
	live, info, err := openFile(dir, messagesFile)
	if err != nil {
		return err
	}
	defer live.Close()
	h.readSnapshots(ctx, dir, reader)
	return h.scan(ctx, live, info, reader, func(e *Event) {
		h.current.add(e.Messages[0])
		h.addMessageEvent(e)
	})
}

// readSnapshots adds the histories that compactions replaced, oldest first.
func (h *history) readSnapshots(ctx context.Context, session *os.Root, reader lineReader) {
	warn := func(err error) {
		switch {
		case err == nil || errors.Is(err, fs.ErrNotExist):
			return
		case errors.Is(err, ErrSymlink):
			h.warnings.add(warnSymlink)
		default:
			h.warnings.add(warnSnapshot)
		}
		h.lifetime.skip()
	}
	dir, err := openFolder(session, snapshotsDir)
	if err != nil {
		warn(err)
		return
	}
	defer dir.Close()
	files, err := fs.ReadDir(dir.FS(), ".")
	warn(err)
	type snapshot struct {
		name       string
		generation string // empty in older versions, whose names are random
		began      int64
	}
	var snapshots []snapshot
	for _, file := range files {
		name := file.Name()
		generation, _, named := strings.Cut(name, "ctx_")
		knownForm := generation == "" || generation[0] == 'g'
		if !named || !knownForm || !strings.HasSuffix(name, ".jsonl") {
			continue
		}
		snapshots = append(snapshots, snapshot{name, generation, firstTime(dir, name)})
	}
	slices.SortStableFunc(snapshots, func(a, b snapshot) int {
		return cmp.Or(cmp.Compare(a.generation, b.generation), cmp.Compare(a.began, b.began))
	})
	for _, s := range snapshots {
		warn(h.readFile(ctx, dir, s.name, reader, h.addMessageEvent))
	}
}

// firstTime returns the time of a file's first message, or 0.
func firstTime(dir *os.Root, name string) int64 {
	file, _, err := openFile(dir, name)
	if err != nil {
		return 0
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, maxLine)
	reader := lineReader{layout: LayoutMessages}
	for lines.Scan() {
		if event, _ := reader.decode(trim(lines.Bytes())); event != nil {
			return event.At
		}
	}
	return 0
}

func (h *history) readFile(ctx context.Context, dir *os.Root, name string, reader lineReader, add func(*Event)) error {
	file, info, err := openFile(dir, name)
	if err != nil {
		return err
	}
	defer file.Close()
	return h.scan(ctx, file, info, reader, add)
}

// scan decodes a file, and calls add with its events in order.
func (h *history) scan(
	ctx context.Context, file io.Reader, info fs.FileInfo, reader lineReader, add func(*Event),
) error {
	source := &tailReader{ctx: ctx, r: file}
	malformed := false // the line before; only the next line or the file's end tells whether it is torn
	oversized, err := decodeLines(source, info.Size(), reader, func(b *batch) {
		for _, line := range b.lines {
			if malformed {
				h.skip(warnMalformedLine)
			}
			malformed = line.warning == warnMalformedLine
			if line.event != nil {
				add(line.event)
			} else if !malformed {
				h.skip(line.warning)
			}
		}
	})
	if malformed && source.last == '\n' {
		h.skip(warnMalformedLine)
	} else if malformed {
		h.warnings.add(warnTornTail)
	}
	for range oversized {
		h.skip(warnOversizedLine)
	}
	if err != nil {
		return unreadable(info.Name(), err)
	}
	return nil
}

const smallFile = 512 << 10

var smallBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// decodeLines hands a file's lines to merge in runs. A large file is decoded on all processors. For a small one,
// of which a report reads thousands, making the buffers for that would be most of the work.
func decodeLines(file io.Reader, size int64, reader lineReader, merge func(*batch)) (oversized int, err error) {
	if size > smallFile {
		return jsonl.Fold(file, func() *batch { return &batch{reader: reader} }, merge)
	}
	buffer := smallBuffers.Get().(*bytes.Buffer)
	defer smallBuffers.Put(buffer)
	buffer.Reset()
	_, err = buffer.ReadFrom(file)
	all := &batch{reader: reader}
	for line := range bytes.Lines(buffer.Bytes()) {
		if line = trim(line); len(line) > 0 {
			all.Add(line)
		}
	}
	merge(all)
	return 0, err
}

// A batch is a run of decoded lines.
type batch struct {
	reader lineReader
	lines  []decodedLine
}

type decodedLine struct {
	event   *Event
	warning string
}

// Add accepts every line, since a bad one's warning must keep its place among the events.
func (b *batch) Add(line []byte) bool {
	event, warning := b.reader.decode(line)
	b.lines = append(b.lines, decodedLine{event, warning})
	return true
}

// A tailReader remembers the last byte read, and stops when its context ends.
type tailReader struct {
	ctx  context.Context
	r    io.Reader
	last byte
}

func (t *tailReader) Read(buffer []byte) (int, error) {
	if err := t.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := t.r.Read(buffer)
	if n > 0 {
		t.last = buffer[n-1]
	}
	return n, err
}
