package jsonl

import (
	"errors"
	"io/fs"
	"os"

	"github.com/valyala/fastjson"
)

// An ObjectPart sums a run of a log's objects. Add reports whether the object is one of the log's
// records. The object, and every slice taken from it, is valid only during the call.
type ObjectPart interface {
	Add(object *fastjson.Value) bool
}

// FoldFile is [Fold] over the JSON objects of the log at path. Any other line counts as skipped.
// A log that does not exist yet is empty, and so is a device or a pipe, which may never end.
func FoldFile[Part ObjectPart](path string, fresh func() Part, merge func(Part)) (skipped int, err error) {
	info, err := os.Stat(path)
	special := err == nil && !info.Mode().IsRegular() && !info.IsDir()
	if special || errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return Fold(file,
		func() *parsing[Part] { return &parsing[Part]{part: fresh()} },
		func(p *parsing[Part]) { merge(p.part) })
}

// maxObject is far beyond any record of ours. A parsed line takes many times its length in memory.
const maxObject = 1 << 20

// parsing makes an [ObjectPart] a [LinePart].
//
// fastjson takes some lines that are not strictly JSON, such as one with a raw tab or an unknown escape
// in a string. A stricter parser would drop such records from the totals.
type parsing[Part ObjectPart] struct {
	parser fastjson.Parser
	part   Part
}

// Add implements [LinePart].
func (p *parsing[Part]) Add(line []byte) bool {
	if line[0] != '{' || len(line) > maxObject {
		return false
	}
	object, err := p.parser.ParseBytes(line)
	return err == nil && p.part.Add(object)
}
