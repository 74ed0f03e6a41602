// Package gocache gives a confined go command the results that the user's own builds have cached,
// without letting it read the rest of that cache, or change any of it.
//
// The go command starts a relay as its GOCACHEPROG, which leads to a [Server] outside the sandbox.
// A result is asked for by the hash of all its inputs, so only a command that has those gets it.
package gocache

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/retake-harness/retake/internal/atomicfile"
)

// A store is a folder in the layout of Go's own build cache.
type store string

// An entry says which output an action gave.
type entry struct {
	output []byte
	size   int64
	made   time.Time
}

const (
	actionFile = "a"
	outputFile = "d"
)

func (s store) path(id []byte, kind string) string {
	name := hex.EncodeToString(id)
	return filepath.Join(string(s), name[:2], name+"-"+kind)
}

// get returns the entry for an action, if its output is there too.
func (s store) get(action []byte) (entry, bool) {
	line, err := os.ReadFile(s.path(action, actionFile))
	if err != nil {
		return entry{}, false
	}
	var e entry
	var named []byte
	var nanoseconds int64
	_, err = fmt.Sscanf(string(line), "v1 %x %x %d %d", &named, &e.output, &e.size, &nanoseconds)
	if err != nil || len(e.output) != sha256.Size {
		return entry{}, false
	}
	e.made = time.Unix(0, nanoseconds)
	info, err := os.Stat(s.path(e.output, outputFile))
	return e, err == nil && info.Mode().IsRegular() && info.Size() == e.size
}

// put writes the output before the action's entry, so that no entry names a missing file.
func (s store) put(action []byte, e entry, content io.Reader) error {
	if err := atomicfile.Copy(s.path(e.output, outputFile), content); err != nil {
		return err
	}
	return atomicfile.Copy(s.path(action, actionFile), e.line(action))
}

// borrow takes an entry from another store. Commands cannot write this one, so the two may share the file.
func (s store) borrow(from store, action []byte, e entry) error {
	source, target := from.path(e.output, outputFile), s.path(e.output, outputFile)
	if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
		return err
	}
	if os.Link(source, target) == nil {
		return atomicfile.Copy(s.path(action, actionFile), e.line(action))
	}
	content, err := os.Open(source)
	if err != nil {
		return err
	}
	defer content.Close()
	return s.put(action, e, content)
}

func (e entry) line(action []byte) io.Reader {
	return strings.NewReader(fmt.Sprintf("v1 %x %x %20d %20d\n", action, e.output, e.size, e.made.UnixNano()))
}
