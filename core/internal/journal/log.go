package journal

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/retake-harness/retake/internal/jsonenc"
)

const logFile = "journal.jsonl"

// A log is a file of records that only grows.
type log struct {
	file    logStorage
	size    int64  // of its whole lines
	backlog []byte // records that could not be written yet, and must precede any others
}

// logStorage is an [os.File], or in a test one that dies.
type logStorage interface {
	io.WriterAt
	io.Closer
	Truncate(size int64) error
	Sync() error
}

// openLog opens or creates a log, and passes each of its records to take.
func openLog(path string, take func(record) error) (*log, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	l := &log{file: file}
	lines := bufio.NewReader(file)
	for {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			// A line without its end was being written, so its step had not begun.
			return l, file.Truncate(l.size)
		}
		var r record
		if err == nil {
			err = json.Unmarshal(line, &r)
		}
		if err == nil {
			err = take(r)
		}
		if err != nil {
			l.close()
			return nil, fmt.Errorf("%s is damaged after %d bytes: %w", path, l.size, err)
		}
		l.size += int64(len(line))
	}
}

func encode(records []record) (lines []byte) {
	for _, r := range records {
		lines = append(lines, jsonenc.Text(r)...)
		lines = append(lines, '\n')
	}
	return lines
}

// append writes all of the records or none.
func (l *log) append(records []record) error {
	return l.write(append(l.backlog, encode(records)...))
}

// appendOrKeep is append for records that must not be dropped. After a failure they go out with the next write.
func (l *log) appendOrKeep(records []record) error {
	l.backlog = append(l.backlog, encode(records)...)
	return l.write(l.backlog)
}

func (l *log) write(lines []byte) error {
	if _, err := l.file.WriteAt(lines, l.size); err != nil {
		_ = l.file.Truncate(l.size)
		return err
	}
	l.size += int64(len(lines))
	l.backlog = nil
	return nil
}

func (l *log) close() { _ = l.file.Close() }
