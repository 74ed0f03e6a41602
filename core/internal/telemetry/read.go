package telemetry

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/valyala/fastjson"

	"github.com/retake-harness/retake/core/internal/tally"
	"github.com/retake-harness/retake/core/internal/usage"
	"github.com/retake-harness/retake/internal/clip"
	"github.com/retake-harness/retake/internal/jsonl"
)

// maxFingerprints bounds memory. Past it, the rarer half is forgotten.
const maxFingerprints = 20_000

type outcomes struct{ good, bad int }

func (o *outcomes) add(more outcomes) {
	o.good += more.good
	o.bad += more.bad
}

func (o outcomes) total() int { return o.good + o.bad }

type fault struct {
	count   int
	example string
}

func (f fault) size() int { return f.count }

// counts sums the logs, or a run of lines of one of them. A key made of two names has a NUL between them.
type counts struct {
	period usage.Period
	kind   kind

	tools, callers tally.Table[outcomes]
	retries        tally.Table[outcomes] // by category
	categories     tally.Table[int]
	pairs          tally.Table[int]   // failures by tool and category
	changes        tally.Table[int]   // failures by "stored→present" category
	steps          tally.Table[int]   // by category and rule
	faults         tally.Table[fault] // by fingerprint

	key     []byte // join's buffer
	skipped int
	forgot  bool // some fingerprints were dropped
}

// Add implements [jsonl.ObjectPart].
func (c *counts) Add(object *fastjson.Value) bool {
	day, ok := usage.Day(object.GetStringBytes("timestamp"))
	tool := object.GetStringBytes("tool")
	if !ok || len(tool) == 0 {
		return false
	}
	if !c.period.Contains(day) {
		return true
	}
	switch c.kind {
	case successes:
		c.tools.At(tool).good++
		c.callers.At(object.GetStringBytes("callerProject")).good++
	case failures:
		c.addFailure(tool, object)
	case retries:
		category := classify(object.GetStringBytes("errorMessage"), object.GetStringBytes("errorCategory"))
		if tries := c.retries.At([]byte(category)); object.GetBool("succeeded") {
			tries.good++
		} else {
			tries.bad++
		}
	case steps:
		*c.steps.At(c.join(object.GetStringBytes("category"), "\x00", object.GetStringBytes("rule")))++
	}
	return true
}

func (c *counts) addFailure(tool []byte, object *fastjson.Value) {
	message, stored := object.GetStringBytes("errorMessage"), object.GetStringBytes("category")
	category := classify(message, stored)
	c.tools.At(tool).bad++
	c.callers.At(object.GetStringBytes("callerProject")).bad++
	*c.categories.At([]byte(category))++
	*c.pairs.At(c.join(tool, "\x00", []byte(category)))++
	if len(stored) > 0 && string(stored) != string(category) {
		*c.changes.At(c.join(stored, "→", []byte(category)))++
	}
	fingerprint := object.GetStringBytes("fingerprint")
	if len(fingerprint) == 0 {
		fingerprint = []byte(Fingerprint(category, string(message)))
	}
	f := c.faults.At(fingerprint)
	f.count++
	if f.count == 1 {
		f.example = clip.Head(string(message), 3*exampleBytes) // with room to see a secret whole
	}
}

// classify applies today's rules. Only a record without a message keeps its stored category.
func classify(message, stored []byte) Category {
	if len(message) == 0 {
		return cmp.Or(Category(stored), Unknown)
	}
	return Classify(string(message))
}

// join returns a key that is valid until the next call.
func (c *counts) join(first []byte, between string, second []byte) []byte {
	c.key = append(append(append(c.key[:0], first...), between...), second...)
	return c.key
}

func (c *counts) merge(part *counts) {
	sum := func(sum *int, more int) { *sum += more }
	c.tools.Merge(part.tools, (*outcomes).add)
	c.callers.Merge(part.callers, (*outcomes).add)
	c.retries.Merge(part.retries, (*outcomes).add)
	c.categories.Merge(part.categories, sum)
	c.pairs.Merge(part.pairs, sum)
	c.changes.Merge(part.changes, sum)
	c.steps.Merge(part.steps, sum)
	c.faults.Merge(part.faults, func(sum *fault, more fault) { sum.count += more.count })
	if len(c.faults.Rows()) > maxFingerprints {
		c.faults.KeepLargest(maxFingerprints/2, fault.size)
		c.forgot = true
	}
}

// count reads the logs of every month that the period touches.
func count(dir string, period usage.Period) (*counts, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	total := new(counts)
	for _, k := range []kind{successes, failures, retries, steps} {
		for _, entry := range entries {
			month, ours := strings.CutPrefix(entry.Name(), string(k)+"-")
			month, isLog := strings.CutSuffix(month, ".jsonl")
			if !ours || !isLog || len(month) != len("2006-01") || !period.Overlaps(month) {
				continue
			}
			fresh := func() *counts { return &counts{period: period, kind: k} }
			skipped, err := jsonl.FoldFile(filepath.Join(dir, entry.Name()), fresh, total.merge)
			if err != nil {
				return nil, err
			}
			total.skipped += skipped
		}
	}
	return total, nil
}
