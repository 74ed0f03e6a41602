package script

import (
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/imports"
	"github.com/rogpeppe/go-internal/testscript"
)

// This file holds what we rely on in testscript beyond its documentation. testscript_test.go pins each point.

const (
	// These, with a line's number, are conditions that always hold. One tells us that the line's own conditions
	// are about to be evaluated, and the other that they hold, so that the step begins.
	lineCondition = "retake-line:"
	stepCondition = "retake-step:"
	// ownPrefix hides a verb or a condition of ours from testscript, whose own of that name would win.
	ownPrefix = "retake-"
)

// translate returns the script that testscript runs. It has no files. Each line is followed by a comment, at which
// testscript drops the output that it has logged.
func translate(s *Script, verbs Verbs) string {
	var text strings.Builder
	for _, line := range s.Lines {
		text.WriteString(strings.Join(line.translate(verbs), " ") + "\n#\n")
	}
	return text.String()
}

func (l Line) translate(verbs Verbs) (words []string) {
	if l.Verb == "" {
		return nil
	}
	number := strconv.Itoa(l.Number)
	if len(l.conditions) > 0 {
		words = append(words, "["+lineCondition+number+"]")
	}
	for _, condition := range l.conditions {
		// These two panic in testscript outside go test.
		if name := strings.Trim(condition, "[!]"); name == "short" || name == "net" {
			condition = strings.Replace(condition, name, ownPrefix+name, 1)
		}
		words = append(words, condition)
	}
	words = append(words, "["+stepCondition+number+"]")
	if l.negated {
		words = append(words, "!")
	}
	verb := l.Verb
	if _, ours := verbs[verb]; ours {
		verb = ownPrefix + verb
	}
	return append(append(words, verb), l.args...)
}

var goRelease = regexp.MustCompile(`^go[1-9]\d*\.[1-9]\d*$`)

// IsBuiltinCondition reports whether testscript evaluates a condition.
// It never gets to its "short" and "net".
func IsBuiltinCondition(name string) bool {
	return imports.KnownOS[name] || imports.KnownArch[name] ||
		slices.Contains([]string{"unix", "link", "symlink", "gc", "gccgo"}, name) ||
		strings.HasPrefix(name, "exec:") || goRelease.MatchString(name)
}

// An outcome is a [testscript.T] that lets one script run outside go test, and keeps how it ended.
type outcome struct {
	failed, skipped bool
	message, log    string
}

func runTestscript(params testscript.Params) *outcome {
	o := &outcome{}
	o.Run("", func(t testscript.T) { testscript.RunT(t, params) })
	return o
}

// builtinFailure says why one of testscript's own commands failed. They only write that to the log,
// so every check whose failure has something to show is a verb of ours.
func (o *outcome) builtinFailure(file string) error {
	_, report, found := strings.Cut(o.log, "FAIL: "+file+":")
	if !found {
		return errors.New(o.message)
	}
	digits, message, _ := strings.Cut(report, ": ")
	line, _ := strconv.Atoi(digits)
	return ErrorAt((line+1)/2, errors.New(strings.TrimSpace(message))) // see translate
}

func (o *outcome) Parallel()       {}
func (o *outcome) Verbose() bool   { return false }
func (o *outcome) Log(args ...any) { o.log += fmt.Sprint(args...) }

func (o *outcome) Skip(args ...any) {
	o.skipped = true
	o.message = fmt.Sprint(args...)
	runtime.Goexit()
}

func (o *outcome) Fatal(args ...any) {
	o.message = fmt.Sprint(args...)
	o.FailNow()
}

func (o *outcome) FailNow() {
	o.failed = true
	runtime.Goexit()
}

// Run gives run a goroutine that Skip and FailNow can end. Any other way of not returning is a failure.
func (o *outcome) Run(_ string, run func(testscript.T)) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		returned := false
		defer func() {
			cause := recover()
			if cause != nil || !returned && !o.failed && !o.skipped {
				o.failed = true
				o.message = fmt.Sprint("panic: ", cause)
			}
		}()
		run(o)
		returned = true
	}()
	<-done
}
