package extract

import (
	"fmt"
	"strings"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

const (
	commentStart = `(?:#|//|\{?/\*|<!--|--|;)\s*[(\[]?`
	dots         = `(?:\.\.\.|…)`
	leftOut      = `(?:(?:keep |your |the )?(?:existing|previous|remaining|unchanged) |(?:the )?rest of )`
)

var (
	// elision matches a comment that stands for code which the model has left out, as "# ... existing code ..." does.
	elision = lazyregexp.New(`(?i)^` + commentStart + `(?:` + dots + `\s*[(\[]?` + leftOut + `|` +
		leftOut + `.*(?:` + dots + `|unchanged|the same))`)
	// mayBeElision matches what is one if the file has shrunk: such a comment in any words, or a stub that has one.
	mayBeElision = lazyregexp.New(`(?i)^` + commentStart + dots + `\s*[(\[]?\pL|` +
		`^(?:\.\.\.|pass)\s*` + commentStart + `(?:unchanged|existing|same as)`)
)

// CheckWhole returns an error if code, which is to replace old, has a comment in the place of some of that.
func CheckWhole(code, old string) error {
	if old == "" {
		return nil // a new file loses nothing
	}
	for line := range strings.Lines(code) {
		line = strings.TrimSpace(line)
		mayBeComment := strings.IndexAny(line, "#/{<-;.p") == 0 // the patterns are slow
		if !mayBeComment {
			continue
		}
		elides := elision().MatchString(line) || len(code) < len(old) && mayBeElision().MatchString(line)
		if elides && !strings.Contains(old, line) {
			return checkKept(code, old, line)
		}
	}
	return nil
}

// checkKept tells an elision from an example of one, beside which code still has nearly all the lines of old.
func checkKept(code, old, comment string) error {
	const fewLines = 3
	kept := map[string]bool{}
	for line := range strings.Lines(code) {
		kept[strings.TrimSpace(line)] = true
	}
	all, lost := 0, 0
	for line := range strings.Lines(old) {
		if line = strings.TrimSpace(line); line != "" {
			all++
			if !kept[line] {
				lost++
			}
		}
	}
	if lost == 0 || lost < min(fewLines, all) {
		return nil
	}
	return fmt.Errorf("the new text has %q in the place of code, which would be lost", comment)
}
