package trajectory

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/go-faster/jx"
)

// A cursor reads a JSON value once, from left to right, checking its syntax on the way.
// Each reader consumes one value, and gives zero if that has another type than it wants.
//
// It uses jx, where the logs use fastjson, because most of a session is text that is only measured.
// jx checks and passes over that in one step; fastjson would need a pass to check it and another to unescape it.
type cursor struct {
	d   jx.Decoder
	err error
}

// document reads data as one object, and reports whether it is valid JSON.
func (c *cursor) document(data []byte, field func(key []byte)) bool {
	c.d.ResetBytes(data)
	c.err = nil
	c.object(field)
	return c.err == nil && errors.Is(c.d.Skip(), io.EOF)
}

func (c *cursor) note(err error) {
	if err != nil {
		c.err = err
	}
}

func (c *cursor) skip() { c.note(c.d.Skip()) }

// at reports whether the next value has the type, and skips it if not.
func (c *cursor) at(want jx.Type) bool {
	if c.d.Next() == want {
		return true
	}
	c.skip()
	return false
}

// object calls field for each key. field must consume the value.
func (c *cursor) object(field func(key []byte)) {
	if !c.at(jx.Object) {
		return
	}
	c.note(c.d.ObjBytes(func(_ *jx.Decoder, key []byte) error {
		field(key)
		return c.err
	}))
}

// member calls read for one key of an object, and skips the others.
func (c *cursor) member(name string, read func()) {
	c.object(func(key []byte) {
		if string(key) == name {
			read()
		} else {
			c.skip()
		}
	})
}

// array calls element for each, and returns their number. element must consume the value.
func (c *cursor) array(element func()) (count int) {
	if !c.at(jx.Array) {
		return 0
	}
	c.note(c.d.Arr(func(*jx.Decoder) error {
		count++
		element()
		return c.err
	}))
	return count
}

func (c *cursor) boolean() *bool {
	if !c.at(jx.Bool) {
		return nil
	}
	value, err := c.d.Bool()
	c.note(err)
	return &value
}

// number keeps to the range that a browser holds exactly and that no sum here overflows.
func (c *cursor) number() int64 {
	if !c.at(jx.Number) {
		return 0
	}
	value, err := c.d.Float64()
	c.note(err)
	return int64(min(max(value, 0), 1<<44))
}

func (c *cursor) text() string { return c.literal().String() }

// raw returns the next value as it is written. It points into the line.
func (c *cursor) raw() []byte {
	raw, err := c.d.Raw()
	c.note(err)
	return bytes.TrimSpace(raw)
}

// A literal is a valid JSON string, still quoted and escaped. It points into the line.
type literal []byte

func (c *cursor) literal() literal {
	if !c.at(jx.String) {
		return nil
	}
	raw, err := c.d.Raw()
	c.note(err)
	return literal(raw)
}

// is reports whether the text is word, written without escapes.
func (l literal) is(word string) bool { return len(l) >= 2 && string(l[1:len(l)-1]) == word }

// String returns the decoded text.
func (l literal) String() string {
	if len(l) < 2 {
		return ""
	}
	if bytes.IndexByte(l, '\\') < 0 {
		return string(l[1 : len(l)-1])
	}
	text, _ := jx.DecodeBytes(l).Str()
	return text
}

// units returns the text's length in UTF-16 units, without decoding it.
func (l literal) units() int {
	if len(l) < 2 {
		return 0
	}
	rest := []byte(l[1 : len(l)-1])
	count := len(rest)
	for i := range rest {
		if b := rest[i]; b >= 0xf0 {
			count++ // a surrogate pair
		} else if !utf8.RuneStart(b) {
			count--
		}
	}
	for {
		// Each escape stands for one unit.
		i := bytes.IndexByte(rest, '\\')
		if i < 0 {
			return count
		}
		width := len(`\n`)
		if rest[i+1] == 'u' {
			width = len(`\u0000`)
		}
		count -= width - 1
		rest = rest[i+width:]
	}
}

// trim removes a byte order mark and the space around data.
func trim(data []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\xef\xbb\xbf"))) }
