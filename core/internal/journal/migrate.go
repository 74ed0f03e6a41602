package journal

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/retake-harness/retake/internal/atomicfile"
)

// A format1Entry is a path in a task of format 1, which kept only each file's first and last versions.
type format1Entry struct {
	Before, After  *Version
	Mixed, Ignored bool
}

// Migrate writes the journal of a task of format 1 from its changes, unless that has been done.
// The contents stay where they are.
func Migrate(folder string, changes json.RawMessage) error {
	path := filepath.Join(folder, logFile)
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var entries map[string]format1Entry
	if err := json.Unmarshal(changes, &entries); err != nil {
		return err
	}
	records := []record{{Step: &step{Mark: runMark}}}
	for i, quoted := range slices.Sorted(maps.Keys(entries)) {
		target, err := strconv.Unquote(quoted)
		if err != nil {
			return err
		}
		e := entries[quoted]
		s := &step{Path: name(target), Before: e.Before}
		if e.Ignored {
			s.Ignored = s.Path
		}
		lost := e.Ignored && e.Before.isDir() && e.After == nil
		end := &ending{Step: i + 1, After: e.After, Mixed: e.Mixed, Lost: lost}
		records = append(records, record{Step: s}, record{End: end})
	}
	return atomicfile.Write(path, encode(records), 0o600)
}
