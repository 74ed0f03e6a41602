package nested

import "sync"

// A Cache spares the work on the long strings that a text shares with an earlier one,
// as each request of a conversation does. It is safe for concurrent use, and its zero value is ready.
type Cache struct {
	mu     sync.Mutex
	values map[string]*Value // by their raw text
	size   int               // of the raw texts; past maxCachedBytes the cache starts afresh
}

const (
	shortestCached = 200
	maxCachedBytes = 16 << 20
)

// Parse is the package's [Parse].
func (c *Cache) Parse(text, contentType string) *Value {
	return parse(&Value{Text: text, cache: c}, contentType)
}

// addString is [Value.add] for a quoted string.
func (v *Value) addString(child Value, start, end int) {
	c := v.cache
	raw := v.Text[start:end]
	if c == nil || len(raw) < shortestCached {
		v.add(child, start, end, backslashes)
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if known := c.values[raw]; known != nil {
		child.Text = known.Text
		child.Depth = known.Depth
		child.children = known.children // shared, since their offsets are within this string
		child.start, child.end = start, end
		child.codec = backslashes
		v.children = append(v.children, &child)
		return
	}
	v.add(child, start, end, backslashes)
	if c.values == nil || c.size > maxCachedBytes {
		c.values, c.size = map[string]*Value{}, 0
	}
	c.values[raw] = v.children[len(v.children)-1]
	c.size += len(raw)
}
