package reports

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/retake-harness/retake/internal/versioned"
)

// maxReportBytes is the size of the largest report that [Load] accepts.
const maxReportBytes = 1 << 30

// Load reads a report.json. Totals and statistics are worked out again from its scenarios.
// Any comparison with a baseline is dropped.
func Load(path string) (*Report, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxReportBytes {
		return nil, fmt.Errorf("%s is larger than the limit of %d GiB", path, maxReportBytes>>30)
	}
	data, err := os.ReadFile(path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil {
		return nil, err
	}
	if err := versioned.CheckJSON(path, data, FormatVersion); err != nil {
		return nil, err
	}
	var r Report
	err = json.Unmarshal(data, &r)
	if err == nil {
		err = r.validate()
	}
	if err != nil {
		return nil, notAReport(path, data, err)
	}
	r.recount()
	r.fillCoverageFiles()
	r.savedComparison, r.Baseline = r.Baseline, nil
	return &r, nil
}

// notAReport words an error in a report's data, with its line if that is known.
func notAReport(path string, data []byte, err error) error {
	at := func(offset int64) string {
		line := 1 + bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n"))
		return fmt.Sprintf("%s:%d", path, line)
	}
	place := path
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		place = at(syntax.Offset)
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		place = at(wrong.Offset)
		err = fmt.Errorf("unexpected %s at .%s", wrong.Value, wrong.Field)
	}
	return fmt.Errorf("%s: not a report.json as retake writes it: %w", place, err)
}

func (r *Report) validate() error {
	if r.Version < 1 || r.Scenarios == nil {
		return errors.New(`it needs "version" and "scenarios"`)
	}
	if _, _, err := r.shard(); err != nil {
		return err
	}
	for i, s := range r.Scenarios {
		switch {
		case s == nil || s.Name == "" || s.File == "":
			return fmt.Errorf(`scenario %d needs "name" and "file"`, i+1)
		case s.Status != Passed && s.Status != Failed && s.Status != Skipped:
			return fmt.Errorf("scenario %q has the status %q, which is not passed, failed or skipped", s.Name, s.Status)
		case (s.Status == Failed) != (s.Failure != nil):
			return fmt.Errorf(`scenario %q must have a "failure" if it failed, and only then`, s.Name)
		}
	}
	return nil
}

// shard returns zeros for a report that is not a shard.
func (r *Report) shard() (index, count int, err error) {
	if r.Shard == "" {
		return 0, 0, nil
	}
	_, err = fmt.Sscanf(r.Shard+"\n", "%d/%d\n", &index, &count) // the newline refuses any text after N
	if err != nil || index < 1 || index > count {
		return 0, 0, fmt.Errorf("the shard %q is not I/N", r.Shard)
	}
	return index, count, nil
}

// Collect loads the reports at paths: files, or folders to search for report.json.
// The search passes over an earlier merge's result at target, the file that this merge will replace.
func Collect(paths []string, target string) ([]Part, error) {
	var parts []Part
	replaced, _ := os.Stat(target)
	for _, root := range paths {
		if info, err := os.Stat(root); err == nil && info.IsDir() {
			root += string(filepath.Separator) // follows a link
		}
		before := len(parts)
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			named := path == root
			if !named && entry.Name() != JSONFile {
				return nil
			}
			r, err := Load(path)
			if err != nil {
				return err
			}
			info, _ := os.Stat(path)
			earlierResult := r.MergedFrom != 0 && os.SameFile(info, replaced)
			if named || !earlierResult {
				parts = append(parts, Part{path, r})
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		if len(parts) == before {
			return nil, fmt.Errorf("there is no %s to merge in %s", JSONFile, root)
		}
	}
	return parts, nil
}
