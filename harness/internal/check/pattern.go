package check

import (
	"cmp"
	"fmt"
	"regexp"
)

// A Pattern expects a regular expression, in which ^ and $ match at each line, to be found in a text.
type Pattern struct {
	Expr    string
	Negated bool // it must not be found
	Count   int  // if above 0, how often it must be found
}

// In returns a [*Mismatch] unless text is as expected. name says what the text is.
func (p Pattern) In(name, text string) error {
	compiled, err := regexp.Compile(`(?m)` + p.Expr)
	if err != nil {
		return err
	}
	mismatch := &Mismatch{Expected: "a match for " + p.Expr, Actual: cmp.Or(text, "(empty)")}
	found := compiled.MatchString(text)
	switch {
	case p.Negated && found:
		mismatch.Expected = "no match for " + p.Expr
		match := compiled.FindString(text)
		mismatch.Message = fmt.Sprintf("unexpected match for %#q found in %s: %s", p.Expr, name, match)
		return mismatch
	case !p.Negated && !found:
		mismatch.Message = fmt.Sprintf("no match for %#q found in %s", p.Expr, name)
		return mismatch
	case p.Count == 0:
		return nil
	}
	count := len(compiled.FindAllStringIndex(text, -1))
	if count == p.Count {
		return nil
	}
	mismatch.Expected = fmt.Sprintf("a count of %d for %s", p.Count, p.Expr)
	mismatch.Message = fmt.Sprintf("have %d matches for %#q, want %d", count, p.Expr, p.Count)
	return mismatch
}
