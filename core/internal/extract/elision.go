package extract

import (
	"fmt"
	"strings"

	"github.com/retake-harness/retake/internal/lazyregexp"
)

// elision matches a comment that stands for code which the model has left out, as "# ... existing code ..." does.
var elision = lazyregexp.New(`(?i)^\s*(?:#|//|\{?/\*|<!--|--|;)\s*[(\[]?` +
	`(?:(?:\.\.\.|…)\s*[(\[]?` + leftOut + `|` + leftOut + `.*(?:\.\.\.|…|unchanged|the same))`)

const leftOut = `(?:(?:keep |your |the )?(?:existing|previous|remaining|unchanged) |(?:the )?rest of )`

// CheckWhole returns an error if code, which is to replace old, has a comment in the place of some of that.
func CheckWhole(code, old string) error {
	if old == "" {
		return nil
	}
	for line := range strings.Lines(code) {
		line = strings.TrimSpace(line)
		mayBeComment := strings.IndexAny(line, "#/{<-;") == 0 // the pattern is slow
		if mayBeComment && elision().MatchString(line) && !strings.Contains(old, line) {
			return fmt.Errorf("the new text has %q in the place of code, which would be lost", line)
		}
	}
	return nil
}
