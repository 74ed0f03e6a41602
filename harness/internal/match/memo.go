package match

import (
	"crypto/rand"
	"crypto/sha256"
	"strconv"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/retake-harness/retake/harness/internal/repeat"
)

// A memo holds the work that one set of rules has done on long texts, which a conversation sends again and again.
// It is safe for concurrent use. A nil memo remembers nothing.
type memo struct {
	strings repeat.Table[*longString] // with their quotes

	mu     sync.Mutex
	leaves map[leaf]finishedLeaf // by [place] and value
	size   int                   // of the values; past maxMemoBytes it starts afresh
}

const (
	shortestLong = 200
	maxMemoBytes = 32 << 20
)

// A longString gives the value of a JSON string's leaf, outside a tool's result and within one.
type longString struct{ plain, inToolResult func() string }

// tokenPrefix begins what stands for a long string in an outline. No program knows it.
var tokenPrefix = rand.Text()

// outline returns a body with a token in the place of each long string that is a valid JSON value, and those strings.
// The outline is valid JSON just if the body is.
func (r Rules) outline(body string) (string, []*longString) {
	if r.memo == nil || len(body) < shortestLong {
		return body, nil
	}
	var short []byte
	var long []*longString
	copied := 0
	for at := 0; ; {
		next := strings.IndexByte(body[at:], '"')
		if next < 0 {
			return string(append(short, body[copied:]...)), long
		}
		start := at + next
		known := r.memo.strings.Leading(body[start:], shortestLong)
		if known != nil {
			at = start + len(known.Text)
		} else if at = endOfString(body, start); at-start >= shortestLong && at < len(body) {
			// One that runs to the end may lack its closing quote, and would then lead other strings.
			known = r.memo.strings.Find(body[start:at], shortestLong, r.newLongString)
		}
		if known == nil || known.Value == nil || strings.HasPrefix(strings.TrimLeft(body[at:], " \t\r\n"), ":") {
			continue
		}
		short = append(append(short, body[copied:start+1]...), tokenPrefix...)
		short = strconv.AppendInt(short, int64(len(long)), 10)
		long = append(long, known.Value)
		copied = at - 1
	}
}

// endOfString returns where the string that opens at an offset ends, or else the text does.
func endOfString(text string, at int) int {
	for at++; at < len(text); at++ {
		switch text[at] {
		case '"':
			return at + 1
		case '\\':
			at++
		}
	}
	return len(text)
}

// newLongString returns nil for a string that is not valid JSON.
func (r Rules) newLongString(quoted string) *longString {
	if !gjson.Valid(quoted) {
		return nil
	}
	value := func(inToolResult bool) func() string {
		return sync.OnceValue(func() string { return r.stringValue(gjson.Parse(quoted).Str, inToolResult) })
	}
	return &longString{value(false), value(true)}
}

// stringValue returns the value of a string's leaf. The string may be a token of the outline.
func (f *flattener) stringValue(text string, inToolResult bool) string {
	number, isToken := strings.CutPrefix(text, tokenPrefix)
	if !isToken {
		return f.Rules.stringValue(text, inToolResult)
	}
	i, _ := strconv.Atoi(number)
	if inToolResult {
		return f.long[i].inToolResult()
	}
	return f.long[i].plain()
}

// A finishedLeaf is a leaf's value with what varies hidden.
type finishedLeaf struct {
	text   string
	values []value
	masked bool   // it may hold a placeholder
	digest string // stands for a long text in a key
}

func (r Rules) finish(in leaf) finishedLeaf {
	m := r.memo
	if m == nil || len(in.value) < shortestLong {
		return r.finishAnew(in)
	}
	key := leaf{place(in.path), in.value}
	m.mu.Lock()
	done, known := m.leaves[key]
	m.mu.Unlock()
	if known {
		return done
	}
	done = r.finishAnew(in)
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.leaves == nil || m.size > maxMemoBytes {
		m.leaves, m.size = map[leaf]finishedLeaf{}, 0
	}
	m.leaves[key] = done
	m.size += len(in.value)
	return done
}

func (r Rules) finishAnew(in leaf) finishedLeaf {
	one := [1]leaf{in}
	done := finishedLeaf{values: r.learned.hide(one[:])}
	done.text, done.masked = one[0].value, one[0].hasPlaceholder()
	if len(done.text) >= shortestLong {
		sum := sha256.Sum256([]byte(done.text))
		done.digest = string(sum[:])
	}
	return done
}
