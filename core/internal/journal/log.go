package journal

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/retake-harness/retake/internal/jsonenc"
)

const logFile = "journal.jsonl"

// A record is one line of the log. One of its fields is set.
type record struct {
	Step      *step   `json:"step,omitempty"`
	End       *ending `json:"end,omitempty"`
	TrailRead *int64  `json:"trailRead,omitempty"` // how much of the running command's trail the steps cover
	Temp      name    `json:"temp,omitempty"`      // a file that is about to be made for the next step
}

// A step is a change to one path, a move, or a mark between them.
type step struct {
	Mark mark `json:"mark,omitempty"`
	Path name `json:"path,omitempty"`
	To   name `json:"to,omitempty"` // makes it a move

	Before  *Version `json:"before,omitempty"` // what the step replaces, which for a move is at To
	Moved   *Version `json:"moved,omitempty"`
	Planned *plan    `json:"planned,omitempty"`

	ModeOnly bool `json:"modeOnly,omitempty"` // the content stays, so it is not saved
	Ignored  name `json:"ignored,omitempty"`  // the ignored folder that holds it, or else its own ignored path

	number  int
	movedTo string // where the file went while the step was open
	ended   bool
	outcome ending
}

func (s *step) place() string { return cmp.Or(s.movedTo, string(s.Path)) }

// A plan is the outcome of a step that the server makes itself, and so knows beforehand.
type plan struct {
	After *Version `json:"after"`
	Temp  name     `json:"temp,omitempty"` // the file that will be renamed into place
}

// An ending is how a step turned out.
type ending struct {
	Step   int      `json:"step"`
	After  *Version `json:"after,omitempty"`
	Failed bool     `json:"failed,omitempty"` // a move did not happen
	Mixed  bool     `json:"mixed,omitempty"`  // After may hold someone else's change too
	Lost   bool     `json:"lost,omitempty"`   // a folder went with content that was not saved
}

type mark string

const (
	// These begin a batch of steps.
	runMark  mark = "run"
	undoMark mark = "undo"
	redoMark mark = "redo"
	// These say that all the earlier steps of the file now at Path have been undone, or its undoing has been.
	undoneMark mark = "undone"
	redoneMark mark = "redone"
)

// A name is a path in the workspace. One that is not UTF-8 is quoted as Go does, since JSON cannot hold it.
type name string

func (n name) MarshalText() ([]byte, error) {
	if !utf8.ValidString(string(n)) || strings.HasPrefix(string(n), `"`) {
		return []byte(strconv.Quote(string(n))), nil
	}
	return []byte(n), nil
}

func (n *name) UnmarshalText(text []byte) (err error) {
	path := string(text)
	if strings.HasPrefix(path, `"`) {
		path, err = strconv.Unquote(path)
	}
	*n = name(path)
	return err
}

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

func openLog(path string, take func(record) error) (*log, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	l := &log{file: file}
	for lines := bufio.NewReader(file); ; {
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
		line, _ := jsonenc.Marshal(r) // these types cannot fail
		lines = append(append(lines, line...), '\n')
	}
	return lines
}

// append writes all of the records or none.
func (l *log) append(records []record) error {
	return l.write(append(l.backlog, encode(records)...))
}

// appendOrKeep is append for records that must not be dropped.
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
