// Package textfile reads the text files that users write by hand.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that [Read] accepts.
const MaxBytes = 64 << 20

// Read returns the file as UTF-8 with no byte order mark, and with LF for each CRLF or CR.
func Read(path string) ([]byte, error) {
	data, err := ReadKeepingCR(path)
	if err != nil {
		return nil, err
	}
	return bytes.ReplaceAll(data, []byte("\r"), []byte("\n")), nil
}

// ReadKeepingCR is [Read] for a file in which a CR on its own is content.
func ReadKeepingCR(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("read %s: larger than the limit of %d MiB", path, MaxBytes>>20)
	}
	if data, err = Decode(data); err != nil {
		return nil, fmt.Errorf("read %s: %w", path, err)
	}
	return data, nil
}

// Decode is [ReadKeepingCR] for a file that has been read.
func Decode(data []byte) ([]byte, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), err
}
