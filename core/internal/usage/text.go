package usage

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Grouped writes a count with commas.
func Grouped(n int64) string {
	if n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	return fmt.Sprintf("%s,%03d", Grouped(n/1000), n%1000)
}

// Count writes a number of things, such as "1 call" or "1,200 calls".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return Grouped(int64(n)) + " " + thing
}

// Printable puts text from a log on one line, without anything that a terminal would obey.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text)
}
