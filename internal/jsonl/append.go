// Package jsonl keeps logs of JSON lines that several processes share.
package jsonl

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/retake-harness/retake/internal/jsonenc"
)

// Append adds record to the private log at path, in one write so that lines never interleave.
// The line is with the operating system on return, and so survives the death of this process.
func Append(path string, record any) error {
	line, err := jsonenc.Marshal(record)
	if err != nil {
		return err
	}
	file, err := openLog(path)
	if err != nil {
		return err
	}
	if endsInTornLine(file) {
		line = append([]byte{'\n'}, line...)
	}
	_, err = file.Write(append(line, '\n'))
	return errors.Join(err, file.Close())
}

// openLog makes the log's folder only when that is missing, which spares the usual call a look for it.
func openLog(path string) (*os.File, error) {
	const flags = os.O_RDWR | os.O_APPEND | os.O_CREATE
	file, err := os.OpenFile(path, flags, 0o600)
	if !errors.Is(err, fs.ErrNotExist) {
		return file, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	return os.OpenFile(path, flags, 0o600)
}

// endsInTornLine reports whether a writer died in mid-line. The next record must not join that line.
func endsInTornLine(file *os.File) bool {
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return false
	}
	var last [1]byte
	_, err = file.ReadAt(last[:], info.Size()-1)
	return err == nil && last[0] != '\n'
}
