package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"regexp"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/retake-harness/retake/harness/internal/check"
	"github.com/retake-harness/retake/harness/internal/scenario"
	"github.com/retake-harness/retake/harness/internal/script"
	"github.com/retake-harness/retake/harness/internal/suite"
)

// A Verb is a command of your own for scenarios. It runs in your process, and for several scenarios at once.
type Verb struct {
	// Run gets the line's arguments, unquoted and expanded. An error fails the scenario, as does
	// not returning, through a panic or testing.T's Fatal or Skip.
	// It should return once [Step.Context] has ended.
	Run func(step Step, args []string) error

	// Usage is shown when Run returns [ErrUsage].
	Usage string

	// Check says that the verb asserts something. It then counts among the scenario's checks, and
	// may follow "!", after which the step passes only if Run returns a [*Mismatch].
	Check bool
}

// A Step is what a [Verb] may use of its scenario, until Run returns. Methods may be added.
type Step interface {
	// Context ends when the scenario does, or runs out of time.
	Context() context.Context
	// Cleanup has f called when the scenario has ended, however it did, with the last one added first.
	Cleanup(f func())

	// Path makes a name absolute, from the scenario's current folder.
	Path(name string) string
	// Read returns a file, or for "stdout" and "stderr" the last output.
	Read(name string) (string, error)
	// Print adds to the step's output, which later checks read. Without it, the last output stays.
	Print(stdout, stderr string)

	// Getenv returns one of the scenario's variables, or "".
	Getenv(name string) string
	// Setenv sets one, for later lines and processes.
	Setenv(name, value string)

	// Dial connects to a TCP port that one of the scenario's processes listens on. In a sealed
	// run, [net.Dial] cannot reach those. It has the form of [net/http.Transport.DialContext].
	Dial(ctx context.Context, network, address string) (net.Conn, error)
}

// ErrUsage is what a [Verb] returns, or wraps, for wrong arguments.
var ErrUsage = script.ErrUsage

// A Mismatch is the error of a check that does not hold. Reports show its parts, with secrets masked.
type Mismatch struct {
	Message          string
	Expected, Actual string
}

func (m *Mismatch) Error() string { return m.Message }

// A Condition decides whether the lines marked [NAME] run. It is asked at most once in a run, and
// only if a scenario has such a line. An error fails those scenarios.
type Condition func() (bool, error)

var ownName = regexp.MustCompile(`^[A-Za-z][\w-]*$`)

// ownVerbs checks the caller's verbs, and gives them the form of the built-in ones.
func ownVerbs(verbs map[string]Verb) (map[string]func(scenario.Step) script.Verb, error) {
	binders := map[string]func(scenario.Step) script.Verb{}
	for name, verb := range verbs {
		switch {
		case !ownName.MatchString(name) || verb.Run == nil:
			return nil, fmt.Errorf("verb %q needs a Run function, and a name of letters, digits, - and _", name)
		case scenario.IsVerb(name):
			return nil, fmt.Errorf("verb %q is built in; give yours another name", name)
		}
		binders[name] = func(step scenario.Step) script.Verb {
			return script.Verb{
				Run:     func(neg bool, args []string) error { return verb.run(step, neg, args) },
				Usage:   cmp.Or(verb.Usage, name),
				Checks:  verb.Check,
				Negates: verb.Check,
			}
		}
	}
	return binders, nil
}

func (v Verb) run(step Step, neg bool, args []string) error {
	err := guarded(func() error { return v.Run(step, args) })
	mismatch, mismatched := asMismatch(err)
	switch {
	case mismatched && mismatch == nil:
		return errors.New("the verb returned a nil *Mismatch as its error; return nil")
	case neg && err == nil:
		return errors.New("the check holds, though ! says that it should not")
	case neg && mismatched:
		return nil
	case mismatched:
		message := cmp.Or(err.Error(), "the check does not hold")
		return &check.Mismatch{
			Message: message, Expected: mismatch.Expected, Actual: mismatch.Actual,
			Unequal: len(mismatch.Expected) > check.Glance, // a shorter one may only describe the value
		}
	}
	return err
}

// asMismatch is [errors.AsType], but does not look into joined errors, where another failure may stand beside it.
func asMismatch(err error) (*Mismatch, bool) {
	for ; err != nil; err = errors.Unwrap(err) {
		if mismatch, ok := err.(*Mismatch); ok { //nolint:errorlint // see above
			return mismatch, true
		}
	}
	return nil, false
}

// guarded calls the caller's code, and returns an error if that panics or ends its goroutine.
func guarded(call func() error) error {
	result := make(chan error, 1)
	go func() {
		err := errors.New("it did not return, as after testing.T's Fatal or Skip; return an error instead")
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
			result <- err
		}()
		err = call()
	}()
	return <-result
}

// ownConditions checks that none of the caller's conditions would be hidden by another of its name.
func ownConditions(conditions map[string]Condition, files []scenario.File) (map[string]func() (bool, error), error) {
	once := map[string]func() (bool, error){}
	for name, condition := range conditions {
		inSuite := func(file scenario.File) bool {
			_, declared := file.Suite.Conditions[name]
			return declared
		}
		switch {
		case !ownName.MatchString(name) || condition == nil:
			return nil, fmt.Errorf("condition %q needs a function, and a name of letters, digits, - and _", name)
		case scenario.IsCondition(name):
			return nil, fmt.Errorf("condition %q is built in; give yours another name", name)
		case slices.ContainsFunc(files, inSuite):
			return nil, fmt.Errorf("condition %q is in %s too; keep one of the two", name, suite.File)
		}
		once[name] = sync.OnceValues(func() (holds bool, err error) {
			err = guarded(func() (err error) {
				holds, err = condition()
				return err
			})
			return holds, err
		})
	}
	return once, nil
}
